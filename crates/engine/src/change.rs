use kibitz_rules::{Move, Piece, Position, Role, Square};

pub(crate) type PieceOnSquare = (Piece, Square);

/// What a move does to the board, for everything that is updated and not worked out afresh.
#[derive(Clone, Copy)]
pub(crate) struct BoardDelta {
    pub(crate) lifted: PieceOnSquare,
    pub(crate) dropped: PieceOnSquare,
    pub(crate) taken: Option<PieceOnSquare>,
    /// Where a castling rook was and is.
    pub(crate) rook: Option<[PieceOnSquare; 2]>,
}

impl BoardDelta {
    #[inline]
    pub(crate) fn new(position: &Position, mv: Move) -> BoardDelta {
        let (us, role) = (position.turn(), mover(position, mv));
        let target = mv.en_passant_victim().unwrap_or(mv.to());
        let rook = |square: Square| (Role::Rook.of(us), square);
        BoardDelta {
            lifted: (role.of(us), mv.from()),
            dropped: (mv.promotion().unwrap_or(role).of(us), mv.landing()),
            taken: victim(position, mv).map(|role| (role.of(!us), target)),
            rook: mv.castling_rook().map(|(from, to)| [rook(from), rook(to)]),
        }
    }
}

#[inline]
pub(crate) fn mover(position: &Position, mv: Move) -> Role {
    position.role_on(mv.from())
}

#[inline]
pub(crate) fn victim(position: &Position, mv: Move) -> Option<Role> {
    match position.side(!position.turn()).has(mv.to()) {
        true => Some(position.role_on(mv.to())),
        false => mv.en_passant_victim().map(|_| Role::Pawn),
    }
}

/// Whether a move captures or makes a queen.
#[inline]
pub(crate) fn is_noisy(position: &Position, mv: Move) -> bool {
    position.side(!position.turn()).has(mv.to())
        | mv.en_passant_victim().is_some()
        | (mv.promotion() == Some(Role::Queen))
}

/// Every piece on the board.
pub(crate) fn placed(position: &Position) -> impl Iterator<Item = PieceOnSquare> {
    position.occupied().into_iter().filter_map(|square| Some((position.piece_at(square)?, square)))
}

/// A piece on a square, as a number below [`PLACINGS`].
#[inline]
pub(crate) fn placing((piece, square): PieceOnSquare) -> usize {
    (piece.color as usize * 6 + piece.role as usize) * 64 + square.index()
}

pub(crate) const PLACINGS: usize = 2 * 6 * 64;
