//! One question to the engine, and what it found.

use kibitz_rules::{Color, Ending, History, Move, Position};
use kibitz_uci::{Answer, EXACT_MEN, Job, Line, Score};

use crate::{Evaluation, mate};

/// Long enough for a combination and the calm after it.
const USUAL_LINE: usize = 12;
/// A mate is kept to its end, up to this many half-moves.
pub(crate) const LONGEST_LINE: usize = 30;

/// Kings and pawns included.
const FEW_PIECES: usize = 12;

/// How hard to look. Budgets are in nodes, so results are the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SearchEffort {
    Quick,
    Deep,
    /// For a mistake that the deep look could not explain, or may have missed.
    Deepest,
    /// For so few men that the engine knows the result.
    Exact,
}

impl SearchEffort {
    /// The least that a position needs.
    pub(crate) fn first(position: &Position) -> SearchEffort {
        if position.occupied().len() <= EXACT_MEN {
            SearchEffort::Exact
        } else {
            SearchEffort::Quick
        }
    }

    pub(crate) fn job(self, history: History) -> Job {
        // An ending is searched faster, and turns on things that lie deeper.
        let is_ending = history.position().occupied().len() <= FEW_PIECES;
        let mut job = Job::new(history);
        job.limits.nodes = Some(match self {
            SearchEffort::Quick if is_ending => 48_000,
            SearchEffort::Quick => 16_000,
            SearchEffort::Exact => 20_000,
            SearchEffort::Deep => 80_000,
            SearchEffort::Deepest => 200_000,
        });
        // With nothing left over from earlier jobs, a resumed review equals an unbroken one.
        job.fresh = true;
        job
    }
}

/// The engine answered without a scored, legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoLine;

impl std::fmt::Display for NoLine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("the engine gave no scored, legal move")
    }
}

impl std::error::Error for NoLine {}

/// What is known about one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineLine {
    pub evaluation: Evaluation,
    /// The best play from here, all legal. It is empty only when the game is over.
    pub line: Vec<Move>,
}

impl EngineLine {
    /// What the rules alone say, when the game has ended on the board.
    pub fn by_the_rules(history: &History) -> Option<EngineLine> {
        let evaluation = match history.ending()? {
            Ending::Checkmate => Evaluation::Mate { winner: !history.position().turn(), moves: 0 },
            _ => Evaluation::Centipawns(0),
        };
        Some(EngineLine { evaluation, line: Vec::new() })
    }

    pub fn from_answer(position: &Position, answer: &Answer) -> Result<EngineLine, NoLine> {
        EngineLine::from_line(position, answer.lines.first().ok_or(NoLine)?)
    }

    pub fn from_line(position: &Position, found: &Line) -> Result<EngineLine, NoLine> {
        let longest = if matches!(found.score, Score::Mate(_)) { LONGEST_LINE } else { USUAL_LINE };
        let mut at = *position;
        let mut line = Vec::new();
        for &mv in found.moves.iter().take(longest) {
            if !at.legal_moves().contains(&mv) {
                break;
            }
            at = at.play(mv);
            line.push(mv);
        }
        if line.is_empty() {
            return Err(NoLine);
        }
        let evaluation = Evaluation::from_score(found.score, position.turn());
        Ok(EngineLine { evaluation, line }.with_mate_checked(position))
    }

    /// Shortens a mate that the engine made too long, and finishes one whose line stops early.
    pub(crate) fn with_mate_checked(mut self, position: &Position) -> EngineLine {
        let Evaluation::Mate { winner, moves } = self.evaluation else { return self };
        let solve = |at: &Position, moves| match at.turn() == winner {
            true => mate::forced(at, moves),
            false => mate::suffered(at, moves),
        };
        if let Some(line) = solve(position, moves.saturating_sub(1).min(mate::SEARCHED)) {
            let moves = line.len().div_ceil(2) as u8;
            return EngineLine { evaluation: Evaluation::Mate { winner, moves }, line };
        }
        let end = self.line.iter().fold(*position, |at, &mv| at.play(mv));
        let rest = solve(&end, mate::SEARCHED).unwrap_or_default();
        if self.line.len() + rest.len() <= LONGEST_LINE {
            self.line.extend(rest);
        }
        self
    }

    /// What the same line says once `mover` has played its first move.
    pub(crate) fn after_first_move(&self, mover: Color) -> EngineLine {
        let evaluation = match self.evaluation.mate_by(mover) {
            Some(moves) => Evaluation::Mate { winner: mover, moves: moves.saturating_sub(1) },
            None => self.evaluation,
        };
        EngineLine { evaluation, line: self.line.iter().skip(1).copied().collect() }
    }

    /// The same line from one move earlier, when `mover` plays `mv`.
    pub(crate) fn led_by(&self, mv: Move, mover: Color) -> EngineLine {
        let evaluation = match self.evaluation.mate_by(mover) {
            Some(moves) => Evaluation::Mate { winner: mover, moves: moves.saturating_add(1) },
            None => self.evaluation,
        };
        EngineLine { evaluation, line: mate::join(mv, self.line.iter().copied()) }
    }

    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }
}
