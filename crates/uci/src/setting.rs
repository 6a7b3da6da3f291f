use std::ops::RangeInclusive;

use crate::TOP_LEVEL;

/// One of the engine's own options. All are numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Hash,
    MultiPv,
    Level,
    Seed,
    /// The milliseconds that are kept on the clock.
    MoveOverhead,
    Threads,
}

impl Setting {
    pub const ALL: [Setting; 6] = [
        Setting::Hash,
        Setting::MultiPv,
        Setting::Level,
        Setting::Seed,
        Setting::MoveOverhead,
        Setting::Threads,
    ];

    pub fn name(self) -> &'static str {
        ["Hash", "MultiPV", "Level", "Seed", "Move Overhead", "Threads"][self as usize]
    }

    pub fn range(self) -> RangeInclusive<u64> {
        match self {
            Setting::Hash => 1..=1024,
            Setting::MultiPv => 1..=255,
            Setting::Level => 1..=TOP_LEVEL.into(),
            Setting::Seed => 0..=u64::MAX,
            Setting::MoveOverhead => 0..=10_000,
            Setting::Threads => 1..=1024,
        }
    }
}
