//! The form of `assets/puzzles.json`. Like values stand together, which is a quarter smaller to download.

use serde::{Deserialize, Serialize};

use crate::{PuzzleCollection, PuzzleEntry, PuzzleTheme};

const EMPTY: char = '.';

#[derive(Serialize, Deserialize)]
pub(crate) struct PuzzleColumns {
    /// For each square from a8, what stands there in each puzzle.
    squares: Vec<String>,
    /// The rest of each FEN.
    turns: Vec<String>,
    moves: Vec<String>,
    themes: Vec<PuzzleTheme>,
    difficulties: Vec<u16>,
}

impl From<PuzzleCollection> for PuzzleColumns {
    fn from(PuzzleCollection(entries): PuzzleCollection) -> PuzzleColumns {
        let mut squares = vec![String::new(); 64];
        let row = |PuzzleEntry(fen, moves, theme, difficulty)| {
            let (board, turn) = fen.split_once(' ').unwrap_or_default();
            let spread = |letter: char| {
                letter.to_digit(10).map_or(vec![letter], |run| vec![EMPTY; run as usize])
            };
            let letters = board.chars().filter(|&it| it != '/').flat_map(spread);
            squares.iter_mut().zip(letters).for_each(|(column, letter)| column.push(letter));
            (turn.to_owned(), moves, theme, difficulty)
        };
        let (turns, moves, themes, difficulties) = entries.into_iter().map(row).collect();
        PuzzleColumns { squares, turns, moves, themes, difficulties }
    }
}

impl From<PuzzleColumns> for PuzzleCollection {
    fn from(columns: PuzzleColumns) -> PuzzleCollection {
        let PuzzleColumns { squares, turns, moves, themes, difficulties } = columns;
        let rows = turns.into_iter().zip(moves).zip(themes).zip(difficulties).enumerate();
        let entry = |(index, (((turn, moves), theme), difficulty))| {
            PuzzleEntry(format!("{} {turn}", board(&squares, index)), moves, theme, difficulty)
        };
        PuzzleCollection(rows.map(entry).collect())
    }
}

/// The first field of a puzzle's FEN.
fn board(squares: &[String], index: usize) -> String {
    let mut fen = Vec::new();
    for (at, column) in squares.iter().enumerate() {
        fen.extend((at > 0 && at % 8 == 0).then_some(b'/'));
        match (column.as_bytes().get(index).filter(|&&it| it != EMPTY as u8), fen.last_mut()) {
            (Some(&piece), _) => fen.push(piece),
            (None, Some(run @ b'1'..=b'7')) => *run += 1,
            (None, _) => fen.push(b'1'),
        }
    }
    fen.into_iter().map(char::from).collect()
}
