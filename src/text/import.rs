//! Importing, and what can be wrong with a file.

use kibitz_library::{ImportOutcome, Restored, StorageError, Unreadable};
use kibitz_pgn::{
    Cause, FileError, Flaw, FlawKind, Limit, MAX_BYTES, MAX_DEPTH, MAX_PLIES, Reading, Remark,
    RemarkKind, Score,
};
use kibitz_rules::{Ending, History};

use super::faults;
use super::words::{color, count};

pub(crate) const TEXT_BOX: &str = "PGN or FEN";
pub(crate) const EXAMPLE: &str = "1. e4 e5 2. Nf3 Nc6 …";
pub(crate) const HOW: &str =
    "Paste games or a position, or drop a file here. A Kibitz backup works too.";
pub(crate) const CHOOSE_FILE: &str = "Choose a file";
pub(crate) const OPEN: &str = "Open";
pub(crate) const OPEN_PART: &str = "Open the game up to there";
pub(crate) const OPEN_ANYWAY: &str = "Open it anyway";
pub(crate) const ONLY_AN_ADDRESS: &str = "This address only points at a game on another site, which Kibitz never contacts. On that site, choose Share or Export, copy the PGN, and paste it here.";
pub(crate) const READING: &str = "Reading…";
pub(crate) const ADDING: &str = "Adding…";
pub(crate) const ADD_ALL: &str = "Add all to Games";
pub(crate) const NOTHING: &str = "Paste a game or a position first, or choose a file.";
pub(crate) const NO_GAME: &str = "There is no game or position in this. Kibitz reads PGN and FEN.";
pub(crate) const UNREADABLE: &str = "The browser could not read that file. Try choosing it again.";
pub(crate) const ONE_FILE: &str = "Please drop one file at a time.";

pub(crate) fn file(error: FileError) -> String {
    match error {
        FileError::TooLarge => format!("This is too large. Kibitz reads up to {} MB at a time.", MAX_BYTES >> 20),
        FileError::NotText => "This is not a text file. If it is zipped, unzip it; if it is a database, save it as PGN.".into(),
    }
}

/// All that is wrong or odd about one game of a text.
pub(crate) fn doubts(game: usize, reading: &Reading) -> String {
    let flaw = reading.flaw.iter().map(|it| flaw(game, &reading.game.history(), it));
    let remarks = reading
        .remarks
        .iter()
        .filter_map(|it| Some(format!("Game {game}, line {}: {}", it.line, remark(it)?)));
    flaw.chain(remarks).collect::<Vec<_>>().join(" ")
}

/// What to tell someone whose game has just opened, if anything. Doubts have been heard already.
pub(crate) fn on_opening(reading: &Reading, is_known: bool) -> Option<String> {
    let is_news = |it: &&Remark| {
        !matches!(it.kind, RemarkKind::MissingMove(_) | RemarkKind::SemicolonHidesMoves)
    };
    let known = is_known.then(|| "This game was already in Games.".to_owned());
    let notes: Vec<String> = known
        .into_iter()
        .chain(reading.remarks.iter().filter(is_news).filter_map(remark))
        .collect();
    (!notes.is_empty()).then(|| notes.join(" "))
}

fn remark(remark: &Remark) -> Option<String> {
    Some(match &remark.kind {
        RemarkKind::MissingMove(number) => format!("Going by the numbers, move {number} is missing."),
        RemarkKind::SemicolonHidesMoves => {
            "A “;” begins a comment, which hides the moves on the rest of its line. Remove it to read them.".into()
        }
        RemarkKind::Language(language) => format!("The piece letters were read as {language:?}."),
        RemarkKind::UnplayableVariation(text, _) => {
            format!("In a variation, {text} cannot be played, so the rest of it is kept as a comment.")
        }
        RemarkKind::VariationAsText => "A variation that cannot be played out is kept as a comment.".into(),
        RemarkKind::Trimmed(Limit::Comment) => "A very long comment was cut short.".into(),
        RemarkKind::Trimmed(Limit::Tags) => "There were too many tags to keep them all.".into(),
        RemarkKind::Trimmed(Limit::Variations) => "There were too many variations to keep them all.".into(),
        _ => return None,
    })
}

/// `history` holds the moves before the flaw.
fn flaw(game: usize, history: &History, flaw: &Flaw) -> String {
    let why = match &flaw.kind {
        FlawKind::Text(cause) => return fault(game, history, flaw.line, cause),
        FlawKind::ResultContradictsBoard { stated, ending } => {
            let board = match ending {
                Ending::Checkmate => {
                    format!("{} has checkmated", color(!history.position().turn()))
                }
                _ => "it is stalemate".into(),
            };
            format!("The result, {}, contradicts the board, where {board}.", score(*stated))
        }
        FlawKind::TwoLanguages(one, other) => {
            format!(
                "The piece letters could be {one:?} or {other:?}, which give different games. Use K, Q, R, B and N."
            )
        }
        FlawKind::LongTag => "A tag is far too long.".into(),
        _ => "The text cannot be read any further.".into(),
    };
    format!("Game {game}, line {}: {why}", flaw.line)
}

fn fault(game: usize, history: &History, line: usize, cause: &Cause) -> String {
    let position = history.position();
    let at_move = format!(", move {}", position.move_number());
    let (place, why) = match cause {
        Cause::Move(text, error) => {
            (format!("{at_move}, {text}"), faults::written_move(position, *error))
        }
        Cause::NullMove => (
            at_move,
            "This is a null move, which passes the turn. Chess does not allow that.".into(),
        ),
        Cause::Variant(name) => (
            String::new(),
            format!("This game is {name}. Kibitz plays only standard chess and Chess960."),
        ),
        Cause::Fen(error) => (String::new(), faults::fen(*error)),
        Cause::MissingStart(number) => (
            String::new(),
            format!("The moves begin at move {number}, with no position (FEN) to begin from."),
        ),
        Cause::UnclosedTag => {
            (String::new(), "A tag is not closed. It should end with \"].".into())
        }
        Cause::UnclosedComment => (
            at_move,
            format!("The comment opened on line {line} is not closed: its brace needs a “}}”."),
        ),
        Cause::UnclosedVariation => {
            (at_move, format!("The variation opened on line {line} is not closed."))
        }
        Cause::Unopened(bracket) => {
            (at_move, format!("There is a “{bracket}” with nothing to close."))
        }
        Cause::TwoResults => {
            (String::new(), "The result after the moves is not the one in the Result tag.".into())
        }
        Cause::TooLong => {
            (at_move, format!("The game is too long. Kibitz reads up to {MAX_PLIES} half-moves."))
        }
        Cause::TooDeep => (at_move, format!("Variations are nested more than {MAX_DEPTH} deep.")),
    };
    format!("Game {game}, line {line}{place}: {why}")
}

pub(crate) fn found(games: usize, faulty: usize, is_backup: bool) -> String {
    match faulty {
        0 if is_backup => format!("This is a Kibitz backup, with {}.", count(games, "game")),
        0 => format!("{games} games found. Pick one to open."),
        _ => format!("{games} games found, {faulty} with a fault. Pick one to open."),
    }
}

pub(crate) fn players(number: usize, white: &str, black: &str) -> String {
    format!("{number}. {white} – {black}")
}

/// What came of adding a file's games.
#[derive(Default)]
pub(crate) struct Tally {
    added: usize,
    updated: usize,
    known: usize,
    empty: usize,
    pub(crate) faulty: usize,
    /// Added all the same.
    pub(crate) doubtful: usize,
    pub(crate) restored: Restored,
    /// Why a backup's people and settings were not restored.
    pub(crate) people_unread: Option<Unreadable>,
    pub(crate) trouble: Option<StorageError>,
}

impl Tally {
    pub(crate) fn count(&mut self, fate: ImportOutcome) {
        *match fate {
            ImportOutcome::Added => &mut self.added,
            ImportOutcome::Updated => &mut self.updated,
            ImportOutcome::Known => &mut self.known,
            ImportOutcome::Empty => &mut self.empty,
        } += 1;
    }
}

pub(crate) fn added(tally: &Tally) -> String {
    let mut text = format!("Added {}.", count(tally.added, "game"));
    let games = [
        (tally.updated, "brought up to date"),
        (tally.known, "already here"),
        (tally.doubtful, "read with a doubt, noted below"),
        (tally.faulty, "left out for a fault"),
        (tally.empty, "left out for having no moves"),
    ];
    for (games, fate) in games.into_iter().filter(|&(games, _)| games > 0) {
        text += &format!(" {games} {} {fate}.", if games == 1 { "was" } else { "were" });
    }
    let people = [
        (tally.restored.added - tally.restored.added_unnamed, "added"),
        (tally.restored.added_unnamed, "added without a name"),
        (tally.restored.updated, "brought up to date"),
        (
            tally.restored.set_aside,
            "set aside for want of room, and can be brought back under People",
        ),
    ];
    for (people, fate) in people.into_iter().filter(|&(people, _)| people > 0) {
        text += &format!(
            " {people} {} {fate}.",
            if people == 1 { "person was" } else { "people were" }
        );
    }
    for name in &tally.restored.joined {
        text += &format!(
            " The backup’s {name} was joined to the {name} here. People can separate them."
        );
    }
    text += match tally.people_unread {
        Some(Unreadable::Newer) => " Its people need a newer Kibitz, so they were not restored.",
        Some(Unreadable::Damaged) => {
            " The part with its people is damaged, so they were not restored."
        }
        None => "",
    };
    if tally.restored.has_settings {
        text += " The settings were restored.";
    }
    text + match tally.trouble {
        Some(StorageError::Full) => " Storage is nearly full, so the rest were not added.",
        Some(StorageError::Blocked) => {
            " This browser blocks storage, so they last only as long as this page."
        }
        Some(StorageError::Failed) => {
            " Storage stopped answering, so the rest were not added. Try again."
        }
        None => "",
    }
}

pub(crate) fn score(score: Score) -> &'static str {
    if score == Score::Draw { "½-½" } else { score.as_str() }
}
