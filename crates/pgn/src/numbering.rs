//! What the main line's move numbers and semicolons give away.

use kibitz_rules::{History, Move};

use crate::{Language, shorthand, token};

/// How much of a `;` comment is searched for the game's next move.
const GLANCE: usize = 200;

/// Compares the numbers that are written with those of the board.
#[derive(Default)]
pub(crate) struct MoveNumbering {
    /// The written number less the board's. The first number sets it, since a FEN's is often 1.
    offset: Option<i64>,
}

impl MoveNumbering {
    pub(crate) fn expected(&self, history: &History) -> i64 {
        i64::from(history.position().move_number()) + self.offset.unwrap_or(0)
    }

    /// Takes the number before the next move, and gives the one that it skips, if any.
    pub(crate) fn skipped(&mut self, written: u32, history: &History) -> Option<u32> {
        let expected = self.expected(history);
        let is_first = self.offset.is_none() && history.plies() == 0;
        if !is_first && i64::from(written) <= expected {
            return None;
        }
        self.offset = Some(i64::from(written) - i64::from(history.position().move_number()));
        u32::try_from(expected).ok().filter(|_| !is_first)
    }

    /// The next move of the game, if a comment begins with it or gives it under its number.
    pub(crate) fn hidden_move(
        &self,
        comment: &str,
        history: &History,
        language: Option<Language>,
    ) -> Option<Move> {
        let words = token::head(comment, GLANCE).split([' ', '.', ')', ';', ',']);
        let mut is_candidate = true;
        words.filter(|word| !word.is_empty()).find_map(|word| {
            let is_number = word.parse() == Ok(self.expected(history));
            let was_candidate = std::mem::replace(&mut is_candidate, is_number);
            was_candidate.then(|| shorthand::read(history, word, language).ok())?
        })
    }
}
