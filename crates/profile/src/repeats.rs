//! When each of a person's own mistakes is to be practised again.

use kibitz_game::{Fingerprint, GameId, Millis};
use serde::{Deserialize, Serialize};

const DAY: i64 = 24 * 3_600_000;
/// The days until a missed puzzle returns, by how often it has been solved since.
const INTERVALS: [i64; 4] = [1, 3, 7, 21];

/// The present moment, where the person lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    /// Since 1970.
    pub now: Millis,
    /// How far their clocks are ahead of UTC.
    pub offset_minutes: i32,
}

impl LocalTime {
    /// How many midnights have passed since a moment.
    fn days_since(self, moment: Millis) -> i64 {
        let date = |at: Millis| {
            (at as i64).saturating_add(i64::from(self.offset_minutes) * 60_000).div_euclid(DAY)
        };
        date(self.now) - date(moment)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Repeat {
    puzzle: Fingerprint,
    /// When it was last answered, since 1970.
    seen: Millis,
    /// An index into [`INTERVALS`]. There is none once it is learnt or dismissed.
    step: Option<usize>,
    #[serde(default)]
    dismissed: bool,
    /// Where the mistake was made, so that it returns however many games have come since.
    #[serde(default)]
    game: Option<GameId>,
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
    pub fn due_state(&self, puzzle: Fingerprint, time: LocalTime) -> DueState {
        let Some(repeat) = self.find(puzzle) else { return DueState::New };
        match repeat.step.and_then(|step| INTERVALS.get(step)) {
            None => DueState::Done,
            Some(&days) if time.days_since(repeat.seen) >= days => DueState::Due,
            Some(_) => DueState::Later,
        }
    }

    pub fn answered_today(&self, time: LocalTime) -> usize {
        self.0.iter().filter(|it| time.days_since(it.seen) == 0).count()
    }

    pub(crate) fn answered_since(&self, moment: Millis) -> usize {
        self.0.iter().filter(|it| it.seen >= moment && !it.dismissed).count()
    }

    /// The games that have a puzzle still to return.
    pub fn games(&self) -> Vec<GameId> {
        self.0.iter().filter_map(|it| it.step.and(it.game)).collect()
    }

    /// One that is solved at first sight does not return.
    pub fn answer(&mut self, puzzle: Fingerprint, game: GameId, is_solved: bool, now: Millis) {
        let next = self.find(puzzle).and_then(|it| it.step?.checked_add(1));
        let step = if is_solved { next.filter(|&step| step < INTERVALS.len()) } else { Some(0) };
        self.put(Repeat { puzzle, seen: now, step, dismissed: false, game: Some(game) });
    }

    pub fn dismiss(&mut self, puzzle: Fingerprint, now: Millis) {
        self.put(Repeat { puzzle, seen: now, step: None, dismissed: true, game: None });
    }

    pub fn is_dismissed(&self, puzzle: Fingerprint) -> bool {
        self.find(puzzle).is_some_and(|it| it.dismissed)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of each puzzle, the later answer stands.
    pub(crate) fn merge(&mut self, other: &Repeats) {
        self.0.extend(&other.0);
        self.0.sort_unstable_by(|a, b| b.cmp(a));
        self.0.dedup_by_key(|it| it.puzzle);
    }

    fn find(&self, puzzle: Fingerprint) -> Option<&Repeat> {
        self.0.iter().find(|it| it.puzzle == puzzle)
    }

    /// It counts as the later answer, even if the device's clock has been put back.
    fn put(&mut self, mut repeat: Repeat) {
        repeat.seen =
            repeat.seen.max(self.find(repeat.puzzle).map_or(0, |it| it.seen.saturating_add(1)));
        self.merge(&Repeats(vec![repeat]));
    }
}
