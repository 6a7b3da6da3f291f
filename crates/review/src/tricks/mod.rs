//! Names the trick by which a line wins material.
//!
//! A shape on the board is not enough: each test also finds, later in the line,
//! the capture that the shape makes possible.

mod guards;
mod slow;

use kibitz_rules::{Bitboard, Move, Position, Role, Square, attacks};

use crate::board::{all, behind, placed, reach, worth};
use crate::replay::Replay;
use crate::{MaterialGain, Motif, Placed};

/// The motif of a line that wins `haul` and stops there, and the index of its key move.
pub(crate) fn name(line: &Replay, haul: &MaterialGain) -> Option<(Motif, usize)> {
    let strikes = || line.strikes().map(|ply| AttackingMove { line, ply, haul });
    let first = strikes().next()?;
    let keyed = |motif: Option<Motif>, strike: AttackingMove| Some((motif?, strike.ply));
    // A trick that lies deep and wins a mere pawn is not the point of the line.
    let (depth, slow_depth) = if haul.gain > 1 { (3, 4) } else { (2, 2) };
    let plain = first.capture();
    keyed(first.pinned_guard().filter(|_| plain.is_some()).or(plain), first)
        .or_else(|| strikes().take(depth).find_map(|strike| keyed(strike.trick(), strike)))
        .or_else(|| strikes().find_map(|strike| keyed(strike.promotion(), strike)))
        .or_else(|| keyed(first.first_capture(), first))
        .or_else(|| {
            strikes()
                .take(slow_depth)
                .find_map(|it| keyed(it.trick().or_else(|| it.slow_trick()), it))
        })
        .or_else(|| {
            let takings = strikes().filter_map(|strike| Some((strike.taken()?, strike.ply)));
            let won = takings.filter(|(piece, _)| haul.won.contains(&piece.role));
            let (piece, ply) = won.max_by_key(|(piece, _)| piece.role.points())?;
            Some((Motif::Combination { piece }, ply))
        })
}

/// One of the attacker's moves in a line.
#[derive(Clone, Copy)]
struct AttackingMove<'a> {
    line: &'a Replay,
    ply: usize,
    /// What the whole line wins.
    haul: &'a MaterialGain,
}

impl AttackingMove<'_> {
    fn mv(&self) -> Move {
        self.line.moves()[self.ply]
    }

    fn before(&self) -> &Position {
        self.line.at(self.ply)
    }

    fn after(&self) -> &Position {
        self.line.at(self.ply + 1)
    }

    fn reply(&self) -> Option<Move> {
        self.line.moves().get(self.ply + 1).copied()
    }

    fn next(&self) -> Option<Self> {
        (self.ply + 2 < self.line.moves().len())
            .then_some(AttackingMove { ply: self.ply + 2, ..*self })
    }

    fn taken(&self) -> Option<Placed> {
        self.line.captured(self.ply)?;
        placed(self.before(), self.mv().en_passant_victim().unwrap_or(self.mv().to()))
    }

    /// Whether this is a capture that is no mere trade, and is most of what the line wins.
    fn cashes_in(&self) -> bool {
        self.taken().map(|piece| piece.role.points()).is_some_and(|points| {
            self.haul.won.iter().any(|won| won.points() == points)
                && 2 * points > self.haul.gain.min(8)
        })
    }

    /// Whether one of the attacker's next two moves takes the piece now on `target`, where it
    /// stands, with a piece that is now on one of the squares `by`.
    fn later_takes(&self, by: Bitboard, target: Square) -> bool {
        let mut at = *self;
        let mut by = by;
        for _ in 0..2 {
            let (Some(reply), Some(next)) = (at.reply(), at.next()) else { break };
            if reply.from() == target {
                break;
            }
            by = by.without(reply.to());
            if next.mv().to() == target {
                return by.has(next.mv().from()) && next.cashes_in();
            }
            by = by.without(next.mv().from());
            at = next;
        }
        false
    }

    /// Whether `by` threatens `target` in earnest: it is the king, worth more, or unguarded.
    fn threatens(&self, by: Placed, target: Placed) -> bool {
        let board = self.after();
        let guards =
            board.attackers(target.square, board.turn(), board.occupied().without(by.square));
        worth(target.role) > worth(by.role) || target.role == Role::King || guards.is_empty()
    }

    /// A capture whose own exchange is all, or nearly all, that the line has to tell.
    fn capture(&self) -> Option<Motif> {
        let piece = self.taken()?;
        let over = self.line.pause(self.ply + 1);
        let is_all = over == self.line.plies()
            || self.line.gain(over) >= self.haul.gain && self.before().exchange(self.mv()) > 0;
        is_all.then_some(Motif::Capture { piece })
    }

    fn promotion(&self) -> Option<Motif> {
        self.mv().promotion().map(|_| Motif::Promotion { square: self.mv().to() })
    }

    fn trick(&self) -> Option<Motif> {
        self.pinned_guard()
            .or_else(|| self.fork())
            .or_else(|| self.discovery())
            .or_else(|| self.skewer())
            .or_else(|| self.pin())
            .or_else(|| self.trap())
            .or_else(|| self.in_between())
            .or_else(|| self.lost_guard())
            .or_else(|| self.mate_threat())
    }

    fn fork(&self) -> Option<Motif> {
        let board = self.after();
        let by = placed(board, self.mv().to())?;
        let pieces = reach(board, by.square) & board.side(board.turn());
        // A pawn is a prong only where a pawn is all that is at stake.
        let counts = |target: &Placed| target.role != Role::Pawn || self.haul.gain == 1;
        let targets = || all(board, pieces).filter(counts).filter(|&it| self.threatens(by, it));
        let lost = targets().find(|it| self.later_takes(Bitboard::of(by.square), it.square))?;
        let other = targets().filter(|&it| it != lost).max_by_key(|it| worth(it.role))?;
        let targets =
            if worth(lost.role) > worth(other.role) { [lost, other] } else { [other, lost] };
        Some(Motif::Fork { by, targets })
    }

    fn discovery(&self) -> Option<Motif> {
        let mv = self.mv();
        self.slider_attacks().into_iter().find_map(|(by, target)| {
            let uncovered = attacks::between(by.square, target.square).has(mv.from());
            if !uncovered || by.square == mv.to() || target.role == Role::Pawn && self.haul.gain > 1
            {
                return None;
            }
            // Either the target is lost, or saving it lets the piece that moved run riot.
            let diverts = self.threatens(by, target)
                && self.reply().is_some_and(|reply| reply.to() != mv.to())
                && (self.cashes_in()
                    || self.next().is_some_and(|it| it.mv().from() == mv.to() && it.cashes_in()));
            let wins = diverts || self.later_takes(Bitboard::of(by.square), target.square);
            wins.then_some(Motif::Discovered { by, target })
        })
    }

    fn skewer(&self) -> Option<Motif> {
        let reply = self.reply()?;
        self.lined_up().into_iter().find_map(|(by, front, behind)| {
            let wins = by.square == self.mv().to()
                && worth(front.role) > worth(behind.role)
                && behind.role != Role::Pawn
                && reply.from() == front.square
                && self.later_takes(Bitboard::of(by.square), behind.square);
            wins.then_some(Motif::Skewer { by, front, behind })
        })
    }

    fn pin(&self) -> Option<Motif> {
        let (board, attacker, to) = (self.after(), self.line.attacker, self.mv().to());
        self.lined_up().into_iter().find_map(|(by, pinned, behind)| {
            let holds = worth(behind.role) > worth(pinned.role).max(worth(by.role));
            // A piece that could legally leave is often lost for another reason, such as too
            // few guards. The pin gets the credit only when something cheaper attacks it.
            let is_cheaper = board.role_at(to).is_some_and(|role| worth(role) < worth(pinned.role));
            let matters = behind.role == Role::King || is_cheaper;
            // The key move makes the pin, or brings another attacker against the pinned piece.
            let presses = board.attackers(pinned.square, attacker, board.occupied()).has(to);
            let pinner = Bitboard::of(by.square);
            let wins = self.later_takes(board.side(attacker), pinned.square)
                || self.later_takes(pinner, behind.square)
                || self.takes_pinner(by, pinned);
            (holds && matters && presses && wins && pinned.role != Role::Pawn)
                .then_some(Motif::Pin { by, pinned, behind })
        })
    }

    /// The pinned piece gives itself up for the cheaper piece that pins it.
    fn takes_pinner(&self, by: Placed, pinned: Placed) -> bool {
        self.reply().is_some_and(|reply| (reply.from(), reply.to()) == (pinned.square, by.square))
            && worth(pinned.role) > worth(by.role)
            && self.next().is_some_and(|next| next.mv().to() == by.square)
    }

    fn pinned_guard(&self) -> Option<Motif> {
        let (board, square) = (self.after(), self.mv().to());
        let guards = board.attackers(square, board.turn(), board.occupied());
        // The pin matters only if taking would otherwise have paid.
        let taken = self.taken().map_or(0, |piece| piece.role.points());
        let at_stake = board.role_at(square)?.points() >= taken;
        let is_safe = board.legal_moves().iter().all(|mv| mv.to() != square);
        let wins = self.cashes_in() || self.fork().is_some();
        self.lined_up().into_iter().find_map(|(by, pinned, behind)| {
            let held = behind.role == Role::King && guards.has(pinned.square);
            (held && at_stake && is_safe && wins && by.square != square)
                .then_some(Motif::PinnedGuard { by, pinned, behind, square })
        })
    }

    /// Each of the attacker's bishops, rooks and queens with each piece that it attacks.
    fn slider_attacks(&self) -> Vec<(Placed, Placed)> {
        let (board, attacker) = (self.after(), self.line.attacker);
        let mut pairs = Vec::new();
        for by in all(board, board.side(attacker)).filter(|it| it.role.slides()) {
            let targets = reach(board, by.square) & board.side(!attacker);
            pairs.extend(all(board, targets).map(|target| (by, target)));
        }
        pairs
    }

    /// Those attacks where a second enemy piece stands behind the first.
    fn lined_up(&self) -> Vec<(Placed, Placed, Placed)> {
        let through = |(by, front): (Placed, Placed)| {
            Some((by, front, behind(self.after(), by.square, front.square)?))
        };
        self.slider_attacks().into_iter().filter_map(through).collect()
    }
}
