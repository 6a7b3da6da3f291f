//! All the puzzles that come with Kibitz, and which one to set next.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use kibitz_game::{Day, Fingerprint};
use kibitz_profile::Tries;
use serde::{Deserialize, Serialize};

use crate::columns::PuzzleColumns;
use crate::easy::escape;
use crate::{PuzzleEntry, PuzzleRating, PuzzleTheme};

/// The hardest of the easy puzzles.
const EASY: u16 = 950;
/// A fork takes two moves, and so is rated higher.
const EASY_FORK: u16 = 1050;
const DAILY: RangeInclusive<u16> = 1100..=1500;
/// A prime, so that no daily puzzle returns before the rest, and long, so that themes take turns.
const DAILY_STRIDE: usize = 433;
/// Difficulties this close together are equally apt, which mixes the themes.
const AS_APT: u16 = 60;
/// A puzzle of the last one's theme counts as this much less apt.
const SAME_AGAIN: u16 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleFilter {
    All,
    /// For a child's first month: one move, or a simple fork.
    Easy(PuzzleTheme),
    /// An easy capture that can be turned round, for the piece to be saved.
    Escape,
    Theme(PuzzleTheme),
}

impl PuzzleFilter {
    pub fn holds(self, entry: &PuzzleEntry) -> bool {
        match self {
            PuzzleFilter::All => true,
            PuzzleFilter::Easy(theme) if entry.theme() != theme => false,
            PuzzleFilter::Easy(PuzzleTheme::Fork) => entry.difficulty() <= EASY_FORK,
            PuzzleFilter::Easy(_) => entry.is_one_move() && entry.difficulty() <= EASY,
            PuzzleFilter::Escape => {
                PuzzleFilter::Easy(PuzzleTheme::Capture).holds(entry)
                    && entry.open().as_ref().and_then(escape).is_some()
            }
            PuzzleFilter::Theme(theme) => entry.theme() == theme,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "PuzzleColumns", into = "PuzzleColumns")]
pub struct PuzzleCollection(pub Vec<PuzzleEntry>);

impl PuzzleCollection {
    pub fn entries(&self) -> &[PuzzleEntry] {
        &self.0
    }

    pub fn find(&self, id: Fingerprint) -> Option<&PuzzleEntry> {
        self.0.iter().find(|entry| entry.id() == id)
    }

    /// The same on every device.
    pub fn daily(&self, day: Day) -> Option<&PuzzleEntry> {
        let fitting: Vec<_> = self.0.iter().filter(|it| DAILY.contains(&it.difficulty())).collect();
        let (month, date) = (usize::from(day.month?), usize::from(day.day?));
        let number = (usize::from(day.year) * 12 + month) * 31 + date;
        fitting.get((number * DAILY_STRIDE).checked_rem(fitting.len())?).copied()
    }

    /// One that the person should solve three times in four, and has neither tried nor `passed`.
    /// When none of those is left, they come round again.
    pub fn next(
        &self,
        from: PuzzleFilter,
        tries: &Tries,
        passed: &[Fingerprint],
    ) -> Option<&PuzzleEntry> {
        let tried: HashSet<Fingerprint> = tries.all().iter().map(|it| it.puzzle).collect();
        let apt = PuzzleRating::after(tries).apt_difficulty();
        let last = tries.all().last().and_then(|it| self.find(it.puzzle)).map(PuzzleEntry::theme);
        self.0.iter().filter(|entry| from.holds(entry)).min_by_key(|entry| {
            let sameness = if Some(entry.theme()) == last { SAME_AGAIN } else { 0 };
            let (id, distance) =
                (entry.id(), (entry.difficulty().abs_diff(apt) + sameness) / AS_APT);
            let passed_at = passed.iter().rposition(|&it| it == id);
            (passed_at, tried.contains(&id), distance, shuffled(id, tried.len() as u64))
        })
    }
}

fn shuffled(id: Fingerprint, seed: u64) -> u64 {
    (id.0 ^ seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
