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

# $done: Number, $count: Number
path-boards-done = { $done } of { $count }

# $stars: Number, $most: Number
path-stage-done = Stage done, with { $stars } of { $most } stars!

# $title: Text
path-next-stage = Next: { $title }.

path-keep-playing = Keep playing
path-leave-game = Leave this game
path-blocked = Another piece is in the way.
path-watch = Watch!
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
    .pawn-passed = Your pawn has gone too far, and a pawn cannot go back. Try again.
    .mated = Oh! Now Black can checkmate you. Try again.
    .other = Black has an answer: look at the red arrow. Try again.

path-not-that = Not that one.

# $side: Color
path-not-your-piece = That piece is not yours. Tap a { SIDE($side, form: "adjective") } one.

# $is_held: Flag
path-nudge =
    { $is_held ->
        [yes] Now tap a dot, to move there.
       *[no] First tap one of your pieces.
    }

## An exercise by link

path-exercise = Exercise
path-question = Your question
path-try-it = Try it
path-learn-more = Learn more
path-not-the-answer = That is not the move that was asked for. Tap the board to try again.

# $count: Number, $side: Color
path-compose =
    { $count ->
        [0] Play the solution for { SIDE($side) }, with the replies between.
        [one] The solution has { $count } move. Add more, or send it.
       *[other] The solution has { $count } moves. Add more, or send it.
    }

## The little games

# $white: Number, $black: Number
path-captures = White { $white }, Black { $black }.

# $name: Text, $side: Color
path-wins = { $name } ({ SIDE($side) }) wins!

# $is_lost: Flag
path-game-over =
    { $is_lost ->
        [yes] Black won this time. Have another go!
       *[no] You win!
    }

# $side: Color
path-stuck = { SIDE($side) } cannot move, so it is a draw.

# $name: Text, $side: Color
path-to-move = Your move, { $name } ({ SIDE($side) }).
