//! Plays out captures until the position is quiet enough to evaluate.

use kibitz_rules::Move;

use super::exchange::gains;
use super::picker::Picker;
use super::score::{DRAW, is_mate, is_mated, mated_at};
use super::table::{Bound, TableEntry};
use super::{MAX_PLY, Search};
use crate::network::MATERIAL;

/// What a capture might bring besides the material.
const HOPE: i32 = 80;
/// How much of a man's worth the position might make up for.
const SLACK: i32 = 50;

impl Search<'_> {
    pub(super) fn quiescence(&mut self, ply: usize, alpha: i32, beta: i32) -> i32 {
        if self.stopped || ply >= MAX_PLY || self.is_draw(ply) {
            return DRAW;
        }
        let key = self.frames[ply].key;
        let found = self.table.probe(key, ply);
        let known = found.unwrap_or_default();
        if beta - alpha == 1 && known.bound.settles(known.score, beta) {
            return known.score;
        }
        let ceiling = self.ceiling(ply).filter(|&most| known.eval.is_none() && most <= alpha);
        let (raw_eval, eval) = match ceiling {
            Some(most) => (None, most),
            None => {
                let (raw, eval) = self.evaluate(ply, known.eval);
                (Some(raw), eval)
            }
        };
        self.frames[ply].eval =
            raw_eval.and(Some(eval)).filter(|_| !self.frames[ply].position.in_check());
        let position = &self.frames[ply].position;
        let standing = match position.in_check() {
            true => mated_at(ply),
            false if !position.side(position.turn()).several() && position.is_stalemate() => {
                return DRAW;
            }
            false if known.bound.settles(known.score, eval) && !is_mate(known.score) => known.score,
            false => eval,
        };
        let tempered =
            if is_mate(standing) || is_mate(beta) { standing } else { (standing + beta) / 2 };
        let (score, best) = match standing >= beta {
            true if found.is_some() => return tempered,
            true => (tempered, None),
            false => self.try_captures(ply, alpha, beta, standing, known.best),
        };
        if !self.stopped {
            let bound = if score >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.table.store(
                key,
                ply,
                TableEntry { best, score, eval: raw_eval, depth: 0, bound, ..known },
            );
        }
        score
    }

    /// The most that standing still could be worth, just after losing a man. Where that is too
    /// little, as it mostly is in the middle of an exchange, the network need not be asked.
    #[inline]
    fn ceiling(&self, ply: usize) -> Option<i32> {
        let lost = MATERIAL[self.frames[ply].taken? as usize];
        Some(SLACK - lost - self.frames[ply - 1].eval?)
    }

    /// The best of standing still and capturing. In check, other ways out are tried too.
    fn try_captures(
        &mut self,
        ply: usize,
        mut alpha: i32,
        beta: i32,
        standing: i32,
        remembered: Option<Move>,
    ) -> (i32, Option<Move>) {
        let (mut best_score, mut best, is_pv) = (standing, None, beta - alpha > 1);
        alpha = alpha.max(standing);
        let far_behind = !is_mated(standing) && standing + HOPE <= alpha;
        let mut picker = Picker::new(remembered, self.spare_lists.pop().unwrap_or_default());
        while best_score < beta {
            let safe = !is_mated(best_score);
            (picker.skip_quiets, picker.skip_bad) = (safe, safe);
            let Some(mv) = picker.next(&self.frames[ply], self.histories) else { break };
            if far_behind && !gains(&self.frames[ply].position, mv, 1) {
                continue;
            }
            self.play(ply, mv);
            let score = -self.quiescence(ply + 1, -beta, -alpha);
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(mv));
                if is_pv {
                    self.extend_pv(ply, mv);
                }
            }
        }
        self.spare_lists.push(picker.into_lists());
        (best_score, best)
    }
}
