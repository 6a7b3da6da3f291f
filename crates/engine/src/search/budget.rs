//! When to stop.

use super::{MAX_PLY, Search, SearchRequest};

/// How long full strength thinks when it is given no limit at all.
const DEFAULT_MOVETIME: u64 = 1000;
/// The same for `go mate`, which may have nothing to find.
const MATE_MOVETIME: u64 = 5000;
const NODES_BETWEEN_LOOKS: u64 = 512;

pub(super) struct SearchBudget {
    started: u64,
    pub(super) depth: i32,
    nodes: u64,
    /// With a clock: about when to start no further depth.
    soft: Option<u64>,
    /// When to drop everything.
    hard: Option<u64>,
}

impl SearchBudget {
    pub(super) fn new(request: &SearchRequest, now: u64) -> SearchBudget {
        let (limits, us) = (request.limits, request.game.position().turn());
        let (depth, nodes) = (limits.depth, limits.nodes);
        let clock =
            limits.time[us].map(|left| share(left, limits.increment[us], limits.moves_to_go));
        let hard = least(limits.movetime, clock.map(|(_, hard)| hard));
        let endless = depth.is_none() && nodes.is_none() && !limits.infinite;
        // Pruning hides some mates until well past their length.
        let depth =
            least(depth, request.mate.map(|moves| moves.saturating_mul(4).saturating_add(6)));
        let patience = if request.mate.is_some() { MATE_MOVETIME } else { DEFAULT_MOVETIME };
        SearchBudget {
            started: now,
            depth: depth.map_or(i32::MAX, i32::from).clamp(1, MAX_PLY as i32 - 20),
            nodes: nodes.unwrap_or(u64::MAX),
            soft: clock.map(|(soft, _)| soft),
            hard: hard.or(endless.then_some(patience)),
        }
    }

    pub(super) fn has_clock(&self) -> bool {
        self.soft.is_some()
    }
}

fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}

/// The soft and hard limits for one move.
fn share(left: u64, increment: u64, moves_to_go: Option<u32>) -> (u64, u64) {
    let usable = left.min(u32::MAX.into());
    let moves = moves_to_go.map_or(24, |moves| u64::from(moves).clamp(1, 24));
    let soft = usable / moves + increment.min(usable) / 2;
    (soft, (soft * 4).min(usable / 2))
}

impl Search<'_> {
    pub(super) fn elapsed(&self) -> u64 {
        self.host.now().saturating_sub(self.budget.started)
    }

    /// Counts a node, and sets `stopped` at a hard limit.
    #[inline]
    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
        // The first depth is let finish, so that there is a considered move to play.
        self.stopped |= self.nodes >= self.budget.nodes && self.root_depth > 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) {
            let late = self.budget.hard.is_some_and(|hard| self.elapsed() >= hard);
            let in_no_hurry = self.root_depth == 1 && self.nodes < 8 * NODES_BETWEEN_LOOKS;
            self.stopped |= (late || self.host.should_stop()) && !in_no_hurry;
        }
    }

    /// Whether to start another depth. The more of the search that went into
    /// the best move, the clearer the choice and the sooner it ends.
    pub(super) fn has_time_to_deepen(&self, nodes_on_best: u64) -> bool {
        let percent = 190 - 140 * nodes_on_best / self.nodes.max(1);
        self.budget.soft.is_none_or(|soft| self.elapsed() * 100 < soft * percent)
    }
}
