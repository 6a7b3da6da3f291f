### The sheet that starts a game.

new-game-start = Start
new-game-opponent = Opponent
new-game-by-link-note = For two people who are apart. After each move, you send the other a link. No server is involved.
new-game-nearby-note = For two phones on one Wi-Fi. You pair them with two codes, and play live. No server is involved.
new-game-level = Level
new-game-strongest = Top
new-game-more = More choices
new-game-from-set-up = The game starts from the position that you set up.

# $side: Side
new-game-side =
    .white = White
    .black = Black
    .random = Random

# Scores such as 1½.
# $first: Text, $second: Text
new-game-keep-score = Carry on the match, from { $first }–{ $second }

## The CPU's characters

# $level: Number, $is_beaten: Flag
new-game-level-title =
    { $is_beaten ->
        [yes] Level { $level }, { levels-character }, beaten
       *[no] Level { $level }, { levels-character }
    }

# $level: Number, $rating: Number, $is_beaten: Flag
new-game-master-title =
    { $is_beaten ->
        [yes] Rated { $rating }, { levels-character }, beaten
       *[no] Rated { $rating }, { levels-character }
    }

# docs/engine.md has the figures behind each line.
# $level: Number
new-game-level-description =
    { $level ->
        [1] Has only just learnt the moves, and blunders about one move in six.
        [2] Beats Pip, but misses most easy tactics.
        [3] Never misses a mate in one, and can mate with a rook.
        [4] Likes giving check, and blunders about one move in ten.
        [5] Spots about two easy tactics in three.
        [6] Likes to capture, and blunders about one move in fourteen.
        [7] Finds about half of the tactics that it is given.
        [8] Plays steadily, and blunders about one move in seventeen.
        [9] Patient, and seldom gives an idle check.
        [10] Finds the very best move about four times in ten.
        [11] Blunders only about once in thirty moves.
        [13] Never guesses, but looks only a few moves ahead.
        [14] Looks a little further than Flint, and leaves nothing lying about.
        [15] Sees most short combinations coming.
        [16] Improves each piece, and waits for you to go wrong.
        [17] Spots a weakness from a long way off.
        [18] Pounces on the smallest slip.
        [19] Calculates long lines, and presses for as long as it takes.
        [20] Only Ember is stronger.
       *[12] The whole engine, holding nothing back.
    }

# $rating: Number
new-game-rated-under = rated under { $rating }

# $rating: Number
new-game-rated-about = rated about { $rating }

new-game-full-strength = full strength

# $rating: Number
new-game-your-rating = From your games without help, you play at about { $rating }. Ratings are estimates, on Lichess’s scale.

## Clocks

new-game-clock-details = Clock details
new-game-time-each = Minutes each + seconds a move
new-game-custom = Custom
new-game-bonus-seconds = Seconds a move
new-game-bonus-kind = Those seconds are
new-game-bad-time = Give each player from 0.1 to 600 minutes, and from 0 to 600 whole seconds a move.
new-game-increment = Increment
new-game-increment-note = They are added to your clock after each move.
new-game-delay = Delay
new-game-delay-note = Your clock waits that long before it starts to run.

# $name: Text
new-game-minutes-label = { $name }’s minutes

new-game-no-clock = Off

# Each player's minutes, and the seconds a move.
# $first: Number, $second: Number, $is_even: Flag, $bonus: Number, $is_delay: Flag
new-game-time-control =
    { $bonus ->
        [0] { new-game-minutes } min
       *[other] { $is_delay ->
            [yes] { new-game-minutes } + { $bonus } delay
           *[no] { new-game-minutes } + { $bonus }
        }
    }

new-game-minutes =
    { $is_even ->
        [yes] { $first }
       *[no] { $first } vs { $second }
    }

## Odds and Chess960

new-game-odds = Odds
new-game-odds-piece = The stronger player starts without
new-game-odds-giver = The stronger player is
new-game-variant = Starting position
new-game-chess960-note = The back rank is shuffled, the same for both. To castle, move your king onto your rook.
new-game-start-number = Number, from 0 to 959
new-game-at-random = At random
new-game-bad-number = Chess960 positions are numbered from 0 to 959.
new-game-no-odds = None

# $giver: Text, $piece: Role, $count: Number
new-game-odds-given =
    { $count ->
        [1] { $giver } gives a { PIECE($piece) }
       *[other] { $giver } gives { $count } pieces
    }

# $piece: Role, $square: Square
new-game-odds-place = The { PIECE($piece) } on { $square }
