### Why a move was refused. Each id but the next is the code of a refusal.

# $piece: Role
refusals-in-hand = Your { PIECE($piece) } is now in hand.

# $piece: Role
refusals-wrong-shape =
    .pawn = A pawn steps straight ahead, and captures one square diagonally ahead.
    .knight = A knight jumps in an L: two squares one way, then one to the side.
    .bishop = A bishop moves only along diagonals.
    .rook = A rook moves only in straight lines: up, down or sideways.
    .queen = A queen moves along one straight line or one diagonal.
    .king = A king moves just one square, in any direction.

# $mover: Color, $piece: Role, $owner: Color
refusals-not-your-turn = It is { SIDE($mover, form: "whose") } turn, and that { PIECE($piece) } is { SIDE($owner, form: "whose") }.

# $piece: Placed
refusals-own-piece = Your own { PIECE($piece) } is on { $piece-square }, and you can’t capture your own pieces.

## $stuck is whether the piece has no legal move at all.

# $piece: Role, $by: Placed, $stuck: Flag
refusals-blocked =
    { $stuck ->
        [yes] Your { PIECE($piece) } can’t move yet, because your own pieces are in its way.
       *[no] The { PIECE($by) } on { $by-square } is in the way, and a { PIECE($piece) } can’t jump.
    }

# $to: Square, $by: Placed, $stuck: Flag, $pinned: Flag
refusals-king-into-check =
    { $stuck ->
        [yes] Your king has no safe square: the { PIECE($by) } on { $by-square } guards { $to }.
       *[no] { $pinned ->
            [yes] The { PIECE($by) } on { $by-square } guards { $to }: even a pinned piece keeps a king away.
           *[no] Your king can’t go to { $to }, because the { PIECE($by) } on { $by-square } would attack it there.
        }
    }

# $piece: Role, $by: Placed, $stuck: Flag
refusals-still-in-check =
    { $stuck ->
        [yes] Your king is in check from the { PIECE($by) } on { $by-square }, and this { PIECE($piece) } can’t stop it.
       *[no] Your king would still be in check from the { PIECE($by) } on { $by-square }.
    }

# $piece: Role, $by: Placed, $stuck: Flag
refusals-pinned =
    { $stuck ->
        [yes] Your { PIECE($piece) } is pinned: moving it would expose your king to the { PIECE($by) } on { $by-square }.
       *[no] Your { PIECE($piece) } is pinned: moving it there would expose your king to the { PIECE($by) } on { $by-square }.
    }

## Pawns

refusals-pawn-double-step = A pawn can go two squares only from its starting square.

# $by: Placed
refusals-pawn-blocked = The { PIECE($by) } on { $by-square } blocks your pawn, and pawns can’t jump or capture straight ahead.

# $to: Square
refusals-pawn-needs-capture = A pawn goes diagonally only to capture, and there is nothing to take on { $to }.

# $pawn: Square
refusals-en-passant-expired = It is too late to take the pawn on { $pawn } en passant: that works only on the very next move.

# $by: Placed
refusals-en-passant-exposes-king = Taking en passant would expose your king to the { PIECE($by) } on { $by-square }.

## Castling

refusals-castle-king-moved = You can’t castle, because your king has already moved.
refusals-castle-rook-moved = You can’t castle on this side, because that rook has moved or been taken.
refusals-castle-no-right = You can’t castle on this side: the game began without that right.

# $variant: Variant, $by: Placed
refusals-castle-blocked =
    .standard = You can’t castle yet: the { PIECE($by) } on { $by-square } stands between your king and rook.
    .chess960 = You can’t castle yet: the { PIECE($by) } on { $by-square } is in the way of your king or rook.

# $by: Placed
refusals-castle-in-check = You can’t castle while you are in check from the { PIECE($by) } on { $by-square }.

# $crossed: Square, $by: Placed
refusals-castle-through-check = You can’t castle across { $crossed }, because the { PIECE($by) } on { $by-square } attacks it.

# $landing: Square, $by: Placed
refusals-castle-into-check = You can’t castle into check: the { PIECE($by) } on { $by-square } attacks { $landing }.
