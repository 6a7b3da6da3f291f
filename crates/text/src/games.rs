//! The list of stored games.

use kibitz_game::{Origin, Outcome};
use kibitz_library::{Act, Deed, Standing, Summary, Unreadable};
use kibitz_review::Grade;
use kibitz_rules::{Color, Position, Variant};

use crate::words::{self, facts, sentences};
use crate::{labels, openings};

messages!(pub "games");

pub fn act(act: Act) -> String {
    if act.is_undone() { say::undone(act.deed, act.games) } else { say::done(act.deed, act.games) }
}

pub fn kept(games: usize) -> String {
    if games == 0 { String::new() } else { say::kept(games) }
}

pub fn backed_up(games: usize, unreadable: usize, file: &str) -> String {
    let left_out = if unreadable == 0 { String::new() } else { say::left_out(unreadable) };
    sentences(&[&say::backed_up(games, file), &left_out])
}

/// "Won on time" for the side that is the reader's, or else "White won on time" or "Black to move".
pub fn state(game: &Summary, own: Option<Color>) -> String {
    let Some(Outcome { winner, how }) = game.outcome else {
        return match own {
            _ if game.waits && !game.seats[game.turn].is_here() => say::send_move().into(),
            Some(own) if own == game.turn => say::your_move().into(),
            _ if matches!(game.seats[game.turn], kibitz_game::Seat::Away(_)) => {
                say::their_move().into()
            }
            _ => words::to_move(game.turn),
        };
    };
    match (winner, own) {
        (None, _) => say::drawn(how).into(),
        (Some(winner), None) => say::side_won(how, winner),
        _ if winner == own => say::won(how).into(),
        _ => say::lost(how).into(),
    }
}

/// "82% accuracy · Sicilian Defense".
pub fn about(game: &Summary, own: Option<Color>) -> String {
    let accuracy = game.accuracy.map(|percent| match own {
        Some(own) => say::accuracy(percent[own]),
        None => say::accuracies(percent[Color::White], percent[Color::Black]),
    });
    let kind = match game.variant {
        Variant::Standard => game.opening.as_deref().map_or("", openings::name),
        variant => labels::variant(variant),
    };
    facts(&[&accuracy.unwrap_or_default(), kind])
}

/// The comment on a reviewed move in PGN: "Blunder. Nf3 was better."
pub fn comment(position: &Position, grade: &Grade) -> String {
    let better = grade.better.map(|mv| say::better(&position.san(mv))).unwrap_or_default();
    sentences(&[&words::full_stop(words::verdict(grade.verdict)), &better])
}
