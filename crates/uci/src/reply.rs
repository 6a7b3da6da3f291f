use std::fmt;

use kibitz_rules::{Move, Position};

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    /// Mates in this many moves. Negative is being mated, and 0 is mated already.
    Mate(i32),
}

/// The play that the engine expects, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// Legal in turn. Empty only where there is no legal move.
    pub moves: Vec<Move>,
}

/// The end of an `info` line: `score cp 30 pv e2e4 e7e5`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = match self.score {
            Score::Centipawns(centipawns) => format!("score cp {centipawns}"),
            Score::Mate(moves) => format!("score mate {moves}"),
        };
        crate::push_moves(&mut text, "pv", &self.moves);
        f.write_str(&text)
    }
}

/// The outcome of one search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// `None` if there is no legal move, or the engine named an illegal one.
    pub best: Option<Move>,
    /// Best first.
    pub lines: Vec<Line>,
}

/// Gathers an engine's replies about one position into an [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listener {
    position: Position,
    lines: Vec<Line>,
    effort: Option<u8>,
}

impl Listener {
    pub fn new(position: Position) -> Listener {
        Listener { position, lines: Vec::new(), effort: None }
    }

    /// How hard a person would find the choice, from 0 (obvious) to 100, once the engine has said.
    /// Levels below the top say it before their `bestmove`, as `info string effort N`.
    pub fn effort(&self) -> Option<u8> {
        self.effort
    }

    /// Takes one line from the engine, and gives the answer at `bestmove`.
    /// Lines that it cannot use are ignored.
    pub fn hear(&mut self, text: &str) -> Option<Answer> {
        if let Some(number) = text.strip_prefix("info string effort ") {
            self.effort = number.trim().parse().ok().filter(|&effort| effort <= 100);
        }
        let mut words = text.split_ascii_whitespace();
        match words.next()? {
            "bestmove" => {
                let best = words.next().and_then(|word| self.position.uci_move(word));
                return Some(Answer { best, lines: std::mem::take(&mut self.lines) });
            }
            "info" => match self.read_info(words)? {
                (index, line) if index == self.lines.len() => self.lines.push(line),
                (index, line) => *self.lines.get_mut(index)? = line,
            },
            _ => {}
        }
        None
    }

    /// A line with an exact score, and its place from 0.
    fn read_info<'a>(&self, mut words: impl Iterator<Item = &'a str>) -> Option<(usize, Line)> {
        let (mut index, mut score, mut moves) = (0, None, Vec::new());
        while let Some(word) = words.next() {
            let mut number = || words.next()?.parse::<i32>().ok();
            match word {
                "string" | "lowerbound" | "upperbound" => return None,
                "multipv" => index = usize::try_from(number()?).ok()?.checked_sub(1)?,
                "cp" => score = Some(Score::Centipawns(number()?)),
                "mate" => score = Some(Score::Mate(number()?)),
                "pv" => {
                    let mut position = self.position;
                    while let Some(mv) = words.next().and_then(|word| position.uci_move(word)) {
                        position = position.play(mv);
                        moves.push(mv);
                    }
                    break;
                }
                _ => {}
            }
        }
        let complete = !moves.is_empty() || self.position.legal_moves().is_empty();
        complete.then_some((index, Line { score: score?, moves }))
    }
}
