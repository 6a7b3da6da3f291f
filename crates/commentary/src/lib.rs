//! The review's reasons in English.
//!
//! These sentences belong with the page's other text. They are a crate of their own so that native
//! tests and the measuring command can read them. Each states only what its typed value holds.

#![forbid(unsafe_code)]

mod features;
mod material;
mod merits;
mod reasons;
mod words;

use kibitz_rules::{Color, Position};

/// Who is reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// The player who made the move: "your knight".
    Mover,
    /// Anyone else: "White’s knight".
    Onlooker,
}

/// Speaks about a move made in one position.
#[derive(Clone, Copy)]
pub struct Commentator<'a> {
    position: &'a Position,
    reader: Reader,
}

impl<'a> Commentator<'a> {
    /// `position` is the one before the move.
    pub fn new(position: &'a Position, reader: Reader) -> Commentator<'a> {
        Commentator { position, reader }
    }

    fn mover(&self) -> Color {
        self.position.turn()
    }
}
