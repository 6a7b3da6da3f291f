//! What a [`Hand`](crate::Hand) asks of the game on its board, and the answers of chess.

use kibitz_rules::{Bitboard, History, Move, Position, Role, Square, Variant};

use crate::{Mark, Objection, Scene};

pub enum Legality<M> {
    Legal(M),
    /// The move only lacks its new piece.
    NeedsPromotion,
    Refused(Objection),
}

/// A game in which pieces are moved by hand. `by_rook` is whether the player castles by tapping
/// the king and then the rook.
pub trait Rules {
    type Move;

    fn is_occupied(&self, square: Square) -> bool;

    /// The pieces of the side to move.
    fn movable(&self) -> Bitboard;

    /// There is a piece on `from`, though it may be the other side's.
    fn legality(&self, from: Square, to: Square, promotion: Option<Role>) -> Legality<Self::Move>;

    fn draw_targets(&self, from: Square, by_rook: bool, scene: &mut Scene);

    fn draw_objection(&self, _: Objection, _: &mut Scene) {}

    /// A piece that need not be picked up, so that a single tap moves it.
    fn always_held(&self) -> Option<Square> {
        None
    }

    fn is_castling(&self, _from: Square, _to: Square, _by_rook: bool) -> bool {
        false
    }

    /// Why a piece has no legal move, if it has none.
    fn why_stuck(&self, _: Square) -> Option<Objection> {
        None
    }
}

/// In Chess960 there is no other way to castle.
fn castles_by_rook(position: &Position, by_rook: bool) -> bool {
    by_rook || position.variant() == Variant::Chess960
}

impl Rules for History {
    type Move = Move;

    fn is_occupied(&self, square: Square) -> bool {
        self.position().occupied().has(square)
    }

    fn movable(&self) -> Bitboard {
        self.position().side(self.position().turn())
    }

    fn legality(&self, from: Square, to: Square, promotion: Option<Role>) -> Legality<Move> {
        if let Some(objection) = Objection::to_move(self, from, to) {
            return Legality::Refused(objection);
        }
        let position = self.position();
        let mv = match position.castling_attempt(from, to) {
            Some(wing) => position.castling_move(wing),
            None => position.find_move(from, to, promotion),
        };
        mv.map_or(Legality::NeedsPromotion, Legality::Legal)
    }

    fn draw_targets(&self, from: Square, by_rook: bool, scene: &mut Scene) {
        let position = self.position();
        for mv in position.legal_moves().iter().filter(|mv| mv.from() == from) {
            let rook = mv.castling_rook().map(|(rook, _)| rook);
            if rook != Some(mv.to()) {
                let captures = position.captured(*mv).is_some();
                scene.mark(if captures { Mark::Capture } else { Mark::Move }, mv.to());
            }
            if let Some(rook) = rook.filter(|_| castles_by_rook(position, by_rook)) {
                scene.mark(Mark::Castle, rook);
            }
        }
    }

    fn draw_objection(&self, objection: Objection, scene: &mut Scene) {
        objection.draw(self.position(), scene);
    }

    fn is_castling(&self, from: Square, to: Square, by_rook: bool) -> bool {
        let position = self.position();
        (castles_by_rook(position, by_rook) || position.role_at(to) != Some(Role::Rook))
            && self.castling_attempt(from, to).is_some()
    }

    fn why_stuck(&self, from: Square) -> Option<Objection> {
        Objection::to_piece(self, from)
    }
}
