//! Iterative deepening over the moves that can really be played.

use std::cmp::Reverse;

use kibitz_rules::Move;
use kibitz_uci::Line;

use super::exact::ExactRoot;
use super::node::SearchNode;
use super::picker::{Lists, Picker};
use super::score::{DRAW, INFINITE, for_uci, is_mate, is_mated, mated_at, plies_to_mate};
use super::{Search, SearchRequest};

/// Half the width of the first aspiration window.
const WINDOW: i32 = 10;

#[derive(Clone)]
struct RootMove {
    mv: Move,
    /// `-INFINITE` when it is only known not to be among the best.
    score: i32,
    pv: Vec<Move>,
    nodes: u64,
}

/// The result of a search that stopped partway through a depth, with `leader` ahead in it.
///
/// The unfinished depth's scores are only bounds, so the last whole depth's stand. A move that has
/// overtaken the best is still the one to play, and a mate that it gives is real.
fn salvage(mut whole: Vec<RootMove>, leader: &RootMove, lines: usize) -> Vec<RootMove> {
    let best = &mut whole[0];
    if best.score == -INFINITE {
        *best = RootMove { score: -INFINITE, ..leader.clone() };
    } else if lines == 1 && !is_mate(best.score) && !is_mated(leader.score) {
        if is_mate(leader.score) {
            *best = leader.clone();
        } else if leader.mv != best.mv {
            *best = RootMove { score: best.score, ..leader.clone() };
        }
    }
    whole
}

impl Search<'_> {
    pub(super) fn deepen(&mut self, request: &SearchRequest) -> Option<Move> {
        let exact = self.exact.as_ref().map(ExactRoot::moves);
        let mut moves = self.root_moves(exact.as_ref().unwrap_or(&request.limits.search_moves));
        if moves.is_empty() {
            let score = if request.game.position().in_check() { mated_at(0) } else { DRAW };
            self.host.say(&format!(
                "info depth 0 {}",
                Line { score: for_uci(score), moves: Vec::new() }
            ));
            return None;
        }
        // The tables may put any move among the best lines, so then each needs its score.
        let lines = if exact.is_some() && request.lines > 1 {
            moves.len()
        } else {
            request.lines.min(moves.len())
        };
        let mut finished = 0;
        while finished < self.budget.depth {
            self.root_depth = finished + 1;
            let before = moves.clone();
            self.aspire(&mut moves, lines);
            if self.stopped {
                moves = salvage(before, &moves[0], lines);
                break;
            }
            finished += 1;
            let mates_in = plies_to_mate(moves[0].score).filter(|_| moves[0].score > 0);
            let mates =
                mates_in.zip(request.mate).is_some_and(|(plies, n)| plies < 2 * i32::from(n));
            if finished == self.budget.depth || mates || self.is_settled(&moves, lines) {
                break;
            }
            self.report(&moves[..lines], request.lines, finished);
        }
        self.report(&moves[..lines], request.lines, finished.max(1)).or(Some(moves[0].mv))
    }

    /// The moves to choose from, likeliest first.
    fn root_moves(&self, only: &[Move]) -> Vec<RootMove> {
        let frame = &self.frames[0];
        let remembered = self.table.probe(frame.key, 0).and_then(|known| known.best);
        let legal = remembered.filter(|mv| frame.position.legal_moves().contains(mv));
        let mut picker = Picker::new(legal, Lists::default());
        let mut moves: Vec<Move> =
            std::iter::from_fn(|| picker.next(frame, self.histories)).collect();
        if !only.is_empty() {
            moves.retain(|mv| only.contains(mv));
        }
        moves
            .into_iter()
            .map(|mv| RootMove { mv, score: -INFINITE, pv: vec![mv], nodes: 0 })
            .collect()
    }

    fn is_settled(&self, moves: &[RootMove], lines: usize) -> bool {
        let proven = |root: &RootMove| {
            plies_to_mate(root.score).is_some_and(|plies| self.root_depth >= 2 * plies + 6)
        };
        self.budget.has_clock() && moves.len() == 1
            || moves[..lines].iter().all(proven)
            || !self.has_time_to_deepen(moves[0].nodes)
    }

    /// Searches one depth in a narrow window around the last score, widening it as needed.
    fn aspire(&mut self, moves: &mut [RootMove], lines: usize) {
        let (mut alpha, mut beta, mut width) =
            (-INFINITE, INFINITE, WINDOW + moves[0].score.abs() / 16);
        if self.root_depth >= 4 && lines == 1 && !is_mate(moves[0].score) {
            (alpha, beta) = (moves[0].score - width, moves[0].score + width);
        }
        let mut depth = self.root_depth;
        loop {
            let node =
                SearchNode { ply: 0, depth, alpha, beta, expects_cut: false, excluded: None };
            let score = self.rank(moves, node, lines);
            width += width / 2;
            if self.stopped || (alpha < score && score < beta) {
                return;
            } else if score <= alpha {
                (alpha, beta) = ((score - width).max(-INFINITE), (alpha + beta) / 2 + 1);
                depth = self.root_depth;
            } else {
                beta = (score + width).min(INFINITE);
                depth = (depth - i32::from(!is_mate(score))).max(self.root_depth - 2);
            }
        }
    }

    /// Searches every move once and sorts the wanted ones to the front. Gives the best score.
    fn rank(&mut self, moves: &mut [RootMove], node: SearchNode, lines: usize) -> i32 {
        let outlook = self.survey(&node, None);
        let mut best_score = -INFINITE;
        for index in 0..moves.len() {
            let alpha =
                moves[..index].get(lines - 1).map_or(node.alpha, |last| last.score.max(node.alpha));
            let (root, nodes_before) = (&mut moves[index], self.nodes);
            let order = if index < lines { 0 } else { index as i32 };
            let candidate = self.candidate(0, root.mv, order);
            let score = self.try_move(&SearchNode { alpha, ..node }, &outlook, &candidate, 0);
            root.nodes += self.nodes - nodes_before;
            if self.stopped {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                root.score = score;
                root.pv.truncate(1);
                root.pv.extend(self.frames[1].pv.iter().rev());
                let ahead = |other: &RootMove| other.score >= score && lines > 1;
                let place = moves[..index].iter().take_while(|other| ahead(other)).count();
                moves[place..=index].rotate_right(1);
            } else {
                root.score = if index == 0 { score } else { -INFINITE };
            }
            if score >= node.beta {
                break;
            }
        }
        best_score
    }

    /// Gives the best move that has a score.
    fn report(&mut self, scored: &[RootMove], wanted: usize, depth: i32) -> Option<Move> {
        let scored = scored.iter().filter(|root| root.score > -INFINITE);
        let mut lines: Vec<Line> = scored
            .map(|root| Line { score: for_uci(root.score), moves: root.pv.clone() })
            .collect();
        if let Some(exact) = &mut self.exact {
            lines.sort_by_key(|line| Reverse(exact.result(line.moves[0])));
            lines.iter_mut().take(wanted).for_each(|line| exact.correct(line));
        }
        let progress = self.progress(depth);
        (1..=wanted)
            .zip(&lines)
            .for_each(|(place, line)| self.host.say(&progress.info(place, line)));
        lines.first().map(|line| line.moves[0])
    }
}
