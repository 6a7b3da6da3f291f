### Who is winning.

# In place of a score such as +1.3. The second is for a mate too long to count.
# $count: Number
chances-mate-in = M{ $count }

chances-mate = Mate
chances-looking = Looking at this position…

# $side: Color
chances-has-won = { SIDE($side) } has won.

# $side: Color, $count: Number
chances-can-mate =
    { $count ->
        [one] { SIDE($side) } can checkmate in { $count } move.
       *[other] { SIDE($side) } can checkmate in { $count } moves.
    }

# $side: Color
chances-has-forced-mate = { SIDE($side) } has a forced checkmate.

# $side: Color
chances-winning = { SIDE($side) } is winning.

# $side: Color
chances-ahead = { SIDE($side) } is ahead.

chances-level = The game is about level.

## The graph. $place is a move such as "12. Nf3", or the next message.

chances-start = The start

# $place: Text, $percent: Number
chances-point = { $place }: White’s chances are { $percent }%

# $standing is a sentence from above.
# $place: Text, $standing: Text
chances-turn = { $place }: { $standing }
