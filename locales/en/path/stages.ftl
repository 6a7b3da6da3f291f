### The stages of the path, by their ids in assets/path.json.

stage-rook =
    .title = The rook
    .task = The rook goes in straight lines. Get every star.

stage-bishop =
    .title = The bishop
    .task = The bishop goes on the slant. Get every star.

stage-queen =
    .title = The queen
    .task = The queen goes straight or on the slant. Get every star.

stage-king =
    .title = The king
    .task = The king goes one step, any way. Get every star.

stage-knight =
    .title = The knight
    .task = The knight jumps two squares and one to the side. Get every star.

stage-pawn =
    .title = The pawn
    .task = The pawn steps forward. Its first step may be two. Get every star.

stage-capture =
    .title = Capturing
    .task = Land on a black piece to take it. Take them all.

stage-pawn-capture =
    .title = Pawns capture
    .task = A pawn captures one step on the slant. Take them all.

stage-race =
    .title = Pawn race
    .task = Get a pawn to the far side first.

stage-safe =
    .title = Keep safe
    .task = Get the star. Do not stop where Black can take you.

stage-rescue =
    .title = Save your piece
    .task = Your piece is attacked! Move it to a safe square.

stage-worth =
    .title = What is worth more
    .task = Pawn 1, knight and bishop 3, rook 5, queen 9. Take the biggest.

stage-queen-race =
    .title = Queen against pawns
    .task = The queen must take every pawn before one gets across.

stage-check =
    .title = Check
    .task = Attack the black king. That is check.

stage-flee =
    .title = Step out of check
    .task = Your king is in check. Move it away.

stage-take-checker =
    .title = Take the attacker
    .task = Your king is in check. Take the piece that attacks it.

stage-block =
    .title = Block the check
    .task = Your king is in check. Put a piece in the way.

stage-five =
    .title = First to five
    .task = Be the first to take five pieces.

stage-mate =
    .title = Checkmate
    .task = Give a check that the king cannot escape. That is checkmate.

stage-castle =
    .title = Castling
    .task = Castle: move your king two squares toward a rook.

stage-promote =
    .title = A new queen
    .task = Take a pawn to the far side, and choose a new piece.

stage-en-passant =
    .title = En passant
    .task = That pawn ran past yours. Take it on the square it skipped.

stage-stalemate =
    .title = Not stalemate
    .task = A king with no move and no check is only a draw. Find the checkmate.

stage-two-rooks =
    .title = Two rooks
    .task = One rook is a fence, and the other gives check. Checkmate!

stage-queen-mate =
    .title = King and queen
    .task = Your king helps the queen. Checkmate!

stage-rook-mate =
    .title = King and rook
    .task = Let the kings face each other, then check with the rook.

stage-fork =
    .title = The fork
    .task = Attack two pieces at once. Then take one.

stage-pin =
    .title = The pin
    .task = Attack a piece that shields its king. Then take it.

stage-centre =
    .title = Begin in the middle
    .task = Begin a game with a pawn in the middle.

stage-develop =
    .title = Bring pieces out
    .task = Bring a knight or a bishop out, toward the middle.

stage-shelter =
    .title = Hide your king
    .task = Now castle, to keep your king safe.

stage-safe-check =
    .title = Look for checks
    .task = Before each move, look at every check. Find one that does not cost you a piece.

stage-free-piece =
    .title = Look for captures
    .task = Then look at every capture. Take a piece that has no guard.

stage-attack =
    .title = Make a threat
    .task = No check and no capture? Attack a black piece from a safe square.

stage-threat =
    .title = What do they want?
    .task = Always ask what the last move attacks. Save your piece.

stage-stop-mate =
    .title = Stop the checkmate
    .task = Black wants to checkmate you next move. Find where, and stop it.

stage-count =
    .title = Count the trade
    .task = Count what you take, and what Black takes back. Find a capture that comes out ahead.

stage-smallest =
    .title = Smallest first
    .task = When a piece has a guard, take it with your smallest piece.

stage-skewer =
    .title = The skewer
    .task = Attack a big piece. When it steps away, take the one behind it.

stage-discovered-attack =
    .title = The hidden attack
    .task = Move one piece out of the way, so that the piece behind it attacks too.

stage-double-attack =
    .title = Two threats
    .task = Make a second threat. Black can stop only one, so take the other piece.

stage-in-between-move =
    .title = Check first
    .task = Give a check before you capture. Black must answer it, and then you take.

stage-removed-defender =
    .title = Remove the guard
    .task = Take the guard or chase it away. Then take what it was guarding.

stage-overloaded-defender =
    .title = Too many jobs
    .task = One black piece guards two things. Take one, and then the other.

stage-deflection =
    .title = Lure it away
    .task = Offer a piece to a guard. When it takes, it has left its job.

stage-trapped-piece =
    .title = The trap
    .task = Attack a piece that has no safe square to go to. Then take it.

stage-pressure =
    .title = Pile on
    .task = Attack a piece that cannot be saved. Then take it.

stage-back-rank =
    .title = The weak back rank
    .task = Black’s king is shut in on the far rank. Use that to win a piece.

stage-mate-threat =
    .title = Threaten checkmate
    .task = Threaten checkmate. Stopping it will cost Black a piece.

stage-promotion =
    .title = The runner
    .task = A pawn near the far side is worth a lot. Make a queen that is safe.

stage-back-rank-mate =
    .title = Back-rank mate
    .task = The king’s own pawns shut it in. Checkmate on the far rank.

stage-helper-mate =
    .title = Queen and helper
    .task = Put the queen next to the king, where a friend guards her.

stage-smothered-mate =
    .title = Smothered mate
    .task = A king with its own pieces all around it is checkmated by a knight.

stage-rook-knight-mate =
    .title = Rook and knight
    .task = The knight shuts the doors, and the rook gives checkmate.

stage-bishops-mate =
    .title = Two bishops
    .task = One bishop shuts the doors, and the other gives checkmate.

stage-quick-mate =
    .title = Quick checkmates
    .task = At the start, the squares beside the king are weak. Checkmate in one move.

stage-guard-f2 =
    .title = Guard your weak spot
    .task = Black’s queen and bishop aim at the pawn beside your king. Stop the checkmate.

stage-early-queen =
    .title = Chase the queen
    .task = Black’s queen came out too early. Attack her, and gain a move.

## Chapters

path-chapter-pieces = The pieces
path-chapter-capturing = Taking pieces
path-chapter-check = Check
path-chapter-checkmate = Checkmate and special moves
path-chapter-tricks = First tricks
path-chapter-beginning = Your first game
path-chapter-look = Look before you move
path-chapter-tactics = Tricks that win pieces
path-chapter-mates = Checkmates to know
path-chapter-habits = Opening habits
