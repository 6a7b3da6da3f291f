### The summary of a game.

summary-no-moves = No moves yet
summary-so-far = The game so far
summary-nothing-to-grade = There is nothing to grade, but you can move the pieces to explore.

# $percent: Number
summary-reviewing = Reviewing… { $percent }%

# $name: Text
summary-opening = Opening: { $name }

## The story's first sentence

# $side: Color, $san: Text
summary-winning-until = { SIDE($side) } was winning until { $san }.

# $side: Color, $san: Text
summary-chance-missed = { SIDE($side) } had a winning chance, and let it go with { $san }.

# $side: Color
summary-lead-slipped = { SIDE($side) } was winning, but the lead slipped away.

summary-no-turning-point = No single move decided it.

# $side: Color
summary-winning-from-start = { SIDE($side) } was winning from the start.

# $san: Text
summary-level-until = Neither side was winning until { $san }.

summary-always-level = Neither side ever had a winning position.

## Its second sentence, where nobody led at the end

summary-won =
    { $how ->
        [checkmate] won by checkmate
        [timeout] won on time
        [resignation] won by resignation
       *[other] won
    }

# $winner: Color, $how: Termination
summary-won-while-open = { SIDE($winner) } { summary-won } with the game still open.

summary-drawn = It ended in a draw.
summary-still-open = The game is still open.

## Or where $side did. $since is "start", "gradually", "then" (the move just named) or "later" (the move $san).

summary-took-over =
    { $since ->
        [start] { SIDE($side) } kept the lead
        [gradually] Little by little, { SIDE($side) } took over
        [later] After { $san }, { SIDE($side) } took over
       *[then] Then { SIDE($side) } took over
    }

# $side: Color, $since: Text, $san: Text, $how: Termination
summary-led-and-won = { summary-took-over } and { summary-won }.

# $side: Color, $since: Text, $san: Text, $how: Termination, $winner: Color
summary-led-but-lost = { summary-took-over }, but { SIDE($winner) } { summary-won }.

# $side: Color, $since: Text, $san: Text
summary-led-but-drew = { summary-took-over }, but it ended in a draw.

# $side: Color, $since: Text, $san: Text
summary-leads = { summary-took-over }.

## Going through the mistakes

# $found: Number, $count: Number
summary-tour-score = All done. You found { $found } of { $count } at the first try.

summary-tour-done = All done. Go through them again, and see how many you remember.
summary-no-mistakes = No mistakes to go through.

# $count: Number
summary-own-mistakes =
    { $count ->
        [one] { $count } move to try again.
       *[other] { $count } moves to try again.
    }

# $count: Number
summary-all-mistakes =
    { $count ->
        [one] { $count } move to try again, from either side.
       *[other] { $count } moves to try again, from either side.
    }

## Praise

summary-well-played = Well played

# $count: Number
summary-streak =
    { $count ->
        [one] Played { $count } sound move in a row from here.
       *[other] Played { $count } sound moves in a row from here.
    }

summary-punished = Answered a mistake with the best move.
summary-best-move = Found the best move on the board.
summary-book = Played a well-known opening move.
