### What the review says about the board as it stands.

caption-watch = Watch the line
caption-better-way = A better way

# $better: Text, $played: Text
caption-instead-of = { $better }, instead of { $played }.

caption-exploring = Exploring

# $moves: Text
caption-best-line = Best line: { $moves }

# $san: Text
caption-best-move = The best move is { $san }.

# $ending: Ending
caption-would-draw =
    .stalemate = Stalemate. The game would be a draw.
    .other = The game would be a draw.

# Read out on reaching the summary. $story is some sentences.
# $story: Text, $white: Text, $black: Text
caption-spoken-summary = Summary. { $story } Accuracy: White { $white }, Black { $black }.

## A move of the game

caption-how = Step through the game, or move a piece to try your own idea.
caption-worth-a-look = Worth a look
caption-no-change = No change
caption-book = A well-known move.
# $san: Text, $is_usual: Flag
caption-risky =
    { $is_usual ->
        [yes] A known move, but a risky one. The usual move is { $san }.
       *[no] A known move, but a risky one. { $san } is safer.
    }

caption-forced = The only legal move.
caption-best = Nothing was better.
caption-decided = The game was already decided.
caption-sound = A sound move.

# $name: Text, $time: Text
caption-took = { $name } took { $time }

# $before: Number, $after: Number
caption-chances-fell = chances fell from { $before }% to { $after }%

## Trying a move again

# $number: Number, $count: Number
caption-stop = { $number } of { $count }

caption-your-turn = Your turn

# $san: Text
caption-game-went = The game went { $san }.

# $side: Color
caption-find-better = Find a better move for { SIDE($side) }.

# $piece: Placed
caption-hint-piece = Look at your { PIECE($piece) } on { $piece-square }.

# $piece: Placed, $to: Square, $san: Text
caption-hint-move = Try moving your { PIECE($piece) } on { $piece-square } to { $to }: { $san }.

caption-checking-title = Let’s see

# $san: Text
caption-checking = Checking { $san }…

caption-found-title = You found it!

# $san: Text
caption-found = { $san } is best.

caption-works-title = Well done!

# $san: Text, $best: Text
caption-works = { $san } works, and so does { $best }.

caption-wrong-title = Not quite

# $side: Color, $san: Text, $reply: Text
caption-answered = { SIDE($side) } answers { $san } with { $reply }. You have something stronger.

# $san: Text
caption-draws = { $san } ends the game in a draw. You have something stronger.
