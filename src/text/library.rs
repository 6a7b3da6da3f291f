//! The stored games, and sharing them.

use kibitz_game::{Day, Origin, Outcome, Termination, Variant};
use kibitz_library::{Act, Deed, OpenError, Standing, StorageError, Summary, Unreadable};
use kibitz_review::Grade;
use kibitz_rules::{Color, Position};

use super::words::{color, count};

pub(crate) const IMPORT: &str = "Import";
pub(crate) const BACK_UP: &str = "Back up";
pub(crate) const SHOW_MORE: &str = "Show more";
pub(crate) const VIEW: &str = "View";
pub(crate) const SHARE: &str = "Share";
pub(crate) const DELETE: &str = "Delete";
pub(crate) const UNDO: &str = "Undo";
pub(crate) const REDO: &str = "Redo";
pub(crate) const RECENT_ACTS: &str = "Recently deleted or imported";
pub(crate) const DELETED_FOR_GOOD: &str = "Deleted for good, to make room.";
pub(crate) const EXPORT: &str = "Export";
pub(crate) const ENTER_GAME: &str = "Enter a game";
pub(crate) const SEARCH: &str = "Search";
pub(crate) const SEARCH_FOR: &str = "Name, opening or event";
pub(crate) const FILTER: &str = "Filter";
pub(crate) const WHOSE: &str = "Whose games";
pub(crate) const RESULT: &str = "Result";
pub(crate) const ORIGIN: &str = "From";
pub(crate) const ANY: &str = "Any";
pub(crate) const NO_MATCH: &str = "No game matches.";
pub(crate) const SELECT: &str = "Select";
pub(crate) const SELECT_ALL: &str = "Select all";
pub(crate) const ALL: &str = "All";
pub(crate) const VERSUS: &str = "–";
pub(crate) const NOT_SAVED: &str = "Not saved";
pub(crate) const NOT_READ: &str = "Kibitz can’t read what is saved on this device just now. Nothing was erased, and it keeps trying.";
pub(crate) const NO_GAMES: &str = "No games yet";
pub(crate) const NO_GAMES_NOTE: &str =
    "Every game you play is kept here, finished or not. You can also import games, or a backup.";
pub(crate) const TWO_TABS: &str =
    "This game went another way in another tab. Both versions are kept under Games.";
pub(crate) const SAVED_APART: &str =
    "This game’s old save can’t be read, so it is now saved afresh. Both are under Games.";
pub(crate) const LAST_GAME_UNREADABLE: &str =
    "Your last game can’t be opened. It is kept, untouched, under Games.";

pub(crate) const SHARE_GAME: &str = "Share game";
pub(crate) const QR_OF_LINK: &str = "The link as a QR code";
pub(crate) const TOO_LONG_FOR_QR: &str = "This game is too long for a QR code.";
pub(crate) const DOWNLOAD_PGN: &str = "Download PGN";
pub(crate) const SEND: &str = "Send";
pub(crate) const COPY: &str = "Copy";
pub(crate) const DOWNLOAD: &str = "Download";
pub(crate) const COPY_BY_HAND: &str =
    "This browser can’t copy for you here. Select this text and copy it:";

/// A way to write a game down.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Link,
    Pgn,
    Fen,
}

pub(crate) struct FormWords {
    pub(crate) title: &'static str,
    pub(crate) note: &'static str,
    pub(crate) copy: &'static str,
    pub(crate) copied: &'static str,
    /// A position alone is no use in a message.
    pub(crate) send: Option<&'static str>,
}

impl Form {
    pub(crate) fn words(self) -> FormWords {
        let (title, note, copy, copied, send) = match self {
            Form::Link => (
                "Link",
                "Opens this game in Kibitz.",
                "Copy link",
                "Link copied.",
                Some("Send link"),
            ),
            Form::Pgn => {
                ("PGN", "For any chess program.", "Copy PGN", "PGN copied.", Some("Send PGN"))
            }
            Form::Fen => ("FEN", "Only the position.", "Copy FEN", "FEN copied.", None),
        };
        FormWords { title, note, copy, copied, send }
    }
}

pub(crate) fn standing(choice: Standing) -> &'static str {
    match choice {
        Standing::Won => "Won",
        Standing::Lost => "Lost",
        Standing::Drawn => "Drawn",
        Standing::Unfinished => "Unfinished",
    }
}

pub(crate) fn origin(choice: Origin) -> &'static str {
    match choice {
        Origin::Played => "Played here",
        Origin::Imported => "Imported",
        Origin::Link => "A link",
        Origin::Analysis => "Analysis",
    }
}

pub(crate) fn not_changed(trouble: StorageError) -> &'static str {
    match trouble {
        StorageError::Full => "Storage is full, so that could not be done.",
        StorageError::Blocked => "The browser refused storage, so that could not be done.",
        StorageError::Failed => "Storage did not answer, so that could not be done. Try again.",
    }
}

pub(crate) fn not_opened(error: OpenError) -> &'static str {
    match error {
        OpenError::Missing => super::review::NO_SUCH_GAME,
        OpenError::Unreadable(why) => unreadable(why)[1],
        OpenError::Storage(_) => NOT_READ,
    }
}

pub(crate) fn selected(games: usize) -> String {
    format!("{games} selected")
}

pub(crate) fn act(act: Act) -> String {
    let games = count(act.games, "game");
    match (act.deed, act.is_undone()) {
        (Deed::Deleted, false) => format!("Deleted {games}."),
        (Deed::Deleted, true) => format!("Brought back {games}."),
        (Deed::Imported, false) if act.games == 0 => "Restored people and settings.".into(),
        (Deed::Imported, true) if act.games == 0 => {
            "Undid the restoring of people and settings.".into()
        }
        (Deed::Imported, false) => format!("Imported {games}."),
        (Deed::Imported, true) => format!("Undid the import of {games}."),
    }
}

pub(crate) fn left_alone(games: usize) -> String {
    format!("Left {} that had changed since.", count(games, "game"))
}

pub(crate) fn exported(games: usize, file: &str) -> String {
    format!("Your browser has been given {} to save as {file}.", count(games, "game"))
}

pub(crate) fn downloaded(file: &str) -> String {
    format!("Your browser has been given {file} to save.")
}

pub(crate) fn trouble(trouble: StorageError) -> &'static str {
    match trouble {
        StorageError::Full => {
            "Storage is full, so new moves are not saved. You can play on. To make room, back up and delete old games under Games. While it is full, deleting can’t be undone."
        }
        StorageError::Failed => {
            "Storage is not answering, so new moves are not saved yet. You can play on. Kibitz keeps trying."
        }
        StorageError::Blocked => {
            "This browser blocks storage, so games are not saved. You can play on, and back up under Games before you leave."
        }
    }
}

pub(crate) fn kept(games: usize) -> String {
    if games == 0 { String::new() } else { format!("{} on this device", count(games, "game")) }
}

pub(crate) fn backing_up(done: usize, games: usize) -> String {
    format!("Backing up: {done} of {games}")
}

pub(crate) fn backed_up_unsaved(games: usize, file: &str) -> String {
    format!(
        "Storage can’t be read, so {file} holds only the {} not saved yet. Back up again later.",
        count(games, "game")
    )
}

/// A page is never told whether a download was saved.
pub(crate) fn backed_up(games: usize, unreadable: usize, file: &str) -> String {
    let done = format!(
        "The backup holds {} and everyone’s progress. Check that your browser saved {file}. To restore, import it.",
        count(games, "game")
    );
    match unreadable {
        0 => done,
        _ => format!(
            "{done} Left out: {} that can’t be opened. Use Export for those.",
            count(unreadable, "game")
        ),
    }
}

/// A heading and a note.
pub(crate) fn unreadable(error: Unreadable) -> [&'static str; 2] {
    match error {
        Unreadable::Damaged => ["Damaged game", "It can’t be opened, but it is kept as it is."],
        Unreadable::Newer => {
            ["From a newer Kibitz", "Update Kibitz to open it. It is kept as it is."]
        }
    }
}

/// "Won on time" for the side that is the reader's, or else "White won on time" or "Black to move".
pub(crate) fn state(game: &Summary, own: Option<Color>) -> String {
    let Some(Outcome { winner, how }) = game.outcome else {
        return match own {
            _ if game.waits && !game.seats[game.turn].is_here() => "Send your move".into(),
            Some(own) if own == game.turn => "Your move".into(),
            _ => format!("{} to move", color(game.turn)),
        };
    };
    let way = match how {
        Termination::Checkmate => " by checkmate",
        Termination::Stalemate => " by stalemate",
        Termination::Repetition => " by repetition",
        Termination::Timeout => " on time",
        _ => "",
    };
    match (winner, own) {
        (None, _) => format!("Draw{way}"),
        (Some(winner), None) => format!("{} won{way}", color(winner)),
        (winner, own) if winner == own => format!("Won{way}"),
        _ => format!("Lost{way}"),
    }
}

/// "82% accuracy · Sicilian Defense".
pub(crate) fn about(game: &Summary, own: Option<Color>) -> String {
    let accuracy = game.accuracy.map(|percent| match own {
        Some(own) => format!("{}% accuracy", percent[own]),
        None => format!("{}% and {}% accuracy", percent[Color::White], percent[Color::Black]),
    });
    let variant = (game.variant != Variant::Standard)
        .then(|| super::labels::variant(game.variant).to_owned());
    [accuracy, variant.or(game.opening.clone())]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

/// "15 Mar 2024 · 31 moves", with as much of the date as is known.
pub(crate) fn date(Day { year, month, day }: Day) -> String {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    match (month.and_then(|month| MONTHS.get(usize::from(month).checked_sub(1)?)), day) {
        (Some(month), Some(day)) => format!("{day} {month} {year}"),
        (Some(month), None) => format!("{month} {year}"),
        (None, _) => year.to_string(),
    }
}

pub(crate) fn date_and_length(day: Option<Day>, plies: usize) -> String {
    let moves = count(plies.div_ceil(2), "move");
    day.map_or_else(|| moves.clone(), |day| format!("{} · {moves}", date(day)))
}

/// The comment on a reviewed move in PGN: "Blunder. Nf3 was better."
pub(crate) fn comment(position: &Position, grade: &Grade) -> String {
    let verdict = super::review::verdict(grade.verdict);
    match grade.better {
        Some(better) => format!("{verdict}. {} was better.", position.san(better)),
        None => format!("{verdict}."),
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test(unsupported = test)]
    fn a_date_shows_as_much_as_is_known() {
        let shown = |date| date_and_length(Day::read(date), 0);
        assert_eq!(shown("2024.03.05"), "5 Mar 2024 · 0 moves");
        assert_eq!(shown("2024-12-??"), "Dec 2024 · 0 moves");
        assert_eq!(shown("1997.??.??"), "1997 · 0 moves");
        assert_eq!(shown("01/02/2024"), "0 moves");
    }
}
