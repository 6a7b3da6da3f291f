//! Chess960: its 960 starts, and castling with the king and rooks anywhere on the home rank.

use crate::{Bitboard, Color, FenError, Move, Position, Role, Setup, Square, Wing, attacks};

/// The rules in force. They differ only in castling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Variant {
    #[default]
    Standard,
    /// Castling is written, and played on the board, as the king onto its own rook.
    Chess960,
}

impl Variant {
    pub const ALL: [Variant; 2] = [Variant::Standard, Variant::Chess960];

    pub fn name(self) -> &'static str {
        ["standard", "chess960"][self as usize]
    }

    /// As standard chess, it still recognises a Shredder-FEN.
    pub fn read_fen(self, fen: &str) -> Result<Position, FenError> {
        match self {
            Variant::Standard => Position::from_fen(fen),
            Variant::Chess960 => Position::from_fen_as(fen, self),
        }
    }
}

/// The knights' places among the five squares that the bishops and queen leave.
const KNIGHTS: [[usize; 2]; 10] =
    [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]];

fn home_rank(number: usize) -> [Role; 8] {
    let mut roles = vec![Role::Rook, Role::King, Role::Rook];
    for place in KNIGHTS[number / 96] {
        roles.insert(place, Role::Knight);
    }
    roles.insert(number / 16 % 6, Role::Queen);
    let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
    roles.insert(light.min(dark), Role::Bishop);
    roles.insert(light.max(dark), Role::Bishop);
    std::array::from_fn(|file| roles[file])
}

impl Position {
    /// A Chess960 start by its usual number, from 0 to 959. Number 518 is the standard array.
    ///
    /// ```
    /// # use kibitz_rules::Position;
    /// let start = Position::chess960(0).unwrap();
    /// assert_eq!(start.fen(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    /// assert_eq!(start.chess960_number(), Some(0));
    /// ```
    pub fn chess960(number: u16) -> Option<Position> {
        let setup = (number < 960).then(|| Setup::with_home_rank(home_rank(number.into())))?;
        Some(setup.build(Variant::Chess960))
    }

    /// The number of the Chess960 start that this is. `None` in standard chess.
    pub fn chess960_number(&self) -> Option<u16> {
        let files = |role| self.pieces(Color::White, role).into_iter().map(Square::file);
        let bishop = |parity| files(Role::Bishop).find(|file| file % 2 == parity);
        let bishops = u16::from(bishop(1)? / 2 + bishop(0)? / 2 * 4);
        (bishops..960).step_by(16).find(|&number| Position::chess960(number) == Some(*self))
    }

    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The rook with which a side still has the right to castle on that wing.
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let rooks = self.castling & self.side(color);
        rooks.into_iter().find(|&rook| Wing::toward(self.king(color), rook) == wing)
    }

    /// The mover's castling on that wing, if it is legal.
    pub fn castling_move(&self, wing: Wing) -> Option<Move> {
        self.legal_moves().iter().copied().find(|mv| mv.castling() == Some(wing))
    }

    #[cold]
    pub(crate) fn chess960_castling(&self, wing: Wing) -> Option<Move> {
        let (us, king) = (self.turn, self.king(self.turn));
        let rook = self.castling_rook(us, wing)?;
        let path = |from: Square, to: Square| -> Bitboard { attacks::between(from, to).with(to) };
        let kings_path = path(king, wing.king_to(us));
        let others = self.occupied().without(king).without(rook);
        let clear = ((kings_path | path(rook, wing.rook_to(us))) & others).is_empty();
        let safe = |square: Square| self.attackers(square, !us, others).is_empty();
        (clear && !self.in_check() && kings_path.into_iter().all(safe))
            .then(|| Move::castle_onto(king, rook))
    }
}
