### What a good move does.

merits-checkmate = This is checkmate.

# $count is how many more moves it takes, or 0 where the shortest way is not known.
# $count: Number
merits-forces-mate =
    { $count ->
        [0] This leads to a forced checkmate.
        [1] This forces checkmate on the next move.
       *[other] This forces checkmate in { reasons-count } more moves.
    }

# $piece: Role
merits-sacrifice = This is a sound sacrifice of the { PIECE($piece) }.

# $square: Square
merits-takes-back = This takes back on { $square }.

# $owner: Party, $piece: Placed
merits-saves = This meets the threat to { SIDE($owner, form: "whose") } { PIECE($piece) } on { $piece-square }.

# $square: Square
merits-stops-mate = This stops the threat of checkmate on { $square }.

merits-only-move = It was the only move that held.

# $owner: Party, $piece: Placed
merits-threatens = This attacks { SIDE($owner, form: "whose") } { PIECE($piece) } on { $piece-square }.

merits-castles = Castling tucks the king away and brings a rook toward the middle.

# $piece: Role
merits-develops = This brings a { PIECE($piece) } into play.
