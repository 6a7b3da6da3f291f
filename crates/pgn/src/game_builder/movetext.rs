//! The part of a builder that follows its tags.

use kibitz_rules::{Move, MoveTextError};

use super::{DOUBLE_FORFEIT, GameBuilder};
use crate::report::quote;
use crate::token::{self, Token};
use crate::{
    Cause, Limit, MAX_COMMENT_BYTES, MAX_DEPTH, MAX_PLIES, MAX_VARIATION_PLIES, RemarkKind,
    comment, glyph, shorthand, termination,
};

/// The rest of a variation, which is passed over until its bracket closes.
pub(super) struct Unplayed {
    depth: usize,
    /// Where its text begins, if that is to be kept as a comment.
    keep_from: Option<usize>,
}

impl<'a> GameBuilder<'a> {
    fn is_growing(&self) -> bool {
        self.flaw.is_none() && self.unplayed.is_none()
    }

    /// Whether all that has stood in place of moves so far is words that lead up to them.
    pub(super) fn is_preamble(&self) -> bool {
        let is_wordy = match self.cause() {
            Some(Cause::Move(_, MoveTextError::Unreadable) | Cause::Unopened(_)) => true,
            Some(Cause::MissingStart(_)) => self.move_like == 0,
            _ => false,
        };
        is_wordy && self.tree.main_plies() == 0 && (!self.has_number_one || self.move_like == 0)
    }

    pub(super) fn annotate(&mut self, token: Token) {
        match token {
            _ if !self.is_growing() => {}
            Token::Glyph(glyph) => self.tree.glyph(glyph),
            Token::Comment(text) => self.tree.comment(text),
            Token::LineComment(text) => {
                if self.depth == 0 && self.hidden.is_none() {
                    let mv = self.numbering.hidden_move(text, self.tree.history(), self.language);
                    self.hidden = mv.map(|mv| (mv, self.line));
                }
                self.tree.comment(text);
            }
            _ => {}
        }
    }

    pub(super) fn movetext(&mut self, token: Token<'a>, at: usize) -> Result<(), Cause> {
        let is_first = self.moves_from.is_none();
        self.moves_from.get_or_insert(at);
        let number = self.number.take();
        let move_from = number.map_or(at, |(_, at)| at);
        match token {
            Token::UnclosedComment => return Err(Cause::UnclosedComment),
            Token::Open => return self.open(at),
            Token::Close(')') if self.depth > 0 => self.close(at),
            Token::Close(bracket) => return Err(Cause::Unopened(bracket)),
            Token::Number(number @ 2..) if is_first && self.fen.is_none() => {
                return Err(Cause::MissingStart(number));
            }
            Token::Number(number) => self.take_number(number, at),
            _ if self.depth > 0 => self.in_brackets(token, move_from),
            Token::NullMove => return Err(Cause::NullMove),
            Token::Verdict(words) if self.closed || self.tree.main_plies() > 0 => {
                self.take_verdict(words);
            }
            Token::Word(DOUBLE_FORFEIT)
                if self.both_forfeit && self.is_last(at + DOUBLE_FORFEIT.len()) =>
            {
                self.closed = true;
            }
            Token::Word(word) | Token::Verdict(word) => {
                return self.play(word, number.map(|(number, _)| number));
            }
            Token::Result(score) => {
                self.closed = true;
                self.tree.settle();
                return self.agree_on(score);
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether nothing follows that byte but another game's tags.
    fn is_last(&self, end: usize) -> bool {
        matches!(self.text[end..].trim_start().chars().next(), None | Some('['))
    }

    fn take_number(&mut self, number: u32, at: usize) {
        if number == 1 && self.depth == 0 {
            if self.is_preamble() {
                // Under tags, the words are about this game.
                if let (Some(_), Some(from)) = (self.first_tag, self.moves_from.replace(at)) {
                    self.keep_as_text(&self.text[from..at]);
                }
                (self.flaw, self.move_like) = (None, 0);
                self.words.clear();
            }
            self.has_number_one = true;
        }
        self.number = Some((number, at));
        if self.is_growing() {
            self.tree.expect_move();
        }
    }

    fn take_verdict(&mut self, words: &str) {
        if self.is_growing() {
            self.tree.settle();
            self.tree.text(words);
            if !self.closed {
                let mover = self.tree.history().position().turn();
                self.verdict = termination::score(words, mover).or(self.verdict);
            }
        }
    }

    fn open(&mut self, at: usize) -> Result<(), Cause> {
        self.opened_on = if self.depth == 0 { self.line } else { self.opened_on };
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(Cause::TooDeep);
        }
        if self.is_growing() && !self.tree.open() {
            self.stop_variation(Some(at + 1), RemarkKind::VariationAsText);
        }
        Ok(())
    }

    fn close(&mut self, at: usize) {
        self.depth -= 1;
        let ended = self.unplayed.take_if(|unplayed| unplayed.depth > self.depth);
        if !self.is_growing() {
            return;
        }
        if let Some(from) = ended.and_then(|unplayed| unplayed.keep_from) {
            let rest = token::head(&self.text[from..at], MAX_COMMENT_BYTES);
            self.keep_as_text(&format!("({})", rest.trim()));
        }
        if self.tree.depth() > self.depth {
            self.tree.close();
        }
    }

    fn keep_as_text(&mut self, movetext: &str) {
        let kept = token::head(movetext, MAX_COMMENT_BYTES + 4);
        self.tree.text(&comment::without_braces(&comment::unescape(kept)));
    }

    fn stop_variation(&mut self, keep_from: Option<usize>, why: RemarkKind) {
        self.unplayed = Some(Unplayed { depth: self.depth, keep_from });
        self.remark(self.line, why);
    }

    /// A token of a variation. Its move, with its number, begins at the byte `from`.
    fn in_brackets(&mut self, token: Token, from: usize) {
        let is_full = self.tree.variation_plies() == MAX_VARIATION_PLIES
            || self.tree.history().plies() == MAX_PLIES;
        match token {
            _ if !self.is_growing() => {}
            Token::Verdict(words) => self.tree.text(words),
            Token::NullMove => self.stop_variation(Some(from), RemarkKind::VariationAsText),
            Token::Word(_) if is_full => {
                self.stop_variation(None, RemarkKind::Trimmed(Limit::Variations));
            }
            Token::Word(word) => {
                if let Err(error) = self.grow(word) {
                    let why = RemarkKind::UnplayableVariation(quote(word), error);
                    self.stop_variation(Some(from), why);
                }
            }
            _ => {}
        }
    }

    /// A word of the main line, and the number before it.
    fn play(&mut self, word: &'a str, number: Option<u32>) -> Result<(), Cause> {
        self.move_like += usize::from(shorthand::names_square(word));
        if self.words.len() < MAX_PLIES {
            // Enough to show that it is no move, if it is long.
            self.words.push(token::head(word, 100));
        }
        if self.flaw.is_some() {
            return Ok(());
        } else if self.tree.main_plies() == MAX_PLIES {
            return Err(Cause::TooLong);
        }
        let history = self.tree.history();
        let is_in_step = number.map(i64::from) == Some(self.numbering.expected(history));
        if let Some(skipped) = number.and_then(|number| self.numbering.skipped(number, history)) {
            self.remark(self.line, RemarkKind::MissingMove(skipped));
        }
        let mv = self.grow(word).map_err(|error| Cause::Move(quote(word), error))?;
        // A comment that only spoke of the next move hid nothing.
        if let Some((hidden, line)) = self.hidden.take()
            && hidden != mv
            && !is_in_step
        {
            self.remark(line, RemarkKind::SemicolonHidesMoves);
        }
        self.verdict = None;
        Ok(())
    }

    fn grow(&mut self, word: &str) -> Result<Move, MoveTextError> {
        let mv = shorthand::read(self.tree.history(), word, self.language)?;
        self.tree.play(mv);
        glyph::suffixes(word).for_each(|glyph| self.tree.glyph(glyph));
        Ok(mv)
    }
}
