use std::fmt::{self, Write};
use std::ops::{Deref, DerefMut};

use crate::{Color, Role, Square, Wing};

/// A move in 16 bits. Castling is the king's move of two squares, or in Chess960 onto its rook.
///
/// It displays as UCI, and means something only in the position that gave it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

/// Kinds 1 to 4 are promotions, numbered as their [`Role`].
const EN_PASSANT: u16 = 5;
const CASTLE: u16 = 6;
const CASTLE_ONTO_ROOK: u16 = 7;

impl Move {
    #[inline]
    const fn pack(from: Square, to: Square, kind: u16) -> Move {
        Move(from.index() as u16 | (to.index() as u16) << 6 | kind << 12)
    }

    #[inline]
    pub(crate) const fn plain(from: Square, to: Square) -> Move {
        Move::pack(from, to, 0)
    }

    #[inline]
    pub(crate) const fn promoting(from: Square, to: Square, role: Role) -> Move {
        Move::pack(from, to, role as u16)
    }

    #[inline]
    pub(crate) const fn en_passant(from: Square, to: Square) -> Move {
        Move::pack(from, to, EN_PASSANT)
    }

    #[inline]
    pub(crate) const fn castle(color: Color, wing: Wing) -> Move {
        Move::pack(Wing::king_from(color), wing.king_to(color), CASTLE)
    }

    #[inline]
    pub(crate) const fn castle_onto(king: Square, rook: Square) -> Move {
        Move::pack(king, rook, CASTLE_ONTO_ROOK)
    }

    #[inline]
    pub const fn from(self) -> Square {
        Square::from_index(self.0 as usize)
    }

    #[inline]
    pub const fn to(self) -> Square {
        Square::from_index(self.0 as usize >> 6)
    }

    /// Where the piece ends up. It differs from [`Move::to`] only when castling in Chess960.
    #[inline]
    pub const fn landing(self) -> Square {
        match self.castling() {
            Some(wing) => wing.king_to(self.castler()),
            None => self.to(),
        }
    }

    #[inline]
    pub const fn promotion(self) -> Option<Role> {
        match self.0 >> 12 {
            kind @ 1..=4 => Some(Role::ALL[kind as usize]),
            _ => None,
        }
    }

    /// Where the pawn stands that this move takes en passant.
    #[inline]
    pub fn en_passant_victim(self) -> Option<Square> {
        (self.0 >> 12 == EN_PASSANT).then(|| Square::new(self.to().file(), self.from().rank()))
    }

    #[inline]
    pub const fn castling(self) -> Option<Wing> {
        match self.0 >> 12 {
            CASTLE | CASTLE_ONTO_ROOK => Some(Wing::toward(self.from(), self.to())),
            _ => None,
        }
    }

    /// Where a castling rook comes from and goes to. In Chess960 the two may be the same.
    #[inline]
    pub fn castling_rook(self) -> Option<(Square, Square)> {
        let (wing, us) = (self.castling()?, self.castler());
        let from = if self.0 >> 12 == CASTLE { wing.rook_from(us) } else { self.to() };
        Some((from, wing.rook_to(us)))
    }

    #[inline]
    const fn castler(self) -> Color {
        if self.from().rank() == 0 { Color::White } else { Color::Black }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from(), self.to())?;
        match self.promotion() {
            Some(role) => f.write_char(role.letter().to_ascii_lowercase()),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Above the most moves known for any arrangement of pieces, which is 271.
const CAPACITY: usize = 288;

/// The moves of one position, without allocation.
#[derive(Clone)]
pub struct MoveList {
    moves: [Move; CAPACITY],
    len: usize,
}

impl MoveList {
    #[inline]
    pub(crate) const fn new() -> MoveList {
        MoveList { moves: [Move(0); CAPACITY], len: 0 }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub(crate) fn push(&mut self, mv: Move) {
        self.moves[self.len] = mv;
        self.len += 1;
    }
}

impl Default for MoveList {
    fn default() -> MoveList {
        MoveList::new()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.len]
    }
}
