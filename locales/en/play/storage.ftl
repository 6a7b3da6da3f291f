### When something cannot be saved or opened.

storage-not-saved = Not saved
storage-not-read = Kibitz can’t read what is saved on this device just now. Nothing was erased, and it keeps trying.
storage-two-tabs = This game went another way in another tab. Both versions are kept under Games.
storage-saved-apart = This game’s old save can’t be read, so it is now saved afresh. Both are under Games.
storage-last-game-unreadable = Your last game can’t be opened. It is kept, untouched, under Games.

# $error: StorageError
storage-trouble =
    .full = Storage is full, so new moves are not saved. You can play on. To make room, back up and delete old games under Games. While it is full, deleting can’t be undone.
    .failed = Storage is not answering, so new moves are not saved yet. You can play on. Kibitz keeps trying.
    .blocked = This browser blocks storage, so games are not saved. You can play on, and back up under Games before you leave.

# $error: StorageError
storage-not-changed =
    .full = Storage is full, so that could not be done.
    .blocked = The browser refused storage, so that could not be done.
    .failed = Storage did not answer, so that could not be done. Try again.

storage-no-such-game = This game is no longer here, or cannot be opened.

# $why: Unreadable
storage-unreadable =
    .damaged = It can’t be opened, but it is kept as it is.
    .newer = Update Kibitz to open it. It is kept as it is.

# $count: Number
storage-people-unreadable =
    { $count ->
        [1] One person’s record can’t be read by this version of Kibitz. Nothing in them will be changed.
       *[other] { $count } people’s records can’t be read by this version of Kibitz. Nothing in them will be changed.
    }
