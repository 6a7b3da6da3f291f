//! A place in a tree of moves.
//!
//! A line that goes on past the game's last move is kept as a variation of that move which begins
//! with the same move. Here it is called a *sequel*, and its first move is never a place of its own.

use kibitz_game::{Game, MoveLine, Node, Notes, Tree};
use kibitz_rules::History;

/// The default is the starting position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TreePath {
    /// From the main line inward: the index of a move, and which of its variations to take.
    pub(super) turns: Vec<(usize, usize)>,
    /// How many moves of the line reached have been played.
    pub(super) moves: usize,
}

impl TreePath {
    pub fn in_main(plies: usize) -> TreePath {
        TreePath { turns: Vec::new(), moves: plies }
    }

    /// For keeping, as in the browser's history.
    pub fn to_numbers(&self) -> Vec<usize> {
        self.turns.iter().flat_map(|&(at, which)| [at, which]).chain([self.moves]).collect()
    }

    pub fn from_numbers(numbers: &[usize]) -> TreePath {
        let turns = numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
        TreePath { turns, moves: numbers.last().copied().unwrap_or(0) }
    }

    /// The half-moves of the main line, if it is on it.
    pub fn on_main(&self) -> Option<usize> {
        self.turns.is_empty().then_some(self.moves)
    }

    /// The half-moves of the main line before it branches off.
    pub(crate) fn main_plies(&self) -> usize {
        self.turns.first().map_or(self.moves, |&(at, _)| at)
    }

    pub(super) fn after(&self, moves: usize) -> TreePath {
        TreePath { turns: self.turns.clone(), moves }
    }

    /// After the first `moves` of a variation on move `at` of this line.
    pub(super) fn inside(&self, at: usize, which: usize, moves: usize) -> TreePath {
        TreePath { turns: [&self.turns[..], &[(at, which)]].concat(), moves }
    }

    /// The place before the move that this line is a variation of, and which variation it is.
    pub(super) fn parent(&self) -> Option<(TreePath, usize)> {
        let (&(moves, which), turns) = self.turns.split_last()?;
        Some((TreePath { turns: turns.to_vec(), moves }, which))
    }

    pub(super) fn line<'a>(&self, tree: &'a Tree) -> Option<&'a MoveLine> {
        self.turns
            .iter()
            .try_fold(&tree.main, |line, &(at, which)| line.get(at)?.variations.get(which))
    }

    pub(super) fn line_mut<'a>(&self, tree: &'a mut Tree) -> Option<&'a mut MoveLine> {
        let enter = |line: &'a mut MoveLine, &(at, which): &(usize, usize)| {
            line.get_mut(at)?.variations.get_mut(which)
        };
        self.turns.iter().try_fold(&mut tree.main, enter)
    }

    /// The move that led here.
    pub(super) fn node<'a>(&self, tree: &'a Tree) -> Option<&'a Node> {
        self.line(tree)?.get(self.moves.checked_sub(1)?)
    }

    pub fn notes<'a>(&self, tree: &'a Tree) -> Option<&'a Notes> {
        if self.moves == 0 { Some(&tree.intro) } else { self.node(tree).map(|node| &node.notes) }
    }

    /// The moves that lead here, if the game has such a place.
    pub(super) fn path(&self, game: &Game) -> Option<History> {
        let (mut history, mut line) = (History::new(*game.history().start()), &game.tree().main);
        let stretches = self.turns.iter().map(|&(at, which)| (at, Some(which)));
        for (moves, turn) in stretches.chain([(self.moves, None)]) {
            for node in line.get(..moves)? {
                history.push(node.step.legal_in(history.position())?);
            }
            if let Some(which) = turn {
                line = line.get(moves)?.variations.get(which)?;
            }
        }
        Some(history)
    }

    pub(super) fn is_in_sequel(&self, tree: &Tree) -> bool {
        let [(at, _)] = self.turns[..] else { return false };
        let first = self.line(tree).and_then(|line| line.first());
        let repeats = |first: &Node| {
            first.notes.is_empty()
                && first.variations.is_empty()
                && first.step == tree.main[at].step
        };
        at + 1 == tree.main.len() && first.is_some_and(repeats)
    }

    /// The same position, named by the line in which its last move stands.
    pub(super) fn settled(self, tree: &Tree) -> TreePath {
        match self.parent() {
            Some((parent, _)) if self.moves == 0 => parent.settled(tree),
            Some((parent, _)) if self.moves == 1 && self.is_in_sequel(tree) => {
                parent.after(parent.moves + 1)
            }
            _ => self,
        }
    }

    /// The places one move on, the line's own first.
    pub(super) fn children(&self, tree: &Tree) -> Vec<TreePath> {
        let Some(line) = self.line(tree) else { return Vec::new() };
        let variations = |at: usize, moves| {
            (0..line[at].variations.len()).map(move |which| self.inside(at, which, moves))
        };
        if self.moves < line.len() {
            let others = variations(self.moves, 0).filter(|it| !it.is_in_sequel(tree));
            [self.after(self.moves + 1)]
                .into_iter()
                .chain(others.flat_map(|it| it.children(tree)))
                .collect()
        } else if self.turns.is_empty() && self.moves > 0 {
            let sequels = variations(line.len() - 1, 1).filter(|it| it.is_in_sequel(tree));
            sequels.flat_map(|it| it.children(tree)).collect()
        } else {
            Vec::new()
        }
    }
}
