//! The moves that prove a reason, as an argument of its message.

use kibitz_rules::Color;

use crate::arguments::{Argument, Value};

/// More moves than this are too many to read. The board can play the rest.
const READABLE: usize = 5;

/// A side, as its reader knows it.
#[derive(Clone, Copy)]
pub(super) enum Party {
    You,
    Side(Color),
}

impl Argument for Party {
    fn value(&self) -> Value {
        match self {
            Party::You => "you".value(),
            Party::Side(side) => side.value(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ProofLine<'a> {
    /// In notation.
    pub(super) moves: &'a [String],
    pub(super) gainer: Party,
    pub(super) victim: Party,
    /// Whether it is told as what to play instead of a line that has just been told.
    pub(super) instead: bool,
}

impl ProofLine<'_> {
    pub(super) fn is_long(self) -> bool {
        self.moves.len() > READABLE
    }
}

impl Argument for ProofLine<'_> {
    fn value(&self) -> Value {
        Value::Text(self.moves.join(" "))
    }

    fn part(&self, name: &str) -> Option<Value> {
        let (before, last) = self.moves.split_at(self.moves.len().saturating_sub(1));
        let some = |moves: &[String]| Value::Text(moves.join(" "));
        Some(match name {
            "length" if self.moves.is_empty() => "none".value(),
            "length" if before.is_empty() => "one".value(),
            "length" => if self.is_long() { "long" } else { "short" }.value(),
            "first" => some(self.moves.get(..1)?),
            "start" => some(self.moves.get(..3).unwrap_or(self.moves)),
            "before" => some(before),
            "last" => some(last),
            "gainer" => self.gainer.value(),
            "victim" => self.victim.value(),
            "instead" => self.instead.value(),
            _ => return None,
        })
    }
}
