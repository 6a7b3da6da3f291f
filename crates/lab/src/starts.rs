//! Random positions from which to play training games.

use fastrand::Rng;
use kibitz_rules::{Bitboard, Color, Position, Role, Setup, Square};

/// Plays random moves, mostly of the kind that gives nothing away.
pub(crate) fn wander(from: Position, plies: u8, rng: &mut Rng) -> Position {
    (0..plies).fold(from, |position, _| {
        let moves = position.legal_moves();
        let tries = if rng.u8(..8) == 0 { 1 } else { 4 };
        let mut chosen = None;
        for _ in 0..tries {
            chosen = rng.choice(moves.iter().copied());
            if chosen.is_some_and(|mv| position.exchange(mv) >= 0) {
                break;
            }
        }
        chosen.map_or(position, |mv| position.play(mv))
    })
}

pub(crate) fn opening(rng: &mut Rng) -> Position {
    wander(Position::start(), rng.u8(4..11), rng)
}

pub(crate) fn chess960(rng: &mut Rng) -> Position {
    wander(Position::chess960(rng.u16(..960)).unwrap_or(Position::start()), rng.u8(2..7), rng)
}

pub(crate) fn ending(rng: &mut Rng) -> Position {
    scatter(rng.u8(..6), rng.u8(..3), true, rng)
}

pub(crate) fn pawn_ending(rng: &mut Rng) -> Position {
    scatter(rng.u8(1..7), 0, false, rng)
}

/// Two kings and about so many pawns and pieces a side, anywhere.
fn scatter(pawns: u8, pieces: u8, uneven: bool, rng: &mut Rng) -> Position {
    use Role::{Bishop, Knight, Queen, Rook};
    loop {
        let turn = Color::ALL[rng.usize(..2)];
        let mut setup =
            Setup { board: [None; 64], turn, castling_rooks: Bitboard::EMPTY, ..Setup::start() };
        for color in Color::ALL {
            for _ in 0..pawns + rng.u8(..2) {
                let rank = color.rank(rng.u8(1..7).min(rng.u8(1..7)));
                setup.board[Square::new(rng.u8(..8), rank).index()] = Some(Role::Pawn.of(color));
            }
            for _ in 0..pieces + u8::from(uneven && rng.u8(..4) == 0) {
                let role = [Knight, Knight, Bishop, Bishop, Rook, Rook, Queen][rng.usize(..7)];
                setup.board[rng.usize(..64)] = Some(role.of(color));
            }
            setup.board[rng.usize(..64)] = Some(Role::King.of(color));
        }
        // Stockfish may crash on a check that no move could have given.
        if let Some(position) = setup.validate().ok().filter(|position| !position.in_check()) {
            return position;
        }
    }
}
