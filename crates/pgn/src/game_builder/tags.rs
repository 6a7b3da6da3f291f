//! The part of a builder that its tags fill in.

use kibitz_rules::{Position, Variant};

use super::{DOUBLE_FORFEIT, GameBuilder};
use crate::report::quote;
use crate::tree_builder::TreeBuilder;
use crate::{Cause, Limit, MAX_TAGS, RemarkKind, token};

/// What sites call each variant in a `Variant` tag, in lower case and without spaces or marks.
const STANDARD: [&str; 5] = ["", "standard", "chess", "normal", "fromposition"];
const CHESS960: [&str; 6] =
    ["chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "freestyle"];

impl<'a> GameBuilder<'a> {
    pub(super) fn tag(&mut self, name: &'a str, value: String) -> Result<(), Cause> {
        if self.first_tag.is_none() {
            // Comments above the tags are about the file.
            self.first_tag = Some(name);
            (self.tree, self.hidden) = (TreeBuilder::new(self.game.start), None);
        }
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is("FEN") && !value.is_empty() {
            self.fen = Some(value);
            return self.set_up();
        } else if is("Result") {
            self.game.score = token::result(&value).and_then(|(score, _)| score);
            self.both_forfeit = value.trim() == DOUBLE_FORFEIT;
        } else if is("Variant") && !names(&STANDARD, &value) {
            // The variant decides, even where its FEN came first and failed.
            if !self.is_chess960 && matches!(self.cause(), Some(Cause::Fen(_))) {
                self.flaw = None;
            }
            if !names(&CHESS960, &value) {
                return Err(Cause::Variant(quote(&value)));
            } else if !std::mem::replace(&mut self.is_chess960, true) {
                return self.set_up();
            }
        } else if is("SetUp") || is("FEN") {
            // The starting position says all that these do.
        } else if self.game.tags.len() < MAX_TAGS {
            self.game.tags.push((name.into(), value));
        } else {
            self.remark(self.line, RemarkKind::Trimmed(Limit::Tags));
        }
        Ok(())
    }

    fn set_up(&mut self) -> Result<(), Cause> {
        let fen = self.fen.clone().unwrap_or_else(|| Position::start().fen());
        let start = match self.is_chess960 {
            true => Position::from_fen_as(&fen, Variant::Chess960),
            false => Position::from_fen(&fen),
        };
        self.game.start = start.map_err(Cause::Fen)?;
        self.tree = TreeBuilder::new(self.game.start);
        Ok(())
    }
}

fn names(variant: &[&str], value: &str) -> bool {
    let name: String = value.chars().filter(|c| c.is_alphanumeric()).collect();
    variant.contains(&name.to_ascii_lowercase().as_str())
}
