//! Scores are centipawns, with mates at the far ends.

use kibitz_uci::Score;

pub(super) const INFINITE: i32 = 32_000;
pub(super) const DRAW: i32 = 0;
const MATE: i32 = 31_000;
/// No evaluation is further from zero than this.
pub(super) const MAX_EVAL: i32 = 20_000;

pub(super) fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

pub(super) fn is_mate(score: i32) -> bool {
    score.abs() > MAX_EVAL
}

pub(super) fn is_mated(score: i32) -> bool {
    score < -MAX_EVAL
}

/// The same score with any mate `plies` further off.
pub(super) fn postponed(score: i32, plies: i32) -> i32 {
    if is_mate(score) { score - score.signum() * plies } else { score }
}

pub(crate) fn plies_to_mate(score: i32) -> Option<i32> {
    is_mate(score).then(|| MATE - score.abs())
}

pub(super) fn for_uci(score: i32) -> Score {
    match plies_to_mate(score) {
        Some(plies) => Score::Mate(score.signum() * ((plies + 1) / 2)),
        None => Score::Centipawns(score),
    }
}
