use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

use kibitz_rules::{FenError, History, Position, Variant};

use crate::{Go, Limits, TOP_LEVEL};

/// A line sent to the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Position(History),
    Set(Setting, u64),
    Go(Limits),
    Perft(u32),
    Bench,
    Stop,
    Quit,
}

/// One of the engine's options. All are numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Hash,
    MultiPv,
    Level,
    Seed,
}

impl Setting {
    pub const ALL: [Setting; 4] = [Setting::Hash, Setting::MultiPv, Setting::Level, Setting::Seed];

    pub fn name(self) -> &'static str {
        ["Hash", "MultiPV", "Level", "Seed"][self as usize]
    }

    pub fn range(self) -> RangeInclusive<u64> {
        match self {
            Setting::Hash => 1..=1024,
            Setting::MultiPv => 1..=255,
            Setting::Level => 1..=TOP_LEVEL.into(),
            Setting::Seed => 0..=u64::MAX,
        }
    }
}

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

/// Far more than could ever be counted, and few enough for any stack.
const DEEPEST_PERFT: u64 = 20;

impl Command {
    /// Reads a line. `position` is the engine's, in which `searchmoves` must be legal.
    /// [`Instruction::parse`](crate::Instruction::parse) reads more, and is what the engine uses.
    pub fn parse(line: &str, position: &Position) -> Result<Command, CommandError> {
        let words = &mut line.split_ascii_whitespace().peekable();
        let command = match words.next().unwrap_or_default() {
            "uci" => Command::Uci,
            "isready" => Command::IsReady,
            "ucinewgame" => Command::NewGame,
            "position" => Command::Position(read_position(words, Variant::Standard)?),
            "setoption" => read_option(words)?,
            "go" if words.next_if_eq(&"perft").is_some() => {
                Command::Perft(read_number("perft", words, 0..=DEEPEST_PERFT)? as u32)
            }
            "go" => Command::Go(read_limits(words, position)?),
            "bench" => Command::Bench,
            "stop" => Command::Stop,
            "quit" => Command::Quit,
            other => return Err(CommandError::UnknownCommand(other.to_owned())),
        };
        expect_end(words).map(|()| command)
    }
}

pub(crate) fn expect_end(words: &mut Words) -> Result<(), CommandError> {
    words.next().map_or(Ok(()), |word| Err(CommandError::UnexpectedWord(word.to_owned())))
}

fn read_until(keyword: &str, words: &mut Words) -> String {
    words.take_while(|&word| word != keyword).collect::<Vec<_>>().join(" ")
}

pub(crate) fn read_position(words: &mut Words, variant: Variant) -> Result<History, CommandError> {
    let fen = match words.next() {
        Some("startpos") => match words.next() {
            None | Some("moves") => Position::start().fen(),
            Some(word) => return Err(CommandError::UnexpectedWord(word.to_owned())),
        },
        Some("fen") => read_until("moves", words),
        _ => return Err(CommandError::Missing("startpos or fen")),
    };
    let start = match variant {
        Variant::Standard => Position::from_fen(&fen),
        Variant::Chess960 => Position::from_fen_as(&fen, variant),
    };
    let mut history = History::new(start.map_err(CommandError::Fen)?);
    for word in words {
        let mv = history.position().uci_move(word);
        history.push(mv.ok_or_else(|| CommandError::IllegalMove(word.to_owned()))?);
    }
    Ok(history)
}

/// An option's name, and the word `value` after it.
pub(crate) fn read_name(words: &mut Words) -> Result<String, CommandError> {
    words.next_if_eq(&"name").ok_or(CommandError::Missing("name"))?;
    Ok(read_until("value", words))
}

fn read_option(words: &mut Words) -> Result<Command, CommandError> {
    let name = read_name(words)?;
    let known = Setting::ALL.into_iter().find(|setting| setting.name().eq_ignore_ascii_case(&name));
    let setting = known.ok_or(CommandError::UnknownOption(name))?;
    Ok(Command::Set(setting, read_number(setting.name(), words, setting.range())?))
}

fn read_limits(words: &mut Words, position: &Position) -> Result<Limits, CommandError> {
    let go = Go::read(words, position);
    let mate = go.mate.map(|_| CommandError::UnexpectedWord("mate".to_owned()));
    go.skipped.into_iter().chain(mate).next().map_or(Ok(go.limits), Err)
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
