use kibitz_game::{Fingerprint, Millis};
use serde::{Deserialize, Serialize};

use crate::Person;
use crate::log::{self, Logged};

/// A go at a puzzle in an easy set, and whether it was solved at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct EasyTry(Millis, Fingerprint, bool);

impl Logged for EasyTry {
    /// A puzzle that comes round again counts again.
    fn subject(self) -> u64 {
        self.0 ^ self.1.0
    }

    fn at(&mut self) -> &mut Millis {
        &mut self.0
    }
}

impl Person {
    pub fn note_easy_try(&mut self, puzzle: Fingerprint, is_solved: bool, now: Millis) {
        log::append(&mut self.easy_tries, EasyTry(now, puzzle, is_solved));
    }

    /// Whether each was solved, oldest first.
    pub fn easy_results(&self) -> Vec<bool> {
        self.easy_tries.iter().map(|it| it.2).collect()
    }
}
