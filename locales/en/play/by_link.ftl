### A game between two people who are apart.

by-link-send-move = Send move
by-link-qr-code = QR code
by-link-paste = Paste their link
by-link-carry-on = Carry on from this link
by-link-pair-again = Pair again
by-link-not-connected = The phones are not connected, so any clocks have stopped.
by-link-other-start = It begins from another position.
by-link-open-copy = Open as a copy
by-link-opened-as-copy = This link goes further than your own game, so it has opened as a copy. Yours is unchanged.
by-link-offer-goes-with-move = Your move. Your offer of a draw will be sent with it.

by-link-friend =
    { $friend-named ->
        [yes] { $friend }
       *[no] your friend
    }

# $friend: Friend, $side: Color
by-link-send-invitation = Send the link to { by-link-friend }, who plays { SIDE($side) } and begins.

# $friend: Friend
by-link-send-offer = Now send your move and your offer of a draw to { by-link-friend }.

# $friend: Friend
by-link-send-now = Now send your move to { by-link-friend }.

# $friend: Friend
by-link-send-result = Send the link, so that { by-link-friend } hears of it.

# $friend: Friend
by-link-sent = Waiting for { by-link-friend }. Open their link when it comes.

# $friend: Friend
by-link-copied = Link copied. Paste it in a message to { by-link-friend }.

# $friend: Friend
by-link-scan = Let { by-link-friend } point their phone’s camera at this, or send them the link.

# $friend: Friend, $side: Color
by-link-rematch =
    { $friend-named ->
        [yes] { $friend } asks for a rematch. This time you are { SIDE($side) }.
       *[no] Your friend asks for a rematch. This time you are { SIDE($side) }.
    }

# $why: Objected, $friend: Friend
by-link-objection =
    .old = This is an old link: it has no news for your copy of the game. Nothing was changed.
    .own = This is your own link. It is for { by-link-friend } to open. Nothing was changed.
    .rewrites = This link rewrites earlier moves or the result, so it differs from your copy. Nothing was changed.
    .moves-for-you = This link makes a move for you. Nothing was changed.
    .claims-result = This link ends the game with a result that you have not agreed to. Nothing was changed.

# $name: Text, $known: Text
by-link-invited = This game is for { $name }. Should it count as { $known }’s?

# $ours: Text, $theirs: Text
by-link-other-move = It has { $theirs } where you have { $ours }.

# $theirs: Text
by-link-further-move = It goes on with { $theirs }.

# A result such as 1-0.
# $result: Text
by-link-other-result = Its result is { $result }.

# $friend: Friend
by-link-draw-declined = Your offer of a draw was declined by { by-link-friend }.

# $friend: Friend
by-link-send-refusal = Send the link, so that { by-link-friend } hears that you play on.
