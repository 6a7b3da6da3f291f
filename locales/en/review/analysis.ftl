### The analysis board.

analysis-title = Analysis
analysis-analyse = Analyse
analysis-engine = Engine
analysis-engine-lines-label = Engine lines
analysis-threat = Threat
analysis-pen = Pen
analysis-pen-colour = Pen colour
analysis-erase = Erase drawings
analysis-note = Note
analysis-comment = Comment
analysis-promote = Promote
analysis-no-moves = Move the pieces to start a line. It is saved as you go.
analysis-earlier-moves = Show earlier moves
analysis-later-moves = Show later moves
analysis-add-move = Add
analysis-correct = Correct
analysis-finish = Finish
analysis-back-to-moves = Back to the moves
analysis-date = Date
analysis-bad-date = That is not a date. Write it with the year first, as in 2025-03-15.
analysis-result = Result
analysis-save-game = Save game
analysis-not-known = Not known
analysis-enter-game = Enter a game
analysis-correct-moves = Correct the moves
analysis-type-more = Type more moves

# $san: Text
analysis-replace-move = Move in place of { $san }

# $number: Number, $side: Color
analysis-next-move = Move { $number } for { SIDE($side) }

analysis-comment-on-start = A comment on the starting position

# $san: Text
analysis-comment-on = A comment on { $san }

# $pen: Pen
analysis-pen-name =
    .green = Green
    .red = Red
    .yellow = Yellow
    .blue = Blue

## What each glyph means

analysis-brilliant = Brilliant move
analysis-good = Good move
analysis-interesting = Interesting move
analysis-doubtful = Doubtful move
analysis-mistake = Mistake
analysis-blunder = Blunder
analysis-only-move = Only move
analysis-white-winning = White is winning
analysis-white-better = White is better
analysis-white-slightly-better = White is slightly better
analysis-level = Level
analysis-black-slightly-better = Black is slightly better
analysis-black-better = Black is better
analysis-black-winning = Black is winning

## Notices

analysis-full = This line is too long, or lies too deep, to add to.

# $count: Number
analysis-corrected =
    { $count ->
        [one] Corrected, and { $count } later move kept.
       *[other] Corrected, and { $count } later moves kept.
    }

# $san: Text
analysis-misfit = { $san } no longer fits: enter that move again. Any after it are kept until then.

# $side: Color
analysis-in-check = { SIDE($side) } is in check.

analysis-looking = Looking for a threat…

# $side: Color
analysis-no-threat = { SIDE($side) } has no serious threat.

# $side: Color, $san: Text
analysis-threatens = { SIDE($side) } threatens { $san }.

# $kilobytes: Number
analysis-comment-too-long = A comment holds up to { $kilobytes } KB, so only that much of this one is saved.

# $count: Number
analysis-waiting-moves =
    { $count ->
        [one] { $count } waiting move will be saved with the game, to be corrected later.
       *[other] { $count } waiting moves will be saved with the game, to be corrected later.
    }
