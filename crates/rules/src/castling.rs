use crate::{Color, Square};

/// The side of the board on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const ALL: [Wing; 2] = [Wing::King, Wing::Queen];

    /// The wing on which a rook stands, seen from its king.
    #[inline]
    pub(crate) const fn toward(king: Square, rook: Square) -> Wing {
        if rook.file() > king.file() { Wing::King } else { Wing::Queen }
    }

    #[inline]
    pub(crate) const fn king_from(color: Color) -> Square {
        Square::new(4, color.rank(0))
    }

    #[inline]
    pub const fn king_to(self, color: Color) -> Square {
        self.home_square(color, [6, 2])
    }

    /// In standard chess. [`Move::castling_rook`](crate::Move::castling_rook) also serves Chess960.
    #[inline]
    pub const fn rook_from(self, color: Color) -> Square {
        self.home_square(color, [7, 0])
    }

    /// In standard chess, also the square that the king crosses.
    #[inline]
    pub const fn rook_to(self, color: Color) -> Square {
        self.home_square(color, [5, 3])
    }

    #[inline]
    const fn home_square(self, color: Color, files: [u8; 2]) -> Square {
        Square::new(files[self as usize], color.rank(0))
    }
}
