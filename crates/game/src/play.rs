//! A starting position and a tree of moves, checked against the rules once and then kept in step.

use std::fmt;

use kibitz_rules::{History, Move, Position, Variant};
use serde::{Deserialize, Serialize};

use crate::{Millis, MoveLine, Node, Notes, Termination, Tree, UciMove, tree};

/// The longest game that a link, a save or an import may hold.
pub const MAX_PLIES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(crate) struct Play {
    variant: Variant,
    fen: String,
    tree: Tree,
    /// The tree's main line.
    #[serde(skip)]
    history: History,
    /// Kept because every repaint asks.
    #[serde(skip)]
    ending: Option<Termination>,
}

#[derive(Deserialize)]
struct Unchecked {
    variant: Variant,
    fen: String,
    tree: Tree,
}

impl TryFrom<Unchecked> for Play {
    type Error = &'static str;

    fn try_from(Unchecked { variant, fen, tree }: Unchecked) -> Result<Play, &'static str> {
        let start = variant.read_fen(&fen).map_err(|_| "an impossible position")?;
        Play::from_tree(start, tree).ok_or("an illegal move")
    }
}

impl Play {
    pub(crate) fn new(history: History) -> Play {
        let main = history.moves().iter().copied().map(Node::new).collect();
        Play::join(history, Tree { main, ..Tree::default() })
    }

    pub(crate) fn from_tree(start: Position, tree: Tree) -> Option<Play> {
        let are_sound = |position: Position, lines: &[MoveLine]| {
            lines
                .iter()
                .all(|line| !line.is_empty() && tree::is_legal(position, line))
                .then_some(())
        };
        are_sound(start, &tree.unplayed)
            .filter(|()| tree.unplayed.is_empty() || tree.main.is_empty())?;
        let mut history = History::new(start);
        for node in &tree.main {
            are_sound(*history.position(), &node.variations)?;
            history.push(node.step.legal_in(history.position())?);
        }
        Some(Play::join(history, tree))
    }

    fn join(history: History, tree: Tree) -> Play {
        let (variant, fen) = (history.start().variant(), history.start().fen());
        Play { variant, fen, tree, ending: Termination::on_the_board(&history), history }
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn notes_mut(
        &mut self,
        turns: &[(usize, usize)],
        moves: usize,
    ) -> Option<&mut Notes> {
        self.tree.notes_mut(turns, moves)
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn ending(&self) -> Option<Termination> {
        self.ending
    }

    pub(crate) fn push(&mut self, mv: Move, clock: Option<Millis>) {
        self.history.push(mv);
        self.tree.push(Node { clock, ..Node::new(mv) });
        self.ending = Termination::on_the_board(&self.history);
    }

    pub(crate) fn truncate(&mut self, plies: usize) {
        self.history.truncate(plies);
        self.tree.truncate(plies);
        self.ending = Termination::on_the_board(&self.history);
    }
}

/// A move that cannot be played after the moves in `before`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    pub text: String,
    pub before: History,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is illegal in {}", self.text, self.before.position().fen())
    }
}

impl std::error::Error for IllegalMove {}

/// Plays UCI moves, separated by commas or spaces, through the rules.
pub fn replay(start: Position, moves: &str) -> Result<History, IllegalMove> {
    let mut history = History::new(start);
    for text in moves.split([',', ' ']).filter(|text| !text.is_empty()) {
        let step = text.to_ascii_lowercase().parse::<UciMove>().ok();
        match step.and_then(|step| step.legal_in(history.position())) {
            Some(mv) => history.push(mv),
            None => return Err(IllegalMove { text: excerpt(text), before: history }),
        }
    }
    Ok(history)
}

/// Enough of a bad text to recognise it by.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}
