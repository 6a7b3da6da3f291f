//! What the model is told about a position and each move: what a short search knows, and what
//! catches the eye. A change here needs the model fitted again.

use kibitz_rules::{Bitboard, Color, History, Move, Position, Role, Square, attacks};

use crate::change::{mover, victim};
use crate::search::{ScoredMove, Threats, gains, plies_to_mate};

/// There are no more different cues than this.
pub const CUES: usize = 1024;

/// Which cue, and how strongly it holds.
pub type MoveCue = (u16, f32);

/// Numbers cues in the order in which they are noted.
struct CueList {
    cues: Vec<MoveCue>,
    next: usize,
}

impl CueList {
    fn amount(&mut self, amount: f32) {
        if amount != 0.0 {
            self.cues.push((self.next as u16, amount));
        }
        self.next += 1;
    }

    fn flag(&mut self, holds: bool) {
        self.amount(f32::from(u8::from(holds)));
    }

    /// One of `kinds` exclusive cues, or none. The last stands for all beyond it.
    fn kind(&mut self, kind: impl Into<Option<usize>>, kinds: usize) {
        self.cues.extend(kind.into().map(|kind| ((self.next + kind.min(kinds - 1)) as u16, 1.0)));
        self.next += kinds;
    }
}

/// The expected share of the point.
fn chances(centipawns: i32) -> f32 {
    1.0 / (1.0 + (centipawns.clamp(-2000, 2000) as f32 / -200.0).exp())
}

/// A move's scores, from the most careless view to the most careful.
fn views(prospect: &ScoredMove) -> [i32; 6] {
    let [first, second, third, .., deepest] = prospect.scores;
    [prospect.hope, prospect.glance, first, second, third, deepest]
}

fn reach(position: &Position, square: Square) -> Bitboard {
    let attacks = |piece| attacks::of(piece, square, position.occupied());
    position.piece_at(square).map_or(Bitboard::EMPTY, attacks)
}

/// The pieces of one side that are attacked by something cheaper, or attacked and unguarded.
fn loose(position: &Position, color: Color) -> Bitboard {
    let occupied = position.occupied();
    let points = |square: Square| position.role_at(square).map_or(0, Role::points);
    let attacked = Threats::by(position, !color, occupied).all & position.side(color);
    let is_loose = |&square: &Square| {
        let takers = position.attackers(square, !color, occupied) & !position.role(Role::King);
        position.attackers(square, color, occupied).is_empty()
            || takers.into_iter().any(|taker| points(taker) < points(square))
    };
    (attacked & !position.role(Role::King)).into_iter().filter(is_loose).collect()
}

fn dearest(position: &Position, among: Bitboard) -> Option<usize> {
    among.into_iter().filter_map(|square| position.role_at(square)).map(|role| role as usize).max()
}

/// What all the moves of one position have in common.
pub struct CueContext<'a> {
    game: &'a History,
    prospects: &'a [ScoredMove],
    /// About -1 to 1 over the ratings that are played.
    skill: f32,
    best: [i32; 6],
    loose: [Bitboard; 2],
}

impl<'a> CueContext<'a> {
    pub fn new(game: &'a History, prospects: &'a [ScoredMove], rating: u16) -> CueContext<'a> {
        let best = |view: usize| prospects.iter().map(|it| views(it)[view]).max().unwrap_or(0);
        let (position, us) = (game.position(), game.position().turn());
        CueContext {
            game,
            prospects,
            skill: (f32::from(rating) - 1500.0) / 700.0,
            best: std::array::from_fn(best),
            loose: [loose(position, us), loose(position, !us)],
        }
    }

    /// The move so many half-moves ago, and the position in which it was played.
    fn ago(&self, plies: usize) -> Option<(&Position, Move)> {
        let ply = self.game.plies().checked_sub(plies)?;
        Some((&self.game.positions()[ply], self.game.moves()[ply]))
    }

    pub fn cues(&self, prospect: &ScoredMove) -> Vec<MoveCue> {
        let notes = &mut CueList { cues: Vec::with_capacity(72), next: 0 };
        let after = self.game.position().play(prospect.mv);
        self.note_setting(notes);
        self.note_scores(prospect, notes);
        self.note_refutation(prospect, &after, notes);
        self.note_shape(prospect.mv, notes);
        self.note_contact(prospect.mv, &after, notes);
        self.note_last_moves(prospect.mv, &after, notes);
        debug_assert!(notes.next <= CUES);
        std::mem::take(&mut notes.cues)
    }

    fn note_setting(&self, notes: &mut CueList) {
        let position = self.game.position();
        notes.amount(1.0);
        notes.amount(self.skill);
        notes.amount(2.0 * chances(self.best[5]) - 1.0);
        notes.amount((2.0 * chances(self.best[5]) - 1.0).powi(2));
        notes.amount(position.occupied().len() as f32 / 16.0 - 1.0);
        notes.flag(position.in_check());
        notes.kind(dearest(position, self.loose[0]), 5);
    }

    fn note_scores(&self, prospect: &ScoredMove, notes: &mut CueList) {
        for (view, (score, best)) in views(prospect).into_iter().zip(self.best).enumerate() {
            let loss = (chances(best) - chances(score)).max(0.0).sqrt();
            notes.amount(2.0 * loss);
            notes.amount(((best - score).min(1500) as f32 / 30.0).ln_1p() / 3.0);
            notes.amount(if view % 3 == 2 { loss * self.skill } else { 0.0 });
            notes.flag(score == best);
        }
        let rank = self.prospects.iter().filter(|other| other.score() > prospect.score()).count();
        notes.amount((rank as f32).ln_1p() / 3.0);
        notes.amount(((prospect.hope - prospect.glance).clamp(0, 900) as f32 / 50.0).ln_1p() / 2.0);
        let mate = plies_to_mate(prospect.score()).map(|plies| plies as usize - 1);
        notes.kind(mate.map(|plies| plies.min(4 + plies % 2)), 6);
    }

    /// People miss some answers more than others.
    fn note_refutation(&self, prospect: &ScoredMove, after: &Position, notes: &mut CueList) {
        let reply = prospect.sequel.first().filter(|_| self.best[5] - prospect.score() > 60);
        let them = after.turn();
        notes.kind(reply.map(|&reply| mover(after, reply) as usize), 6);
        notes.flag(reply.is_some_and(|reply| reply.to() == prospect.mv.to()));
        notes.flag(reply.is_some_and(|&reply| victim(after, reply).is_some()));
        notes.flag(reply.is_some_and(|it| them.rank(it.to().rank()) < them.rank(it.from().rank())));
        notes.amount(reply.map_or(0.0, |reply| f32::from(reply.from().distance(reply.to())) / 4.0));
    }

    fn note_shape(&self, mv: Move, notes: &mut CueList) {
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
    fn note_contact(&self, mv: Move, after: &Position, notes: &mut CueList) {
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

    /// Attention stays where the last moves were.
    fn note_last_moves(&self, mv: Move, after: &Position, notes: &mut CueList) {
        let (position, from, to) = (self.game.position(), mv.from(), mv.landing());
        let now = reach(after, to);
        for last in [self.ago(1), self.ago(2)] {
            let landed = last.map(|(_, last)| last.landing());
            let took = last.is_some_and(|(at, last)| at.captured(last).is_some());
            let its_reach = landed.map_or(Bitboard::EMPTY, |square| reach(position, square));
            for square in [from, to] {
                notes.kind(landed.map(|landed| usize::from(landed.distance(square))), 6);
                notes.flag(its_reach.has(square));
            }
            notes.flag(took);
            notes.flag(took && landed == Some(to));
            notes.flag(last.is_some_and(|(_, last)| last.from() == to));
            notes.flag(landed.is_some_and(|square| now.has(square)));
            notes.flag((now & its_reach & after.side(!after.turn())).any());
            notes.flag(last.is_some_and(|(at, last)| mover(at, last) == mover(position, mv)));
        }
        // A move that was passed over before will probably be passed over again.
        let was_open = |plies: &usize| {
            self.ago(*plies).is_some_and(|(at, _)| {
                let same = |square: Square| at.piece_at(square) == position.piece_at(square);
                same(from)
                    && same(mv.to())
                    && (attacks::between(from, to) & at.occupied()).is_empty()
            })
        };
        notes.kind([1, 2, 4, 8].iter().take_while(|plies| was_open(plies)).count(), 5);
        let moved = self.game.moves().iter().rev().position(|earlier| earlier.landing() == from);
        notes.kind(moved.map_or(5, |plies| (plies.max(1).ilog2() as usize).min(4)), 6);
        notes.flag(self.game.occurrences(after).next().is_some());
    }
}
