//! Tricks that leave a piece without a guard, a square or the time to move.

use kibitz_rules::{Bitboard, Role};

use super::AttackingMove;
use crate::board::{all, officers, placed, reach};
use crate::{Motif, Placed, mate};

impl AttackingMove<'_> {
    pub(super) fn trap(&self) -> Option<Motif> {
        let board = self.after();
        let again = board.pass()?;
        let moves = board.legal_moves();
        let is_trapped = |piece: &Placed| {
            let mut escapes = moves.iter().filter(|mv| mv.from() == piece.square);
            // A pinned piece cannot leave either, but that has its own name.
            let room = reach(board, piece.square) & !board.side(board.turn());
            again.winning_capture(piece.square).is_some()
                && escapes.clone().count() == room.len()
                && escapes.all(|&mv| board.exchange(mv) < 0)
                && self.hunts_down(*piece)
        };
        let piece = all(board, officers(board, board.turn())).find(is_trapped)?;
        Some(Motif::Trapped { piece })
    }

    /// Whether one of the attacker's next two moves wins that piece, wherever it has gone.
    fn hunts_down(&self, piece: Placed) -> bool {
        let mut square = piece.square;
        let mut strikes = std::iter::successors(Some(*self), AttackingMove::next).take(2);
        strikes.any(|strike| {
            let fled = strike.reply().filter(|reply| reply.from() == square);
            square = fled.map_or(square, |reply| reply.to());
            strike.next().is_some_and(|next| next.mv().to() == square && next.cashes_in())
        })
    }

    /// A check or capture slipped in before taking back.
    pub(super) fn in_between(&self) -> Option<Motif> {
        let last = self.ply.checked_sub(1)?;
        let square = self.line.moves()[last].to();
        self.line.captured(last)?;
        self.before().winning_capture(square)?;
        let is_forcing = self.after().in_check() || self.taken().is_some();
        let waits = self.mv().to() != square && self.reply()?.from() != square;
        (is_forcing && waits && self.next()?.mv().to() == square)
            .then_some(Motif::InBetween { square })
    }

    /// The next move wins a piece that was guarded until this one.
    pub(super) fn lost_guard(&self) -> Option<Motif> {
        let (next, reply, before) = (self.next()?, self.reply()?, self.before());
        let target = next.taken().filter(|_| next.cashes_in())?;
        let stood_there = placed(before, target.square) == Some(target)
            && ![self.mv().to(), reply.to()].contains(&target.square);
        let was_safe = before.winning_capture(target.square).is_none();
        if !stood_there || !was_safe || next.before().exchange(next.mv()) <= 0 {
            return None;
        }
        let guards = before.attackers(target.square, !before.turn(), before.occupied());
        if guards.has(self.mv().to()) {
            return Some(Motif::RemovedGuard { guard: self.taken()?, target });
        }
        let guard = placed(before, reply.from()).filter(|it| guards.has(it.square))?;
        if reach(next.before(), reply.to()).has(target.square) {
            return None;
        }
        if reply.to() == self.mv().to() {
            return self.taken().map(|_| Motif::Overloaded { guard, target });
        }
        let is_attacked = reach(self.after(), self.mv().to()) & Bitboard::of(guard.square);
        (is_attacked.any() && guard.role != Role::Pawn)
            .then_some(Motif::DrivenOff { guard, target })
    }

    pub(super) fn mate_threat(&self) -> Option<Motif> {
        let next = self.next()?;
        let pays = next.cashes_in() || next.next().is_some_and(|it| it.cashes_in());
        let mate = mate::threatened(self.after()).filter(|_| pays)?;
        let is_stopped_by_force = self.reply()?.to() == self.mv().to();
        (!is_stopped_by_force).then_some(Motif::MateThreat { mate })
    }
}
