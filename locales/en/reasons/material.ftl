### Lines that win material.

## What changes hands. It is always what someone wins or loses: $spoils below.

# $piece: Role, $count: Number
material-pieces =
    { $count ->
        [1] { $piece ->
            [queen] the queen
           *[other] a { PIECE($piece) }
        }
       *[other] { reasons-count } { PIECE($piece, form: "plural") }
    }

# $won: List
material-plain = { $won }

# $new: Role
material-promotion = a new { PIECE($new) }

# $won: List, $new: Role
material-with-promotion = { $won }, plus a new { PIECE($new) }

# $won: Text, $given: List
material-exchange = { $won } for { $given }

## Phrases

# How the line collects. $is_all is whether one move takes $piece and nothing else changes hands.
material-collects =
    { $line-length ->
        [one] { $is_all ->
            [yes] { $line } wins it
           *[no] { $line } wins { $spoils }
        }
        [long] starting with { $line-first }, { SIDE($line-gainer, form: "wins") } { $spoils }
       *[short] after { $line }, { SIDE($line-gainer, form: "wins") } { $spoils }
    }

# $line-instead is whether the sentence follows one about the lesser gain that was played.
material-after =
    { $line-instead ->
        [yes] Instead, after
       *[no] After
    }

material-subject =
    { $line-length ->
        [one] { $line-instead ->
            [yes] Instead, { $line }
           *[no] { $line }
        }
       *[short] { material-after } { $line-before }, { $line-last }
    }

## How the piece came to be lost

# $line: ProofLine, $piece: Placed, $spoils: Text, $is_all: Flag
material-stepped-in = { SIDE($line-victim, form: "Whose") } { PIECE($piece) } is not safe on { $piece-square }: { material-collects }.

# $line: ProofLine, $piece: Placed, $spoils: Text, $is_all: Flag
material-already-attacked = { SIDE($line-victim, form: "Whose") } { PIECE($piece) } on { $piece-square } was already under attack, and { material-collects }.

# $line: ProofLine, $piece: Placed, $spoils: Text, $is_all: Flag, $guard: Role
material-left-guard = { SIDE($line-victim, form: "Whose") } { PIECE($guard) } was guarding the { PIECE($piece) } on { $piece-square }. Now { material-collects }.

# $line: ProofLine, $piece: Placed, $spoils: Text, $is_all: Flag, $shield: Role
material-opened-line = Moving the { PIECE($shield) } opens a line to { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square }, and { material-collects }.

# $line: ProofLine, $piece: Placed, $spoils: Text, $is_all: Flag
material-left-to-be-taken = This leaves { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square } to be taken: { material-collects }.

# $moves begin with the capture of $taken.
# $loser: Party, $taken: Placed, $moves: Text, $spoils: Text
material-miscounted =
    { $loser ->
        [you] The { PIECE($taken) } on { $taken-square } was protected. After { $moves }, you lose { $spoils }.
       *[other] The { PIECE($taken) } on { $taken-square } was protected. After { $moves }, { SIDE($loser) } loses { $spoils }.
    }

# $line: ProofLine, $piece: Placed
material-no-recapture = This misses taking back: { $line-first } takes the { PIECE($piece) } on { $piece-square }.

# $line: ProofLine, $piece: Placed
material-misses-capture = This misses { $line }, which wins { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square }.

## Each of these comes before a winning line.

# $line: ProofLine
material-overlooks-threat = This overlooks { SIDE($line-gainer, form: "whose") } threat.

material-misses-chance = This misses a chance.

# $line: ProofLine
material-came-out-even = After { $line }, the captures come out even.

# $line: ProofLine, $spoils: Text
material-took-less =
    { $line-length ->
        [short] After { $line }, this has won only { $spoils }.
       *[one] This wins only { $spoils }.
    }

## A winning line with no named trick

# $line: ProofLine, $piece: Placed
material-wins-piece = { material-subject } wins { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square }.

# $line: ProofLine, $spoils: Text
material-wins =
    { $line-length ->
        [one] { material-subject } wins { $spoils }.
        [long] { $line-instead ->
            [yes] Instead, in the line that starts { $line-start }, { SIDE($line-gainer, form: "wins") } { $spoils }.
           *[no] In the line that starts { $line-start }, { SIDE($line-gainer, form: "wins") } { $spoils }.
        }
       *[short] { material-after } { $line }, { SIDE($line-gainer, form: "wins") } { $spoils }.
    }

# $line: ProofLine, $square: Square
material-pawn-gets-through =
    { $line-instead ->
        [yes] Instead, starting
       *[no] Starting
    } with { $line-first }, { $line-gainer ->
        [you] you get
       *[other] { SIDE($line-gainer) } gets
    } a pawn through to { $square }.

## Tricks. The line ends with the key move, and the last message follows each.

# $line: ProofLine, $first: Role, $second: Role
material-fork = { material-subject } forks { SIDE($line-victim, form: "whose") } { PIECE($first) } and { PIECE($second) }.

# $line: ProofLine, $piece: Role, $first: Square, $second: Square
material-fork-of-twins = { material-subject } forks { SIDE($line-victim, form: "whose") } { PIECE($piece, form: "plural") } on { $first } and { $second }.

# $line: ProofLine, $pinned: Placed, $behind: Role
material-pin = { material-subject } attacks { SIDE($line-victim, form: "whose") } { PIECE($pinned) } on { $pinned-square }, which is pinned to the { PIECE($behind) }.

# $line: ProofLine, $pinned: Placed
material-pinned-guard = { material-subject } works because { SIDE($line-victim, form: "whose") } { PIECE($pinned) } on { $pinned-square } is pinned to the king.

# $line: ProofLine, $front: Role, $behind: Role
material-skewer = { material-subject } is a skewer: when { SIDE($line-victim, form: "whose") } { PIECE($front) } moves, the { PIECE($behind) } behind it falls.

# $line: ProofLine, $by: Role, $target: Role
material-discovered = { material-subject } uncovers the { PIECE($by) }’s attack on { SIDE($line-victim, form: "whose") } { PIECE($target) }.

# $line: ProofLine, $piece: Placed
material-trapped = { material-subject } leaves { SIDE($line-victim, form: "whose") } { PIECE($piece) } on { $piece-square } with no safe square.

# $line: ProofLine, $guard: Role, $target: Placed
material-removed-guard = { material-subject } removes the { PIECE($guard) } that guards { SIDE($line-victim, form: "whose") } { PIECE($target) } on { $target-square }.

# $line: ProofLine, $guard: Role, $target: Placed
material-overloaded = { material-subject } overloads { SIDE($line-victim, form: "whose") } { PIECE($guard) }: it cannot take back and still guard the { PIECE($target) } on { $target-square }.

# $line: ProofLine, $guard: Role, $target: Placed
material-driven-off = { material-subject } drives { SIDE($line-victim, form: "whose") } { PIECE($guard) } away from guarding the { PIECE($target) } on { $target-square }.

# $line: ProofLine, $square: Square
material-in-between = { material-subject } comes first, before taking back on { $square }.

# $line: ProofLine, $square: Square
material-mate-threat = { material-subject } threatens checkmate on { $square }.

# $line: ProofLine
material-back-rank = { material-subject } works because { SIDE($line-victim, form: "whose") } back rank is weak.

# $line: ProofLine, $guard: Role, $square: Square
material-deflected = { material-subject } draws { SIDE($line-victim, form: "whose") } { PIECE($guard) } away from guarding { $square }.

# $line: ProofLine, $target: Placed, $other: Placed
material-two-threats = { material-subject } attacks { SIDE($line-victim, form: "whose") } { PIECE($target) } on { $target-square } while the { PIECE($other) } on { $other-square } is under attack too.

# $line: ProofLine, $target: Placed
material-pressure = { material-subject } attacks { SIDE($line-victim, form: "whose") } { PIECE($target) } on { $target-square }, which has no good defence.

# $line: ProofLine, $target: Placed
material-check-first = { material-subject } is a check that gains time to take { SIDE($line-victim, form: "whose") } { PIECE($target) } on { $target-square }.

# $line: ProofLine
material-costly-pawn = { material-subject } brings a pawn to one step from promotion, and stopping it is costly.

# $line: ProofLine, $spoils: Text
material-trick-wins = { SIDE($line-gainer, form: "Wins") } { $spoils }.
