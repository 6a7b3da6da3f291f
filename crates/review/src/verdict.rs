use kibitz_rules::Move;

use crate::{Merit, Reason};

/// What a move was worth, from the kindest word to the harshest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Book,
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub const ALL: [Verdict; 7] = {
        use Verdict::*;
        [Book, Forced, Best, Good, Inaccuracy, Mistake, Blunder]
    };

    /// Lichess's thresholds, in points of winning chances.
    pub(crate) fn of_loss(loss: f32) -> Verdict {
        let faults = [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy];
        faults.into_iter().find(|it| loss >= it.least_loss()).unwrap_or(Verdict::Good)
    }

    pub(crate) fn least_loss(self) -> f32 {
        5.0 * (self as u8).saturating_sub(Verdict::Good as u8) as f32
    }

    pub fn is_fault(self) -> bool {
        self >= Verdict::Inaccuracy
    }

    /// The stable name that the page's `data-verdict` carries.
    pub fn code(self) -> &'static str {
        ["book", "forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// All that the review says about one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub verdict: Verdict,
    /// The points of winning chances that it gave up.
    pub loss: f32,
    /// The engine's move, when the move played was a fault or has a reason against it.
    pub better: Option<Move>,
    /// The engine's move, when the one played is a known opening move but a risky one.
    pub safer: Option<Move>,
    /// What went wrong. A good move has one when it passes over a short mate for a longer one.
    pub reason: Option<Reason>,
    /// What a move with nothing against it does.
    pub merit: Option<Merit>,
    /// Whether the game was as good as over before it. Such a move earns no praise.
    pub was_decided: bool,
}

impl Grade {
    /// "Good" is no word for a move that has a note against it, or that no longer mattered.
    pub fn deserves_a_badge(&self) -> bool {
        self.verdict != Verdict::Good || self.better.is_none() && !self.was_decided
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thresholds_are_five_ten_and_fifteen() {
        let verdicts =
            [4.99, 5.0, 9.99, 10.0, 14.99, 15.0].map(|loss| Verdict::of_loss(loss).code());
        assert_eq!(verdicts, ["good", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]);
    }
}
