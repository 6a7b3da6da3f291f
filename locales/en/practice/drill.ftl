### What is said under a puzzle's board.

drill-next = Next puzzle

## Headings

drill-right = That’s it
drill-wrong = Not quite
drill-good-move = Good move
drill-keep-going = Good move. Keep going
drill-repeat = A repeat

## The task

# $san: Text
drill-better-than = In one of your games you played { $san } here. Find something better.

# $day: Day, $san: Text
drill-better-than-on = In your game of { $day } you played { $san } here. Find something better.

# $side: Color, $piece: Role, $to: Square
drill-just-moved = { SIDE($side, form: "Whose") } { PIECE($piece) } has just moved to { $to }.

# $side: Color, $piece: Role, $taken: Role, $to: Square
drill-just-took = { SIDE($side, form: "Whose") } { PIECE($piece) } has just taken your { PIECE($taken) } on { $to }.

drill-find-escape = One of your pieces is attacked. Save it.
drill-find-mate = Find a checkmate in one move.
drill-find-capture = Find the capture that wins.
drill-find-best = Find the best move.

# $piece: Placed
drill-hint-piece = Move the { PIECE($piece) } on { $piece-square }.

# $deed is a move in words, from spoken.ftl.
# $deed: Text
drill-hint-move = Play { $deed }.

## The answer

drill-weighing = Let’s see…
drill-escaped = Now they cannot win a piece.
drill-not-escaped = The red arrow shows what they would do next.
drill-easy-mate = Checkmate! Well done.
drill-easy-solved = You found the best move.
drill-easy-stronger = There is a better move. Tap the board to try again.

# $piece: Role
drill-easy-took = You took their { PIECE($piece) }. Well done!

# $san: Text
drill-stronger = You have something stronger than { $san }.

# $why is a sentence or two.
# $way: ReasonKind, $found: Text, $played: Text, $why: Text
drill-mended =
    .allows = { $found } is good. In the game, { $played } went wrong. { $why }
    .misses = { $found } is good. In the game: { $why }
