//! The board as it is drawn, with the pieces to blame if the position is impossible.

use kibitz_rules::{Bitboard, Color, Piece, Role, SetupError, Square};

use super::Editor;
use crate::{Mark, Scene, Tone};

impl Editor {
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.now.setup.board, self.turn(), self.fen());
        scene.bottom = self.bottom;
        scene.movable = self.squares(|_| true);
        scene.mark_all(Mark::Selected, self.selected.into_iter().collect());
        let blamed = match self.position() {
            Ok(_) => Bitboard::EMPTY,
            Err(SetupError::KingCount(side, _)) => self.squares(|it| it == Role::King.of(side)),
            Err(SetupError::TooManyPawns(side)) => self.squares(|it| it == Role::Pawn.of(side)),
            Err(SetupError::TooManyPieces(side)) => self.squares(|it| it.color == side),
            Err(SetupError::PawnOnEdge(square)) => Bitboard::of(square),
            Err(SetupError::WaitingSideInCheck(side) | SetupError::TooManyCheckers(side)) => {
                self.draw_checks(side, &mut scene)
            }
        };
        scene.mark_all(Mark::Reason, blamed);
        scene
    }

    fn squares(&self, holds: impl Fn(Piece) -> bool) -> Bitboard {
        Square::all().filter(|&square| self.piece_at(square).is_some_and(&holds)).collect()
    }

    /// Gives the checkers.
    fn draw_checks(&self, side: Color, scene: &mut Scene) -> Bitboard {
        let checkers = self.now.setup.checkers(side);
        for king in self.squares(|piece| piece == Role::King.of(side)) {
            scene.mark(Mark::Check, king);
            checkers.into_iter().for_each(|checker| scene.arrow(checker, king, Tone::Danger));
        }
        checkers
    }
}
