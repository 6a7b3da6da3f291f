### The settings sheet.

settings-seating = Seating for two
settings-near-end = At the near end
settings-face-mover = All pieces face whoever is to move
settings-consent = Take-backs need the opponent’s OK
settings-premoves = Premoves, against the CPU and face to face with clocks
settings-players = Players
settings-help-dots = Show where a piece can go
settings-help-threats = Mark pieces that can be won
settings-help-coach = A coach after mistakes, in untimed games
settings-help-careful = Ask “are you sure?” before a blunder
settings-help-hints = Allow hints
settings-look-and-sound = Look and sound
settings-theme = Theme
settings-board-colors = Board
settings-coordinates = Coordinates
settings-rook-castles = Castle by tapping the rook
settings-sound = Sounds
settings-haptics = Haptic tick
settings-speech = Speak moves aloud
settings-this-device = This device
settings-offline-ready = Kibitz is ready to work offline.
settings-offline-pending = Kibitz is not ready to work offline yet. It is still downloading.
settings-offline-unavailable = Kibitz cannot work offline in this browser, or from this address.
settings-home-screen = On the Home Screen, Kibitz starts with no games, because the iPhone gives it storage of its own. First use Back up here, then add Kibitz to the Home Screen, then Import the file there.

# $seating: Seating
settings-seating-name =
    .pass-the-phone = Pass the phone
    .face-to-face = Face to face
    .side-by-side = Side by side

# $seating: Seating
settings-seating-note =
    .pass-the-phone = The board turns to whoever is to move.
    .face-to-face = Lay the phone flat between you. Each of you has an end.
    .side-by-side = The board stays put and everything is upright.

# $theme: Theme
settings-theme-name =
    .system = System
    .light = Light
    .dark = Dark

# $colors: BoardColors
settings-board-colors-name =
    .walnut = Walnut
    .sage = Sage
    .slate = Slate
