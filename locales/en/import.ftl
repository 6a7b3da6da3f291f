### Importing, and what can be wrong with a file.

import-text-box = PGN or FEN
import-example = 1. e4 e5 2. Nf3 Nc6 …
import-how = Paste a friend’s link, games or a position, or drop a file here. A Kibitz backup works too.
import-choose-file = Choose a file
import-open = Open
import-open-part = Open the game up to there
import-open-anyway = Open it anyway
import-only-an-address = This address only points at a game on another site, which Kibitz never contacts. On that site, choose Share or Export, copy the PGN, and paste it here.
import-reading = Reading…
import-adding = Adding…
import-add-all = Add all to Games
import-nothing = Paste a game or a position first, or choose a file.
import-no-game = There is no game or position in this. Kibitz reads PGN and FEN.
import-unreadable = The browser could not read that file. Try choosing it again.
import-one-file = Please drop one file at a time.
import-being-reviewed = Your games are being reviewed. Practice turns their mistakes into puzzles.

# $megabytes: Number
import-too-large = This is too large. Kibitz reads up to { $megabytes } MB at a time.

import-not-text = This is not a text file. If it is zipped, unzip it; if it is a database, save it as PGN.
import-known = This game was already in Games.

# $count: Number
import-found-backup =
    { $count ->
        [0] This is a Kibitz backup, with people and their progress but no games.
        [one] This is a Kibitz backup, with { $count } game.
       *[other] This is a Kibitz backup, with { $count } games.
    }

# $count: Number, $faulty: Number
import-found-games =
    { $faulty ->
        [0] { $count } games found. Pick one to open.
       *[other] { $count } games found, { $faulty } with a fault. Pick one to open.
    }

## Where a fault is. $why is a sentence.

# $game: Number, $line: Number, $why: Text
import-at-line = Game { $game }, line { $line }: { $why }

# $game: Number, $line: Number, $number: Number, $why: Text
import-at-move = Game { $game }, line { $line }, move { $number }: { $why }

# $game: Number, $line: Number, $number: Number, $written: Text, $why: Text
import-at-written-move = Game { $game }, line { $line }, move { $number }, { $written }: { $why }

## Faults

# $result: Text, $winner: Color
import-contradicts-checkmate = The result, { $result }, contradicts the board, where { SIDE($winner) } has checkmated.

# $result: Text
import-contradicts-stalemate = The result, { $result }, contradicts the board, where it is stalemate.

# $first: Text, $second: Text
import-two-languages = The piece letters could be { $first } or { $second }, which give different games. Use K, Q, R, B and N.

import-long-tag = A tag is far too long.
import-no-further = The text cannot be read any further.
import-null-move = This is a null move, which passes the turn. Chess does not allow that.

# $name: Text
import-variant = This game is { $name }. Kibitz plays only standard chess and Chess960.

# $number: Number
import-missing-start = The moves begin at move { $number }, with no position (FEN) to begin from.

import-unclosed-tag = A tag is not closed. It should end with "].

# $line: Number
import-unclosed-comment = The comment opened on line { $line } is not closed: its brace needs a “{ "}" }”.

# $line: Number
import-unclosed-variation = The variation opened on line { $line } is not closed.

# $bracket: Text
import-unopened = There is a “{ $bracket }” with nothing to close.

import-two-results = The result after the moves is not the one in the Result tag.

# $most: Number
import-too-long = The game is too long. Kibitz reads up to { $most } half-moves.

# $most: Number
import-too-deep = Variations are nested more than { $most } deep.

## Remarks

# $number: Number
import-missing-move = Going by the numbers, move { $number } is missing.

import-semicolon = A “;” begins a comment, which hides the moves on the rest of its line. Remove it to read them.

# $language: Text
import-read-as = The piece letters were read as { $language }.

# $written: Text
import-unplayable-variation = In a variation, { $written } cannot be played, so the rest of it is kept as a comment.

import-variation-as-text = A variation that cannot be played out is kept as a comment.
import-long-comment = A very long comment was cut short.
import-many-tags = There were too many tags to keep them all.
import-many-variations = There were too many variations to keep them all.

# $language: Language
import-language =
    .german = German
    .french = French
    .spanish = Spanish
    .portuguese = Portuguese
    .dutch = Dutch
    .polish = Polish
    .czech = Czech
    .hungarian = Hungarian
    .romanian = Romanian
    .finnish = Finnish
    .estonian = Estonian
    .icelandic = Icelandic
    .turkish = Turkish
    .greek = Greek
    .russian = Russian
    .ukrainian = Ukrainian
    .other = another language

## What came of adding a file's games

# $count: Number
import-games-added =
    { $count ->
        [one] Added { $count } game.
       *[other] Added { $count } games.
    }

# $count: Number
import-games-updated =
    { $count ->
        [one] { $count } was brought up to date.
       *[other] { $count } were brought up to date.
    }

# $count: Number
import-games-known =
    { $count ->
        [one] { $count } was already here.
       *[other] { $count } were already here.
    }

# $count: Number
import-games-doubtful =
    { $count ->
        [one] { $count } was read with a doubt, noted below.
       *[other] { $count } were read with a doubt, noted below.
    }

# $count: Number
import-games-faulty =
    { $count ->
        [one] { $count } was left out for a fault.
       *[other] { $count } were left out for a fault.
    }

# $count: Number
import-games-empty =
    { $count ->
        [one] { $count } was left out for having no moves.
       *[other] { $count } were left out for having no moves.
    }

# $count: Number
import-people-added =
    { $count ->
        [one] { $count } person was added.
       *[other] { $count } people were added.
    }

# $count: Number
import-people-updated =
    { $count ->
        [one] { $count } person was brought up to date.
       *[other] { $count } people were brought up to date.
    }

# $count: Number
import-people-unnamed =
    { $count ->
        [one] { $count } person was added without a name.
       *[other] { $count } people were added without a name.
    }

# $count: Number
import-people-set-aside =
    { $count ->
        [one] { $count } person was set aside for want of room, and can be brought back under People.
       *[other] { $count } people were set aside for want of room, and can be brought back under People.
    }

# $name: Text
import-joined = { $name } is here and in the backup, and now counts as one person. You can separate them in Settings.

# $why: Unreadable
import-people-unread =
    .newer = Its people need a newer Kibitz, so they were not restored.
    .damaged = The part with its people is damaged, so they were not restored.

import-settings-restored = The settings were restored.

# $error: StorageError
import-stopped =
    .full = Storage is nearly full, so the rest were not added.
    .blocked = This browser blocks storage, so they last only as long as this page.
    .failed = Storage stopped answering, so the rest were not added. Try again.
