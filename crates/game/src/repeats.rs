//! When each of a person's own mistakes is to be practised again.

use serde::{Deserialize, Serialize};

use crate::{Fingerprint, Millis};

const DAY: Millis = 24 * 3_600_000;
/// Someone who practises each evening should find yesterday's repeats ready.
const EARLY: Millis = 6 * 3_600_000;
/// The days until a missed puzzle returns, by how often it has been solved since.
const INTERVALS: [Millis; 4] = [1, 3, 7, 21];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Repeat {
    puzzle: Fingerprint,
    /// When it was last answered, since 1970.
    seen: Millis,
    /// An index into [`INTERVALS`]. There is none once it is learnt or dismissed.
    step: Option<usize>,
    #[serde(default)]
    dismissed: bool,
}

/// Where a puzzle stands for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DueState {
    New,
    /// It was missed before, and its day has come.
    Due,
    Later,
    Done,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repeats(Vec<Repeat>);

impl Repeats {
    pub fn pile(&self, puzzle: Fingerprint, now: Millis) -> DueState {
        let Some(repeat) = self.find(puzzle) else { return DueState::New };
        match repeat.step.and_then(|step| INTERVALS.get(step)) {
            None => DueState::Done,
            Some(days) if now.saturating_sub(repeat.seen) + EARLY >= days * DAY => DueState::Due,
            Some(_) => DueState::Later,
        }
    }

    /// How many puzzles count towards the present day's practice.
    pub fn answered_lately(&self, now: Millis) -> usize {
        self.0.iter().filter(|it| now.saturating_sub(it.seen) + EARLY < DAY).count()
    }

    /// One that is solved at first sight does not return.
    pub fn answer(&mut self, puzzle: Fingerprint, is_solved: bool, now: Millis) {
        let next = self.find(puzzle).and_then(|it| it.step?.checked_add(1));
        let step = if is_solved { next.filter(|&step| step < INTERVALS.len()) } else { Some(0) };
        self.put(Repeat { puzzle, seen: now, step, dismissed: false });
    }

    pub fn dismiss(&mut self, puzzle: Fingerprint, now: Millis) {
        self.put(Repeat { puzzle, seen: now, step: None, dismissed: true });
    }

    pub fn is_dismissed(&self, puzzle: Fingerprint) -> bool {
        self.find(puzzle).is_some_and(|it| it.dismissed)
    }

    /// Of each puzzle, the later answer stands.
    pub(crate) fn merge(&mut self, other: &Repeats) {
        for &theirs in &other.0 {
            if self.find(theirs.puzzle).is_none_or(|ours| ours.seen < theirs.seen) {
                self.put(theirs);
            }
        }
    }

    fn find(&self, puzzle: Fingerprint) -> Option<&Repeat> {
        self.0.iter().find(|it| it.puzzle == puzzle)
    }

    fn put(&mut self, repeat: Repeat) {
        self.0.retain(|it| it.puzzle != repeat.puzzle);
        self.0.push(repeat);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: Fingerprint = Fingerprint(1);

    #[test]
    fn a_missed_puzzle_returns_after_growing_intervals() {
        let (mut repeats, mut now) = (Repeats::default(), 0);
        repeats.answer(PUZZLE, false, now);
        for days in INTERVALS {
            assert_eq!(repeats.pile(PUZZLE, now + (days - 1) * DAY), DueState::Later);
            now += days * DAY;
            assert_eq!(repeats.pile(PUZZLE, now), DueState::Due);
            repeats.answer(PUZZLE, true, now);
        }
        assert_eq!(repeats.pile(PUZZLE, now), DueState::Done);
    }

    #[test]
    fn of_two_records_the_later_answer_stands() {
        let (mut old, mut new) = (Repeats::default(), Repeats::default());
        old.answer(PUZZLE, false, 0);
        new.dismiss(PUZZLE, DAY);
        new.merge(&old);
        old.merge(&new);
        assert_eq!([&old, &new].map(|it| it.pile(PUZZLE, 2 * DAY)), [DueState::Done; 2]);
    }
}
