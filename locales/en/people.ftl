### The people who share a device.

people-everyone = Everyone
people-everyone-here = Everyone on this device
people-why = Each person has their own picture, helps and progress.
people-who = Who is playing?
people-add = Add people
people-names = Names, one on each line
people-add-these = Add

# $count: Number
people-choose-from = Choose from { $count } people

# $names: List
people-not-added = Here already: { $names }.

people-name = Name
people-picture = Picture
people-alias = Add a name from another site
people-aliases-note = Imported games with these names count as theirs.
people-remove = Remove
people-keep = Keep
people-join = Join to someone
people-same-as = Who is the same person?
people-join-note = All their games, stars and ratings then count as one person’s. You can separate them again.
people-separate = Separate
people-bring-back = Bring back
people-taken = Someone else here has that name.
people-same-twice = The two players need different names.
people-your-name = Your name
people-their-name = Their name

# $most: Number
people-full = A device holds up to { $most } people. Pick one of them, or remove someone in Settings.

# $chair: Player
people-name-label =
    .one = Player 1’s name
    .two = Player 2’s name

people-who-is-first = Who is first?
people-against-whom = Against whom?
people-which-is-you = Which of these is you?
people-why-ask = These names are in the imported games. Choose yours, and Kibitz reviews your games for you.
people-none-of-these = None of these

# Above the choice of a colour.
# $opponent: Opponent, $name: Text
people-plays =
    .here = { $name } plays
    .other = You play

# $name: Text
people-help-for = Help for { $name }

# $name: Text
people-remove-question = Remove { $name }? Their games stay, and you can bring them back.

# $name: Text
people-removed = { $name } was removed.

# $name: Text, $to: Text
people-joined = { $name } was joined to { $to }.

# $before: Text, $name: Text
people-renamed = { $before } is now called { $name }.

# $name: Text
people-switch-from = Progress goes to { $name }. Change person

# $alias: Text
people-drop-alias = Remove the name { $alias }

## $name was typed for the seat of the person who is $known.

# $name: Text, $known: Text
people-keeps-progress = { $name } is { $known }, and keeps their games and progress

## Beside a person

# $rating: Number
people-rating = about { $rating }

# $picture: Picture
people-picture-name =
    .sun = Sun
    .moon = Moon
    .star = Star
    .leaf = Leaf
    .flower = Flower
    .apple = Apple
    .acorn = Acorn
    .mushroom = Mushroom
    .boat = Boat
    .rocket = Rocket
    .kite = Kite
    .balloon = Balloon
    .mountain = Mountain
    .castle = Castle
    .drum = Drum
    .shell = Shell
