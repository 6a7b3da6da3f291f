//! Cues from what a move looks like on the board.

use kibitz_rules::{Bitboard, Color, Move, Position, Role, Square, attacks};

use super::{CueContext, CueList, dearest, loose, reach};
use crate::change::{mover, victim};
use crate::search::gains;

fn cheapest_attacker(position: &Position, square: Square, color: Color) -> Option<usize> {
    let attackers = position.attackers(square, color, position.occupied());
    Role::ALL.into_iter().position(|role| (attackers & position.role(role)).any())
}

impl CueContext<'_> {
    pub(super) fn note_shape(&self, mv: Move, notes: &mut CueList) {
        let position = self.game.position();
        let (us, role) = (position.turn(), mover(position, mv) as usize);
        let (from, to) = (mv.from(), mv.landing());
        let [from_rank, to_rank] = [from, to].map(|square| usize::from(us.rank(square.rank())));
        let pieces = (position.occupied() & !position.role(Role::Pawn)).len();
        let stage = usize::from(self.game.plies() > 20 || pieces < 14) + usize::from(pieces < 9);
        notes.kind((role * 8 + to_rank) * 8 + usize::from(to.file()), 6 * 64);
        notes.kind(role * 8 + from_rank, 48);
        notes.kind(role * 8 + usize::from(from.file()), 48);
        notes.kind(role * 3 + stage, 18);
        notes.kind(role * 5 + (to_rank + 2).saturating_sub(from_rank).min(4), 30);
        notes.kind(usize::from(from.distance(to)), 7);
        notes.kind(victim(position, mv).map(|victim| role * 5 + victim as usize), 30);
        notes.kind(mv.promotion().map(|role| usize::from(role == Role::Queen)), 2);
        notes.kind(mv.castling().map(|wing| wing as usize), 2);
        notes.flag(position.castling_rooks().has(from));
        notes.flag(
            from == position.king(us) && (position.castling_rooks() & position.side(us)).any(),
        );
        for king in [position.king(us), position.king(!us)] {
            notes.kind(usize::from(to.distance(king)), 7);
            notes.amount((f32::from(to.distance(king)) - f32::from(from.distance(king))) / 2.0);
        }
        let blockers = position.pieces(!us, Role::Pawn).into_iter().filter(|pawn| {
            pawn.file().abs_diff(to.file()) <= 1 && usize::from(us.rank(pawn.rank())) > to_rank
        });
        notes.flag(role == Role::Pawn as usize && blockers.count() == 0);
        let pawns_on_file = position.role(Role::Pawn) & Bitboard::file(to.file());
        notes.flag(role == Role::Rook as usize && (pawns_on_file & position.side(us)).is_empty());
    }

    /// What the piece attacks, guards and escapes.
    pub(super) fn note_contact(&self, mv: Move, after: &Position, notes: &mut CueList) {
        let (position, us) = (self.game.position(), !after.turn());
        let (from, to, role) = (mv.from(), mv.landing(), mover(position, mv) as usize);
        let attacked = |at: &Position, square, by| at.attackers(square, by, at.occupied()).any();
        let steps = [-400, -150, 0, 50, 250].into_iter();
        notes.kind(steps.take_while(|&least| gains(position, mv, least)).count(), 6);
        notes.kind(after.in_check().then_some(role), 6);
        notes.kind(self.loose[0].has(from).then_some(role), 6);
        notes.flag(self.loose[1].has(to));
        for (at, square) in [(position, from), (after, to)] {
            let [enemy, friend] = [!us, us].map(|by| usize::from(attacked(at, square, by)));
            notes.kind(2 * enemy + friend, 4);
        }
        let (before, now) = (reach(position, from), reach(after, to));
        let targets = now & !before & after.side(!us);
        notes.kind(dearest(after, targets & !after.role(Role::King)), 5);
        notes.flag(targets.several());
        notes.amount((now.len() as f32 - before.len() as f32) / 8.0);
        notes.amount((now & attacks::king(after.king(!us))).len() as f32 / 2.0);
        notes.flag((now & self.loose[0].without(from)).any());
        let (ours, theirs) = (loose(after, us), loose(after, !us));
        notes.flag(ours.has(to));
        notes.kind(dearest(after, ours & self.loose[0]), 5);
        notes.kind(dearest(after, ours.without(to) & !self.loose[0]), 5);
        notes.kind(dearest(position, self.loose[0].without(from) & !ours), 5);
        notes.kind(dearest(after, theirs & !self.loose[1]), 5);
        let piece = mover(position, mv).of(us);
        let behind = attacks::of(piece, to, after.occupied() & !(now & after.side(!us))) & !now;
        notes.kind(dearest(after, behind & after.side(!us)), 6);
    }

    /// Which pieces it meets, and what it does for the rest of its side.
    pub(super) fn note_company(&self, mv: Move, after: &Position, notes: &mut CueList) {
        let (position, us) = (self.game.position(), !after.turn());
        let (from, to, role) = (mv.from(), mv.landing(), mover(position, mv) as usize);
        let met = reach(after, to) & !reach(position, from) & !after.role(Role::King);
        let [targets, wards] = [!us, us].map(|color| met & after.side(color));
        for pieces in [targets, wards] {
            notes.kind(dearest(after, pieces).map(|other| role * 5 + other), 30);
        }
        let count = |square, color| after.attackers(square, color, after.occupied()).len();
        let pressure = |target| (count(target, us) + 2).saturating_sub(count(target, !us));
        notes.kind(targets.into_iter().map(pressure).max(), 4);
        notes.flag(wards.into_iter().any(|ward| count(ward, !us) > 0));
        for (at, square) in [(position, from), (after, to)] {
            notes.kind(cheapest_attacker(at, square, !us).map(|other| role * 6 + other), 36);
        }
        notes.kind(cheapest_attacker(after, to, us), 6);
        let [(was, was_hit), (is, is_hit)] = [position, after].map(|at| {
            let others = at.side(us).without(from).without(to).into_iter().map(|it| reach(at, it));
            others.fold((0, Bitboard::EMPTY), |(count, all), own| (count + own.len(), all | own))
        });
        notes.amount((is as f32 - was as f32) / 4.0);
        notes.flag((is_hit & !was_hit & after.side(!us)).any());
        notes.amount(reach(position, from).len() as f32 / 8.0);
    }

    /// Where it lands among the kings and pawns.
    pub(super) fn note_structure(&self, mv: Move, after: &Position, notes: &mut CueList) {
        let (position, us) = (self.game.position(), !after.turn());
        let (to, role) = (mv.landing(), mover(position, mv));
        for king in [position.king(us), position.king(!us)] {
            notes.kind(role as usize * 4 + usize::from(to.file().abs_diff(king.file())).min(3), 24);
        }
        let file = Bitboard::file(to.file()).without(to);
        let [ours, theirs] = [us, !us].map(|it| (after.pieces(it, Role::Pawn) & file).any());
        notes.kind(role as usize * 4 + 2 * usize::from(ours) + usize::from(theirs), 24);
        let ahead = Bitboard::of(to).forward(us).first().and_then(|it| after.piece_at(it));
        let sort =
            ahead.map(|it| 2 * usize::from(it.role == Role::Pawn) + usize::from(it.color == us));
        notes.kind(sort, 4);
        let opposite = Square::new(to.file(), 7 - to.rank());
        notes.flag(position.piece_at(opposite) == Some(role.of(!us)));
    }
}
