//! What the coach says during a game.

use kibitz_commentary::{Commentator, Reader};
use kibitz_review::{Reason, Verdict};
use kibitz_rules::Position;

pub(crate) const COACH: &str = "Coach";
pub(crate) const TRY_AGAIN: &str = "Try again";
pub(crate) const KEEP: &str = "Keep my move";

pub(crate) fn title(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Blunder { "That move costs a lot" } else { "That move is a mistake" }
}

/// It never gives the better move away.
pub(crate) fn reason(before: &Position, reason: Option<&Reason>) -> String {
    Commentator::new(before, Reader::Mover).warning(reason)
}
