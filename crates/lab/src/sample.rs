//! A labelled position in 26 bytes, as the side to move sees it: the occupied
//! squares, a nibble for each piece, and the score.

use kibitz_rules::{Bitboard, Position, Role, Square};

pub(crate) type Sample = [u8; 26];

const THEIRS: u8 = 8;

pub(crate) fn pack(position: &Position, score: i16) -> Sample {
    let us = position.turn();
    let mut sample = [0; 26];
    let occupied = us.pick(position.occupied().0, position.occupied().0.swap_bytes());
    sample[..8].copy_from_slice(&occupied.to_le_bytes());
    let on_board = |square: Square| Square::new(square.file(), us.rank(square.rank()));
    let pieces = Bitboard(occupied).into_iter().flat_map(|at| position.piece_at(on_board(at)));
    for (i, piece) in pieces.enumerate() {
        let nibble = piece.role as u8 | if piece.color == us { 0 } else { THEIRS };
        sample[8 + i / 2] |= nibble << (i % 2 * 4);
    }
    sample[24..].copy_from_slice(&score.to_le_bytes());
    sample
}

pub(crate) fn score(sample: &Sample) -> i16 {
    i16::from_le_bytes([sample[24], sample[25]])
}

/// Each piece: whether it is the mover's, its role and its square.
pub(crate) fn pieces(sample: &Sample) -> impl Iterator<Item = (bool, Role, Square)> {
    let occupied = Bitboard(u64::from_le_bytes(std::array::from_fn(|i| sample[i])));
    occupied.into_iter().take(32).enumerate().map(|(i, square)| {
        let nibble = sample[8 + i / 2] >> (i % 2 * 4);
        (nibble & THEIRS == 0, Role::ALL[usize::from(nibble & 7).min(5)], square)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packed(fen: &str, score: i16) -> Sample {
        pack(&Position::from_fen(fen).unwrap(), score)
    }

    #[test]
    fn the_bytes_are_squares_then_nibbles_then_the_score() {
        let sample = packed("7k/8/8/8/8/8/1P6/K7 w", -2);
        assert_eq!(sample[..10], [1, 2, 0, 0, 0, 0, 0, 128, 0x05, 0x0d]);
        assert_eq!((&sample[24..], score(&sample)), (&[0xfe, 0xff][..], -2));
    }

    #[test]
    fn black_sees_the_board_from_its_own_side() {
        assert_eq!(packed("k7/1p6/8/8/8/8/8/6NK b", 7), packed("6nk/8/8/8/8/8/1P6/K7 w", 7));
    }

    #[test]
    fn a_full_board_comes_back_whole() {
        let start = Position::start();
        let found: Vec<_> = pieces(&pack(&start, 0)).collect();
        assert_eq!(found.len(), 32);
        for (ours, role, square) in found {
            let color = if ours { start.turn() } else { !start.turn() };
            assert_eq!(start.piece_at(square), Some(role.of(color)));
        }
    }
}
