use kibitz_game::{Fingerprint, Millis};
use serde::{Deserialize, Serialize};

use crate::log::{self, Logged};

/// A person's first go at one of the puzzles that come with Kibitz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Try {
    #[serde(default)]
    pub at: Millis,
    pub puzzle: Fingerprint,
    /// As it was rated then, so that other puzzles in a later release change nobody's rating.
    pub difficulty: u16,
    /// With no wrong move and no hint.
    pub solved: bool,
}

impl Logged for Try {
    fn subject(self) -> u64 {
        self.puzzle.0
    }

    fn at(&mut self) -> &mut Millis {
        &mut self.at
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries(pub(crate) Vec<Try>);

impl Tries {
    pub fn all(&self) -> &[Try] {
        &self.0
    }

    pub fn of(&self, puzzle: Fingerprint) -> Option<Try> {
        self.0.iter().copied().find(|it| it.puzzle == puzzle)
    }

    /// A puzzle counts once.
    pub fn record(&mut self, new: Try) {
        log::append(&mut self.0, new);
    }
}
