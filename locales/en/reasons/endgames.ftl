### Faults with four men or fewer, where the result is known.

# $was_won: Flag, $is_lost: Flag
endgames-result =
    { $was_won ->
        [yes] { $is_lost ->
            [yes] This turns a win into a loss.
           *[no] This turns a win into a draw.
        }
       *[no] This turns a draw into a loss.
    }

## One of these follows.

# $line: ProofLine, $was_won: Flag
endgames-kept =
    { $was_won ->
        [yes] { $line } keeps the win.
       *[no] { $line } holds the draw.
    }

# $line: ProofLine, $pawn: Square
endgames-outside-square = After { $line }, { SIDE($line-victim, form: "whose") } king is outside the square of the pawn on { $pawn }, and cannot catch it.

# $line: ProofLine, $pawn: Square
endgames-inside-square = { $line } puts { SIDE($line-gainer, form: "whose") } king inside the square of the pawn on { $pawn }, in time to catch it.

endgames-spare-move = It spends the pawn’s spare move, which could have won the opposition by passing the turn.

# $line: ProofLine
endgames-opposition = { $line } takes the opposition: the kings face each other, and { SIDE($line-victim) } must give way.

# $line: ProofLine
endgames-key-square = { $line } reaches a key square, from which the king sees the pawn through.

# $line: ProofLine, $corner: Square
endgames-wrong-bishop = It is the wrong bishop: it can never guard { $corner }, and with { $line }, { SIDE($line-gainer, form: "whose") } king makes for that corner.

# $line: ProofLine, $corner: Square
endgames-rook-pawn = A rook’s pawn cannot drive a king out of its corner, and with { $line }, { SIDE($line-gainer, form: "whose") } king makes for { $corner }.

# $line: ProofLine
endgames-cut-off = { $line } cuts { SIDE($line-victim, form: "whose") } king off from the pawn.

# $line: ProofLine
endgames-king-to-pawn = { SIDE($line-gainer, form: "Whose") } king is needed near the pawn at once: { $line }.

# It never names the move.
# $was_won: Flag
endgames-clue =
    { $was_won ->
        [yes] There is a way to win here. Count each move with care.
       *[no] There is a way to draw here. Count each move with care.
    }
