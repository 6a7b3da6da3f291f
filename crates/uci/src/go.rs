use kibitz_rules::Position;

use crate::words::{Words, read_number};
use crate::{CommandError, Limits};

/// A `go` line. It is never refused, since whoever sent it waits for a move.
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
        let limits = &mut self.limits;
        let side = kibitz_rules::Color::ALL[usize::from(word.starts_with('b'))];
        match word {
            "depth" => limits.depth = Some(read_number(word, words, 0..=u64::MAX)?.min(255) as u8),
            "mate" => self.mate = Some(read_number(word, words, 0..=u64::MAX)?.min(255) as u8),
            "nodes" => limits.nodes = Some(read_number(word, words, 0..=u64::MAX)?),
            "movetime" => limits.movetime = Some(read_time(word, words)?),
            "wtime" | "btime" => limits.time[side] = Some(read_time(word, words)?),
            "winc" | "binc" => limits.increment[side] = read_time(word, words)?,
            "movestogo" => limits.moves_to_go = Some(read_number(word, words, 0..=9999)? as u32),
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
        None => read_number(name, words, 0..=u64::MAX),
    }
}
