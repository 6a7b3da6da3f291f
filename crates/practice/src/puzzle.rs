//! One of the puzzles that come with Kibitz.

use kibitz_game::Fingerprint;
use kibitz_review::Merit;
use kibitz_rules::{History, Move, Position};
use serde::{Deserialize, Serialize};

use crate::PuzzleTheme;

/// A FEN, UCI moves from the opponent's, a theme and a difficulty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleEntry(
    pub(crate) String,
    pub(crate) String,
    pub(crate) PuzzleTheme,
    pub(crate) u16,
);

impl PuzzleEntry {
    pub fn new(puzzle: &Puzzle, difficulty: u16) -> PuzzleEntry {
        let fen = puzzle.history.start().fen();
        let fen: Vec<&str> = fen.split(' ').take(4).collect();
        let moves = puzzle.history.moves().iter().chain(&puzzle.line).map(Move::to_string);
        PuzzleEntry(fen.join(" "), moves.collect::<Vec<_>>().join(" "), puzzle.theme, difficulty)
    }

    pub fn id(&self) -> Fingerprint {
        Fingerprint::of(&[&self.0, &self.1])
    }

    pub fn theme(&self) -> PuzzleTheme {
        self.2
    }

    pub fn difficulty(&self) -> u16 {
        self.3
    }

    pub(crate) fn is_one_move(&self) -> bool {
        self.1.split(' ').count() <= 3
    }

    /// There is none if a move is illegal, or the line wins nothing.
    pub fn open(&self) -> Option<Puzzle> {
        let mut game = History::new(Position::from_fen(&self.0).ok()?);
        for uci in self.1.split(' ') {
            game.push(game.position().uci_move(uci)?);
        }
        Puzzle::new(game.up_to(1), game.moves().get(1..)?)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Just the opponent's move that sets the puzzle.
    pub history: History,
    /// As far as the mate, or until what is won is safe.
    pub line: Vec<Move>,
    pub merit: Merit,
    pub theme: PuzzleTheme,
}

impl Puzzle {
    /// Cuts the best play after `history` where its point is made, if it has one.
    pub fn new(history: History, best: &[Move]) -> Option<Puzzle> {
        let merit = Merit::of_line(history.position(), best)?;
        let line = match &merit {
            Merit::Wins { line, .. } | Merit::ForcesMate { line, .. } => line.clone(),
            _ => best.to_vec(),
        };
        Some(Puzzle { history, line, theme: PuzzleTheme::of(&merit)?, merit })
    }

    /// The line up to the solver's last move.
    pub fn solution(&self) -> &[Move] {
        &self.line[..(self.line.len() - 1) | 1]
    }

    /// The game before each of the solver's moves, with that move.
    pub fn steps(&self) -> Vec<(History, Move)> {
        let mut game = self.history.clone();
        let step = |&mv: &Move| {
            let before = game.clone();
            game.push(mv);
            (before, mv)
        };
        self.line.iter().map(step).collect::<Vec<_>>().into_iter().step_by(2).collect()
    }
}
