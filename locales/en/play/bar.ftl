### What the bar under the board says. It has room for about 100 letters.

bar-paused = The game is paused, and the clocks are stopped.
bar-cpu-deciding = The CPU is thinking about your offer.
bar-cpu-thinking = The CPU is thinking…
bar-coach-thinking = The coach is looking at that move.

# $name: Text
bar-thinking = { $name } is thinking.

# $name: Text
bar-waiting = Waiting for { $name } to answer.

# $piece: Placed
bar-tap-again = To take the { PIECE($piece) } on { $piece-square }, tap it again.

## Offers

# $offer: Offer, $asker: Text, $side: Color, $other: Text, $moves: List
bar-question =
    .take-back = { $asker } ({ SIDE($side) }) asks to take back { $moves }. Is that OK, { $other }?
    .draw = { $asker } ({ SIDE($side) }) offers a draw. Do you agree, { $other }?
    .resign = { $asker } ({ SIDE($side) }), do you want to give up this game?

bar-cpu-declined = The CPU plays on. It accepts a draw after move 30, if it is not ahead.
bar-you-declined = You declined the draw. Play on.

# $offer: Offer, $name: Text
bar-declined =
    .draw = { $name } declined the draw. Play on.
    .other = { $name } said no, so the move stands.

# $side: Color
bar-taken-back = Taken back. { SIDE($side) } to move.

bar-copied = Taken back, in a copy. The finished game stays as it was, under Games.

## Hints

# $piece: Placed
bar-hint-piece = Look at your { PIECE($piece) } on { $piece-square }. Ask again to see the move.

# $piece: Placed, $to: Square
bar-hint-move = Try moving your { PIECE($piece) } on { $piece-square } to { $to }.

# $piece: Placed, $to: Square, $new: Role
bar-hint-promotion = Try moving your { PIECE($piece) } on { $piece-square } to { $to }, and make it a { PIECE($new) }.

## The same in few words, where a warning or a check must fit in the bar too

# $offer: Offer
bar-brief-declined =
    .draw = Draw declined.
    .other = The move stands.

bar-brief-taken-back = Taken back.
bar-brief-copied = Taken back, in a copy.

# $piece: Placed
bar-brief-hint-piece = Look at your { PIECE($piece) } on { $piece-square }.

# $san: Text
bar-brief-hint-move = Try { $san }.

bar-brief-check = Check!

## Second thoughts

# $side would be to move.
# $how: Termination, $side: Color
bar-would-draw =
    .stalemate = Are you sure? { SIDE($side) } would have no move. That is stalemate, and only a draw.
    .insufficient-material = Are you sure? Too few pieces would be left to checkmate. That is only a draw.
    .repetition = Are you sure? That position would stand for the third time, which is a draw.
    .fifty-moves = Are you sure? The fifty-move rule would end the game in a draw.
    .dead-position = Are you sure? The pawns would be locked for good, which is a draw.
    .other = Are you sure? That move would end the game in a draw.

# $by: Placed, $to: Square
bar-would-allow-mate = Are you sure? The { PIECE($by) } on { $by-square } could checkmate you on { $to }.

# $by: Placed, $to: Square
bar-would-allow-draw = Are you sure? The { PIECE($by) } on { $by-square } could capture on { $to }, and then you could never checkmate.

# $by: Placed, $piece: Placed
bar-would-lose = Are you sure? The { PIECE($by) } on { $by-square } could take your { PIECE($piece) } on { $piece-square }.

## News of the board

# $ending: Ending
bar-looming =
    .repetition = The next move could repeat a position for the third time, which is a draw.
    .fifty-moves = Unless the next move is a capture, a pawn move or mate, the fifty-move rule draws.
    .other = By our house rule, a game is drawn after 300 moves each. The next move is the last.

# $side: Color, $victim: Square, $to: Square
bar-en-passant = En passant: the pawn on { $victim } had just stepped past { SIDE($side, form: "whose") } pawn, which took it on { $to }.

# $wing: Wing, $side: Color
bar-castled =
    .king = { SIDE($side) } castled kingside: the king went two squares, and the rook hopped over it.
    .queen = { SIDE($side) } castled queenside: the king went two squares, and the rook hopped over it.

# $side: Color, $king: Square, $rook: Square
bar-castled-in-chess960 = { SIDE($side) } castled: the king is now on { $king }, and the rook on { $rook }.

# $side: Color, $new: Role
bar-promoted = { SIDE($side, form: "Whose") } pawn reached the far side and became a { PIECE($new) }.

# $side: Color, $checker: Placed
bar-check = Check! { SIDE($side, form: "Whose") } king is attacked by the { PIECE($checker) } on { $checker-square }.

# $side: Color, $first: Placed, $second: Placed
bar-double-check = Check! { SIDE($side, form: "Whose") } king is attacked by the { PIECE($first) } on { $first-square } and the { PIECE($second) } on { $second-square }.

## For a beginner

bar-can-mate = You can checkmate in one move. Look at your checks!

# $piece: Placed
bar-can-win = Look! You can win the { PIECE($piece) } on { $piece-square }.

# $piece: Placed
bar-is-attacked = Careful! Your { PIECE($piece) } on { $piece-square } can be taken.

## When there is no news

bar-looking-at-start = Looking back at the start. Tap the board to return.

# $san: Text
bar-looking-back = Looking back at { $san }. Tap the board to return.

# $name: Text
bar-to-move = { $name } is to move.

bar-promoting = Choose a piece. The move is not made until you do.
bar-your-move = Your move.

# $name: Text
bar-your-move-named = Your move, { $name }.

# $side: Color
bar-swapped = Colours have swapped: you are { SIDE($side) } now.

bar-how-to-begin = Tap a piece to see where it can go.
