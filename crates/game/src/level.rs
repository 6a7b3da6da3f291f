//! The ladder of the CPU's characters.

use std::cmp::Ordering;
use std::fmt;

use kibitz_uci::{Job, MASTER_STEP, MODELLED_ELO, Rating, TOP_LEVEL};
use serde::{Deserialize, Serialize};

/// From the weakest. The masters come before the top level, but are stored as the numbers after it.
const LADDER: [u8; 20] =
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, TOP_LEVEL];

/// How strongly the CPU plays: one of the engine's twelve levels, or a master, who goes by a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const FIRST: Level = Level(1);
    pub const TOP: Level = Level(TOP_LEVEL);

    pub const fn new(number: u8) -> Option<Level> {
        if number >= 1 && number as usize <= LADDER.len() { Some(Level(number)) } else { None }
    }

    /// From the weakest.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> {
        LADDER.into_iter().map(Level)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn above(self) -> Option<Level> {
        Level::all().nth(self.rung() + 1)
    }

    pub fn below(self) -> Option<Level> {
        Level::all().nth(self.rung().checked_sub(1)?)
    }

    pub fn master_rating(self) -> Option<u16> {
        (self.0 > TOP_LEVEL)
            .then(|| MODELLED_ELO.end() + MASTER_STEP * u16::from(self.0 - TOP_LEVEL))
    }

    pub fn rating(self) -> Rating {
        self.master_rating().map_or(Rating::of_level(self.0), Rating::About)
    }

    /// Has the engine answer `job` at this strength.
    pub fn limit(self, job: &mut Job) {
        (job.level, job.elo) = (self.0.min(TOP_LEVEL), self.master_rating());
    }

    fn rung(self) -> usize {
        LADDER.iter().take_while(|&&number| number != self.0).count()
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Level) -> Ordering {
        self.rung().cmp(&other.rung())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Level) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, &'static str> {
        Level::new(number).ok_or("no such level")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_masters_lead_from_level_11_to_the_top() {
        let climb: Vec<Level> = std::iter::successors(Level::new(11), |it| it.above()).collect();
        let ratings = [2200, 2350, 2500, 2650, 2800, 2950, 3100, 3250, 3400].map(Rating::About);
        assert!(
            climb
                .iter()
                .map(|it| it.rating())
                .eq(ratings.into_iter().chain([Rating::FullStrength]))
        );
        assert!(climb.is_sorted() && climb.windows(2).all(|it| it[1].below() == Some(it[0])));
        assert_eq!(Level::FIRST.below(), None);
    }
}
