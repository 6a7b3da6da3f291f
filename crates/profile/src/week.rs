//! What a person has done in the last seven days.

use kibitz_game::{Fingerprint, Millis};
use serde::{Deserialize, Serialize};

use crate::Person;
use crate::log::{self, Logged};

const WEEK: Millis = 7 * 24 * 3_600_000;

/// When a board first earned a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct FirstStar(Millis, Fingerprint);

impl Logged for FirstStar {
    fn subject(self) -> u64 {
        self.1.0
    }

    fn at(&mut self) -> &mut Millis {
        &mut self.0
    }
}

impl Person {
    /// Awards stars, and notes the day of a board's first.
    pub fn earn(&mut self, board: &str, stars: u8, now: Millis) {
        if self.stars.of(board) == 0 {
            log::append(&mut self.first_stars, FirstStar(now, Fingerprint::of(&[board])));
        }
        self.stars.award(board, stars);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week {
    /// Those that were new to them.
    pub boards: usize,
    /// With their own mistakes.
    pub puzzles: usize,
}

impl Week {
    pub fn start(now: Millis) -> Millis {
        now.saturating_sub(WEEK)
    }

    pub fn of(person: &Person, now: Millis) -> Week {
        let start = Week::start(now);
        let tries = person.tries.all().iter().filter(|it| it.at >= start).count();
        Week {
            boards: person.first_stars.iter().filter(|it| it.0 >= start).count(),
            puzzles: tries + person.repeats.answered_since(start),
        }
    }
}
