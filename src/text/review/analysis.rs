//! The words of the analysis board.

use kibitz_analysis::{Correction, Study, Threat};
use kibitz_game::Pen;
use kibitz_rules::{Color, Move};

use super::caption::{outlook, refusal};
use super::chances::{place, score};
use crate::text::words::{self, color, count};

pub(crate) const TITLE: &str = "Analysis";
pub(crate) const ANALYSE: &str = "Analyse";
pub(crate) const ENGINE: &str = "Engine";
pub(crate) const ENGINE_LINES: &str = "Engine lines";
pub(crate) const THREAT: &str = "Threat";
pub(crate) const PEN: &str = "Pen";
pub(crate) const PEN_COLOUR: &str = "Pen colour";
pub(crate) const ERASE: &str = "Erase drawings";
pub(crate) const NOTE: &str = "Note";
pub(crate) const COMMENT: &str = "Comment";
pub(crate) const PROMOTE: &str = "Promote";
pub(crate) const NO_MOVES: &str = "Move the pieces to start a line. It is saved as you go.";
pub(crate) const ADD_MOVE: &str = "Add";
pub(crate) const CORRECT: &str = "Correct";
pub(crate) const FINISH: &str = "Finish";
pub(crate) const BACK_TO_MOVES: &str = "Back to the moves";
pub(crate) const DATE: &str = "Date";
pub(crate) const BAD_DATE: &str =
    "That is not a date. Write it with the year first, as in 2025-03-15.";
pub(crate) const RESULT: &str = "Result";
pub(crate) const SAVE_GAME: &str = "Save game";

/// PGN's number for each glyph on offer, how it is printed, and what it means.
pub(crate) const GLYPHS: [(u8, &str, &str); 14] = [
    (3, "!!", "Brilliant move"),
    (1, "!", "Good move"),
    (5, "!?", "Interesting move"),
    (6, "?!", "Doubtful move"),
    (2, "?", "Mistake"),
    (4, "??", "Blunder"),
    (7, "□", "Only move"),
    (18, "+−", "White is winning"),
    (16, "±", "White is better"),
    (14, "+=", "White is slightly better"),
    (10, "=", "Level"),
    (15, "=+", "Black is slightly better"),
    (17, "∓", "Black is better"),
    (19, "−+", "Black is winning"),
];

pub(crate) fn comment_too_long(bytes: usize) -> String {
    format!("A comment holds up to {} KB, so only that much of this one is saved.", bytes / 1000)
}

pub(crate) fn waiting_moves(moves: usize) -> String {
    format!("{} will be saved with the game, to be corrected later.", count(moves, "waiting move"))
}

pub(crate) fn glyphs(glyphs: &[u8]) -> String {
    let print = |&number: &u8| match GLYPHS.iter().find(|glyph| glyph.0 == number) {
        Some((..=6, sign, _)) => (*sign).to_owned(),
        Some((_, sign, _)) => format!(" {sign}"),
        None if number == 13 => " ∞".into(),
        None => format!(" ${number}"),
    };
    glyphs.iter().map(print).collect()
}

pub(crate) fn move_number((number, side): (u16, Color)) -> String {
    format!("{number}{}", side.pick(".", "…"))
}

pub(crate) fn pen(pen: Pen) -> &'static str {
    ["Green", "Red", "Yellow", "Blue"][pen as usize]
}

pub(crate) fn result(outcome: Option<kibitz_game::Outcome>) -> &'static str {
    outcome.map_or("Not known", |outcome| {
        outcome.winner.map_or("½–½", |winner| winner.pick("1–0", "0–1"))
    })
}

/// One of the engine's lines.
#[derive(Clone, PartialEq)]
pub(crate) struct LineText {
    pub(crate) mv: Move,
    pub(crate) score: String,
    pub(crate) first: String,
    pub(crate) rest: String,
}

pub(crate) fn engine_lines(study: &Study) -> Vec<LineText> {
    let position = study.editor().path().position();
    let lines = study.tools().map_or(&[][..], |tools| tools.engine_lines.lines());
    let write = |finding: &kibitz_review::EngineLine| {
        let (&mv, rest) = finding.line.split_first()?;
        let rest = super::numbered_line(&position.play(mv), rest);
        Some(LineText { mv, score: score(Some(finding.evaluation)), first: position.san(mv), rest })
    };
    lines.iter().filter_map(write).collect()
}

/// What there is to tell just now, if anything.
pub(crate) fn notice(study: &Study) -> String {
    let Some(tools) = study.tools() else { return String::new() };
    let (path, turn) = (study.editor().path(), study.editor().path().position().turn());
    let misfit = study.game().tree().waiting.first().filter(|_| tools.panel.is_scoresheet());
    let corrected = tools
        .correction
        .map(|Correction { kept }| format!("Corrected, and {} kept.", count(kept, "later move")));
    let waiting = misfit.map(|it| format!("{} no longer fits: enter that move again.", it.san));
    refusal(study).unwrap_or_else(|| match tools.engine_lines.threat() {
        _ if tools.is_full => "This line is too long, or lies too deep, to add to.".into(),
        _ if corrected.is_some() || waiting.is_some() => {
            corrected.into_iter().chain(waiting).collect::<Vec<_>>().join(" ")
        }
        _ if tools.panel.is_scoresheet() => String::new(),
        _ if path.ending().is_some() => {
            outlook(study, kibitz_review::EngineLine::by_the_rules(path).as_ref())
        }
        None => String::new(),
        Some(Threat::OnTheBoard) => format!("{} is in check.", color(turn)),
        Some(Threat::Looking) => "Looking for a threat…".into(),
        Some(Threat::Nothing) => format!("{} has no serious threat.", color(!turn)),
        Some(Threat::Move(mv)) => {
            let san = path.position().pass().map(|passed| passed.san(mv));
            format!("{} threatens {}.", color(!turn), san.unwrap_or_default())
        }
    })
}

/// The button that opens the scoresheet.
pub(crate) fn typing_offer(study: &Study) -> &'static str {
    let goes_on = study.editor().owns_moves() && study.game().plies() > 0;
    match study.editor().has_scoresheet() {
        true if study.game().origin != kibitz_game::Origin::Analysis => "Correct the moves",
        _ if goes_on => "Type more moves",
        _ => crate::text::library::ENTER_GAME,
    }
}

/// The label of the scoresheet's field.
pub(crate) fn move_prompt(study: &Study) -> String {
    let (history, path) = (study.game().history(), study.editor().path());
    match path.plies() < history.plies() {
        true => format!("Move in place of {}", place(history, path.plies() + 1)),
        false => format!(
            "Move {}for {}",
            words::move_number(path.position()).replace(['.', '…'], ""),
            color(path.position().turn())
        ),
    }
}

pub(crate) fn comment_prompt(study: &Study) -> String {
    match study.editor().path() {
        path if path.plies() == 0 => "A comment on the starting position".into(),
        path => format!("A comment on {}", place(path, path.plies())),
    }
}
