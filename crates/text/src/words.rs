//! Names of sides, players and moves, and how texts follow one another.

use kibitz_game::{Day, Game, Origin, Player, Seat};
use kibitz_profile::Person;
use kibitz_review::Verdict;
use kibitz_rules::{Color, Move, Position};

use crate::levels;

messages!(pub "words");

/// Joins those that are not empty.
fn join(parts: &[&str], joint: fn(&str, &str) -> String) -> String {
    let mut parts = parts.iter().copied().filter(|part| !part.is_empty());
    let first = parts.next().unwrap_or_default().into();
    parts.fold(first, |text: String, part| joint(&text, part))
}

pub fn sentences(parts: &[&str]) -> String {
    join(parts, say::then)
}

pub(crate) fn remarks(parts: &[&str]) -> String {
    join(parts, say::and_also)
}

/// "3 Mar 2026 · 31 moves".
pub fn facts(parts: &[&str]) -> String {
    join(parts, |first, second| [first, " · ", second].concat())
}

/// "12. " before White's move and "12… " before Black's.
pub fn move_number(position: &Position) -> String {
    format!("{}{} ", position.move_number(), position.turn().pick(".", "…"))
}

/// "12. Nf3".
pub(crate) fn numbered_move(position: &Position, mv: Move) -> String {
    move_number(position) + &position.san(mv)
}

/// "15 Mar 2024 · 31 moves".
pub fn date_and_length(day: Option<Day>, plies: usize) -> String {
    facts(&[&day.map(say::date).unwrap_or_default(), &say::moves(plies.div_ceil(2))])
}

pub fn seat(seat: &Seat) -> String {
    let otherwise = match seat {
        Seat::Person { name, number, .. } if name.is_empty() => return say::unnamed(*number),
        Seat::Cpu(level) => return levels::name(*level),
        Seat::Away(_) => say::friend(),
        Seat::Person { .. } | Seat::Name(_) => say::guest(),
        Seat::Guest(player) => say::chair(*player),
    };
    seat.name().unwrap_or(otherwise).into()
}

pub fn in_pgn(sitter: &Seat) -> String {
    match sitter {
        Seat::Cpu(level) => levels::in_pgn(*level),
        Seat::Away(name) if name.is_empty() => "?".into(),
        _ => seat(sitter),
    }
}

pub fn person(person: &Person) -> String {
    seat(&person.seat())
}

pub fn name(game: &Game, side: Color) -> String {
    seat(&game.seats[side])
}

/// "Ann (White)".
pub fn name_and_color(game: &Game, side: Color) -> String {
    say::name_and_color(&name(game, side), side)
}

pub fn lead(points: i32) -> String {
    if points > 0 { format!("+{points}") } else { String::new() }
}

/// "2½".
pub(crate) fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, half) => format!("{whole}{}", if half == 1 { "½" } else { "" }),
    }
}

/// "Match 1½–½", with the points of `side` first.
pub(crate) fn score_of(game: &Game, side: Color) -> String {
    say::match_score(&points(game.score()[side]), &points(game.score()[!side]))
}

/// The line under a player's name: colour, turn and match score.
pub fn standing(game: &Game, side: Color) -> String {
    let line = match !game.is_over() && game.position().turn() == side {
        true => say::to_move(side),
        false => say::color(side).into(),
    };
    match game.score().0 == [0, 0] || game.origin == Origin::Imported {
        true => line,
        false => facts(&[&line, &score_of(game, side)]),
    }
}
