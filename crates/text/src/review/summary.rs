//! The words of the summary.

use kibitz_analysis::Study;
use kibitz_game::Game;
use kibitz_review::{Lead, Praise, Story, Turn, Verdict, opening};
use kibitz_rules::Color;

use super::caption::{commentator, fault, refusal};
use super::chances::place;
use crate::{endings, openings, words};

messages!("summary");

/// A move worth going back to.
#[derive(Clone, PartialEq)]
pub struct Moment {
    pub ply: usize,
    pub verdict: Verdict,
    pub title: String,
    pub sentence: String,
}

pub fn headline(game: &Game) -> String {
    match game.outcome() {
        Some(outcome) => endings::headline(game, outcome),
        None if game.history().plies() == 0 => say::no_moves().into(),
        None => say::so_far().into(),
    }
}

/// What stands under the headline: the story of the game, once it is known.
pub fn lead(study: &Study) -> String {
    refusal(study).unwrap_or_else(|| match study.review().percent_done() {
        _ if study.game().plies() == 0 => say::nothing_to_grade().into(),
        100 => {
            let story = study.review().story();
            words::sentences(&[&course(study, story), &finish(study, story)])
        }
        percent => say::reviewing(percent),
    })
}

fn course(study: &Study, story: Story) -> String {
    let history = study.review().history();
    let san = |ply: usize| place(history, ply + 1);
    match (story.lost_lead, story.leader) {
        (Some(Lead { side, was_brief, end: Turn::Fault { ply } }), _) if was_brief => {
            say::chance_missed(side, &san(ply))
        }
        (Some(Lead { side, end: Turn::Fault { ply }, .. }), _) => {
            say::winning_until(side, &san(ply))
        }
        (Some(Lead { side, .. }), _) => say::lead_slipped(side),
        (None, Some((side, Turn::Start))) => say::winning_from_start(side),
        (None, Some((_, Turn::Fault { ply }))) => say::level_until(&san(ply)),
        (None, Some((_, Turn::Gradual))) => say::no_turning_point().into(),
        (None, None) => say::always_level().into(),
    }
}

fn finish(study: &Study, story: Story) -> String {
    let outcome = study.game().outcome().map(|it| (it.winner, it.how));
    let Some((side, turn)) = story.leader else {
        return match outcome {
            Some((Some(winner), how)) => say::won_while_open(winner, how),
            Some((None, _)) => say::drawn().into(),
            None => say::still_open().into(),
        };
    };
    let (since, plies) = match (turn, story.lost_lead) {
        (Turn::Start, _) => ("start", 0),
        (Turn::Gradual, _) => ("gradually", 0),
        (Turn::Fault { ply }, Some(lead)) if lead.end != turn => ("later", ply + 1),
        (Turn::Fault { .. }, _) => ("then", 0),
    };
    let san = &place(study.review().history(), plies);
    match outcome {
        Some((Some(winner), how)) if winner == side => say::led_and_won(side, since, san, how),
        Some((Some(winner), how)) => say::led_but_lost(side, since, san, how, winner),
        Some((None, _)) => say::led_but_drew(side, since, san),
        None => say::leads(side, since, san),
    }
}

/// What stands under the main button: how the last tour went, or what the next one holds.
pub fn tour_note(study: &Study) -> String {
    match (study.tour(), study.lessons().len()) {
        _ if !study.review().is_done() || study.game().plies() == 0 => String::new(),
        (Some(tour), _) if tour.unaided() > 0 => say::tour_score(tour.unaided(), tour.stops()),
        (Some(_), _) => say::tour_done().into(),
        (None, 0) => say::no_mistakes().into(),
        (None, stops) if study.own().is_some() => say::own_mistakes(stops),
        (None, stops) => say::all_mistakes(stops),
    }
}

pub fn opening_name(game: &Game) -> String {
    opening(game.history()).map(|it| say::opening(openings::name(it.name))).unwrap_or_default()
}

pub fn accuracy(accuracy: Option<f32>) -> String {
    accuracy.map_or("–".into(), |accuracy| words::percent((accuracy + 0.5) as u32))
}

/// One side's turning points, and then what it did well.
pub fn moments(study: &Study, side: Color) -> Vec<Moment> {
    let (analysis, mut moments) = (study.review(), Vec::new());
    let summary = analysis.summary(side);
    let mut add = |ply: usize, label: &str, sentence: String| {
        let title = words::facts(&[&place(analysis.history(), ply + 1), label]);
        moments.push(Moment { ply, verdict: analysis.grades()[ply].verdict, title, sentence });
    };
    for ply in summary.turning_points {
        add(ply, words::verdict(analysis.grades()[ply].verdict), fault(study, ply));
    }
    if let Some((deed, ply)) = summary.praise {
        add(ply, say::well_played(), praise(study, deed, ply));
    }
    moments
}

fn praise(study: &Study, praise: Praise, ply: usize) -> String {
    let merit = study.review().grades()[ply].merit.as_ref();
    match praise {
        Praise::Merit => {
            merit.map(|merit| commentator(study, ply).merit(merit)).unwrap_or_default()
        }
        Praise::Streak(moves) => say::streak(moves),
        Praise::Punished => say::punished().into(),
        Praise::BestMove => say::best_move().into(),
        Praise::Book => say::book().into(),
    }
}
