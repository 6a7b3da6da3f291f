### The game in words, for screen readers and for speaking aloud.

## A square, and then a remark for each mark on it

# $square: Square
spoken-empty = { $square }, empty

# $square: Square, $side: Color, $piece: Role
spoken-occupied = { $square }, { SIDE($side, form: "adjective") } { PIECE($piece) }

# $mark: Mark
spoken-mark =
    .selected = selected
    .move = can move here
    .capture = can capture
    .castle = can castle
    .check = in check
    .threat = in danger
    .star = star
    .hint = hint
    .premove = premove
    .other = { "" }

## A move, and then remarks on it

# $side: Color, $piece: Role, $to: Square
spoken-moves = { SIDE($side) } { PIECE($piece) } to { $to }

# $side: Color, $piece: Role, $taken: Role, $to: Square
spoken-takes = { SIDE($side) } { PIECE($piece) } takes { PIECE($taken) } on { $to }

# $side: Color, $victim: Square, $to: Square
spoken-en-passant = { SIDE($side) } pawn takes pawn on { $victim } en passant, landing on { $to }

# $wing: Wing, $side: Color
spoken-castles =
    .king = { SIDE($side) } castles kingside
    .queen = { SIDE($side) } castles queenside

# $new: Role
spoken-promotes = promotes to { PIECE($new) }

spoken-check = check
spoken-checkmate = checkmate
spoken-start = The starting position

## Clocks

# $side: Color
spoken-low-time = { SIDE($side) } has under ten seconds.

# $side: Color, $minutes: Number, $seconds: Number
spoken-time-left =
    { SIDE($side) } has { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }.

spoken-no-clocks = This game has no clocks.

## Where the pieces are: "White: king on e1; rooks on a1 and h1"

# $side: Color, $groups: Text
spoken-army = { SIDE($side) }: { $groups }

# $first: Text, $second: Text
spoken-groups = { $first }; { $second }

# $piece: Role, $count: Number, $squares: List
spoken-group =
    { $count ->
        [one] { PIECE($piece) } on { $squares }
       *[other] { PIECE($piece, form: "plural") } on { $squares }
    }

## "Captured 2 pawns and 1 knight"

# $pieces: List
spoken-captured = Captured { $pieces }

# $piece: Role, $count: Number
spoken-counted =
    { $count ->
        [one] { $count } { PIECE($piece) }
       *[other] { $count } { PIECE($piece, form: "plural") }
    }
