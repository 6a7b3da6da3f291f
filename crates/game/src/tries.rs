use serde::{Deserialize, Serialize};

use crate::Fingerprint;

/// A person's first go at one of the puzzles that come with Kibitz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub puzzle: Fingerprint,
    /// As it was rated then, so that other puzzles in a later release change nobody's rating.
    pub difficulty: u16,
    /// With no wrong move and no hint.
    pub solved: bool,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries(Vec<Try>);

impl Tries {
    pub fn all(&self) -> &[Try] {
        &self.0
    }

    pub fn of(&self, puzzle: Fingerprint) -> Option<Try> {
        self.0.iter().copied().find(|it| it.puzzle == puzzle)
    }

    /// A puzzle counts once.
    pub fn record(&mut self, new: Try) {
        if self.of(new.puzzle).is_none() {
            self.0.push(new);
        }
    }
}
