### The clock for a real board.

clock-set = Set the clock
clock-start-again = Use these times
clock-how = After your move, tap your own clock.
clock-out-of-time = Out of time

# $moves: Number
clock-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
