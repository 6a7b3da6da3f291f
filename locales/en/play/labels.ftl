### The names of controls, and other fixed words.

## Everywhere

labels-app-name = Kibitz
labels-board = Chess board
labels-cancel = Cancel
labels-close = Close
labels-delete = Delete
labels-undo = Undo
labels-dismiss = Dismiss
labels-update = Update
labels-update-ready = A new version of Kibitz is ready.
labels-try-again = Try again
labels-opening = Opening…
labels-not-loaded = This could not be loaded. Check your connection and try again. Your game is safe.

## The menu

labels-menu = Menu
labels-new-game = New game
labels-new-short = New
labels-play = Play
labels-people = People
labels-games = Games
labels-import = Import
labels-share = Share
labels-learn = Learn
labels-easy-puzzles = Easy puzzles
labels-practice = Practice
labels-path = First steps
labels-new-to-chess = New to chess?
labels-continue-path = Continue learning
labels-how-to-mate = How to checkmate a lone king
labels-set-up = Set up a position
labels-clock = Chess clock
labels-settings = Settings
labels-flip-board = Flip board
labels-moves = Moves
labels-no-moves = The moves will appear here.

## Playing

labels-engine-failed = The CPU could not start. Check your connection and try again. Your game is safe.
labels-set-aside = The game that was under way is kept in Games.
labels-back-to-it = Go back to it
labels-take-back = Take back
labels-offer-draw = Offer draw
labels-draw-short = Draw
labels-resign = Resign
labels-hint = Hint
labels-pause = Pause
labels-resume = Resume
labels-think-again = Think again
labels-play-anyway = Play it anyway
labels-promote-to = Your pawn becomes
labels-read-rule = Read the rule
labels-first-move = First move
labels-previous-move = Previous move
labels-next-move = Next move
labels-last-move = Last move
labels-back-to-game = Return

# $offer: Offer
labels-agree =
    .take-back = Allow
    .draw = Accept
    .resign = Resign

# $offer: Offer
labels-refuse =
    .resign = Keep playing
    .other = Decline

# $opponent: Opponent
labels-opponent =
    .here = 2 players
    .cpu = vs CPU
    .away = By link
    .nearby = Nearby

# $variant: Variant
labels-variant =
    .standard = Standard
    .chess960 = Chess960

## The end

labels-checkmate = Checkmate
labels-result = Result
labels-see-board = See the board
labels-review = Review
labels-play-again = Play again
