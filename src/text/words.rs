//! Names of pieces, sides and players, and other small phrases.

use kibitz_game::{Game, Named, Player, Seat};
use kibitz_profile::Person;
use kibitz_rules::{Color, Move, Position, Role, Square};

use super::levels;

pub(crate) fn role(role: Role) -> &'static str {
    role.name()
}

pub(crate) fn color(color: Color) -> &'static str {
    color.pick("White", "Black")
}

/// As the label of a button.
pub(crate) fn role_title(role: Role) -> &'static str {
    ["Pawn", "Knight", "Bishop", "Rook", "Queen", "King"][role as usize]
}

/// "1 move", "2 moves".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "a, b and c".
pub(crate) fn list(items: &[String]) -> String {
    let joint = |index: usize| match index {
        0 => "",
        _ if index + 1 == items.len() => " and ",
        _ => ", ",
    };
    items.iter().enumerate().flat_map(|(index, item)| [joint(index), item]).collect()
}

pub(crate) fn role_on(position: &Position, square: Square) -> &'static str {
    position.role_at(square).map_or("piece", role)
}

/// "bishop on b4".
pub(crate) fn piece_on(position: &Position, square: Square) -> String {
    format!("{} on {square}", role_on(position, square))
}

/// "12. " before White's move and "12… " before Black's.
pub(crate) fn move_number(position: &Position) -> String {
    format!("{}{} ", position.move_number(), position.turn().pick(".", "…"))
}

/// "12. Nf3".
pub(crate) fn numbered_move(position: &Position, mv: Move) -> String {
    move_number(position) + &position.san(mv)
}

pub(crate) fn chair(chair: Player) -> &'static str {
    match chair {
        Player::One => "Player 1",
        Player::Two => "Player 2",
    }
}

/// What to call someone who has given no name.
pub(crate) fn unnamed(number: u8) -> String {
    format!("Player {number}")
}

pub(crate) fn seat(seat: &Seat) -> String {
    let otherwise = match seat {
        Seat::Person { name, number, .. } if name.is_empty() => return unnamed(*number),
        Seat::Cpu(level) => levels::name(*level),
        Seat::Away(_) => "Your friend",
        Seat::Person { .. } | Seat::Name(_) => "Guest",
        Seat::Guest(player) => chair(*player),
    };
    seat.name().unwrap_or(otherwise).into()
}

pub(crate) fn in_pgn(sitter: &Seat) -> String {
    match sitter {
        Seat::Cpu(level) => levels::in_pgn(*level),
        Seat::Away(name) if name.is_empty() => "?".into(),
        _ => seat(sitter),
    }
}

pub(crate) fn person(person: &Person) -> String {
    seat(&person.seat())
}

pub(crate) fn name(game: &Game, side: Color) -> String {
    seat(&game.seats[side])
}

/// "Ann (White)".
pub(crate) fn name_and_color(game: &Game, side: Color) -> String {
    format!("{} ({})", name(game, side), color(side))
}

pub(crate) fn odds(given: Option<(String, Role)>) -> String {
    given.map_or("None".into(), |(giver, piece)| format!("{giver} gives a {}", role(piece)))
}

pub(crate) fn it_is(asker: Color) -> String {
    format!("I’m {}", color(asker))
}

pub(crate) fn lead(points: i32) -> String {
    if points > 0 { format!("+{points}") } else { String::new() }
}

/// "2½".
pub(crate) fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, half) => format!("{whole}{}", if half == 1 { "½" } else { "" }),
    }
}

/// "Match 1½–½", from half-points.
pub(crate) fn match_score(own: u32, other: u32) -> String {
    format!("Match {}–{}", points(own), points(other))
}

pub(crate) fn keep_score(first: u32, second: u32) -> String {
    format!("Carry on the match, from {}–{}", points(first), points(second))
}

/// The line under a player's name: colour, turn and match score.
pub(crate) fn standing(game: &Game, side: Color) -> String {
    let line = match !game.is_over() && game.position().turn() == side {
        true => format!("{} to move", color(side)),
        false => color(side).into(),
    };
    match game.score() {
        score if score.0 == [0, 0] || game.origin == kibitz_game::Origin::Imported => line,
        score => format!("{line} · {}", match_score(score[side], score[!side])),
    }
}
