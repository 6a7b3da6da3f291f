### A child's review. It has no notation, and names no squares.

moments-whole = Whole review
moments-looking = Looking at your game…
moments-nothing = This game is too short to learn from. Play another!
moments-finish = Finish

# $kind: MomentKind
moments-title =
    .well-done = You did this well
    .to-learn = Something to learn
    .try-again = Try this one again

## Something done well

# $merit: &Merit, $piece: Role
moments-merit =
    .checkmate = Your { PIECE($piece) } gave checkmate!
    .forces-mate = With this move, you found the way to checkmate.
    .wins = With this move, your { PIECE($piece) } won something.
    .takes-back = Your { PIECE($piece) } took back at once.
    .saves = You saw the danger, and kept your piece safe.
    .stops-mate = You saw a checkmate coming, and stopped it.
    .castles = You castled, and made your king safe.
    .develops = You brought your { PIECE($piece) } into the game.
    .other = { moments-good }

# $piece: Role, $taken: Role
moments-took = Your { PIECE($piece) } won a { PIECE($taken) }. Well spotted!

# $piece: Role
moments-good = This was a good move with your { PIECE($piece) }.

## Something to learn

moments-allowed-mate = After this move, your king could be checkmated.

# $piece: Role
moments-could-lose = After this move, you could lose your { PIECE($piece) }.

moments-allowed = This move gave them a strong answer.
moments-missed-mate = There was a way to checkmate here.

# $piece: Role
moments-could-win = You could have won a { PIECE($piece) } here.

# $piece: Role
moments-stronger = Your { PIECE($piece) } had a stronger move here.

moments-follow = Follow the arrow.

## One to try again

moments-find-better = The grey arrow is what you played. Can you find something better?
moments-better = Yes! That is much better.
moments-not-yet = Not yet. Tap the board to try again.
