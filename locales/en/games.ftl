### The list of stored games.

games-back-up = Back up
games-show-more = Show more
games-view = View
games-export = Export
games-enter-game = Enter a game
games-search = Search
games-search-for = Name or opening
games-filter = Filter
games-whose = Whose games
games-result = Result
games-origin = From
games-any = Any
games-no-match = No game matches.
games-select = Select
games-select-all = Select all
games-all = All
games-versus = –
games-no-games = No games yet
games-no-games-note = Every game you play is kept here, finished or not. You can also import games, or a backup.

# $count: Number
games-kept =
    { $count ->
        [one] { $count } game on this device
       *[other] { $count } games on this device
    }

# $count: Number
games-selected = { $count } selected

# $standing: Standing
games-standing =
    .won = Won
    .lost = Lost
    .drawn = Drawn
    .unfinished = Unfinished

# $origin: Origin
games-origin-name =
    .played = Played here
    .imported = Imported
    .link = A link
    .analysis = Analysis

## One game

games-send-move = Send your move
games-your-move = Your move
games-their-move = Their move

# $how: Termination
games-drawn =
    .stalemate = Draw by stalemate
    .repetition = Draw by repetition
    .timeout = Draw on time
    .other = Draw

# $how: Termination
games-won =
    .checkmate = Won by checkmate
    .timeout = Won on time
    .other = Won

# $how: Termination
games-lost =
    .checkmate = Lost by checkmate
    .timeout = Lost on time
    .other = Lost

# $how: Termination, $winner: Color
games-side-won =
    .checkmate = { SIDE($winner) } won by checkmate
    .timeout = { SIDE($winner) } won on time
    .other = { SIDE($winner) } won

# $own: Number
games-accuracy = { $own }% accuracy

# $white: Number, $black: Number
games-accuracies = White { $white }%, Black { $black }% accuracy

# $why: Unreadable
games-unreadable =
    .damaged = Damaged game
    .newer = From a newer Kibitz

## Deleting and importing, and undoing them

games-redo = Redo
games-recent-acts = Recently deleted or imported
games-deleted-for-good = Deleted for good, to make room.

# $deed: Deed, $count: Number
games-done =
    .deleted =
        { $count ->
            [one] Deleted { $count } game.
           *[other] Deleted { $count } games.
        }
    .imported =
        { $count ->
            [0] Restored people and settings.
            [one] Imported { $count } game.
           *[other] Imported { $count } games.
        }

# $deed: Deed, $count: Number
games-undone =
    .deleted =
        { $count ->
            [one] Brought back { $count } game.
           *[other] Brought back { $count } games.
        }
    .imported =
        { $count ->
            [0] Undid the restoring of people and settings.
            [one] Undid the import of { $count } game.
           *[other] Undid the import of { $count } games.
        }

# $count: Number
games-left-alone =
    { $count ->
        [one] Left { $count } game that had changed since.
       *[other] Left { $count } games that had changed since.
    }

## Files. A page is never told whether a download was saved.

# $count: Number, $file: Text
games-exported =
    { $count ->
        [one] Your browser has been given { $count } game to save as { $file }.
       *[other] Your browser has been given { $count } games to save as { $file }.
    }

# $done: Number, $count: Number
games-backing-up = Backing up: { $done } of { $count }

# $count: Number, $file: Text
games-backed-up-unsaved =
    { $count ->
        [one] Storage can’t be read, so { $file } holds only the { $count } game not saved yet. Back up again later.
       *[other] Storage can’t be read, so { $file } holds only the { $count } games not saved yet. Back up again later.
    }

# $count: Number, $file: Text
games-backed-up =
    { $count ->
        [one] The backup holds { $count } game and everyone’s progress. Check that your browser saved { $file }. To restore, import it.
       *[other] The backup holds { $count } games and everyone’s progress. Check that your browser saved { $file }. To restore, import it.
    }

# $count: Number
games-left-out =
    { $count ->
        [one] Left out: { $count } game that can’t be opened. Use Export for those.
       *[other] Left out: { $count } games that can’t be opened. Use Export for those.
    }

# In the comment on a reviewed move in PGN.
# $san: Text
games-better = { $san } was better.
