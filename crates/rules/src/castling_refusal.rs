//! When a king's move means castling, and why that is refused.

use crate::refusal::{Checked, blame};
use crate::{Color, History, Position, Refusal, Role, Square, Variant, Wing, attacks};

impl Position {
    /// The castling that is meant when the king, on its home square, is sent to its castled square
    /// or onto its own rook in a corner. In Chess960 it is the king sent onto a rook that still has
    /// the right. It may be illegal.
    pub fn castling_attempt(&self, from: Square, to: Square) -> Option<Wing> {
        let us = self.turn();
        let onto_rook = self.pieces(us, Role::Rook).has(to);
        let meant = |&wing: &Wing| match self.variant() {
            Variant::Standard => {
                from == Wing::king_from(us)
                    && (to == wing.king_to(us) || onto_rook && to == wing.rook_from(us))
            }
            Variant::Chess960 => self.castling_rook(us, wing) == Some(to),
        };
        Wing::ALL.into_iter().filter(|_| from == self.king(us)).find(meant)
    }
}

impl History {
    /// As [`Position::castling_attempt`], and also a king that is sent onto a rook on its starting
    /// square after the right has gone. [`History::explain`] gives these a castling reason.
    pub fn castling_attempt(&self, from: Square, to: Square) -> Option<Wing> {
        let (position, us) = (self.position(), self.position().turn());
        let onto_rook = from == position.king(us) && position.pieces(us, Role::Rook).has(to);
        let lost = Wing::ALL.into_iter().find(|&wing| self.rook_home(us, wing) == Some(to));
        position.castling_attempt(from, to).or(lost.filter(|_| onto_rook))
    }

    fn rook_home(&self, us: Color, wing: Wing) -> Option<Square> {
        let start = self.start();
        match start.variant() {
            Variant::Standard => Some(wing.rook_from(us)),
            Variant::Chess960 => start.castling_rook(us, wing).or(start.outer_rook(us, wing)),
        }
    }

    pub(crate) fn check_castling(&self, us: Color, wing: Wing) -> Checked {
        let position = self.position();
        let Some(rook) = position.castling_rook(us, wing) else {
            return Err(self.lost_right(us, wing));
        };
        let (king, occupied) = (position.king(us), position.occupied());
        let (landing, rook_landing) = (wing.king_to(us), wing.rook_to(us));
        let others = occupied.without(king).without(rook);
        let crossed = attacks::between(king, landing);
        let needed = (crossed | attacks::between(rook, rook_landing)).with(landing);
        blame(needed.with(rook_landing) & others, king, |blocker| Refusal::CastleBlocked {
            blocker,
        })?;
        blame(position.checkers(), king, |attacker| Refusal::CastleInCheck { attacker })?;
        for crossed in crossed {
            blame(position.attackers(crossed, !us, occupied), crossed, |attacker| {
                Refusal::CastleThroughCheck { attacker, crossed }
            })?;
        }
        // In Chess960 the rook may have been all that shielded the king's new square.
        blame(position.attackers(landing, !us, others.with(rook_landing)), landing, |attacker| {
            Refusal::CastleIntoCheck { attacker, landing }
        })
    }

    fn lost_right(&self, us: Color, wing: Wing) -> Refusal {
        let start = self.start();
        let began_away =
            start.variant() == Variant::Standard && start.king(us) != Wing::king_from(us);
        let rook_stands = |position: &Position| {
            self.rook_home(us, wing).is_some_and(|home| position.pieces(us, Role::Rook).has(home))
        };
        if began_away || self.steps().any(|(position, mv)| mv.from() == position.king(us)) {
            Refusal::CastleKingMoved
        } else if self.positions().iter().any(|at| rook_stands(at) != rook_stands(start)) {
            Refusal::CastleRookMoved
        } else {
            Refusal::CastleNoRight
        }
    }
}
