//! The words of a line sent to the engine, and what can be wrong with them.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

use kibitz_rules::FenError;

/// Why a line cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommandError {
    UnknownCommand(String),
    UnknownOption(String),
    UnexpectedWord(String),
    /// The line lacks this keyword.
    Missing(&'static str),
    /// What follows this name is not a whole number in this range.
    Number(String, RangeInclusive<u64>),
    Fen(FenError),
    IllegalMove(String),
}

pub(crate) type Words<'a> = Peekable<SplitAsciiWhitespace<'a>>;

pub(crate) fn read_until(keyword: &str, words: &mut Words) -> String {
    words.take_while(|&word| word != keyword).collect::<Vec<_>>().join(" ")
}

/// A word that is no number is left where it is, since it may be the next keyword.
pub(crate) fn read_number(
    name: &str,
    words: &mut Words,
    range: RangeInclusive<u64>,
) -> Result<u64, CommandError> {
    let number = words
        .next_if(|word| !word.starts_with(char::is_alphabetic))
        .and_then(|word| word.parse().ok());
    number.filter(|n| range.contains(n)).ok_or_else(|| CommandError::Number(name.to_owned(), range))
}
