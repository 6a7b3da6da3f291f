//! Cues from the short search.

use kibitz_rules::{Move, Position};

use super::{CueContext, CueList, chances, views};
use crate::change::{mover, victim};
use crate::search::{ScoredMove, gains, plies_to_mate};

/// Centipawns, on a scale from 0 to a little over 1.
fn magnitude(centipawns: i32) -> f32 {
    (centipawns.clamp(0, 1500) as f32 / 30.0).ln_1p() / 3.0
}

/// The same for a number of moves.
fn multitude(moves: usize) -> f32 {
    (moves as f32).ln_1p() / 3.0
}

impl CueContext<'_> {
    pub(super) fn note_scores(&self, prospect: &ScoredMove, notes: &mut CueList) {
        for (view, (score, best)) in views(prospect).into_iter().zip(self.best).enumerate() {
            let loss = (chances(best) - chances(score)).max(0.0).sqrt();
            notes.amount(2.0 * loss);
            notes.amount(magnitude(best - score));
            notes.amount(if view % 3 == 2 { loss * self.skill } else { 0.0 });
            notes.flag(score == best);
        }
        let rank = self.prospects.iter().filter(|other| other.score() > prospect.score()).count();
        notes.amount(multitude(rank));
        notes.amount(((prospect.hope - prospect.glance).clamp(0, 900) as f32 / 50.0).ln_1p() / 2.0);
        let mate = plies_to_mate(prospect.score()).map(|plies| plies as usize - 1);
        notes.kind(mate.map(|plies| plies.min(4 + plies % 2)), 6);
    }

    /// People miss some answers more than others.
    pub(super) fn note_refutation(
        &self,
        prospect: &ScoredMove,
        after: &Position,
        notes: &mut CueList,
    ) {
        let reply = prospect.sequel.first().filter(|_| self.best[5] - prospect.score() > 60);
        let them = after.turn();
        notes.kind(reply.map(|&reply| mover(after, reply) as usize), 6);
        notes.flag(reply.is_some_and(|reply| reply.to() == prospect.mv.to()));
        notes.flag(reply.is_some_and(|&reply| victim(after, reply).is_some()));
        notes.flag(reply.is_some_and(|it| them.rank(it.to().rank()) < them.rank(it.from().rank())));
        notes.amount(reply.map_or(0.0, |reply| f32::from(reply.from().distance(reply.to())) / 4.0));
    }

    /// How the move stands among the others. People choose a piece or a square, and then the move.
    pub(super) fn note_rivals(&self, prospect: &ScoredMove, notes: &mut CueList) {
        let (all, mv, best) = (self.prospects, prospect.mv, self.best[5]);
        for end in [Move::from, Move::to] {
            let kin = || all.iter().filter(|it| end(it.mv) == end(mv)).map(ScoredMove::score);
            let top = kin().max().unwrap_or(best);
            notes.amount(magnitude(best - top));
            notes.amount(magnitude(top - prospect.score()));
            notes.amount(multitude(kin().filter(|&score| score > top - 80).count()));
            notes.flag(top == prospect.score());
        }
        for (view, own) in views(prospect).into_iter().enumerate().take(3) {
            notes.amount(multitude(all.iter().filter(|it| views(it)[view] > own).count()));
        }
        for margin in [25, 100] {
            notes.amount(multitude(all.iter().filter(|it| it.score() > best - margin).count()));
        }
        let rival = all.iter().filter(|it| it.mv != mv).map(ScoredMove::score).max();
        notes.amount(magnitude(prospect.score() - rival.unwrap_or(best)));
        let losses = all.iter().map(|it| (best - it.score()).min(600));
        notes.amount(magnitude(losses.sum::<i32>() / all.len() as i32));
    }

    /// What the best answer looks like. One that answers most moves is a threat that was there before.
    pub(super) fn note_reply(&self, prospect: &ScoredMove, after: &Position, notes: &mut CueList) {
        let (all, reply) = (self.prospects, prospect.sequel.first().copied());
        let alike = all.iter().filter(|it| reply.is_some() && it.sequel.first() == reply.as_ref());
        notes.amount(alike.count() as f32 / all.len() as f32);
        let retakes = usize::from(reply.is_some_and(|it| it.to() == prospect.mv.to()));
        let taken = reply.and_then(|it| victim(after, it));
        notes.kind(taken.map(|role| 2 * role as usize + retakes), 10);
        notes.flag(reply.is_some_and(|it| after.play(it).in_check()));
        notes.flag(reply.is_some_and(|it| !gains(after, it, 0)));
        notes.flag(reply.is_some_and(|it| gains(after, it, 50)));
        notes.flag(reply.zip(self.ago(1)).is_some_and(|(it, last)| it.from() == last.1.landing()));
        notes.amount(multitude(after.legal_moves().len()) * 1.5 - 1.5);
        let surprise = prospect.score() - prospect.scores[0];
        notes.amount(magnitude(surprise) - magnitude(-surprise));
    }
}
