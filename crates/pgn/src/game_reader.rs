//! Takes whole games from a text, in steps.

use crate::game_builder::GameBuilder;
use crate::language::{LanguageMatch, LanguageSearch};
use crate::lexer::{Lexeme, Lexer, Place};
use crate::token::Token;
use crate::{Flaw, Game, Remark};

const TOKENS_A_STEP: usize = 2000;
const BYTES_A_STEP: usize = 64 << 10;

/// Takes games from PGN one at a time, or in steps for a caller that must not stall.
///
/// A FEN on its own counts as a game with no moves. Titles and remarks between
/// games are passed over. Text with no game in it gives nothing.
pub struct GameReader<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    builder: GameBuilder<'a>,
    /// The first token after the builder, once that has been met.
    following: Option<Lexeme<'a>>,
    language_search: Option<LanguageSearch<'a>>,
    progress: usize,
    done: bool,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Game(Box<Reading>),
    /// Escape lines that no game follows directly, in the form of [`Game::escapes`].
    Escapes(String),
}

/// One game of a text, and what there is to say about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game, up to its flaw if it has one.
    pub game: Game,
    pub flaw: Option<Flaw>,
    /// The first of each kind.
    pub remarks: Vec<Remark>,
    /// Where [`GameReader::resume`] finds it again.
    pub place: Place,
}

impl<'a> GameReader<'a> {
    pub fn new(text: &'a str) -> Self {
        GameReader::resume(text, Place::default())
    }

    /// Goes on from a place in the same text.
    pub fn resume(text: &'a str, place: Place) -> Self {
        GameReader {
            text,
            lexer: Lexer::new(text, place),
            builder: GameBuilder::new(text, place, None),
            following: None,
            language_search: None,
            progress: place.byte,
            done: text.get(place.byte..).is_none_or(str::is_empty),
        }
    }

    /// The games alone, without escape lines that belong to none.
    pub fn games(self) -> impl Iterator<Item = Reading> {
        self.filter_map(|item| match item {
            Item::Game(reading) => Some(*reading),
            Item::Escapes(_) => None,
        })
    }

    /// How many bytes of the text have been looked at. It never falls.
    pub fn progress(&self) -> usize {
        self.progress
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    /// Does a small amount of work whatever the text holds, and gives an item if that completed one.
    pub fn step(&mut self) -> Option<Item> {
        if self.done {
            return None;
        }
        if let Some(language_search) = &mut self.language_search {
            let best_match = language_search.step()?;
            self.language_search = None;
            return self.act_on(best_match);
        }
        let has_ended = self.read_tokens();
        self.progress = self.progress.max(self.lexer.reach());
        if !has_ended {
            return None;
        }
        self.language_search = self.builder.language_search();
        if self.language_search.is_some() { None } else { self.finish() }
    }

    /// Gives whether the builder has ended.
    fn read_tokens(&mut self) -> bool {
        let enough = self.lexer.work() + BYTES_A_STEP;
        if let Some(first) = self.following.take() {
            self.builder.take(first);
        }
        for _ in 0..TOKENS_A_STEP {
            match self.lexer.next(self.builder.in_variation()) {
                None => return true,
                Some(Lexeme { token: Token::Nothing, .. }) => {}
                Some(next) if self.builder.ends_before(next) => {
                    self.following = Some(next);
                    return true;
                }
                Some(next) => self.builder.take(next),
            }
            if self.lexer.work() >= enough {
                break;
            }
        }
        false
    }

    fn act_on(&mut self, best_match: LanguageMatch) -> Option<Item> {
        match best_match {
            LanguageMatch::One(language) => {
                let place = self.builder.place;
                self.lexer = Lexer::new(self.text, place);
                self.builder = GameBuilder::new(self.text, place, Some(language));
                self.following = None;
                return None;
            }
            LanguageMatch::Two(first, second) => self.builder.blame_languages(first, second),
            LanguageMatch::None => {}
        }
        self.finish()
    }

    fn finish(&mut self) -> Option<Item> {
        self.done = self.following.is_none();
        let next = self.following.map(|first| first.place).unwrap_or_default();
        let next = GameBuilder::new(self.text, next, None);
        let builder = std::mem::replace(&mut self.builder, next);
        let is_game = builder.is_game(self.done && builder.place.byte == 0);
        let reading = builder.finish();
        if is_game {
            return Some(Item::Game(Box::new(reading)));
        }
        Some(reading.game.escapes).filter(|lines| !lines.is_empty()).map(Item::Escapes)
    }
}

impl Iterator for GameReader<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while !self.done {
            if let Some(item) = self.step() {
                return Some(item);
            }
        }
        None
    }
}
