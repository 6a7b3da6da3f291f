//! The game in words, for screen readers and for speaking aloud.

use kibitz_board::{Mark, Marks};
use kibitz_game::Game;
use kibitz_rules::{Color, History, Move, Piece, Position, Role, Square, Wing};
use kibitz_table::{Actor, Cue, Notice, Table};

use crate::arguments::placed;
use crate::words::{self, remarks, sentences};
use crate::{bar, endings};

messages!("spoken");

/// "e4, white pawn, selected".
pub fn square(square: Square, piece: Option<Piece>, marks: Marks) -> String {
    let name = match piece {
        Some(piece) => say::occupied(square, piece.color, piece.role),
        None => say::empty(square),
    };
    marks.iter().fold(name, |name, mark| remarks(&[&name, say::mark(mark)]))
}

/// "White knight takes pawn on e5, check".
pub fn a_move(position: &Position, mv: Move) -> String {
    let (side, piece, to) = (position.turn(), placed(position, mv.from()).role, mv.to());
    let deed = match (mv.castling(), mv.en_passant_victim(), position.captured(mv)) {
        (Some(wing), ..) => say::castles(wing, side),
        (_, Some(victim), _) => say::en_passant(side, victim, to),
        (_, _, Some(taken)) => say::takes(side, piece, taken, to),
        _ => say::moves(side, piece, to),
    };
    let check = match position.play(mv) {
        after if !after.in_check() => "",
        after if after.is_checkmate() => say::checkmate(),
        _ => say::check(),
    };
    remarks(&[&deed, &mv.promotion().map(say::promotes).unwrap_or_default(), check])
}

/// The last of the first `plies` half-moves.
pub fn last_move(history: &History, plies: usize) -> String {
    let step = plies
        .checked_sub(1)
        .and_then(|ply| history.positions().get(ply).zip(history.moves().get(ply)));
    step.map_or(say::start().into(), |(position, &mv)| a_move(position, mv))
}

pub fn cue(table: &Table, cue: Cue) -> String {
    let game = table.game();
    let result = game.outcome().map(|outcome| endings::summary(game, outcome));
    match cue {
        Cue::Moved => {
            let warning = table
                .notice(Actor::Shared)
                .filter(|notice| matches!(notice, Notice::Looming(_) | Notice::BeginnerTip(_)));
            let played = last_move(game.history(), game.history().plies());
            match result.or(warning.map(|warning| bar::about_board(game.position(), warning))) {
                Some(more) => sentences(&[&words::full_stop(&played), &more]),
                None => played,
            }
        }
        Cue::Ended => result.unwrap_or_default(),
        Cue::LowTime => say::low_time(game.position().turn()),
        Cue::Noticed => bar::sentence(table, Actor::Shared),
    }
}

pub fn clocks(game: &Game) -> String {
    let reading = |side: Color| {
        let seconds = game.time_left(side)? / 1000;
        Some(say::time_left(side, seconds / 60, seconds % 60))
    };
    let both = reading(Color::White).zip(reading(Color::Black));
    both.map_or(say::no_clocks().into(), |(white, black)| sentences(&[&white, &black]))
}

/// "White: king on e1; rooks on a1 and h1".
pub fn pieces(position: &Position, side: Color) -> String {
    let group = |role: Role| {
        let squares: Vec<String> =
            position.pieces(side, role).into_iter().map(|square| square.to_string()).collect();
        (!squares.is_empty()).then(|| say::group(role, squares.len(), &squares))
    };
    let groups = Role::ALL.into_iter().rev().filter_map(group);
    say::army(side, &groups.reduce(|all, next| say::groups(&all, &next)).unwrap_or_default())
}

pub fn captures(taken: &[(Role, usize)]) -> String {
    say::captured(&taken.iter().map(|&(role, count)| say::counted(role, count)).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_said_in_words() {
        for (fen, uci, said) in [
            ("8/5k2/8/4p3/8/5N2/8/4K3 w", "f3e5", "White knight takes pawn on e5, check"),
            ("r3k3/8/8/8/8/8/8/4K3 b q", "e8c8", "Black castles queenside"),
            ("7k/P7/6K1/8/8/8/8/8 w", "a7a8r", "White pawn to a8, promotes to rook, checkmate"),
        ] {
            let position = Position::from_fen(fen).unwrap();
            assert_eq!(a_move(&position, position.uci_move(uci).unwrap()), said);
        }
    }
}
