//! The guesses that make the search selective: what to skip, cut short or look at longer.
//! Margins are in centipawns.

use kibitz_rules::{Move, Role};

use super::Search;
use super::exchange::gains;
use super::node::{Candidate, SearchNode, StaticInfo};
use super::picker::Picker;
use super::score::is_mate;
use super::table::Bound;

pub(super) enum Extension {
    Plies(i32),
    /// More than one move beats `beta`, so the node need not be searched.
    Cutoff(i32),
}

/// 16 times the base-2 logarithm, nearly. Whole numbers keep every platform's search the same.
const fn log(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + (number << 4 >> whole) - 16
}

impl Search<'_> {
    /// A score, if the position is so good or so bad that no move need be tried.
    pub(super) fn cut_without_moving(
        &mut self,
        node: &SearchNode,
        outlook: &StaticInfo,
    ) -> Option<i32> {
        let (eval, known) = (outlook.eval?, &outlook.known);
        if node.is_pv()
            || node.excluded.is_some()
            || is_mate(node.beta)
            || self.frames[node.ply].is_besieged()
        {
            return None;
        }

        let refined = known.bound.settles(known.score, eval) && !is_mate(known.score);
        let guess = if refined { known.score } else { eval };
        let margin = 66 * node.depth
            + 5 * node.depth * node.depth
            + outlook.doubt() / 2
            + 30 * i32::from(self.frames[node.ply].is_harried())
            - 35 * i32::from(outlook.improving);
        if node.depth <= 8 && guess - margin >= node.beta {
            return Some((guess + node.beta) / 2);
        }
        // So far behind, only a capture could help.
        if node.depth <= 3 && guess + 170 + 110 * node.depth * node.depth < node.alpha {
            let score = self.quiescence(node.ply, node.alpha, node.beta);
            return (score <= node.alpha).then_some(score);
        }
        self.null_move(node, guess)
    }

    /// Gives back a ply if a reduced move has turned out well, and takes another if it has not.
    pub(super) fn hindsight(&self, node: &SearchNode) -> i32 {
        let reduction = self.frames[node.ply - 1].reduction;
        match self.last_moves_gain(node.ply) {
            Some(gain) if reduction >= 3 && gain > 0 => 1,
            Some(gain) if reduction >= 1 && node.depth >= 2 && gain < -45 => -1,
            _ => 0,
        }
    }

    /// If even passing keeps the score at `beta`, a real move surely does.
    fn null_move(&mut self, node: &SearchNode, guess: i32) -> Option<i32> {
        let frame = &self.frames[node.ply];
        let position = &frame.position;
        // With only pawns, having to move is often the whole problem.
        let pieces = position.side(position.turn()) & !position.role(Role::Pawn);
        if node.depth < 3 || guess < node.beta || frame.last.is_none() || !pieces.several() {
            return None;
        }
        self.pass(node.ply, position.pass()?);
        let depth = node.depth - 4 - node.depth / 4 - ((guess - node.beta) / 120).min(3);
        let score = -self.node(node.probe(depth, node.alpha, false));
        (score >= node.beta).then_some(if is_mate(score) { node.beta } else { score })
    }

    /// Whether a move is too late in the order, too slow or too costly to be worth a search.
    #[inline]
    pub(super) fn is_hopeless(
        &self,
        node: &SearchNode,
        outlook: &StaticInfo,
        candidate: &Candidate,
        picker: &mut Picker,
    ) -> bool {
        let position = &self.frames[node.ply].position;
        let hunting =
            !position.side(!position.turn()).several() || node.is_pv() && is_mate(node.alpha);
        if hunting {
            return false;
        } else if self.frames[node.ply].checks(candidate.mv) {
            return !node.is_pv() && !gains(position, candidate.mv, -120 * node.depth);
        } else if candidate.noisy {
            return node.depth <= 8
                && !gains(position, candidate.mv, -75 * node.depth - candidate.history / 64);
        }
        let is_hopeful = outlook.improving || outlook.eval >= Some(node.beta + 10);
        let plenty = (12 + 3 * node.depth * node.depth) / if is_hopeful { 4 } else { 8 };
        picker.skip_quiets |= candidate.order >= plenty;
        let depth =
            (node.depth - base_reduction(node, candidate) / 1024 + candidate.history / 8192).max(0);
        let futile = |eval: i32| depth <= 7 && eval + 55 + 50 * depth <= node.alpha;
        if outlook.eval.is_some_and(futile) {
            picker.skip_quiets = true;
            return true;
        }
        node.depth <= 4 && candidate.history < -4000 * node.depth
            || !gains(position, candidate.mv, -22 * depth * depth)
    }

    /// Looks longer at a remembered move if every other is clearly worse.
    #[inline]
    pub(super) fn extension(
        &mut self,
        node: &SearchNode,
        outlook: &StaticInfo,
        mv: Move,
    ) -> Extension {
        let known = &outlook.known;
        let trusted = known.best == Some(mv)
            && known.depth >= node.depth - 3
            && matches!(known.bound, Bound::AtLeast | Bound::Exact)
            && !is_mate(known.score);
        if node.depth < 5 || !trusted || node.ply as i32 >= 2 * self.root_depth {
            return Extension::Plies(0);
        }
        let beta = known.score - node.depth * 3 / 4;
        let depth = (node.depth - 1) / 2;
        let others =
            self.node(SearchNode { depth, alpha: beta - 1, beta, excluded: Some(mv), ..*node });
        match others < beta {
            true => Extension::Plies(1 + i32::from(!node.is_pv() && others < beta - 13)),
            false if beta >= node.beta => Extension::Cutoff(beta),
            false => Extension::Plies(-i32::from(known.score >= node.beta || node.expects_cut)),
        }
    }

    /// How many plies less a late move gets at first. The move has been played.
    #[inline]
    pub(super) fn reduction(
        &self,
        node: &SearchNode,
        outlook: &StaticInfo,
        candidate: &Candidate,
    ) -> i32 {
        let next = &self.frames[node.ply + 1];
        let remembered_noisy = outlook
            .known
            .best
            .is_some_and(|mv| crate::change::is_noisy(&self.frames[node.ply].position, mv));
        let adjustments = [
            (node.expects_cut, 1200),
            (!outlook.improving, 500),
            (remembered_noisy, 600),
            (next.cutoffs > 2, 600),
            (outlook.was_pv, -900),
            (next.position.in_check(), -850),
            (candidate.noisy, -1100),
        ];
        let adjustment: i32 = adjustments.iter().map(|&(holds, by)| i32::from(holds) * by).sum();
        (base_reduction(node, candidate) + adjustment - candidate.history / 10) / 1024
    }
}

/// In 1024ths of a ply.
#[inline]
fn base_reduction(node: &SearchNode, candidate: &Candidate) -> i32 {
    900 + log(node.depth) * log(candidate.order + 1) * 13 / 16
}
