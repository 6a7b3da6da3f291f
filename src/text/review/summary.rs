//! The words of the summary.

use kibitz_game::Game;
use kibitz_review::{Analysis, Motif, Praise, Verdict, opening};
use kibitz_rules::Color;
use kibitz_study::Study;

use super::chances::place;
use super::reasons;
use crate::text::words::role;
use crate::text::{endings, refusals};

/// A move worth going back to.
#[derive(Clone, PartialEq)]
pub(crate) struct Moment {
    pub(crate) ply: usize,
    pub(crate) verdict: Verdict,
    pub(crate) title: String,
    pub(crate) sentence: String,
}

pub(crate) fn headline(game: &Game) -> String {
    match game.outcome() {
        Some(outcome) => endings::headline(game, outcome),
        None if game.history().plies() == 0 => "No moves yet".into(),
        None => "The game so far".into(),
    }
}

/// The line under the headline: the opening, and how far the work has got.
pub(crate) fn status(game: &Game, study: &Study) -> String {
    if let Some(objection) = study.objection() {
        return refusals::sentence(study.shown().position(), objection);
    }
    match (study.analysis().percent_done(), opening(game.history())) {
        _ if game.history().plies() == 0 => {
            "There is nothing to grade, but you can move the pieces to explore.".into()
        }
        (100, opening) => opening.map_or("", |opening| opening.name).into(),
        (percent, _) => format!("{}… {percent}%", super::REVIEWING),
    }
}

pub(crate) fn accuracy(accuracy: Option<f32>) -> String {
    accuracy.map_or("–".into(), |accuracy| format!("{}%", (accuracy + 0.5) as u32))
}

/// One side's turning points, and then what it did well.
pub(crate) fn moments(analysis: &Analysis, side: Color) -> Vec<Moment> {
    let (summary, history) = (analysis.summary(side), analysis.history());
    let mut moments = Vec::new();
    let mut add = |ply: usize, label: &str, sentence: String| {
        let title = format!("{} · {label}", place(history, ply + 1));
        moments.push(Moment { ply, verdict: analysis.grades()[ply].verdict, title, sentence });
    };
    for ply in summary.turning_points {
        let grade = &analysis.grades()[ply];
        let sentence = reasons::fault(&history.positions()[ply], history.moves()[ply], grade);
        add(ply, super::verdict(grade.verdict), sentence);
    }
    if let Some((deed, ply)) = summary.praise {
        add(ply, "Well played", praise(deed));
    }
    moments
}

fn praise(praise: Praise) -> String {
    match praise {
        Praise::Tactic(Motif::Hanging { piece }) => {
            return format!("Spotted that the {} could be taken.", role(piece.role));
        }
        Praise::Tactic(motif) => match reasons::trick_name(motif) {
            Some(trick) => return format!("Found a {trick} that wins material."),
            None => "Found the move that wins material.",
        },
        Praise::Streak(moves) => return format!("Played {moves} sound moves in a row from here."),
        Praise::Checkmate => "Finished the game with checkmate.",
        Praise::Punished => "Answered a mistake with the best move.",
        Praise::BestMove => "Found the best move on the board.",
        Praise::Book => "Played a well-known opening move.",
        Praise::Sound => "Played a sound move.",
    }
    .into()
}
