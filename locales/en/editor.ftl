### Setting up a position.

editor-palette = What a tap on the board does
editor-clear = Clear
editor-reset = Reset
editor-analyse = Analyse
editor-make-exercise = Make an exercise
editor-turn = Whose move it is
editor-rights = Castling and en passant
editor-no-rights = Neither is possible with the pieces as they stand.
editor-en-passant = A pawn can be taken en passant on
editor-fen = FEN
editor-move-pieces = Move pieces
editor-remove-pieces = Remove pieces

# $side: Color, $piece: Role
editor-piece = { SIDE($side) } { PIECE($piece) }

# $wing: Wing, $side: Color
editor-castling =
    .king = { SIDE($side) } may castle kingside
    .queen = { SIDE($side) } may castle queenside

editor-no-square = No square

# $fault is a clause from faults.ftl.
# $fault: Text
editor-unplayable = Not yet playable: { $fault }.

# $side: Color
editor-checkmated = { SIDE($side) } is already checkmated.

# $side: Color
editor-stalemated = { SIDE($side) } is already stalemated.

editor-drawn = This position is already drawn.
editor-how = Choose a piece, then tap its squares.
