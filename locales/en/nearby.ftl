### Pairing two phones.

nearby-invite = Let your friend point their phone’s camera at this code. Their phone will show one in return.
nearby-answer = Now let your friend scan this code, or send it to them.
nearby-own-code = Your code, as a QR code
nearby-copy = Copy code
nearby-copied = Code copied.
nearby-scan = Scan their code
nearby-camera = What the camera sees
nearby-their-code = Their code
nearby-connect = Connect
nearby-connecting = Connecting…
nearby-by-link = Play by link instead
nearby-still-waiting = Not connected yet. If your friend has entered this code, this network keeps phones apart. You can play by link instead.
nearby-bad-code = That is not a whole pairing code. Copy it again, or scan it.
nearby-own = That is this phone’s own code. Enter the one that the other phone shows.
nearby-no-camera = The camera could not be opened. Paste their code instead.
nearby-no-network = This browser cannot pair here. Join a Wi-Fi network and try again, or play by link.
nearby-failed = The phones could not reach each other. They must be on one Wi-Fi, and some guest networks and hotspots keep phones apart. Try again, or play by link.
