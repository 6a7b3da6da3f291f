//! Importing, and what can be wrong with a file.

use kibitz_library::{ImportOutcome, Restored, StorageError, Unreadable};
use kibitz_pgn::{
    Cause, FileError, Flaw, FlawKind, Language, Limit, MAX_BYTES, MAX_DEPTH, MAX_PLIES, Reading,
    Remark, RemarkKind, Score,
};
use kibitz_rules::{Ending, History};

use crate::faults;
use crate::words::sentences;

messages!(pub "import");

pub fn file_error(error: FileError) -> String {
    match error {
        FileError::TooLarge => say::too_large(MAX_BYTES >> 20),
        FileError::NotText => say::not_text().into(),
    }
}

/// All that is wrong or odd about one game of a text.
pub fn doubts(game: usize, reading: &Reading) -> String {
    let flaw = reading.flaw.iter().map(|it| flaw(game, &reading.game.history(), it));
    let remarks =
        reading.remarks.iter().filter_map(|it| Some(say::at_line(game, it.line, &remark(it)?)));
    paragraph(flaw.chain(remarks)).unwrap_or_default()
}

fn paragraph(parts: impl Iterator<Item = String>) -> Option<String> {
    parts.reduce(|text, next| sentences(&[&text, &next]))
}

/// What to tell someone whose game has just opened, if anything. Doubts have been heard already.
pub fn on_opening(reading: &Reading, is_known: bool) -> Option<String> {
    let is_news = |it: &&Remark| {
        !matches!(it.kind, RemarkKind::MissingMove(_) | RemarkKind::SemicolonHidesMoves)
    };
    let known = is_known.then(|| say::known().to_owned());
    paragraph(known.into_iter().chain(reading.remarks.iter().filter(is_news).filter_map(remark)))
}

fn remark(remark: &Remark) -> Option<String> {
    Some(match &remark.kind {
        RemarkKind::MissingMove(number) => say::missing_move(*number),
        RemarkKind::SemicolonHidesMoves => say::semicolon().into(),
        RemarkKind::Language(language) => say::read_as(say::language(*language)),
        RemarkKind::UnplayableVariation(text, _) => say::unplayable_variation(text),
        RemarkKind::VariationAsText => say::variation_as_text().into(),
        RemarkKind::Trimmed(Limit::Comment) => say::long_comment().into(),
        RemarkKind::Trimmed(Limit::Tags) => say::many_tags().into(),
        RemarkKind::Trimmed(Limit::Variations) => say::many_variations().into(),
        _ => return None,
    })
}

/// `history` holds the moves before the flaw.
fn flaw(game: usize, history: &History, flaw: &Flaw) -> String {
    let why = match &flaw.kind {
        FlawKind::Text(cause) => return fault(game, history, flaw.line, cause),
        FlawKind::ResultContradictsBoard { stated, ending: Ending::Checkmate } => {
            say::contradicts_checkmate(score(*stated), !history.position().turn())
        }
        FlawKind::ResultContradictsBoard { stated, .. } => {
            say::contradicts_stalemate(score(*stated))
        }
        FlawKind::TwoLanguages(one, other) => {
            say::two_languages(say::language(*one), say::language(*other))
        }
        FlawKind::LongTag => say::long_tag().into(),
        _ => say::no_further().into(),
    };
    say::at_line(game, flaw.line, &why)
}

fn fault(game: usize, history: &History, line: usize, cause: &Cause) -> String {
    let (position, number) = (history.position(), history.position().move_number());
    let at_line = |why: &str| say::at_line(game, line, why);
    let at_move = |why: &str| say::at_move(game, line, number, why);
    match cause {
        Cause::Move(text, error) => {
            say::at_written_move(game, line, number, text, &faults::written_move(position, *error))
        }
        Cause::NullMove => at_move(say::null_move()),
        Cause::Variant(name) => at_line(&say::variant(name)),
        Cause::Fen(error) => at_line(&faults::fen(*error)),
        Cause::MissingStart(number) => at_line(&say::missing_start(*number)),
        Cause::UnclosedTag => at_line(say::unclosed_tag()),
        Cause::UnclosedComment => at_move(&say::unclosed_comment(line)),
        Cause::UnclosedVariation => at_move(&say::unclosed_variation(line)),
        Cause::Unopened(bracket) => at_move(&say::unopened(&bracket.to_string())),
        Cause::TwoResults => at_line(say::two_results()),
        Cause::TooLong => at_move(&say::too_long(MAX_PLIES)),
        Cause::TooDeep => at_move(&say::too_deep(MAX_DEPTH)),
    }
}

pub fn found(games: usize, faulty: usize, is_backup: bool) -> String {
    if is_backup && faulty == 0 {
        say::found_backup(games)
    } else {
        say::found_games(games, faulty)
    }
}

pub fn players(number: usize, white: &str, black: &str) -> String {
    format!("{number}. {white} – {black}")
}

/// What came of adding a file's games.
#[derive(Default)]
pub struct Tally {
    added: usize,
    updated: usize,
    known: usize,
    empty: usize,
    pub faulty: usize,
    /// Added all the same.
    pub doubtful: usize,
    pub restored: Restored,
    /// Why a backup's people and settings were not restored.
    pub people_unread: Option<Unreadable>,
    pub trouble: Option<StorageError>,
}

impl Tally {
    pub fn count(&mut self, fate: ImportOutcome) {
        *match fate {
            ImportOutcome::Added => &mut self.added,
            ImportOutcome::Updated => &mut self.updated,
            ImportOutcome::Known => &mut self.known,
            ImportOutcome::Empty => &mut self.empty,
        } += 1;
    }
}

pub fn added(tally: &Tally) -> String {
    let if_any = |count, say: fn(usize) -> String| (count > 0).then(|| say(count));
    let people = &tally.restored;
    let news = [
        Some(say::games_added(tally.added)),
        if_any(tally.updated, say::games_updated),
        if_any(tally.known, say::games_known),
        if_any(tally.doubtful, say::games_doubtful),
        if_any(tally.faulty, say::games_faulty),
        if_any(tally.empty, say::games_empty),
        if_any(people.added - people.added_unnamed, say::people_added),
        if_any(people.added_unnamed, say::people_unnamed),
        if_any(people.updated, say::people_updated),
        if_any(people.set_aside, say::people_set_aside),
        paragraph(people.joined.iter().map(|name| say::joined(name))),
        tally.people_unread.map(|why| say::people_unread(why).into()),
        people.has_settings.then(|| say::settings_restored().into()),
        tally.trouble.map(|error| say::stopped(error).into()),
    ];
    paragraph(news.into_iter().flatten()).unwrap_or_default()
}

pub fn score(score: Score) -> &'static str {
    if score == Score::Draw { "½-½" } else { score.as_str() }
}
