### Choosing among the puzzles that come with Kibitz.

puzzles-title = Find the best move
puzzles-puzzles = Puzzles
puzzles-daily = Daily puzzle
puzzles-by-theme = Choose a theme
puzzles-your-rating = Your rating

# $theme: PuzzleTheme
puzzles-theme =
    .capture = Win a piece
    .mate-in-one = Mate in one
    .mate-in-two = Mate in two
    .long-mate = Longer mates
    .fork = Forks
    .pin = Pins
    .skewer = Skewers
    .discovered = Discovered attacks
    .defender = Remove the guard
    .combination = Combinations

# $count: Number
puzzles-curve = Your rating over the last { $count } puzzles.

puzzles-none-solved = Puzzles begin gently, and get harder as you solve them.

# $count: Number
puzzles-unrated =
    { $count ->
        [one] You have solved { $count } puzzle at the first try. A few more will give you a rating.
       *[other] You have solved { $count } puzzles at the first try. A few more will give you a rating.
    }

# $count: Number, $rating: Number
puzzles-rated =
    { $count ->
        [one] You have solved { $count } puzzle at the first try. Your rating is about { $rating }.
       *[other] You have solved { $count } puzzles at the first try. Your rating is about { $rating }.
    }

# $solved: Number, $count: Number
puzzles-set-done =
    { $solved ->
        [0] You finished the set!
       *[other] You finished the set, with { $solved } of { $count } at the first try!
    }

puzzles-another-set = Another set
