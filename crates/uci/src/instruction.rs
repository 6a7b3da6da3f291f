use kibitz_rules::{Position, Variant};

use crate::command::{self, Words};
use crate::{Command, CommandError, ELO_RANGE, Limits};

/// A line as the engine takes it: any [`Command`], the `UCI_` options, and a `go` that is never refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Instruction {
    /// Never [`Command::Go`].
    Command(Command),
    Go(Go),
    /// `UCI_Chess960`
    Variant(Variant),
    /// `UCI_LimitStrength`
    LimitStrength(bool),
    /// `UCI_Elo`
    Elo(u16),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Go {
    pub limits: Limits,
    /// Stop on finding a mate in this many moves or fewer.
    pub mate: Option<u8>,
    /// What was wrong with each word that had to be left out.
    pub skipped: Vec<CommandError>,
}

const GO_KEYWORDS: [&str; 11] = [
    "depth",
    "nodes",
    "movetime",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "infinite",
    "mate",
    "searchmoves",
];

impl Instruction {
    /// Reads a line. `position` is the engine's, and `variant` is what `UCI_Chess960` has chosen.
    pub fn parse(
        line: &str,
        position: &Position,
        variant: Variant,
    ) -> Result<Instruction, CommandError> {
        let words = &mut line.split_ascii_whitespace().peekable();
        let instruction = match words.next() {
            Some("go") if words.peek() != Some(&"perft") => {
                Instruction::Go(Go::read(words, position))
            }
            Some("position") => {
                Instruction::Command(Command::Position(command::read_position(words, variant)?))
            }
            Some("setoption") => match command::read_name(words)?.to_ascii_lowercase().as_str() {
                "uci_chess960" if read_switch(words)? => Instruction::Variant(Variant::Chess960),
                "uci_chess960" => Instruction::Variant(Variant::Standard),
                "uci_limitstrength" => Instruction::LimitStrength(read_switch(words)?),
                "uci_elo" => {
                    let range = u64::from(*ELO_RANGE.start())..=u64::from(*ELO_RANGE.end());
                    Instruction::Elo(command::read_number("UCI_Elo", words, range)? as u16)
                }
                _ => return Command::parse(line, position).map(Instruction::Command),
            },
            _ => return Command::parse(line, position).map(Instruction::Command),
        };
        command::expect_end(words).map(|()| instruction)
    }
}

fn read_switch(words: &mut Words) -> Result<bool, CommandError> {
    let switch = words.next().and_then(|word| word.to_ascii_lowercase().parse().ok());
    switch.ok_or(CommandError::Missing("true or false"))
}

impl Go {
    pub(crate) fn read(words: &mut Words, position: &Position) -> Go {
        let mut go = Go::default();
        while let Some(word) = words.next() {
            if word == "searchmoves" {
                while let Some(text) = words.next_if(|word| !GO_KEYWORDS.contains(word)) {
                    match position.uci_move(text) {
                        Some(mv) => go.limits.search_moves.push(mv),
                        None => go.skipped.push(CommandError::IllegalMove(text.to_owned())),
                    }
                }
            } else if let Err(fault) = go.read_limit(word, words) {
                go.skipped.push(fault);
            }
        }
        go
    }

    fn read_limit(&mut self, word: &str, words: &mut Words) -> Result<(), CommandError> {
        use command::read_number as number;
        let limits = &mut self.limits;
        let side = kibitz_rules::Color::ALL[usize::from(word.starts_with('b'))];
        match word {
            "depth" => limits.depth = Some(number(word, words, 0..=u64::MAX)?.min(255) as u8),
            "mate" => self.mate = Some(number(word, words, 0..=u64::MAX)?.min(255) as u8),
            "nodes" => limits.nodes = Some(number(word, words, 0..=u64::MAX)?),
            "movetime" => limits.movetime = Some(read_time(word, words)?),
            "wtime" | "btime" => limits.time[side] = Some(read_time(word, words)?),
            "winc" | "binc" => limits.increment[side] = read_time(word, words)?,
            "movestogo" => limits.moves_to_go = Some(number(word, words, 0..=9999)? as u32),
            "infinite" => limits.infinite = true,
            _ => return Err(CommandError::UnexpectedWord(word.to_owned())),
        }
        Ok(())
    }
}

/// Some interfaces send a negative time once a flag has fallen. It counts as none left.
fn read_time(name: &str, words: &mut Words) -> Result<u64, CommandError> {
    match words.next_if(|word| word.parse::<i64>().is_ok_and(i64::is_negative)) {
        Some(_) => Ok(0),
        None => command::read_number(name, words, 0..=u64::MAX),
    }
}
