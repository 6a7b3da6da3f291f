//! Ideas inside a longer line, where the prize is not taken at once or not where it stood.

use kibitz_rules::{Position, Role};

use super::AttackingMove;
use crate::board::{advance, all, placed, reach, worth};
use crate::tactics::is_back_rank_mate;
use crate::{Motif, Placed, mate};

impl AttackingMove<'_> {
    pub(super) fn slow_trick(&self) -> Option<Motif> {
        self.back_rank()
            .or_else(|| self.deflection())
            .or_else(|| self.loose_fork())
            .or_else(|| self.threat())
            .or_else(|| self.costly_pawn())
            .or_else(|| self.check_first())
    }

    /// A capture that is a good part of what the line wins, by itself or since taking back fails.
    pub(super) fn first_capture(&self) -> Option<Motif> {
        let piece = self.taken().filter(|it| self.haul.won.contains(&it.role))?;
        let is_kept = !self.line.takes_back(self.ply + 1);
        let gain = if is_kept { piece.role.points() } else { self.before().exchange(self.mv()) };
        (2 * gain >= self.haul.gain.min(6)).then_some(Motif::Capture { piece })
    }

    /// Whether the line goes on to win that piece, wherever it has gone by then.
    fn falls(&self, piece: Placed) -> bool {
        let mut square = piece.square;
        let is_taken = self.line.moves().iter().skip(self.ply + 1).any(|mv| {
            let is_taken = mv.to() == square;
            square = if mv.from() == square { mv.to() } else { square };
            is_taken
        });
        let points = piece.role.points();
        is_taken
            && self.haul.won.iter().any(|won| won.points() == points)
            && 2 * points >= self.haul.gain.min(6)
    }

    fn back_rank(&self) -> Option<Motif> {
        let (board, square) = (self.after(), self.mv().to());
        let (king, moves) = (board.king(board.turn()), board.legal_moves());
        let is_mated = |at: Position| {
            let line = mate::forced(&at, mate::SEARCHED);
            line.is_some_and(|line| is_back_rank_mate(&line.iter().fold(at, |at, &mv| at.play(mv))))
        };
        let mut takings = moves.iter().filter(|mv| mv.to() == square && board.exchange(**mv) >= 0);
        let is_poisoned =
            self.reply()?.to() != square && takings.any(|&mv| is_mated(board.play(mv)));
        let must_block = board.in_check()
            && square.rank() == king.rank()
            && moves.iter().all(|mv| mv.from() != king && mv.to() != square);
        (advance(king, board.turn()) == 0 && (is_poisoned || must_block))
            .then_some(Motif::BackRank { king })
    }

    /// A piece is offered to a guard, which takes it and leaves its post.
    fn deflection(&self) -> Option<Motif> {
        let (reply, next) = (self.reply()?, self.next()?);
        let guard = placed(self.after(), reply.from()).filter(|_| reply.to() == self.mv().to())?;
        let square = next.mv().to();
        let has_left = reach(self.before(), guard.square).has(square)
            && !reach(next.before(), reply.to()).has(square);
        let matters = next.cashes_in() || next.fork().is_some() || next.promotion().is_some();
        (has_left && matters && square != reply.to()).then_some(Motif::Deflected { guard, square })
    }

    fn loose_fork(&self) -> Option<Motif> {
        let board = self.after();
        let by = placed(board, self.mv().to())?;
        let prongs = all(board, reach(board, by.square) & board.side(board.turn()));
        let mut targets: Vec<Placed> = prongs.filter(|&it| self.threatens(by, it)).collect();
        targets.sort_by_key(|it| -worth(it.role));
        let lost = targets.iter().position(|&it| it.role != Role::King && self.falls(it))?;
        let targets = [targets[0], *targets.get(lost.max(1))?];
        (targets[1].role != Role::Pawn || self.haul.gain <= 2)
            .then_some(Motif::Fork { by, targets })
    }

    /// A new attack on a piece that is then lost, and why it cannot just be saved.
    fn threat(&self) -> Option<Motif> {
        let (board, side) = (self.after(), self.after().turn());
        let again = board.pass()?;
        let hanging =
            || all(board, board.side(side)).filter(|it| again.winning_capture(it.square).is_some());
        let is_new = |it: &Placed| {
            reach(board, self.mv().to()).has(it.square)
                && self.before().winning_capture(it.square).is_none()
        };
        let target = hanging().filter(is_new).max_by_key(|it| worth(it.role))?;
        let pin = self.lined_up().into_iter().find(|&(by, pinned, behind)| {
            pinned == target
                && worth(behind.role) > worth(pinned.role)
                && self.threatens(by, behind)
        });
        let other = hanging().filter(|&it| it != target).max_by_key(|it| worth(it.role));
        let is_lost = self.falls(target);
        let mut flights = board.legal_moves().to_vec();
        flights.retain(|&mv| mv.from() == target.square && board.exchange(mv) >= 0);
        match (pin, other) {
            (Some((by, pinned, behind)), _) if is_lost || self.falls(behind) => {
                Some(Motif::Pin { by, pinned, behind })
            }
            (_, Some(other)) if self.falls(other) || is_lost && other.role != Role::Pawn => {
                Some(Motif::TwoThreats { target, other })
            }
            _ if !is_lost || self.line.takes_back(self.ply + 1) => None,
            _ if flights.is_empty() && target.role != Role::Pawn => {
                Some(Motif::Trapped { piece: target })
            }
            _ => self
                .later_takes(board.side(!side), target.square)
                .then_some(Motif::Pressure { target }),
        }
    }

    /// A pawn comes so near to promoting that a piece has to be given for it.
    fn costly_pawn(&self) -> Option<Motif> {
        let pawn = placed(self.after(), self.mv().to()).filter(|it| it.role == Role::Pawn)?;
        let is_near = advance(pawn.square, self.line.attacker) == 6;
        (is_near && self.haul.gain > 1).then_some(Motif::CostlyPawn { pawn: pawn.square })
    }

    fn check_first(&self) -> Option<Motif> {
        let next = self.next().filter(|next| next.cashes_in() && self.after().in_check())?;
        let target = next.taken().filter(|_| next.before().exchange(next.mv()) > 0)?;
        (placed(self.after(), target.square) == Some(target))
            .then_some(Motif::CheckFirst { target })
    }
}
