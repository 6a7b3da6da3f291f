### The page for a parent or a teacher.

progress-title = For parents and teachers
progress-name = Name
progress-stages = Stages
progress-stars = Stars
progress-rating = Puzzle rating
progress-this-week = Tasks this week

progress-learned-title = Learned so far
progress-nothing-yet = No stage is finished yet.

# $chapters: List
progress-chapters = Finished: { $chapters }.

# $stages: List
progress-also = Stages done in other chapters: { $stages }.

# $stages: List
progress-stages-done = Stages done: { $stages }.

# $level: Number
progress-beaten = The strongest opponent beaten is { levels-character }.

progress-week-title = In the last seven days
progress-quiet-week = Nothing this week, and that is fine.

# $count: Number
progress-boards =
    { $count ->
        [one] { $count } new board solved
       *[other] { $count } new boards solved
    }

# $count: Number
progress-puzzles =
    { $count ->
        [one] { $count } puzzle tried
       *[other] { $count } puzzles tried
    }

# $count: Number
progress-games =
    { $count ->
        [one] { $count } game played
       *[other] { $count } games played
    }

progress-next-title = Try together next

# $task: Text
progress-next-stage = { $task } Ask them to say their move out loud before they make it.

progress-next-game = They know all the rules. Sit beside them for a first real game.
progress-next-match = Every lesson is done. Play a game, giving odds if you are the stronger, and review it together.

progress-links = Links to send
progress-links-note = Each opens on any phone. To send a position of your own, choose Set up a position, and then Make an exercise.
