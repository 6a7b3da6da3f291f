### The words around the lessons.

book-title = A little book of chess
book-lead = Everything you need to play, on boards you can touch. Your game will wait for you.
book-contents = Contents
book-read = Read

# $title: Text
book-previous = Previous: { $title }

# $title: Text
book-next = Next: { $title }

book-things-to-try = Things to try
book-again = Start again

# $deed is a move in words, from spoken.ftl.
# $deed: Text
book-hint = Try this: { $deed }.

book-off-the-arrows = That is a legal move too. Play on for both sides, or start again to follow the arrow.

# $goal: PlayOut
book-missed =
    .clear = You gave check, and Black captured your piece. Start again.
    .mate-in-one = Not mate: Black still had a move. Take it back and look at your checks.
    .escape = You are out of that check, but it costs you a piece. Take it back and try another way.
    .promote = The king captured it. Take back your move, and keep your own king close.
    .other = The king captured a piece that had no guard. Take it back and keep your distance.

# The last is a dead position, since no other ending can come about on these boards.
# $how: Termination
book-ended =
    .checkmate = Checkmate! The king is attacked and has no way out.
    .stalemate = Stalemate: no check, but no legal move either. That is a draw, so have another go.
    .insufficient-material = Too few pieces are left for a checkmate. That is a draw, so have another go.
    .repetition = The same position has stood three times. That is a draw, so have another go.
    .fifty-moves = Fifty moves each with no capture and no pawn move. That is a draw, so have another go.
    .move-limit = That was 300 moves each, so our house rule calls it a draw.
    .other = The pawns are locked for good, and nobody could ever checkmate. That is a draw.
