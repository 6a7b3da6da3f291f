### The pages of the book, by their ids in assets/learn.json.
### Words between asterisks name a control, and must be exactly what that control says.

## The board

chapter-the-board-and-pieces = The board and pieces

lesson-board =
    .title = The board
    .lead = Chess is played on 64 squares. Each side starts with a king, a queen, two rooks, two bishops, two knights and eight pawns.

diagram-board =
    .task = Find the knight on g1, and move it to f3: along to f, then up to 3.
    .done = That’s f3. Now you can name any square on the board.

passage-board-light-on-the-right =
    .head = Light on the right
    .text = Each player has a light square in the near right-hand corner.

passage-board-setting-up =
    .head = Setting up
    .text = Rooks go in the corners, then knights, then bishops. The queen stands on her own colour: the white queen on a light square, the black queen on a dark one. The king stands beside her, and the pawns line up in front.

passage-board-every-square-has-a-name =
    .head = Every square has a name
    .text = The columns are called files, lettered a to h from White’s left. The rows are called ranks, numbered 1 to 8 from White’s side. Say the letter, then the number: White’s king starts on e1, and Black’s on e8.

## Turns and captures

lesson-turns =
    .title = Turns and captures
    .lead = Four rules hold for the whole army. Try breaking each of them.

diagram-turns-wrong-side =
    .name = Wrong side
    .task = It is White’s turn. Tap a black piece anyway: the pawn on e7.

diagram-turns-wrong-way =
    .name = Wrong way
    .task = Try to move the bishop straight up the board.

diagram-turns-jumping =
    .name = Jumping
    .task = Try to jump the rook over its own pawn.

diagram-turns-own-piece =
    .name = Own piece
    .task = Try to move the knight onto your own pawn on e2.

passage-turns-take-turns =
    .head = Take turns
    .text = White moves first. After that you take turns, moving only your own pieces. You can never skip a turn.

passage-turns-each-piece-has-its-own =
    .head = Each piece has its own move
    .text = Rooks go in straight lines, bishops along diagonals, and queens either way. Knights jump in an L. Kings take one step. Pawns step ahead and capture diagonally.

passage-turns-only-knights-jump =
    .head = Only knights jump
    .text = Bishops, rooks and queens go as far as they like, but never over another piece.

passage-turns-one-piece-to-a-square =
    .head = One piece to a square
    .text = Land on an enemy piece and you capture it: it leaves the board. You never have to capture, unless it is your only legal move. You can’t capture your own pieces.

## The pawn

lesson-pawn =
    .title = The pawn
    .lead = Small, brave and always marching forward. A pawn is worth 1 point, and the other pieces are measured in pawns.

diagram-pawn-try-it =
    .name = Try it
    .task = Capture all three black pawns with yours. Black will stand still for you.
    .done = All three! Straight ahead to move, diagonally to capture.

diagram-pawn-blocked =
    .name = Blocked
    .task = Try to capture the pawn straight ahead.

diagram-pawn-two-steps =
    .name = Two steps
    .task = This pawn has already moved. Try two squares anyway.

diagram-pawn-diagonal =
    .name = Diagonal
    .task = Try a diagonal step, onto an empty square.

passage-pawn-one-step-forward =
    .head = One step forward
    .text = A pawn steps one square straight ahead, never backward or sideways. If any piece stands right in front, it can’t step forward.

passage-pawn-two-on-its-first-move =
    .head = Two on its first move
    .text = From its starting square, a pawn may go two squares, if both are empty.

passage-pawn-it-captures-diagonally =
    .head = It captures diagonally
    .text = A pawn captures one square diagonally ahead, and goes that way only to capture.

## The knight

lesson-knight =
    .title = The knight
    .lead = The knight jumps in an L: two squares one way, then one to the side. It is worth 3 points.

diagram-knight-try-it =
    .name = Try it
    .task = Capture all three pawns with the knight. Can you do it in three jumps?
    .done = All three pawns are taken. A knight changes square colour with every jump.

passage-knight-nothing-blocks-it =
    .head = Nothing blocks it
    .text = A knight hops over any piece, yours or theirs. It captures only on the square where it lands.

passage-knight-it-loves-the-middle =
    .head = It loves the middle
    .text = In the centre a knight reaches eight squares. In a corner it reaches only two.

## The bishop

lesson-bishop =
    .title = The bishop
    .lead = The bishop slides along diagonals, as far as the way is clear. It is worth 3 points.

diagram-bishop-try-it =
    .name = Try it
    .task = Capture all three pawns with the bishop. Three moves are enough.
    .done = Nicely done, and all without touching a dark square.

passage-bishop-one-colour-for-life =
    .head = One colour for life
    .text = A bishop never leaves the colour that it starts on. You have one for the light squares and one for the dark, so they make a fine team.

## The rook

lesson-rook =
    .title = The rook
    .lead = The rook slides in straight lines: up, down or sideways, as far as the way is clear. It is worth 5 points.

diagram-rook-try-it =
    .name = Try it
    .task = Capture all three pawns with the rook. Three moves are enough.
    .done = Swept clean! Rooks love open lines.

passage-rook-give-it-room =
    .head = Give it room
    .text = On an empty board a rook reaches fourteen squares, wherever it stands. Put yours on a file with no pawns in the way.

## The queen

lesson-queen =
    .title = The queen
    .lead = The queen moves like a rook or like a bishop, along one line at a time. She is worth 9 points.

diagram-queen-try-it =
    .name = Try it
    .task = Capture all three pawns with the queen. Three moves are enough.
    .done = Straight or diagonal, nothing gets away from her.

passage-queen-your-strongest-piece =
    .head = Your strongest piece
    .text = From the centre of an empty board she reaches 27 squares. She can’t jump, though, and even a pawn can capture her, so look after her.

## The king

lesson-king =
    .title = The king
    .lead = The king steps one square in any direction. He has no price, because the whole game is about him.

diagram-king-try-it =
    .name = Try it
    .task = Capture all three pawns with the king. Start with one that is not guarded.
    .done = All three, and never a step into danger.

diagram-king-danger =
    .name = Danger
    .task = Try to step in front of the black rook.

diagram-king-two-kings =
    .name = Two kings
    .task = Try to stand next to the other king.
    .done = Kings never touch.

diagram-king-pinned-guard =
    .name = Pinned guard
    .task = Your rook pins the knight, so it can’t move. Is d4 safe for your king?

passage-king-never-into-danger =
    .head = Never into danger
    .text = A king may not step onto a square that an enemy piece attacks. So he can’t capture a guarded piece, or stand next to the other king. Even a pinned piece keeps him away.

## Castling

chapter-special-moves = Special moves

lesson-castling =
    .title = Castling
    .lead = Two pieces in one move: the king goes two squares toward a rook, and that rook hops over to stand beside him.

diagram-castling-kingside =
    .name = Kingside
    .task = Tap the king, then g1. The rook moves by itself.
    .done = Castled! Your king is snug behind his pawns, and the rook is ready to play.

diagram-castling-queenside =
    .name = Queenside
    .task = Now the other way. Tap the king, then c1.
    .done = Castled! The king still goes two squares. On this side the rook goes three.

diagram-castling-king-moved =
    .name = King moved
    .task = This king went to e2 and came back. Try to castle.

diagram-castling-rook-moved =
    .name = Rook moved
    .task = The rook on h1 went out and came back. Try to castle with it.
    .done = The other side still works.

diagram-castling-blocked =
    .name = Blocked
    .task = The bishop is still at home. Try to castle.

diagram-castling-in-check =
    .name = In check
    .task = Your king is in check. Try to castle out of it.

diagram-castling-across-check =
    .name = Across check
    .task = Look at the black bishop’s diagonal, then try to castle.

diagram-castling-into-check =
    .name = Into check
    .task = Where would your king land? Try to castle.

passage-castling-five-things-must-be-true =
    .head = Five things must be true
    .text = Always move the king, not the rook. He may castle on either side, once a game, if all five of these hold.

passage-castling-neither-has-moved =
    .head = Neither has moved
    .text = The king and that rook have not moved yet. Going back home doesn’t help. A game that starts from a set-up position may also begin without the right to castle.

passage-castling-the-way-is-clear =
    .head = The way is clear
    .text = Every square between the king and the rook is empty.

passage-castling-he-is-not-in-check =
    .head = He is not in check
    .text = You can’t castle to escape a check. Block it or capture the attacker with another piece, and you may castle later.

passage-castling-he-crosses-no-attack =
    .head = He crosses no attack
    .text = The square that the king passes over is not attacked. Only the king’s path matters: the rook may be under attack.

passage-castling-he-lands-safely =
    .head = He lands safely
    .text = The square that the king lands on is not attacked.

## En passant

lesson-en-passant =
    .title = En passant
    .lead = A pawn can’t sneak past an enemy pawn by going two squares. It can be caught “in passing”, which in French is en passant.

diagram-en-passant-catch-it =
    .name = Catch it
    .task = Move Black’s pawn two squares. Then capture it with White’s, on the square that it skipped.
    .done = Caught in passing! Your pawn lands on d6, and the pawn on d5 leaves the board.

diagram-en-passant-too-late =
    .name = Too late
    .task = The pawn went two squares, but then both kings moved. Try to catch it now.

diagram-en-passant-one-step =
    .name = One step
    .task = This black pawn came just one square, from d6. Try to catch it.

diagram-en-passant-king-at-risk =
    .name = King at risk
    .task = Both pawns would leave the fifth rank. Look at the rook, then try it.

passage-en-passant-how-it-works =
    .head = How it works
    .text = An enemy pawn goes two squares and lands right beside your pawn. You may capture it as if it had gone only one: move diagonally to the square that it skipped. Only a pawn can do this, and only to a pawn.

passage-en-passant-now-or-never =
    .head = Now or never
    .text = You must do it on your very next move. Play anything else, and that chance is gone.

passage-en-passant-mind-your-king =
    .head = Mind your king
    .text = Two pawns leave their squares at once. If that would uncover an attack on your king, the capture is not allowed.

## Promotion

lesson-promotion =
    .title = Promotion
    .lead = A pawn that reaches the far side of the board becomes a queen, a rook, a bishop or a knight. You choose.

diagram-promotion-new-queen =
    .name = New queen
    .task = Push the pawn to the last rank, and choose the queen.
    .done = From 1 point to 9 in a single step!

diagram-promotion-too-greedy =
    .name = Too greedy
    .task = Make a queen here too, and see what happens to Black’s king.
    .done = Oh no, stalemate! Black is not in check and can’t move, so it is only a draw.

diagram-promotion-rook-wins =
    .name = Rook wins
    .task = This time choose a rook. Then follow the arrows for both sides.
    .done = Checkmate! The rook left the king one square, and that was all you needed.

diagram-promotion-knight-fork =
    .name = Knight fork
    .task = Choose a knight, to attack king and queen at once. Then follow the arrows.
    .done = You won the queen! Only a knight could attack both.

diagram-promotion-blocked =
    .name = Blocked
    .task = One step to go, but the king is in the way. Try it.

passage-promotion-it-happens-at-once =
    .head = It happens at once
    .text = The pawn can’t stay a pawn, or become a king. The new piece need not be one that you have lost, so you can have two queens, or even more.

passage-promotion-why-not-always-a-queen =
    .head = Why not always a queen?
    .text = She is nearly always best. But now and then a queen would cause stalemate where a rook would win, or a knight can give a check that a queen can’t.

## Check

chapter-check-mate-and-draws = Check, mate and draws

lesson-check =
    .title = Check
    .lead = A king who is attacked is in check. You must save him with your very next move.

diagram-check-capture =
    .name = Capture
    .task = The rook gives check. Capture it with your bishop.
    .done = No attacker, no check. And you won a rook!

diagram-check-block =
    .name = Block
    .task = Put your knight between the rook and your king.
    .done = Blocked. The rook can’t see your king any more.

diagram-check-step-away =
    .name = Step away
    .task = Move your king off the rook’s file.
    .done = Safe. Your king is out of the rook’s line.

diagram-check-ignore-it =
    .name = Ignore it
    .task = Pretend that you haven’t noticed, and play the knight to d5.

diagram-check-a-pin =
    .name = A pin
    .task = Your knight stands between the black bishop and your king. Try to move it.

passage-check-three-ways-out =
    .head = Three ways out
    .text = Capture the attacker, block its line, or move your king to a safe square. A knight’s check can’t be blocked. If two pieces give check at once, the king must move.

passage-check-pinned-pieces =
    .head = Pinned pieces
    .text = You may never uncover an attack on your own king. A piece that is his only shield is pinned: it can move only along the line of the attack.

## Checkmate

lesson-checkmate =
    .title = Checkmate
    .lead = Check with no way out is checkmate, or “mate” for short. Give it and you win.

diagram-checkmate-back-rank =
    .name = Back rank
    .task = Send the rook to the far rank.
    .done = Checkmate! The king’s own pawns shut him in.

diagram-checkmate-king-helps =
    .name = King helps
    .task = Put the queen right in front of the black king.
    .done = Checkmate! He can’t capture her, because your king guards her.

diagram-checkmate-fools-mate =
    .name = Fool’s mate
    .task = Follow the arrows for both sides, to see the quickest mate there is.
    .done = Checkmate in two moves! White opened the diagonal to the king.

passage-checkmate-is-it-mate =
    .head = Is it mate?
    .text = Ask three questions. Can the attacker be captured? Can the check be blocked? Can the king step away? Three times no is checkmate. The game ends there, and the king is never captured.

passage-checkmate-points-dont-decide-it =
    .head = Points don’t decide it
    .text = Checkmate wins, however many pieces you have lost.

## Stalemate

lesson-stalemate =
    .title = Stalemate
    .lead = If the player to move is not in check, but has no legal move at all, it is stalemate. The game is a draw.

diagram-stalemate-the-trap =
    .name = The trap
    .task = Move the queen one square closer, and count Black’s moves.
    .done = Stalemate. The king is not attacked, but every square around him is. A draw!

diagram-stalemate-the-win =
    .name = The win
    .task = Now go one square further, and give check.
    .done = Checkmate! The only difference is that the king is attacked.

passage-stalemate-even-if-you-are-far =
    .head = Even if you are far ahead
    .text = Stalemate is a draw, however many pieces you have. It counts only when none of that player’s pieces can move: one free pawn is enough to play on.

## The other draws

lesson-draws =
    .title = The other draws
    .lead = Besides stalemate, these end a game with no winner. Apart from agreement, Kibitz calls them for you.

diagram-draws-few-pieces =
    .name = Few pieces
    .task = Capture Black’s last pawn.
    .done = A draw. A king and one knight can never checkmate a lone king.

diagram-draws-repetition =
    .name = Repetition
    .task = Follow the arrows for both sides: knights out and home, twice.
    .done = A draw. The starting position has now stood three times.

diagram-draws-fifty-moves =
    .name = Fifty moves
    .task = These two have wandered for ages. One more quiet move makes fifty each.
    .done = A draw. Fifty moves each went by with no capture and no pawn move.

diagram-draws-a-wall =
    .name = A wall
    .task = Push the last free pawn, and close the wall.
    .done = A draw. No king can ever get through, so nobody can checkmate.

passage-draws-too-few-pieces =
    .head = Too few pieces
    .text = Neither side could ever checkmate: king against king, or a king and one bishop or knight against a lone king. The same goes if the only other pieces are bishops, all on one colour of square.

passage-draws-a-dead-position =
    .head = A dead position
    .text = The pawns are locked in a wall that nothing can ever pass or break. Nobody could checkmate, so the game ends at once.

passage-draws-repetition =
    .head = Repetition
    .text = The same position stands three times, with the same player to move and the same chances to castle or capture en passant. The three times need not be in a row.

passage-draws-fifty-moves =
    .head = Fifty moves
    .text = Each player makes fifty moves with no capture and no pawn move. Either of those starts the count again.

passage-draws-the-300-move-house-rule =
    .head = The 300-move house rule
    .text = Kibitz ends a game as a draw when each player has made 300 moves. This is our own rule, and no part of official chess.

passage-draws-agreement =
    .head = Agreement
    .text = One player taps *Offer draw*, and the other taps *Accept*. You can always say no and play on.

passage-draws-what-kibitz-does-for-you =
    .head = What Kibitz does for you
    .text = In a tournament, a player has to claim repetition or fifty moves. Here they are automatic, and the bar warns you one move before. If the last move gives checkmate, the mate wins.

## Six good habits

chapter-getting-better = Getting better

lesson-tips =
    .title = Six good habits
    .lead = You don’t need to learn openings by heart. These six habits will take you a long way.

diagram-tips-centre =
    .name = Centre
    .task = Put a pawn in the centre.
    .done = Good. It also opens the way for a bishop.

diagram-tips-develop =
    .name = Develop
    .task = Follow the arrows for both sides, and bring the pieces out.
    .done = Knight and bishop both aim at the centre, and you are ready to castle.

diagram-tips-castle =
    .name = Castle
    .task = The way is clear. Tuck your king away.
    .done = Safe, and it is only move four.

diagram-tips-look =
    .name = Look
    .task = Black forgot to ask what can be captured. Help yourself.
    .done = A whole queen, just for looking!

diagram-tips-early-queen =
    .name = Early queen
    .task = Black’s queen came out early. Attack her with a knight.
    .done = You brought a piece out, and now Black must spend a move saving her.

diagram-tips-finish =
    .name = Finish
    .task = The queen on c7 would be stalemate. Go one further.
    .done = Checkmate! One careful look turned a draw into a win.

passage-tips-take-the-centre =
    .head = Take the centre
    .text = The four middle squares are d4, e4, d5 and e5. Pieces there reach the most, so start with a centre pawn.

passage-tips-bring-out-knights-and-bishops =
    .head = Bring out knights and bishops
    .text = They can do little at home. Give each a turn before you move one piece twice.

passage-tips-castle-early =
    .head = Castle early
    .text = Aim for your first ten moves. Then keep the pawns in front of your king at home.

passage-tips-ask-what-can-be-captured =
    .head = Ask what can be captured
    .text = Before every move, ask: what can I take, and what can they take? A pawn is worth 1, a knight or bishop 3, a rook 5 and a queen 9.

passage-tips-let-the-queen-wait =
    .head = Let the queen wait
    .text = If she comes out early, smaller pieces chase her, and your opponent gets them out for free.

passage-tips-far-ahead-beware-of-stalemate =
    .head = Far ahead? Beware of stalemate
    .text = If your move is not a check, make sure that your opponent still has a move to play.

## Mate in one

lesson-mate-in-one =
    .title = Mate in one
    .lead = Your first exercise against the CPU. One move wins the game on the spot.

diagram-mate-in-one =
    .task = You are White. Give checkmate in one move.
    .done = Checkmate! Your bishop guards the queen, so the king can’t take her.

passage-mate-in-one-find-every-check =
    .head = Find every check
    .text = A mate is always a check, so there are only a few moves to look at.

passage-mate-in-one-find-a-helper =
    .head = Find a helper
    .text = A piece that stands next to the enemy king needs a guard. Which square do both your queen and your bishop attack?

## Escape a check

lesson-escape =
    .title = Escape a check
    .lead = When you hear “check”, don’t just grab your king. Look at all three ways out.

diagram-escape =
    .task = You are White, and in check. Get out of it without losing a piece.
    .done = Well spotted! Capturing ended the check and saved your queen.

passage-escape-step-away =
    .head = Step away?
    .text = See what stands behind your king, on the same line.

passage-escape-block =
    .head = Block?
    .text = Ask whether the blocker could simply be captured.

passage-escape-capture =
    .head = Capture?
    .text = Look at every piece of yours, even the ones far away.

## Mate with two rooks

lesson-two-rooks =
    .title = Mate with two rooks
    .lead = Two rooks climb the board like feet on a ladder, pushing the king to the edge.

diagram-two-rooks =
    .task = You are White. Checkmate the king, and keep both rooks safe.
    .done = Checkmate! That is the ladder, and it works every time.

passage-two-rooks-build-a-wall =
    .head = Build a wall
    .text = Put one rook on the rank just below the king, so that he can’t come down.

passage-two-rooks-check-with-the-other =
    .head = Check with the other
    .text = He has to go up a rank. Now that rook is the wall, and the first one gives the next check.

passage-two-rooks-keep-your-distance =
    .head = Keep your distance
    .text = If he comes close to a rook, slide it along its rank to the far side. Then climb on.

## Mate with a queen

lesson-queen-mate =
    .title = Mate with a queen
    .lead = A queen can’t checkmate a lone king by herself. She herds him to the edge, and your king comes to help.

diagram-queen-mate =
    .task = You are White. Checkmate the king, and watch out for stalemate.
    .done = Checkmate! Now you can finish any game in which you are a queen ahead.

passage-queen-mate-shrink-the-box =
    .head = Shrink the box
    .text = Keep your queen a knight’s jump from the king. Each time he steps back, follow him.

passage-queen-mate-stop-at-the-edge =
    .head = Stop at the edge
    .text = Once he is on the edge, keep him there, and leave him two squares to walk between.

passage-queen-mate-bring-your-king =
    .head = Bring your king
    .text = Walk your king up close. Then give check with the queen, where she can’t be captured.

## Promote a pawn

lesson-promote =
    .title = Promote a pawn
    .lead = One pawn can win a game, if its king clears the road.

diagram-promote =
    .task = You are White. Get the pawn to the far side, and keep your new queen.
    .done = Promoted, and safe! From here you know how to finish the job.

passage-promote-king-first =
    .head = King first
    .text = Your king is in the pawn’s way. Step to the side, without going back.

passage-promote-push-without-check =
    .head = Push without check
    .text = Bring the pawn to the seventh rank when that does not give check. Black’s king must then step out.

passage-promote-guard-the-last-square =
    .head = Guard the last square
    .text = Put your king next to the square where the pawn promotes, and walk it home.

## Making a move

chapter-playing-here = Playing here

lesson-moving =
    .title = Making a move
    .lead = Tap a piece, then tap where it should go. Every board in this book is real, so try it here.

diagram-moving-move =
    .name = Move
    .task = Tap the pawn on e2, then tap the square at the tip of the arrow.
    .done = That’s a move! You can also drag a piece to its square.

diagram-moving-capture =
    .name = Capture
    .task = Tap your pawn on e4. A ring shows what it can capture. Tap the ring.
    .done = Captured! The black pawn leaves the board, and yours takes its place.

diagram-moving-get-it-wrong =
    .name = Get it wrong
    .task = Now break a rule on purpose. Send the knight straight ahead.
    .done = The board draws where it could go.

passage-moving-dots-and-rings =
    .head = Dots and rings
    .text = A dot is an empty square that your piece can reach. A ring is a piece that it can capture. To change your mind, tap your piece again, or tap another of yours.

passage-moving-you-cant-break-anything =
    .head = You can’t break anything
    .text = If a move is against the rules, nothing moves. The bar tells you why, and the board draws the reason. The little book in the bar opens the rule.

passage-moving-with-a-keyboard =
    .head = With a keyboard
    .text = Tab to the board, walk around it with the arrow keys, and press Enter to pick up or put down a piece. In a game, M lets you type a move, and ? lists every key.

## Two players, one phone

lesson-two-players =
    .title = Two players, one phone
    .lead = Kibitz starts with a game for two. Choose how you sit in *New game*, or in *Settings* in the middle of one.

passage-two-players-passing-the-phone =
    .head = Passing the phone
    .text = With *Pass the phone*, the board turns after each move, so whoever is to move has their pieces at the bottom.

passage-two-players-across-a-table =
    .head = Across a table
    .text = With *Face to face*, lay the phone flat between you. The board stays put, and each of you has your own messages and buttons, the right way up. On a sofa, try *Side by side*.

passage-two-players-taking-a-move-back =
    .head = Taking a move back
    .text = Tap *Take back*, and your opponent can *Allow* or *Decline*. The game returns to just before your last move, clocks and all. You can switch the asking off in *Settings*.

passage-two-players-making-it-fair =
    .head = Making it fair
    .text = In *New game* you can add clocks, give one player more time, or let the stronger player start without a piece. In *Settings*, each player can have their own help, such as a warning before a blunder.

passage-two-players-when-you-are-apart =
    .head = When you are apart
    .text = Choose *By link* in *New game*. After each move, tap *Send move* and send the link in any message. Your friend opens it, moves, and sends one back.

## Playing the CPU

lesson-cpu =
    .title = Playing the CPU
    .lead = No one to play with? Tap *vs CPU*, choose an opponent and a colour, and tap *Start*.

passage-cpu-twelve-opponents =
    .head = Twelve opponents
    .text = Level 1, Pip the chick, overlooks things, as a beginner does. Level 12 holds nothing back. After a win, or three losses in a row, Kibitz suggests whom to play next.

passage-cpu-when-you-are-stuck =
    .head = When you are stuck
    .text = Tap *Hint* once to see which piece to look at, and again to see the move. *Take back* undoes your move and the CPU’s reply, with no need to ask.

passage-cpu-it-plays-to-the-end =
    .head = It plays to the end
    .text = The CPU never resigns, so you always get to finish with checkmate. It accepts a draw after move 30, if it is not ahead.

## How a game ends

lesson-ending =
    .title = How a game ends
    .lead = You can win in three ways. If nobody wins, the game is a draw, and you get half a point each.

passage-ending-checkmate =
    .head = Checkmate
    .text = Trap the other king and you win at once.

passage-ending-resigning =
    .head = Resigning
    .text = A player who sees no hope can tap *Resign*, and the other player wins. While you are learning, play on: your opponent may slip.

passage-ending-running-out-of-time =
    .head = Running out of time
    .text = In a game with clocks, you lose when your time runs out. But it is a draw if your opponent could never checkmate you, such as a king all alone.

passage-ending-a-draw =
    .head = A draw
    .text = Kibitz spots stalemate and the other automatic draws for you, and says which rule it was.

passage-ending-a-game-from-elsewhere =
    .head = A game from elsewhere
    .text = An imported game often gives its result but not the cause. Kibitz then says only how it was recorded.

passage-ending-and-then =
    .head = And then
    .text = A card shows the result. *Play again* swaps colours and keeps the score, and *Review* looks back over the game.

## Reviewing a game

lesson-review =
    .title = Reviewing a game
    .lead = Every game has something to teach. When one ends, tap *Review* to see where it turned.

passage-review-the-turning-points =
    .head = The turning points
    .text = The review opens on the moments that mattered most for each player, and something that each did well. Its graph shows who was likelier to win, move by move.

passage-review-three-sizes-of-slip =
    .head = Three sizes of slip
    .text = An inaccuracy costs a little of your chance to win, a mistake costs more, and a blunder costs a lot. Everyone makes them. The review shows a better move, and says why when it can prove it.

passage-review-have-another-go =
    .head = Have another go
    .text = *Try again* puts you back before a mistake, to find something better. You can also move the pieces to explore. The game you played never changes.

## Questions and answers

chapter-good-to-know = Good to know

lesson-questions =
    .title = Questions and answers
    .lead = Something odd happened? You are not the first to ask.

passage-questions-why-cant-i-castle =
    .head = Why can’t I castle?
    .text = Your king or that rook has moved, a piece is between them, or your king is in check, would cross an attacked square or would land on one. Try it in your game, and the bar says which.

passage-questions-why-did-my-pawn-vanish =
    .head = Why did my pawn vanish?
    .text = It went two squares and landed beside an enemy pawn, which captured it in passing. That is a real rule of chess.

passage-questions-why-cant-this-piece-move =
    .head = Why can’t this piece move?
    .text = Tap it, and the bar tells you. Most often it is hemmed in, it is pinned to your king, or your king is in check.

passage-questions-why-is-it-a-draw =
    .head = Why is it a draw? I was winning!
    .text = Probably your opponent had no legal move and was not in check. Or the same position came up three times. The result card names the rule.

passage-questions-why-cant-i-capture-the =
    .head = Why can’t I capture the king?
    .text = Kings are never captured. A king in check must be saved at once, and if he can’t be, the game is over.

passage-questions-can-i-have-two-queens =
    .head = Can I have two queens?
    .text = Yes. Every pawn that reaches the far side can become one.

passage-questions-why-does-the-board-keep =
    .head = Why does the board keep turning?
    .text = So that you can pass the phone. To keep it still, choose *Side by side* or *Face to face* in *Settings*.

passage-questions-can-i-play-offline =
    .head = Can I play offline?
    .text = Yes. After one visit, everything works with no network: the CPU, the review and this book. Only an address that starts with http:// instead of https:// still needs its connection.

passage-questions-where-are-my-games-kept =
    .head = Where are my games kept?
    .text = In this browser, on this device, saved after every move. Find them under *Games*. Clearing the browser’s data erases them, and some browsers clear sites that you stop visiting. So add Kibitz to your home screen, and tap *Back up* now and then.

passage-questions-can-i-share-a-game =
    .head = Can I share a game, or bring one in?
    .text = Yes. Under *Games*, share a game as a link or as PGN, the text that chess programs read. *Import* opens a game or a position from somewhere else.

passage-questions-can-i-play-someone-far =
    .head = Can I play someone far away?
    .text = Not live: Kibitz is for people in the same room. But you can send a link to the game after each move.

passage-questions-do-i-need-an-account =
    .head = Do I need an account?
    .text = No. There is no account and no tracking. Your games leave this device only when you share them.

passage-questions-what-does-kibitz-mean =
    .head = What does Kibitz mean?
    .text = To kibitz is to watch a game and offer advice. We try to make ours the helpful kind.

## Chess960

lesson-chess960 =
    .title = Chess960
    .lead = The back rank is shuffled, so nobody knows the opening by heart. Choose it in *New game*, under *Starting position*.

diagram-chess960-kingside =
    .name = Kingside
    .task = To castle, move your king onto your rook. Try the one on h1.
    .done = Castled! The king went all the way to g1, and the rook to f1.

diagram-chess960-queenside =
    .name = Queenside
    .task = Now move your king onto the rook on a1.
    .done = Castled! The king stepped to c1, and the rook hopped to d1.

diagram-chess960-king-stays =
    .name = King stays
    .task = This king is on g1 already. Move him onto the rook beside him.
    .done = Castled! Only the rook had to move.

passage-chess960-the-start =
    .head = The start
    .text = There are 960 ways to begin. The bishops stand on different colours, the king is between his rooks, and Black’s pieces mirror White’s.

passage-chess960-castling =
    .head = Castling
    .text = Wherever they begin, the king and rook end on the same squares as in ordinary chess. Every square that either of them crosses or lands on must be free of other pieces, and the king may not be in check, cross an attack or land in one.
