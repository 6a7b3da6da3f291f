use kibitz_rules::{History, Position, Variant};

use crate::words::{Words, read_number, read_until};
use crate::{CommandError, ELO_RANGE, Go, Setting};

/// Far more than could ever be counted, and few enough for any stack.
const DEEPEST_PERFT: u64 = 20;

/// A line sent to the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instruction {
    Uci,
    IsReady,
    NewGame,
    Position(History),
    Set(Setting, u64),
    /// `UCI_Chess960`
    Variant(Variant),
    /// `UCI_LimitStrength`
    LimitStrength(bool),
    /// `UCI_Elo`
    Elo(u16),
    Go(Go),
    Perft(u32),
    Bench,
    Stop,
    Quit,
}

impl Instruction {
    /// Reads a line. `position` is the engine's, and `variant` is what `UCI_Chess960` has chosen.
    pub fn parse(
        line: &str,
        position: &Position,
        variant: Variant,
    ) -> Result<Instruction, CommandError> {
        let words = &mut line.split_ascii_whitespace().peekable();
        let instruction = match words.next().unwrap_or_default() {
            "uci" => Instruction::Uci,
            "isready" => Instruction::IsReady,
            "ucinewgame" => Instruction::NewGame,
            "position" => Instruction::Position(read_position(words, variant)?),
            "setoption" => read_option(words)?,
            "go" if words.next_if_eq(&"perft").is_some() => {
                Instruction::Perft(read_number("perft", words, 0..=DEEPEST_PERFT)? as u32)
            }
            "go" => Instruction::Go(Go::read(words, position)),
            "bench" => Instruction::Bench,
            "stop" => Instruction::Stop,
            "quit" => Instruction::Quit,
            other => return Err(CommandError::UnknownCommand(other.to_owned())),
        };
        words
            .next()
            .map_or(Ok(instruction), |word| Err(CommandError::UnexpectedWord(word.to_owned())))
    }
}

fn read_position(words: &mut Words, variant: Variant) -> Result<History, CommandError> {
    let fen = match words.next() {
        Some("startpos") => match words.next() {
            None | Some("moves") => Position::start().fen(),
            Some(word) => return Err(CommandError::UnexpectedWord(word.to_owned())),
        },
        Some("fen") => read_until("moves", words),
        _ => return Err(CommandError::Missing("startpos or fen")),
    };
    let mut history = History::new(variant.read_fen(&fen).map_err(CommandError::Fen)?);
    for word in words {
        let mv = history.position().uci_move(word);
        history.push(mv.ok_or_else(|| CommandError::IllegalMove(word.to_owned()))?);
    }
    Ok(history)
}

fn read_option(words: &mut Words) -> Result<Instruction, CommandError> {
    words.next_if_eq(&"name").ok_or(CommandError::Missing("name"))?;
    let name = read_until("value", words);
    Ok(match name.to_ascii_lowercase().as_str() {
        "uci_chess960" if read_switch(words)? => Instruction::Variant(Variant::Chess960),
        "uci_chess960" => Instruction::Variant(Variant::Standard),
        "uci_limitstrength" => Instruction::LimitStrength(read_switch(words)?),
        "uci_elo" => {
            let range = u64::from(*ELO_RANGE.start())..=u64::from(*ELO_RANGE.end());
            Instruction::Elo(read_number("UCI_Elo", words, range)? as u16)
        }
        _ => {
            let known = Setting::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name));
            let setting = known.ok_or(CommandError::UnknownOption(name))?;
            Instruction::Set(setting, read_number(setting.name(), words, setting.range())?)
        }
    })
}

fn read_switch(words: &mut Words) -> Result<bool, CommandError> {
    let switch = words.next().and_then(|word| word.to_ascii_lowercase().parse().ok());
    switch.ok_or(CommandError::Missing("true or false"))
}
