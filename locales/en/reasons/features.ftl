### Reasons that are not tactics.

# $line: ProofLine, $king: Square
features-castling = This leaves { SIDE($line-gainer, form: "whose") } king in the centre, on { $king }. It was time to castle: { reasons-subject }.

# $count is how many knights and bishops have not moved.
# $line: ProofLine, $piece: Role, $count: Number
features-development =
    { $count ->
        [1] { SIDE($line-gainer, form: "Whose") } { PIECE($piece) } is still on the back rank. { reasons-subject } brings the { PIECE($piece) } out.
        [2] Two of { SIDE($line-gainer, form: "whose") } knights and bishops are still on the back rank. { reasons-subject } brings the { PIECE($piece) } out.
        [3] Three of { SIDE($line-gainer, form: "whose") } knights and bishops are still on the back rank. { reasons-subject } brings the { PIECE($piece) } out.
        [4] Four of { SIDE($line-gainer, form: "whose") } knights and bishops are still on the back rank. { reasons-subject } brings the { PIECE($piece) } out.
       *[other] { $count } of { SIDE($line-gainer, form: "whose") } knights and bishops are still on the back rank. { reasons-subject } brings the { PIECE($piece) } out.
    }

## This comes before any of the rest, where the line was missed.

features-missed = There was a stronger idea.

# $line: ProofLine, $is_won: Flag
features-pawn-ending =
    { $is_won ->
        [yes] { reasons-after } only kings and pawns are left, and { SIDE($line-gainer, form: "wins") } that ending.
       *[no] { reasons-after } only kings and pawns are left, and { SIDE($line-gainer) } can hold that ending.
    }

# $line: ProofLine
features-opposition = { reasons-subject } takes the opposition: the kings face each other, and it is { SIDE($line-victim, form: "whose") } move.

# $line: ProofLine, $king: Square
features-king-hunt = Starting with { $line-first }, checks drive { SIDE($line-victim, form: "whose") } king to { $king }.

# $line: ProofLine, $square: Square
features-mate-threat = { reasons-subject } threatens checkmate on { $square }.

# $line: ProofLine, $count: Number
features-siege = { reasons-after } { reasons-count } of { SIDE($line-gainer, form: "whose") } pieces are aiming at the squares around { SIDE($line-victim, form: "whose") } king.

# $line: ProofLine, $king: Square
features-open-king = { reasons-after } { SIDE($line-victim, form: "whose") } king on { $king } has lost some of its pawn cover, and { SIDE($line-gainer, form: "whose") } queen is still on the board.

# $line: ProofLine, $king: Square
features-castling-lost = { reasons-after } { SIDE($line-victim) } can no longer castle, and the king is left on { $king }.

# $line: ProofLine, $pawn: Square
features-new-passed-pawn = { reasons-after } { SIDE($line-gainer, form: "has") } a passed pawn on { $pawn }: no enemy pawn is left in its way.

# $line: ProofLine
features-passed-pawn-pushed = { reasons-subject } pushes { SIDE($line-gainer, form: "whose") } passed pawn closer to promotion.

# $line: ProofLine, $pawn: Square
features-passed-pawn-reached = { reasons-after } { SIDE($line-gainer, form: "whose") } passed pawn has reached { $pawn }.

# $line: ProofLine, $piece: Placed
features-chased = { $line-first } attacks { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square }, which loses time getting away.

# $line: ProofLine, $piece: Placed, $behind: Role
features-pinned = { reasons-subject } pins { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square } to the { PIECE($behind) }.

# $line: ProofLine, $piece: Placed, $behind: Role
features-pin-pressed = { reasons-subject } attacks { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square }, which is pinned to the { PIECE($behind) }.

# $line: ProofLine
features-rook-invades = { reasons-subject } gets a rook in on { SIDE($line-victim, form: "whose") } second rank.

# $line: ProofLine, $file: Text
features-open-file = { reasons-subject } puts a rook on the open { $file }-file.

# $line: ProofLine, $knight: Square
features-outpost = { reasons-subject } plants a knight on { $knight }, where no pawn can drive it away.

# $line: ProofLine, $file: Text
features-doubled-pawns = { reasons-after } { SIDE($line-victim, form: "whose") } pawns are doubled on the { $file }-file.

# $line: ProofLine, $pawn: Square
features-isolated-pawn = { reasons-after } { SIDE($line-victim, form: "whose") } pawn on { $pawn } is isolated: no pawn beside it can guard it.

# $line: ProofLine
features-bishop-pair = { reasons-after } { SIDE($line-victim, form: "has") } given a bishop for a knight, and only { SIDE($line-gainer, form: "has") } both bishops.

# $line: ProofLine, $piece: Role
features-trade-behind = { reasons-after } { PIECE($piece, form: "plural") } have been traded. That helps { SIDE($line-gainer) }, the side with more material.

# $line: ProofLine
features-attack-traded = { reasons-after } the queens are off, and { SIDE($line-victim, form: "whose") } queen was attacking the king.

# $count is how many squares the piece has, up to two.
# $line: ProofLine, $piece: Placed, $count: Number
features-shut-in =
    { $count ->
        [0] This shuts in { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square }: it has no move at all.
        [1] This shuts in { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square }: it has only one square left.
       *[2] This shuts in { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square }: it has only two squares left.
    }

# $line: ProofLine
features-active-king = { reasons-subject } brings { SIDE($line-gainer, form: "whose") } king toward the middle, where it belongs in an ending.

# $line: ProofLine, $pawn: Square
features-centre = { reasons-subject } claims the centre with a pawn on { $pawn }.

## Clues, which never name the move

# $mover: Party
features-clue-own-king = Think about where { SIDE($mover, form: "whose") } king belongs.

# $other: Party
features-clue-their-king = Look for a way to trouble { SIDE($other, form: "whose") } king.

# $mover: Party
features-clue-own-pawns = Think about how far { SIDE($mover, form: "whose") } pawns can get.

# $other: Party
features-clue-their-pawns = Look for a way to spoil { SIDE($other, form: "whose") } pawns.

# $mover: Party
features-clue-own-pieces = One of { SIDE($mover, form: "whose") } pieces could do much more.

# $other: Party
features-clue-their-pieces = Look for a way to trouble one of { SIDE($other, form: "whose") } pieces.

features-clue-trade = Think about which pieces to trade.
features-clue-centre = Think about the centre.
