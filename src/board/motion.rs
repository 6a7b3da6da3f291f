//! What slides where, found by comparing two positions. Castling, take-backs
//! and steps through a game therefore need no cases of their own.

use kibitz_board::Placement;
use kibitz_rules::{Bitboard, Piece, Role, Square};

/// More changes than this is a jump to another position, not a move or two.
const MOST_SLIDES: usize = 4;

pub(super) fn differences(before: &Placement, after: &Placement) -> Bitboard {
    Square::all().filter(|square| before[square.index()] != after[square.index()]).collect()
}

/// Each piece that has moved, as its old and its new square.
pub(super) fn slides(before: &Placement, after: &Placement) -> Vec<(Square, Square)> {
    let changed = differences(before, after);
    let arrived: Vec<_> =
        changed.into_iter().filter_map(|to| Some((to, after[to.index()]?))).collect();
    if arrived.len() > MOST_SLIDES {
        return Vec::new();
    }
    let mut left = changed;
    let origin = |(to, piece): (Square, Piece)| {
        let nearest = |piece: Piece, among: Bitboard| {
            let held = among.into_iter().filter(|from| before[from.index()] == Some(piece));
            held.min_by_key(|from| from.distance(to))
        };
        let pawns =
            (to.rank() == piece.color.rank(7)).then(|| left & Bitboard::rank(piece.color.rank(6)));
        let from = nearest(piece, left).or_else(|| nearest(Role::Pawn.of(piece.color), pawns?))?;
        left = left.without(from);
        Some((from, to))
    };
    arrived.into_iter().filter_map(origin).collect()
}

#[cfg(test)]
mod tests {
    use kibitz_rules::Position;
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    fn slides_of(fen: &str, uci: &str) -> String {
        let before = Position::from_fen(fen).unwrap();
        let after = before.play(before.uci_move(uci).unwrap());
        format!("{:?}", slides(&before.setup().board, &after.setup().board))
    }

    #[wasm_bindgen_test(unsupported = test)]
    fn castling_slides_both_pieces() {
        assert_eq!(slides_of("4k3/8/8/8/8/8/8/4K2R w K", "e1g1"), "[(h1, f1), (e1, g1)]");
    }

    #[wasm_bindgen_test(unsupported = test)]
    fn a_new_queen_slides_from_where_the_pawn_stood() {
        assert_eq!(slides_of("1r2k3/P7/8/8/8/8/8/4K3 w", "a7b8q"), "[(a7, b8)]");
    }
}
