//! How a game ended.

use kibitz_game::{Game, Outcome, Termination};
use kibitz_rules::Color;

use crate::{by_link, words};

messages!("endings");

/// A longer name would push the verb off a small phone's card, so its colour stands for it.
const LONGEST_HEADLINE_NAME: usize = 20;

pub fn headline(game: &Game, outcome: Outcome) -> String {
    match outcome.winner {
        Some(winner) if game.lone_player() == Some(winner) => say::you_win().into(),
        Some(winner) => match words::name(game, winner) {
            name if name.chars().count() > LONGEST_HEADLINE_NAME => say::wins(words::color(winner)),
            name => say::wins(&name),
        },
        None => say::draw(outcome.how).into(),
    }
}

pub fn account(game: &Game, outcome: Outcome) -> String {
    let mover = game.position().turn();
    match outcome.winner {
        Some(winner) => say::how_won(outcome.how, winner, !winner),
        None => say::how_drawn(outcome.how, mover, !mover, &times_stood(game)),
    }
}

fn times_stood(game: &Game) -> Vec<String> {
    let history = game.history();
    let moment = |ply: usize| match ply.checked_sub(1) {
        Some(ply) => say::stood_after(history.positions()[ply].move_number()),
        None => say::stood_at_start().into(),
    };
    let mut times: Vec<_> = history.occurrences(game.position()).take(3).map(moment).collect();
    times.reverse();
    times
}

/// The length, the material and, in a match, the score, with those of `reader` first.
pub fn facts(game: &Game, reader: Color) -> String {
    let black_began = usize::from(game.history().start().turn() == Color::Black);
    let plies = game.history().plies();
    let moves = words::moves(if plies == 0 { 0 } else { (plies + black_began).div_ceil(2) });
    let [own, other] = [reader, !reader].map(|side| game.position().material(side));
    let score = (game.earlier_score.0 != [0, 0]).then(|| words::score_of(game, reader));
    words::facts(&[&moves, &say::material(own, other), &score.unwrap_or_default()])
}

/// One way to avoid this draw.
pub fn tip(Outcome { winner, how }: Outcome) -> Option<&'static str> {
    (winner.is_none() && how != Termination::Recorded).then(|| say::tip(how))
}

pub(crate) fn summary(game: &Game, outcome: Outcome) -> String {
    let headline = match headline(game, outcome) {
        cheer if cheer == say::you_win() => cheer,
        plain => words::full_stop(&plain),
    };
    let unsent = game.has_link_to_send() && !game.sitting.sent;
    let reminder = if unsent { by_link::result_to_send(game) } else { String::new() };
    words::sentences(&[&headline, &account(game, outcome), &reminder])
}
