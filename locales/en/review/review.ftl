### The review's controls.

review-summary = Summary
review-show-me = Show me
review-next-fault = Next slip
review-tour = Go through my mistakes
review-continue-tour = Continue
review-skip = Skip
review-play-on = Play on
review-comment = About this move
review-graph = Winning chances, move by move
review-reviewing = Reviewing
review-all-moves = All moves
review-restart = Carry on

# It follows a figure such as 82%.
review-accuracy-label = accuracy

# $minutes: Number, $seconds: Number
review-duration =
    { $minutes ->
        [0] { $seconds }s
       *[other] { $minutes }m { $seconds }s
    }
