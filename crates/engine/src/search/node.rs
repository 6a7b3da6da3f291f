//! The search of one position.

use kibitz_rules::Move;

use super::exchange::{Threats, checking_squares};
use super::learning::Tried;
use super::picker::Picker;
use super::pruning::Extension;
use super::score::{DRAW, INFINITE, is_mate, is_mated, mated_at};
use super::table::{Bound, TableEntry};
use super::{MAX_PLY, Search};
use crate::change::is_noisy;

/// What is asked about a position: its score, if that lies between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub(super) struct SearchNode {
    pub(super) ply: usize,
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Some move is expected to reach `beta`.
    pub(super) expects_cut: bool,
    /// A move to leave out, to learn whether it is the only good one.
    pub(super) excluded: Option<Move>,
}

impl SearchNode {
    /// Whether an exact score is wanted, and not only a yes or no.
    pub(super) fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The question whether the move just played scores more than `alpha`.
    pub(super) fn probe(&self, depth: i32, alpha: i32, expects_cut: bool) -> SearchNode {
        SearchNode {
            ply: self.ply + 1,
            depth,
            alpha: -alpha - 1,
            beta: -alpha,
            expects_cut,
            excluded: None,
        }
    }
}

/// What is learnt about a position before any move is tried.
#[derive(Clone, Copy, Default)]
pub(super) struct StaticInfo {
    pub(super) known: TableEntry,
    pub(super) raw_eval: i32,
    /// `None` in check.
    pub(super) eval: Option<i32>,
    /// The mover stands better than on their last turn.
    pub(super) improving: bool,
    pub(super) was_pv: bool,
}

impl StaticInfo {
    /// How much the evaluation needed correcting, which is a sign of a sharp position.
    pub(super) fn doubt(&self) -> i32 {
        self.eval.map_or(0, |eval| (eval - self.raw_eval).abs().min(100))
    }
}

/// A move about to be searched.
pub(super) struct Candidate {
    pub(super) mv: Move,
    pub(super) noisy: bool,
    pub(super) history: i32,
    /// How many moves came before it.
    pub(super) order: i32,
}

impl Search<'_> {
    pub(super) fn node(&mut self, mut node: SearchNode) -> i32 {
        if node.depth <= 0 || node.ply >= MAX_PLY {
            return self.quiescence(node.ply, node.alpha, node.beta);
        } else if self.stopped || self.is_draw(node.ply) {
            return DRAW;
        } else if mated_at(node.ply) >= node.beta {
            return node.beta;
        } else if -mated_at(node.ply + 1) <= node.alpha {
            return node.alpha;
        }
        let known = self.table.probe(self.frames[node.ply].key, node.ply);
        if let Some(score) = known.and_then(|known| self.remembered_score(&node, &known)) {
            return score;
        }
        let outlook = self.survey(&node, known);
        if node.excluded.is_none() {
            self.learn_from_eval(node.ply);
            node.depth += self.hindsight(&node);
        }
        if let Some(score) = self.cut_without_moving(&node, &outlook) {
            return score;
        }
        // With no move to try first, a shallower search is the cheap way to find one.
        if node.depth >= 4 && outlook.known.best.is_none() && (node.is_pv() || node.expects_cut) {
            node.depth -= 1;
        }
        let mut picker =
            Picker::new(outlook.known.best, self.spare_lists.pop().unwrap_or_default());
        let score = self.try_moves(node, &outlook, &mut picker);
        self.spare_lists.push(picker.into_lists());
        score
    }

    fn remembered_score(&self, node: &SearchNode, known: &TableEntry) -> Option<i32> {
        // The key does not hold the fifty-move count.
        let timeless = self.frames[node.ply].position.halfmove_clock() < 90;
        let usable = !node.is_pv() && node.excluded.is_none() && known.depth >= node.depth;
        (usable && timeless && known.bound.settles(known.score, node.beta)).then_some(known.score)
    }

    pub(super) fn survey(&mut self, node: &SearchNode, known: Option<TableEntry>) -> StaticInfo {
        let (raw_eval, eval) = self.evaluate(node.ply, known.and_then(|known| known.eval));
        if known.is_none() {
            let entry = TableEntry { eval: Some(raw_eval), ..TableEntry::default() };
            self.table.store(self.frames[node.ply].key, node.ply, entry);
        }
        let frame = &mut self.frames[node.ply];
        let position = &frame.position;
        let eval = (!position.in_check()).then_some(eval);
        frame.threats = Threats::by(position, !position.turn(), position.occupied());
        frame.checking = checking_squares(position);
        frame.eval = eval;
        let next = &mut self.frames[node.ply + 1];
        (next.killer, next.cutoffs) = (None, 0);
        let earlier = |back: usize| self.frames[node.ply.checked_sub(back)?].eval;
        let improving = eval > earlier(2).or_else(|| earlier(4));
        let known = known.unwrap_or_default();
        StaticInfo { known, raw_eval, eval, improving, was_pv: node.is_pv() || known.was_pv }
    }

    fn try_moves(&mut self, asked: SearchNode, outlook: &StaticInfo, picker: &mut Picker) -> i32 {
        let (mut node, ply) = (asked, asked.ply);
        let (mut best_score, mut best, mut order) = (-INFINITE, None, -1);
        let mut tried = Tried::default();
        while let Some(mv) = picker.next(&self.frames[ply], self.histories) {
            if Some(mv) == node.excluded {
                continue;
            }
            order += 1;
            let candidate = self.candidate(ply, mv, order);
            if !is_mated(best_score) && self.is_hopeless(&node, outlook, &candidate, picker) {
                continue;
            }
            let extension = match self.extension(&node, outlook, mv) {
                Extension::Plies(plies) => plies,
                Extension::Cutoff(score) => return score,
            };
            let score = self.try_move(&node, outlook, &candidate, extension);
            if self.stopped {
                return DRAW;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                best = Some(mv);
                if asked.is_pv() {
                    self.extend_pv(ply, mv);
                }
                if score >= node.beta {
                    self.learn_from_cutoff(&node, &candidate, &tried);
                    // A shallow search that overshoots is not to be believed in full.
                    if !is_mate(score) && !is_mate(node.beta) {
                        best_score = (score * node.depth + node.beta) / (node.depth + 1);
                    }
                    break;
                }
                node.alpha = score;
            }
            tried.push(mv);
        }
        match (order, node.excluded) {
            (-1, Some(_)) => return node.alpha,
            (-1, None) => return if outlook.eval.is_some() { DRAW } else { mated_at(ply) },
            (_, Some(_)) => {}
            (_, None) => self.record(&asked, outlook, best, best_score),
        }
        best_score
    }

    #[inline]
    pub(super) fn candidate(&self, ply: usize, mv: Move, order: i32) -> Candidate {
        let frame = &self.frames[ply];
        let noisy = is_noisy(&frame.position, mv);
        let history =
            if noisy { self.histories.noisy(frame, mv) } else { self.histories.quiet(frame, mv) };
        Candidate { mv, noisy, history, order }
    }

    /// Asks cheaply whether a move beats `alpha`, and more carefully each time it seems to.
    pub(super) fn try_move(
        &mut self,
        node: &SearchNode,
        outlook: &StaticInfo,
        candidate: &Candidate,
        extension: i32,
    ) -> i32 {
        self.play(node.ply, candidate.mv);
        let (mut depth, first) = (node.depth - 1 + extension, candidate.order == 0);
        let mut score = INFINITE;
        if !first && depth > 1 {
            let reduced = (depth - self.reduction(node, outlook, candidate)).clamp(1, depth);
            self.frames[node.ply].reduction = depth - reduced;
            score = -self.node(node.probe(reduced, node.alpha, true));
            self.frames[node.ply].reduction = 0;
            if score > node.alpha && reduced < depth {
                let gain = score - node.alpha;
                if node.ply > 0 {
                    depth += i32::from(gain > 45 + 2 * depth) - i32::from(gain < 5);
                }
                if reduced < depth {
                    score = -self.node(node.probe(depth, node.alpha, !node.expects_cut));
                }
            }
        } else if !first || !node.is_pv() {
            score = -self.node(node.probe(depth, node.alpha, !node.expects_cut));
        }
        if node.is_pv() && score > node.alpha {
            score = -self
                .node(SearchNode { alpha: -node.beta, ..node.probe(depth, node.alpha, false) });
        }
        score
    }

    fn record(&mut self, node: &SearchNode, outlook: &StaticInfo, best: Option<Move>, score: i32) {
        let bound = Bound::of(score, node.alpha, node.beta);
        let (eval, was_pv) = (Some(outlook.raw_eval), outlook.was_pv);
        let known = TableEntry { best, score, eval, depth: node.depth, bound, was_pv };
        self.table.store(self.frames[node.ply].key, node.ply, known);
        self.learn_from_result(node.ply, &known);
    }
}
