//! Who is winning, in numbers and in words.

use kibitz_analysis::Study;
use kibitz_review::{Evaluation, GameReview};
use kibitz_rules::{Color, History};

use crate::words;

messages!("chances");

/// The chances, in percent, from which a side is ahead and from which it is winning.
const AHEAD: u32 = 60;
const WINNING: u32 = 80;

pub fn percent(evaluation: Evaluation, side: Color) -> u32 {
    (evaluation.chances(side) + 0.5) as u32
}

/// "+1.3" pawns for White, or "−M2" when Black mates in two. A long mate has no count that is sure.
pub(super) fn score(evaluation: Option<Evaluation>) -> String {
    match evaluation {
        None => String::new(),
        Some(Evaluation::Mate { winner, moves: 0 }) => winner.pick("1–0", "0–1").into(),
        Some(mate @ Evaluation::Mate { winner, .. }) => {
            let moves = mate.exact_mate().map_or(say::mate().into(), say::mate_in);
            format!("{}{moves}", winner.pick("+", "−"))
        }
        Some(Evaluation::Centipawns(cp)) => {
            let tenths = (u32::from(cp.unsigned_abs()) + 5) / 10;
            let sign = if cp > 0 { "+" } else { "−" };
            format!("{}{}.{}", if tenths == 0 { "" } else { sign }, tenths / 10, tenths % 10)
        }
    }
}

fn leader(evaluation: Evaluation, from: u32) -> Option<Color> {
    Color::ALL.into_iter().find(|&side| percent(evaluation, side) >= from)
}

pub fn standing(evaluation: Option<Evaluation>) -> String {
    let Some(evaluation) = evaluation else { return say::looking().into() };
    match (evaluation, leader(evaluation, AHEAD)) {
        (Evaluation::Mate { winner, moves: 0 }, _) => say::has_won(winner),
        (Evaluation::Mate { winner, .. }, _) => match evaluation.exact_mate() {
            Some(moves) => say::can_mate(winner, moves),
            None => say::has_forced_mate(winner),
        },
        (_, None) => say::level().into(),
        (_, Some(side)) if percent(evaluation, side) >= WINNING => say::winning(side),
        (_, Some(side)) => say::ahead(side),
    }
}

/// "12. Nf3", for the last of the first `plies` half-moves.
pub(super) fn place(history: &History, plies: usize) -> String {
    match plies.checked_sub(1) {
        Some(ply) => words::numbered_move(&history.positions()[ply], history.moves()[ply]),
        None => say::start().into(),
    }
}

pub fn graph_point(study: &Study) -> String {
    let place = place(study.review().history(), study.cursor());
    match study.review().evaluation(study.cursor()) {
        Some(evaluation) => say::point(&place, percent(evaluation, Color::White)),
        None => place,
    }
}

/// The graph in words: each move at which the lead changed hands.
pub fn story(analysis: &GameReview) -> String {
    let (mut story, mut ahead) = (String::new(), None);
    for (plies, evaluation) in (0..).map_while(|plies| Some((plies, analysis.evaluation(plies)?))) {
        // A lead must be gone, not just wobble at the line, before that is news.
        let holds = ahead.is_some() && ahead == leader(evaluation, AHEAD - 5);
        let now = if holds { ahead } else { leader(evaluation, AHEAD) };
        if plies == 0 || now != ahead {
            let turn = say::turn(&place(analysis.history(), plies), &standing(Some(evaluation)));
            story = words::sentences(&[&story, &turn]);
        }
        ahead = now;
    }
    story
}
