### Pieces, sides, players and punctuation, which every other file uses.

# The locale in which the browser writes lists, numbers and dates.
words-locale = en-GB

## The table behind PIECE() and GENDER(). A language has whichever forms its sentences need.

piece-pawn = pawn
    .plural = pawns
    .title = Pawn

piece-knight = knight
    .plural = knights
    .title = Knight

piece-bishop = bishop
    .plural = bishops
    .title = Bishop

piece-rook = rook
    .plural = rooks
    .title = Rook

piece-queen = queen
    .plural = queens
    .title = Queen

piece-king = king
    .plural = kings
    .title = King

## The table behind SIDE(). A form with a capital begins a sentence. Only a Party can be "you".

side-white = White
    .adjective = white
    .whose = White’s
    .Whose = White’s
    .has = White has
    .Has = White has
    .wins = White wins
    .Wins = White wins

side-black = Black
    .adjective = black
    .whose = Black’s
    .Whose = Black’s
    .has = Black has
    .Has = Black has
    .wins = Black wins
    .Wins = Black wins

side-you = you
    .whose = your
    .Whose = Your
    .has = you have
    .Has = You have
    .wins = you win
    .Wins = You win

## Labels

# $side: Color
words-color =
    .white = White
    .black = Black

# $role: Role
words-role =
    .pawn = Pawn
    .knight = Knight
    .bishop = Bishop
    .rook = Rook
    .queen = Queen
    .king = King

# $verdict: Verdict
words-verdict =
    .book = Book
    .forced = Forced
    .best = Best
    .good = Good
    .inaccuracy = Inaccuracy
    .mistake = Mistake
    .blunder = Blunder

# $side: Color
words-to-move = { SIDE($side) } to move

# $side: Color
words-it-is = I’m { SIDE($side) }

# $name: Text, $side: Color
words-name-and-color = { $name } ({ SIDE($side) })

# $count: Number
words-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

# $percent: Number
words-percent = { $percent }%

# $day: Day
words-date = { $day }

# Scores such as 1½.
# $own: Text, $other: Text
words-match-score = Match { $own }–{ $other }

## People who have given no name

# $chair: Player
words-chair =
    .one = Player 1
    .two = Player 2

# $number: Number
words-unnamed = Player { $number }

words-guest = Guest
words-friend = Your friend

## Punctuation

# One whole sentence after another.
# $first: Text, $second: Text
words-then = { $first } { $second }

# One remark after another, as in "e4, white pawn, selected".
# $first: Text, $second: Text
words-and-also = { $first }, { $second }

# A heading or a remark, read as a sentence.
# $text: Text
words-full-stop = { $text }.

## The answer that makes a name that of a known person

# $name: Text, $known: Text
words-is-known = { $name } is { $known }
