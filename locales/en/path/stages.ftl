### The stages of the path, by their ids in assets/path.json.

stage-rook =
    .title = The rook
    .task = The rook goes in straight lines. Get every star.

stage-bishop =
    .title = The bishop
    .task = The bishop goes on the slant. Get every star.

stage-queen =
    .title = The queen
    .task = The queen goes straight or on the slant. Get every star.

stage-king =
    .title = The king
    .task = The king goes one step, any way. Get every star.

stage-knight =
    .title = The knight
    .task = The knight jumps two squares and one to the side. Get every star.

stage-pawn =
    .title = The pawn
    .task = The pawn steps forward. Its first step may be two. Get every star.

stage-capture =
    .title = Capturing
    .task = Land on a black piece to take it. Take them all.

stage-pawn-capture =
    .title = Pawns capture
    .task = A pawn captures one step on the slant. Take them all.

stage-race =
    .title = Pawn race
    .task = Get a pawn to the far side first.

stage-safe =
    .title = Keep safe
    .task = Get the star. Do not stop where Black can take you.

stage-rescue =
    .title = Save your piece
    .task = Your piece is attacked! Move it to a safe square.

stage-worth =
    .title = What is worth more
    .task = Pawn 1, knight and bishop 3, rook 5, queen 9. Take the biggest.

stage-queen-race =
    .title = Queen against pawns
    .task = The queen must take every pawn before one gets across.

stage-check =
    .title = Check
    .task = Attack the black king. That is check.

stage-flee =
    .title = Step out of check
    .task = Your king is in check. Move it away.

stage-take-checker =
    .title = Take the attacker
    .task = Your king is in check. Take the piece that attacks it.

stage-block =
    .title = Block the check
    .task = Your king is in check. Put a piece in the way.

stage-five =
    .title = First to five
    .task = Be the first to take five pieces.

stage-mate =
    .title = Checkmate
    .task = Give a check that the king cannot escape. That is checkmate.

stage-castle =
    .title = Castling
    .task = Castle: move your king two squares toward a rook.

stage-promote =
    .title = A new queen
    .task = Take a pawn to the far side, and choose a new piece.

stage-en-passant =
    .title = En passant
    .task = That pawn ran past yours. Take it on the square it skipped.

stage-stalemate =
    .title = Not stalemate
    .task = A king with no move and no check is only a draw. Find the checkmate.

stage-two-rooks =
    .title = Two rooks
    .task = One rook is a fence, and the other gives check. Checkmate!

stage-queen-mate =
    .title = King and queen
    .task = Your king helps the queen. Checkmate!

stage-rook-mate =
    .title = King and rook
    .task = Let the kings face each other, then check with the rook.

stage-fork =
    .title = The fork
    .task = Attack two pieces at once. Then take one.

stage-pin =
    .title = The pin
    .task = Attack a piece that shields its king. Then take it.

stage-centre =
    .title = Begin in the middle
    .task = Begin a game with a pawn in the middle.

stage-develop =
    .title = Bring pieces out
    .task = Bring a knight or a bishop out, toward the middle.

stage-shelter =
    .title = Hide your king
    .task = Now castle, to keep your king safe.
