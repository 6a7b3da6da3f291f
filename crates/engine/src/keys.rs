//! Zobrist hashing.

use kibitz_rules::{ByColor, Position, Role, Variant};

use crate::change::{BoardDelta, PieceOnSquare, placed, placing};

/// SplitMix64's finaliser: nearby numbers give unrelated ones.
pub(crate) const fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Hashes of parts of the board. The evaluation's errors are tracked by each part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ZobristKeys {
    pub(crate) pawns: u64,
    pub(crate) pieces: ByColor<u64>,
}

impl ZobristKeys {
    pub(crate) fn new(position: &Position) -> ZobristKeys {
        let mut keys = ZobristKeys::default();
        placed(position).for_each(|placed| keys.toggle(placed));
        keys
    }

    #[inline]
    pub(crate) fn after(mut self, change: &BoardDelta) -> ZobristKeys {
        self.toggle(change.lifted);
        self.toggle(change.dropped);
        if let Some(taken) = change.taken {
            self.toggle(taken);
        } else if let Some([from, to]) = change.rook {
            self.toggle(from);
            self.toggle(to);
        }
        self
    }

    /// The hash of the whole position, whose board these keys describe.
    #[inline]
    pub(crate) fn whole(&self, position: &Position) -> u64 {
        // Rooks castle from the edge ranks and pawns pass the middle ones, so no bits collide.
        let passed = position.en_passant().map_or(0, |square| 1 << square.index());
        let rights = position.castling_rooks().0 | passed | position.turn().pick(1 << 30, 1 << 31);
        // The table's castling moves are written differently in Chess960.
        let rights = rights | u64::from(position.variant() == Variant::Chess960) << 32;
        self.pawns ^ self.pieces.0[0] ^ self.pieces.0[1] ^ scramble(rights)
    }

    #[inline]
    fn toggle(&mut self, placed: PieceOnSquare) {
        let key = scramble(placing(placed) as u64);
        let pawn_key = if placed.0.role == Role::Pawn { key } else { 0 };
        self.pawns ^= pawn_key;
        self.pieces[placed.0.color] ^= key ^ pawn_key;
    }
}
