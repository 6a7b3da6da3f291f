### What was wrong with a move, and where to look for a better one.

## Phrases for any reason that has a $line

# The line's last move, as the subject of a sentence.
reasons-subject =
    { $line-length ->
        [none] This
        [one] { $line }
       *[short] After { $line-before }, { $line-last }
    }

reasons-after =
    { $line-length ->
        [none] Now
       *[short] After { $line },
    }

reasons-count =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[other] { $count }
    }

## With no reason to give

reasons-much-stronger = There is a much stronger move here.

# $moves: Text
reasons-no-reason = There is no simple reason to point to. The better line starts { $moves }.

# $san: Text
reasons-better = { $san } was better.

## Checkmates. $count is in how many moves, or 0 where the shortest way is not known.

reasons-mate =
    { $line-length ->
        [none] checkmate
        [one] checkmate with { $line }
       *[short] { $count ->
            [0] a forced checkmate, starting with { $line-first }
           *[other] checkmate in { reasons-count } moves: { $line }
        }
    }

# $line: ProofLine, $count: Number
reasons-mate-was-threatened = { SIDE($line-gainer) } was threatening { reasons-mate }, and this does not stop it.

# $line: ProofLine, $count: Number
reasons-allows-mate =
    { $count ->
        [0] Now { SIDE($line-gainer, form: "has") } { reasons-mate }.
       *[other] This allows { reasons-mate }.
    }

# $line: ProofLine, $count: Number
reasons-misses-mate =
    { $count ->
        [0] There was { reasons-mate }.
       *[other] This misses { reasons-mate }.
    }

# $line: ProofLine, $count: Number
reasons-solved-by-mate = This is { reasons-mate }.

# $loser: Party
reasons-back-rank = { SIDE($loser, form: "Whose") } king is stuck on the back rank, behind its own pieces.

## Draws

# The move that was played is itself the draw.
# $draw: Draw, $saved: Party
reasons-draws =
    .stalemate = This is stalemate: { SIDE($saved) } is not in check and has no move, so the game is a draw.
    .bare-board = This leaves too little on the board to checkmate, so the game is a draw.
    .move-count = With this the moves run out, and the game is a draw.
    .other = This repeats the position yet again, and three times makes a draw.

# $draw: Draw, $line: ProofLine
reasons-line-draws =
    .stalemate = { reasons-subject } is stalemate, and a draw.
    .perpetual = Starting with { $line-first }, { SIDE($line-gainer) } can keep checking until the position repeats: a draw.
    .repetition = With { $line }, { SIDE($line-gainer) } can repeat the position and hold a draw.
    .bare-board = After { $line }, too little is left to checkmate, and the game is a draw.
    .move-count = After { $line }, the moves run out: a draw.

## Clues, which never name the move

# $mover: Party
reasons-clue-mate-in-one = { SIDE($mover, form: "Has") } a checkmate in one move here.

# $mover: Party
reasons-clue-mate = { SIDE($mover, form: "Has") } a forced checkmate here.

# $mover: Party
reasons-clue-draw = { SIDE($mover, form: "Has") } a way to force a draw here.

# $other: Party
reasons-clue-recapture = Look at what { SIDE($other, form: "whose") } last move took.

# $motif: Motif, $mover: Party
reasons-clue-win =
    .capture = { SIDE($mover, form: "Has") } a strong capture here.
    .promotion = { SIDE($mover, form: "Has") } a way to promote a pawn here.
    .fork = { SIDE($mover, form: "Has") } a way to attack two things at once.
    .other = { SIDE($mover, form: "Has") } a way to win material here.
