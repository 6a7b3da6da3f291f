//! The words of the analysis board.

use kibitz_analysis::{Correction, Study, Threat};
use kibitz_game::{Origin, Outcome, Pen};
use kibitz_rules::{Color, Move};

use super::caption::{outlook, refusal};
use super::chances::{place, score};
use crate::words::sentences;

messages!(pub "analysis");

/// PGN's number for a glyph, how it is printed, and what it means.
pub type Glyph = (u8, &'static str, fn() -> &'static str);

pub const GLYPHS: [Glyph; 14] = [
    (3, "!!", say::brilliant),
    (1, "!", say::good),
    (5, "!?", say::interesting),
    (6, "?!", say::doubtful),
    (2, "?", say::mistake),
    (4, "??", say::blunder),
    (7, "□", say::only_move),
    (18, "+−", say::white_winning),
    (16, "±", say::white_better),
    (14, "+=", say::white_slightly_better),
    (10, "=", say::level),
    (15, "=+", say::black_slightly_better),
    (17, "∓", say::black_better),
    (19, "−+", say::black_winning),
];

pub fn glyphs(glyphs: &[u8]) -> String {
    let print = |&number: &u8| match GLYPHS.iter().find(|glyph| glyph.0 == number) {
        Some((..=6, sign, _)) => (*sign).to_owned(),
        Some((_, sign, _)) => format!(" {sign}"),
        None if number == 13 => " ∞".into(),
        None => format!(" ${number}"),
    };
    glyphs.iter().map(print).collect()
}

pub fn move_number((number, side): (u16, Color)) -> String {
    format!("{number}{}", side.pick(".", "…"))
}

pub fn result_name(outcome: Option<Outcome>) -> &'static str {
    outcome
        .map_or(say::not_known(), |it| it.winner.map_or("½–½", |side| side.pick("1–0", "0–1")))
}

pub fn comment_too_long(bytes: usize) -> String {
    say::comment_too_long(bytes / 1000)
}

/// One of the engine's lines.
#[derive(Clone, PartialEq)]
pub struct LineText {
    pub mv: Move,
    pub score: String,
    pub first: String,
    pub rest: String,
}

pub fn engine_lines(study: &Study) -> Vec<LineText> {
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
pub fn notice(study: &Study) -> String {
    let Some(tools) = study.tools() else { return String::new() };
    let (path, turn) = (study.editor().path(), study.editor().path().position().turn());
    let misfit = study.game().tree().waiting.first().filter(|_| tools.panel.is_scoresheet());
    let correction = sentences(&[
        &tools.correction.map(|Correction { kept }| say::corrected(kept)).unwrap_or_default(),
        &misfit.map(|it| say::misfit(&it.san)).unwrap_or_default(),
    ]);
    refusal(study).unwrap_or_else(|| match tools.engine_lines.threat() {
        _ if tools.is_full => say::full().into(),
        _ if !correction.is_empty() => correction,
        _ if tools.panel.is_scoresheet() => String::new(),
        _ if path.ending().is_some() => {
            outlook(study, kibitz_review::EngineLine::by_the_rules(path).as_ref())
        }
        None => String::new(),
        Some(Threat::OnTheBoard) => say::in_check(turn),
        Some(Threat::Looking) => say::looking().into(),
        Some(Threat::Nothing) => say::no_threat(!turn),
        Some(Threat::Move(mv)) => {
            let san = path.position().pass().map(|passed| passed.san(mv));
            say::threatens(!turn, &san.unwrap_or_default())
        }
    })
}

/// The button that opens the scoresheet.
pub fn typing_offer(study: &Study) -> &'static str {
    let goes_on = study.editor().owns_moves() && study.game().plies() > 0;
    match study.editor().has_scoresheet() {
        true if study.game().origin != Origin::Analysis => say::correct_moves(),
        _ if goes_on => say::type_more(),
        _ => say::enter_game(),
    }
}

/// The label of the scoresheet's field.
pub fn move_prompt(study: &Study) -> String {
    let (history, path) = (study.game().history(), study.editor().path());
    match path.plies() < history.plies() {
        true => say::replace_move(&place(history, path.plies() + 1)),
        false => say::next_move(path.position().move_number(), path.position().turn()),
    }
}

pub fn comment_prompt(study: &Study) -> String {
    match study.editor().path() {
        path if path.plies() == 0 => say::comment_on_start().into(),
        path => say::comment_on(&place(path, path.plies())),
    }
}
