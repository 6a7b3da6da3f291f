### Sharing a game or a position.

share-share-game = Share game
share-qr-of-link = The link as a QR code
share-too-long-for-qr = This game is too long for a QR code.
share-download-pgn = Download PGN
share-send = Send
share-copy = Copy
share-download = Download
share-copy-by-hand = This browser can’t copy for you here. Select this text and copy it:
share-position = Share this position
share-scan-position = Whoever scans this gets the position on their own board.

# $file: Text
share-downloaded = Your browser has been given { $file } to save.

# $form: Form
share-form-title =
    .link = Link
    .pgn = PGN
    .fen = FEN

# $form: Form
share-form-note =
    .link = Opens this game in Kibitz.
    .pgn = For any chess program.
    .fen = Only the position.

# $form: Form
share-copy-form =
    .link = Copy link
    .pgn = Copy PGN
    .fen = Copy FEN

# $form: Form
share-copied =
    .link = Link copied.
    .pgn = PGN copied.
    .fen = FEN copied.

share-send-link = Send link
share-send-pgn = Send PGN
