### Practising one's own mistakes.

practice-own-games = From your own games
practice-no-games = Finish a game, or import some under Games. Your mistakes in them become puzzles here.
practice-my-mistakes = My mistakes
practice-see-game = See game
practice-drop = Dismiss
practice-drop-puzzle = Dismiss this puzzle
practice-missed-return = Any that you missed will come back another day.
practice-on-to-puzzles = Try some puzzles
practice-older = Older
practice-newer = Newer

# $number: Number, $count: Number
practice-count = { $number } of { $count }

# $solved: Number, $count: Number
practice-round-done =
    { $solved ->
        [0] That is all for now.
       *[other] That is all for now. You solved { $solved } of { $count } at the first try.
    }

practice-overview = Overview
practice-drill = Practise these
practice-lesson = Take the lesson
practice-patterns = Patterns
practice-no-pattern = No kind of mistake has shown up in more than one game yet.
practice-over-time = Game by game
practice-when = When mistakes happen
practice-results = Results
practice-short-of-time = Under 30 seconds left
practice-with-time = With more time

# $done: Number, $count: Number
practice-reviewed =
    { $count ->
        [one] Reviewed { $done } of { $count } game
       *[other] Reviewed { $done } of { $count } games
    }

## Today's plan

# $count: Number
practice-done-for-today =
    { $count ->
        [one] You are done for today, with { $count } puzzle kept for another day.
       *[other] You are done for today, with { $count } puzzles kept for another day.
    }

practice-none-yet = Puzzles appear here as your games are reviewed.
practice-none = There is nothing to practise from your latest games.

# $fresh: Number
practice-fresh =
    { $fresh ->
        [one] { $fresh } new puzzle for today.
       *[other] { $fresh } new puzzles for today.
    }

# $repeats: Number
practice-repeats =
    { $repeats ->
        [one] { $repeats } repeat of what you missed.
       *[other] { $repeats } repeats of what you missed.
    }

# $repeats: Number, $fresh: Number
practice-repeats-and-fresh =
    { $repeats ->
        [one] { $repeats } repeat
       *[other] { $repeats } repeats
    } of what you missed, and { $fresh ->
        [one] { $fresh } new puzzle
       *[other] { $fresh } new puzzles
    }.

## Patterns

practice-how-often =
    { $count ->
        [one] in { $games } of your last { $count } reviewed game
       *[other] in { $games } of your last { $count } reviewed games
    }

# $kind: Weakness, $games: Number, $count: Number
practice-weakness =
    .left-piece = You left a piece to be taken { practice-how-often }.
    .left-pawn = You left a pawn to be taken { practice-how-often }.
    .ignored-threat = You overlooked a threat { practice-how-often }.
    .bad-trade = You made a capture that lost more than it won { practice-how-often }.
    .allowed-fork = You allowed a fork { practice-how-often }.
    .allowed-tactic = You allowed a trick that wins material { practice-how-often }.
    .allowed-mate = You allowed a checkmate { practice-how-often }.
    .allowed-draw = You allowed a draw { practice-how-often }.
    .missed-capture = You missed a strong capture { practice-how-often }.
    .missed-tactic = You missed a tactic { practice-how-often }.
    .missed-mate = You missed a checkmate { practice-how-often }.

# $part: GamePhase
practice-part =
    .opening = Opening
    .middlegame = Middlegame
    .ending = Ending

# $mistakes: Number, $moves: Number
practice-rate =
    { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

# $side: Color
practice-as-side = As { SIDE($side) }

# $opening: Text, $side: Color
practice-opening-as-side = { $opening }, as { SIDE($side) }

# $won: Number, $drawn: Number, $lost: Number
practice-tally = { $won } won, { $drawn } drawn, { $lost } lost

# $older: Number, $newer: Number
practice-accuracy-trend = Accuracy: { $older }% in the older half of these games, { $newer }% in the newer.

# $older: Number, $newer: Number
practice-mistakes-trend = Mistakes a game: { NUMBER($older, minimumFractionDigits: 1) } in the older half, { NUMBER($newer, minimumFractionDigits: 1) } in the newer.
