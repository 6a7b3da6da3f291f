//! Ratings above those that people's games can model: the whole search, on a budget of nodes.

use kibitz_rules::History;
use kibitz_uci::{MASTER_STEP, MODELLED_ELO};

use crate::keys::scramble;

/// For each step above the modelled ratings, from the first. They are set by matches.
const NODES: [f32; 8] =
    [930.0, 1_600.0, 3_100.0, 6_300.0, 14_000.0, 37_000.0, 100_000.0, 280_000.0];

/// The nodes for this move, or nothing if it is left to the model of people.
pub(crate) fn nodes(rating: u16, seed: u64, game: &History) -> Option<u64> {
    let steps = f32::from(rating.checked_sub(*MODELLED_ELO.end())?) / f32::from(MASTER_STEP) - 1.0;
    let mut dice = fastrand::Rng::with_seed(scramble(seed) ^ game.plies() as u64);
    // Below the first step, the two ways of choosing take turns.
    if dice.f32() < -steps {
        return None;
    }
    let below = (steps as usize).min(NODES.len() - 2);
    let share = (steps - below as f32).max(0.0);
    let usual = NODES[below] + share * (NODES[below + 1] - NODES[below]);
    // A little chance makes the games differ, from any start.
    Some((usual * (0.75 + dice.f32() / 2.0)) as u64)
}
