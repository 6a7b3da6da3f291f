//! A short search that scores every move, at each depth, for the levels to choose from.

use kibitz_rules::Move;
use kibitz_uci::Line;

use super::Search;
use super::node::SearchNode;
use super::score::{INFINITE, for_uci};

/// The deepest look, in half-moves.
pub(crate) const SURVEY_DEPTH: usize = 5;
/// From the fourth half-move on, a move this far behind the best keeps the score that it has.
const HOPELESS: i32 = 160;

/// What one move is worth to its player, at a glance and on a closer look.
#[derive(Clone)]
pub struct ScoredMove {
    pub mv: Move,
    /// The position after it, as if nothing could be taken.
    pub glance: i32,
    /// If the opponent did nothing about it.
    pub hope: i32,
    /// By depth, from one half-move. Each ends by playing out captures.
    pub scores: [i32; SURVEY_DEPTH],
    /// The best play after it.
    pub sequel: Vec<Move>,
}

impl ScoredMove {
    pub(crate) fn score(&self) -> i32 {
        self.scores[SURVEY_DEPTH - 1]
    }

    pub(crate) fn line(&self) -> Line {
        let moves = [&[self.mv], &self.sequel[..]].concat();
        Line { score: for_uci(self.score()), moves }
    }
}

impl Search<'_> {
    pub(super) fn survey_moves(&mut self, moves: &[Move]) -> Vec<ScoredMove> {
        let root = SearchNode {
            ply: 0,
            depth: 1,
            alpha: -INFINITE,
            beta: INFINITE,
            expects_cut: false,
            excluded: None,
        };
        self.survey(&root, None);
        self.root_depth = 1;
        let mut prospects: Vec<ScoredMove> = moves.iter().map(|&mv| self.first_look(mv)).collect();
        for depth in 2..=self.budget.depth.min(SURVEY_DEPTH as i32) {
            // No move stands out, so none shortens or lengthens the time.
            if !self.has_time_to_deepen(self.nodes / 2) {
                break;
            }
            self.root_depth = depth;
            let best = prospects.iter().map(ScoredMove::score).max().unwrap_or_default();
            let mut deeper = prospects.clone();
            for prospect in deeper.iter_mut().filter(|it| depth < 4 || it.score() > best - HOPELESS)
            {
                self.play(0, prospect.mv);
                let score = -self.node(SearchNode { ply: 1, depth: depth - 1, ..root });
                prospect.scores[depth as usize - 1..].fill(score);
                prospect.sequel = self.frames[1].pv.iter().rev().copied().collect();
            }
            if self.stopped {
                break;
            }
            prospects = deeper;
        }
        prospects
    }

    fn first_look(&mut self, mv: Move) -> ScoredMove {
        self.play(0, mv);
        let after = self.frames[1].position;
        let glance = -self.evaluate(1, None).1;
        let score = match after.is_stalemate() {
            true => 0,
            false => -self.quiescence(1, -INFINITE, INFINITE),
        };
        let sequel = self.frames[1].pv.iter().rev().copied().collect();
        let (glance, hope) = after.pass().map_or((score, score), |passed| {
            self.pass(1, passed);
            (glance, self.quiescence(2, -INFINITE, INFINITE))
        });
        ScoredMove { mv, glance, hope, scores: [score; SURVEY_DEPTH], sequel }
    }
}
