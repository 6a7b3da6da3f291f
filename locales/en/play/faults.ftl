### What is wrong with a link, a position or a written move.

## Links

# A sentence from those below follows.
faults-link = This link can’t be opened.

faults-link-encoding = It has a broken % code, so it may have been cut short.

# $part: Text
faults-link-part = Kibitz does not know the part “{ $part }”.

faults-link-too-large = It is far longer than any game.
faults-link-result = Its result is not the one on the board.
faults-link-no-solution = Its exercise has no moves for a solution. Ask for the link again.

# $most: Number
faults-link-long-task = Its question has more than { $most } letters.

# $most: Number
faults-link-too-many-moves = It has more than { $most } half-moves.

# $why is a sentence.
# $number: Number, $written: Text, $why: Text
faults-link-move = Move { $number }, { $written }: { $why }

faults-link-not-a-move = That is not a legal move written like e2e4 or a7a8q.

## Positions. Each fault is a clause that follows a colon.

# $fault: Text
faults-fen = The position (FEN) is not valid: { $fault }.

# $count: Number
faults-rank-count =
    { $count ->
        [one] it has { $count } rank instead of 8
       *[other] it has { $count } ranks instead of 8
    }

# $rank: Number
faults-rank-length = rank { $rank } does not have 8 squares

# $letter: Text
faults-unknown-piece = “{ $letter }” is not a piece letter

faults-turn = the side to move must be w or b

# $letter: Text
faults-castling = “{ $letter }” is not a castling right

faults-en-passant = the en passant square must be on rank 3 or 6
faults-counter = the move counters must be whole numbers up to 65535
faults-extra-fields = there is more text after its six fields

# $side: Color, $count: Number
faults-king-count =
    { $count ->
        [0] { SIDE($side) } has no king
        [2] { SIDE($side) } has two kings
       *[other] { SIDE($side) } has { $count } kings
    }

# $side: Color
faults-too-many-pawns = { SIDE($side) } has more than 8 pawns

# $side: Color
faults-too-many-pieces = { SIDE($side) } has more than 16 pieces

# $square: Square
faults-pawn-on-edge = a pawn stands on { $square }

# $side: Color, $mover: Color
faults-check-out-of-turn = { SIDE($side) } is in check on { SIDE($mover, form: "whose") } turn

# $side: Color
faults-too-many-checkers = { SIDE($side) } is in check from more than two pieces

## Written moves

faults-unreadable = That does not look like a move.

# $letter: Text
faults-foreign-letter = { $letter } is not an English piece letter. Use K, Q, R, B or N.

# $square: Square
faults-empty-square = There is no piece on { $square }.

# $side: Color, $piece: Role, $to: Square
faults-no-piece = { SIDE($side) } has no { PIECE($piece) } that can go to { $to }.

# $count: Number, $piece: Role, $to: Square, $from: List
faults-ambiguous =
    { $count ->
        [2] Two { PIECE($piece, form: "plural") } can go to { $to }, from { $from }. Say which one.
       *[other] Several { PIECE($piece, form: "plural") } can go to { $to }, from { $from }. Say which one.
    }

# $to: Square
faults-needs-promotion = Say what the pawn becomes, as in { $to }=Q.

faults-bad-promotion = Only a pawn on the last rank is promoted, to a queen, rook, bishop or knight.
