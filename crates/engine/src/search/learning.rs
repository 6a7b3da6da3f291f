//! What a finished node teaches the histories.

use kibitz_rules::Move;

use super::Search;
use super::node::{Candidate, SearchNode};
use super::score::is_mate;
use super::table::{Bound, TableEntry};
use crate::change::is_noisy;

/// The first moves that were searched and did not cut off.
#[derive(Default)]
pub(super) struct Tried {
    moves: [Option<Move>; 24],
    len: usize,
}

impl Tried {
    pub(super) fn push(&mut self, mv: Move) {
        if let Some(slot) = self.moves.get_mut(self.len) {
            *slot = Some(mv);
            self.len += 1;
        }
    }
}

fn bonus(depth: i32) -> i32 {
    (400 * depth - 120).min(3400)
}

impl Search<'_> {
    pub(super) fn learn_from_cutoff(
        &mut self,
        node: &SearchNode,
        winner: &Candidate,
        tried: &Tried,
    ) {
        let frame = &mut self.frames[node.ply];
        let bonus = bonus(node.depth);
        frame.cutoffs += 1;
        if winner.noisy {
            self.histories.reward_noisy(frame, winner.mv, bonus);
        } else {
            frame.killer = Some(winner.mv);
            self.histories.reward_quiet(frame, winner.mv, bonus);
        }
        for &mv in tried.moves[..tried.len].iter().flatten() {
            if is_noisy(&frame.position, mv) {
                self.histories.reward_noisy(frame, mv, -bonus * 3 / 2);
            } else if !winner.noisy {
                self.histories.reward_quiet(frame, mv, -bonus * 3 / 2);
            }
        }
    }

    /// What the last move did for its player, by the evaluation alone.
    pub(super) fn last_moves_gain(&self, ply: usize) -> Option<i32> {
        Some(-self.frames[ply].eval? - self.frames[ply - 1].eval?)
    }

    pub(super) fn learn_from_eval(&mut self, ply: usize) {
        let frame = &self.frames[ply];
        if let (Some(gain), Some(last), None) = (self.last_moves_gain(ply), frame.last, frame.taken)
        {
            let bonus = (6 * (gain + 15)).clamp(-300, 400);
            self.histories.reward_alone(&self.frames[ply - 1], last, bonus);
        }
    }

    pub(super) fn learn_from_result(&mut self, ply: usize, result: &TableEntry) {
        let frame = &self.frames[ply];
        // Nothing worked here, which speaks well of the opponent's last move.
        if let (Bound::AtMost, Some(last), None) = (result.bound, frame.last, frame.taken) {
            self.histories.reward_quiet(&self.frames[ply - 1], last, bonus(result.depth) / 3);
        }
        let tactical =
            is_mate(result.score) || result.best.is_some_and(|mv| is_noisy(&frame.position, mv));
        if let Some(eval) =
            frame.eval.filter(|&eval| !tactical && result.bound.settles(result.score, eval))
        {
            self.histories.correct(frame, result.score - eval, result.depth);
        }
    }
}
