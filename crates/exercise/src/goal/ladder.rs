//! The mate with two rooks as the book teaches it, which the engine would cut short.

use kibitz_rules::{Color, Move, Position, Role, Square};

/// White's next step up the ladder. There is none once the rooks are not both behind the king.
pub(crate) fn ladder_move(position: &Position) -> Option<Move> {
    let (king, rooks) = (position.king(Color::Black), position.pieces(Color::White, Role::Rook));
    let away = |rook: Square| rook.file().abs_diff(king.file());
    let worth = |mv: Move| {
        let (other, after) = (rooks.without(mv.from()).first()?, position.play(mv));
        let is_safe = after.legal_moves().iter().all(|&it| after.captured(it).is_none());
        let has_wall = other.rank() + 1 == king.rank();
        match (mv.from().rank(), mv.to().rank()) {
            _ if after.is_checkmate() => Some((3, 0, 0)),
            _ if !is_safe || after.is_stalemate() => None,
            (from, to) if from == to => {
                (mv.to().file() != other.file()).then(|| (0, 8 - away(mv.from()), away(mv.to())))
            }
            (_, to) if has_wall => (to == king.rank()).then_some((2, 0, 0)),
            (_, to) => (to + 1 == king.rank()).then_some((1, 0, away(mv.to()))),
        }
    };
    let are_behind = rooks.into_iter().all(|rook| rook.rank() < king.rank());
    let moves = position.legal_moves();
    let own = moves.iter().copied().filter(|mv| are_behind && rooks.has(mv.from()));
    own.filter_map(|mv| Some((worth(mv)?, mv))).max_by_key(|it| it.0).map(|it| it.1)
}
