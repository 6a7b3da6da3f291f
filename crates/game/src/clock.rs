use kibitz_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use crate::Game;

/// A span or a moment, in milliseconds.
pub type Millis = u64;

/// Under this much time a clock shows tenths and sounds its warning.
pub const TENTHS_BELOW: Millis = 10_000;

/// How much time each side gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub base: ByColor<Millis>,
    /// Added after each move; or, with `delay`, free at the start of each.
    pub bonus: Millis,
    pub delay: bool,
}

impl TimeControl {
    pub const fn even(minutes: Millis, bonus_seconds: Millis) -> TimeControl {
        let base = ByColor([minutes * 60_000; 2]);
        TimeControl { base, bonus: bonus_seconds * 1000, delay: false }
    }

    /// The time that passes, each move, before the clock starts to run.
    pub fn free(self) -> Millis {
        if self.delay { self.bonus } else { 0 }
    }

    fn increment(self) -> Millis {
        self.bonus - self.free()
    }
}

impl Game {
    /// What one side's clock shows.
    pub fn time_left(&self, color: Color) -> Option<Millis> {
        let time = self.terms.time?;
        let recorded = self.last_ply_of(color).and_then(|ply| self.clock_after(ply));
        let spent = if self.position().turn() == color { self.sitting.spent } else { 0 };
        Some(recorded.unwrap_or(time.base[color]).saturating_sub(spent.saturating_sub(time.free())))
    }

    /// The mover's time after a half-move.
    pub fn clock_after(&self, ply: usize) -> Option<Millis> {
        self.tree().main.get(ply)?.clock
    }

    /// What the mover's clock would show after a move made now.
    pub fn clock_after_moving(&self) -> Option<Millis> {
        // The clocks start with the first move, so that move earns no increment.
        let earned = if self.plies() > 0 { self.terms.time?.increment() } else { 0 };
        Some(self.time_left(self.position().turn())?.saturating_add(earned))
    }

    /// How much of the mover's clock a half-move used, where that is known.
    pub fn time_spent(&self, ply: usize) -> Option<Millis> {
        if let Some(noted) = self.tree().main.get(ply).and_then(|node| node.notes.time_spent()) {
            return Some(noted);
        }
        let after = self.clock_after(ply)?;
        let (base, increment) = match self.terms.time {
            Some(_) if ply == 0 => return None,
            Some(time) => (Some(time.base[self.mover_of(ply)]), time.increment()),
            None => (None, self.tagged_increment().unwrap_or(0)),
        };
        let before = ply.checked_sub(2).map_or(base, |earlier| self.clock_after(earlier))?;
        Some(before.saturating_add(increment).saturating_sub(after))
    }

    /// The increment in an imported game's tag, such as `180+2`.
    fn tagged_increment(&self) -> Option<Millis> {
        let (_, seconds) = self.tag("TimeControl")?.split_once('+')?;
        Some(Millis::from(seconds.parse::<u16>().ok()?) * 1000)
    }
}
