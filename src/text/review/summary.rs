//! The words of the summary.

use kibitz_analysis::Study;
use kibitz_game::{Game, Termination};
use kibitz_review::{Praise, Story, Verdict, opening};
use kibitz_rules::Color;

use super::caption::{commentator, fault, refusal};
use super::chances::place;
use crate::text::endings;
use crate::text::words::{self, color, count};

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

/// What stands under the headline: the story of the game, once it is known.
pub(crate) fn lead(study: &Study) -> String {
    refusal(study).unwrap_or_else(|| match study.analysis().percent_done() {
        _ if study.game().plies() == 0 => {
            "There is nothing to grade, but you can move the pieces to explore.".into()
        }
        100 => {
            let story = study.analysis().story();
            format!("{} {}", course(study, story), finish(study, story))
        }
        percent => format!("{}… {percent}%", super::REVIEWING),
    })
}

fn course(study: &Study, story: Story) -> String {
    let history = study.analysis().history();
    match (story.lost_lead, story.leader) {
        (Some((side, ply)), _) => {
            format!("{} was winning until {}.", color(side), place(history, ply + 1))
        }
        (None, Some((side, 0))) => format!("{} was winning from the start.", color(side)),
        (None, Some((_, plies))) => {
            format!("Neither side was winning until {}.", place(history, plies))
        }
        (None, None) => "Neither side ever had a winning position.".into(),
    }
}

fn finish(study: &Study, story: Story) -> String {
    let (outcome, history) = (study.game().outcome(), study.analysis().history());
    let won = |how| match how {
        Termination::Checkmate => "won by checkmate",
        Termination::Timeout => "won on time",
        Termination::Resignation => "won by resignation",
        _ => "won",
    };
    let Some((side, plies)) = story.leader else {
        return match outcome.map(|it| (it.winner, it.how)) {
            Some((Some(winner), how)) => {
                format!("{} {} with the game still open.", color(winner), won(how))
            }
            Some((None, _)) => "It ended in a draw.".into(),
            None => "The game is still open.".into(),
        };
    };
    let took_over = match story.lost_lead {
        Some((_, ply)) if plies > ply + 1 => {
            format!("After {}, {} took over", place(history, plies), color(side))
        }
        _ if plies == 0 => format!("{} kept the lead", color(side)),
        _ => format!("Then {} took over", color(side)),
    };
    match outcome.map(|it| (it.winner, it.how)) {
        Some((Some(winner), how)) if winner == side => format!("{took_over} and {}.", won(how)),
        Some((Some(winner), how)) => format!("{took_over}, but {} {}.", color(winner), won(how)),
        Some((None, _)) => format!("{took_over}, but it ended in a draw."),
        None => format!("{took_over}."),
    }
}

/// What stands under the main button: how the last tour went, or what the next one holds.
pub(crate) fn tour_note(study: &Study) -> String {
    match (study.tour(), study.lessons().len()) {
        _ if !study.analysis().is_done() || study.game().plies() == 0 => String::new(),
        (Some(tour), _) if tour.unaided > 0 => {
            format!("All done. You found {} of {} at the first try.", tour.unaided, tour.stops())
        }
        (Some(_), _) => "All done. Go through them again, and see how many you remember.".into(),
        (None, 0) => "No mistakes to go through.".into(),
        (None, stops) if study.own().is_some() => format!("{} to try again.", count(stops, "move")),
        (None, stops) => format!("{} to try again, from either side.", count(stops, "move")),
    }
}

pub(crate) fn opening_name(game: &Game) -> String {
    opening(game.history()).map(|opening| format!("Opening: {}", opening.name)).unwrap_or_default()
}

pub(crate) fn accuracy(accuracy: Option<f32>) -> String {
    accuracy.map_or("–".into(), |accuracy| format!("{}%", (accuracy + 0.5) as u32))
}

/// One side's turning points, and then what it did well.
pub(crate) fn moments(study: &Study, side: Color) -> Vec<Moment> {
    let (analysis, mut moments) = (study.analysis(), Vec::new());
    let summary = analysis.summary(side);
    let mut add = |ply: usize, label: &str, sentence: String| {
        let title = format!("{} · {label}", place(analysis.history(), ply + 1));
        moments.push(Moment { ply, verdict: analysis.grades()[ply].verdict, title, sentence });
    };
    for ply in summary.turning_points {
        add(ply, super::verdict(analysis.grades()[ply].verdict), fault(study, ply));
    }
    if let Some((deed, ply)) = summary.praise {
        add(ply, "Well played", praise(study, deed, ply));
    }
    moments
}

fn praise(study: &Study, praise: Praise, ply: usize) -> String {
    let merit = study.analysis().grades()[ply].merit.as_ref();
    match praise {
        Praise::Merit => {
            merit.map(|merit| commentator(study, ply).merit(merit)).unwrap_or_default()
        }
        Praise::Streak(moves) => {
            format!("Played {} in a row from here.", words::count(moves, "sound move"))
        }
        Praise::Punished => "Answered a mistake with the best move.".into(),
        Praise::BestMove => "Found the best move on the board.".into(),
        Praise::Book => "Played a well-known opening move.".into(),
    }
}
