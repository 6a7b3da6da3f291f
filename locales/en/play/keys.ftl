### Playing from a keyboard.

keys-keys = Keys
keys-type-move = Type a move
keys-your-move = Your move
keys-play-move = Play
keys-type-move-note = For example Nf3, O-O or e2 e4.
keys-no-move-now = No move can be made just now.

## The list of keys

keys-tab = Tab
keys-tab-does = Go to the board, or to the next button
keys-arrows = Arrows
keys-arrows-do = Move around the board. Elsewhere, step through the moves
keys-enter = Enter
keys-enter-does = Pick up a piece, or put it on this square
keys-escape = Escape
keys-escape-does = Put the piece back, or close a sheet
keys-step = Step back and forward through the moves
keys-last-move = Read out the last move
keys-clocks = Read out the clocks
keys-pieces = Read out where White’s or Black’s pieces are
keys-flip = Flip the board
keys-help = Show this list
