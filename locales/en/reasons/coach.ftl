### What the coach says during a game.

coach-coach = Coach
coach-try-again = Try again
coach-keep = Keep my move

# $verdict: Verdict
coach-title =
    .blunder = That move costs a lot
    .other = That move is a mistake
