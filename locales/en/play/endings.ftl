### How a game ended.

endings-you-win = You win!

# $name: Text
endings-wins = { $name } wins

# $how: Termination
endings-draw =
    .stalemate = Draw by stalemate
    .repetition = Draw by repetition
    .fifty-moves = Draw by the fifty-move rule
    .move-limit = Draw by the move limit
    .insufficient-material = Draw: too few pieces
    .timeout = Draw on time
    .dead-position = Draw: a dead position
    .agreement = Draw by agreement
    .other = Draw

# $how: Termination, $winner: Color, $loser: Color
endings-how-won =
    .checkmate = { SIDE($winner) } checkmated { SIDE($loser) }.
    .resignation = { SIDE($loser) } resigned.
    .timeout = { SIDE($loser) } ran out of time.
    .other = Recorded as a win for { SIDE($winner) }.

# $mover was to move. $times are when the last position stood, each as below.
# $how: Termination, $mover: Color, $other: Color, $times: List
endings-how-drawn =
    .dead-position = The marked pawns are a wall: neither side could ever checkmate.
    .timeout = { SIDE($mover) } ran out of time, but { SIDE($other) } could never checkmate.
    .agreement = Both players agreed to share the point.
    .stalemate = { SIDE($mover) } is not in check, but has no legal move.
    .insufficient-material = Insufficient material: neither side could ever checkmate.
    .repetition = The same position stood three times: { $times }.
    .fifty-moves = Each side made fifty moves with no capture and no pawn move.
    .move-limit = Our house rule ends a game after 300 moves each.
    .other = Recorded as a draw.

endings-stood-at-start = at the start

# $number: Number
endings-stood-after = after move { $number }

# $own: Number, $other: Number
endings-material = Material { $own }–{ $other }

# One way to avoid this draw. The last is for too few pieces.
# $how: Termination
endings-tip =
    .stalemate = Tip: when you are far ahead, leave the king a square until you can mate.
    .repetition = Tip: to keep playing, choose a new move when a position comes back.
    .fifty-moves = Tip: a pawn move or a capture starts the count again.
    .move-limit = Tip: trade pieces and push a pawn to finish sooner.
    .agreement = Tip: you can always decline a draw and play on.
    .dead-position = Tip: before you lock the last pawns, look for a way through.
    .other = Tip: keep a pawn, because it can become a queen.
