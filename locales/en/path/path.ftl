### The beginner's path.

path-map = All stages
path-afterwards = And after that
# $has_begun: Flag
path-walk-on =
    { $has_begun ->
        [yes] Continue
       *[no] Begin
    }

path-next = Next
path-again = Again
path-show-me = Show me
path-read-aloud = Read aloud

# $level: Number
path-first-game = A real game against { levels-character }

# $count: Number
path-stars = { $count } of 3 stars

# $number: Number, $count: Number
path-place = Board { $number } of { $count }

# $stars: Number, $most: Number
path-stage-done = Stage done, with { $stars } of { $most } stars!

# $title: Text
path-next-stage = Next: { $title }.

path-keep-playing = Keep playing
path-leave-game = Leave this game
path-blocked = Another piece is in the way.
path-well-done = Well done!

# $count: Number
path-done-slowly =
    { $count ->
        [one] You did it! It can also be done in { $count } move.
       *[other] You did it! It can also be done in { $count } moves.
    }

# $miss: &Miss
path-missed =
    .can-be-taken = Oh! Black can take your piece. Try again.
    .stuck = Now you have no move left. Try again.
    .stalemate = Black has no move, but is not in check. That is stalemate. Try again.
    .other = Not that one.

## The little games

# $white: Number, $black: Number
path-captures = White { $white }, Black { $black }.

# $winner: Color
path-wins = { SIDE($winner) } wins!

# $side: Color
path-stuck = { SIDE($side) } cannot move, so it is a draw.

# $side: Color
path-to-move = { SIDE($side) } to move.
