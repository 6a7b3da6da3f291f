//! A game's tree of moves and notes, a place in it, and the changes that can be made there.

mod outline;
mod scoresheet;
mod tree_path;

use kibitz_game::{Game, MAX_PLIES, Node, Notes, Origin, Shape, Tree, UciMove};
use kibitz_rules::{History, Move};

pub use outline::{Outline, OutlineItem, OutlineParagraph};
pub use scoresheet::{Correction, GameDetails, Misread, recorded, suggestions};
pub use tree_path::TreePath;

/// Variations inside variations, to this depth.
const DEEPEST: usize = 16;
const UNDO_STEPS: usize = 50;
/// PGN's glyphs up to this one judge the move, and those from there to 19 the position.
const LAST_MOVE_GLYPH: u8 = 9;

#[derive(Clone, Debug)]
pub struct TreeEditor {
    game: Game,
    spot: TreePath,
    /// The moves that lead to the spot.
    path: History,
    /// How things stood before each change, latest last.
    earlier: Vec<(Tree, TreePath)>,
    /// The last change was to this place's comment, so more typing is part of it.
    typing_at: Option<TreePath>,
    /// The scoresheet of a game that was saved is open again.
    pub(crate) is_mending: bool,
    revision: u64,
    /// How many revisions only went on with a comment.
    letters: u64,
}

impl TreeEditor {
    pub(crate) fn new(game: Game) -> TreeEditor {
        let (spot, earlier, typing_at, is_mending) = Default::default();
        let path = History::new(*game.history().start());
        TreeEditor { game, spot, path, earlier, typing_at, is_mending, revision: 0, letters: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Rises with every change to the game.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Rises with every change that can alter the [`Outline`].
    pub fn layout(&self) -> u64 {
        self.revision - self.letters
    }

    /// Whether the main line is itself analysis. The moves of a game that was played never change.
    pub fn owns_moves(&self) -> bool {
        self.game.origin == Origin::Analysis || self.is_mending
    }

    pub fn has_scoresheet(&self) -> bool {
        self.owns_moves() || self.game.is_from_scoresheet()
    }

    /// Takes the game as another tab has left it, and stays at the same moves as far as they are still there.
    pub(crate) fn follow(&mut self, game: Game) {
        let moves = self.path.moves().to_vec();
        (self.game, self.revision, self.typing_at) = (game, self.revision + 1, None);
        self.earlier.clear();
        let onward = |spot: &TreePath, mv: Move| self.child(spot, mv).ok_or_else(|| spot.clone());
        let (Ok(spot) | Err(spot)) =
            moves.into_iter().try_fold(TreePath::default(), |spot, mv| onward(&spot, mv));
        self.visit(spot);
    }

    fn child(&self, spot: &TreePath, mv: Move) -> Option<TreePath> {
        let tree = self.game.tree();
        spot.children(tree)
            .into_iter()
            .find(|child| child.node(tree).is_some_and(|node| node.step == UciMove::from(mv)))
    }

    pub fn tree_path(&self) -> &TreePath {
        &self.spot
    }

    pub fn path(&self) -> &History {
        &self.path
    }

    pub fn notes(&self) -> &Notes {
        self.spot.notes(self.game.tree()).unwrap_or(&self.game.tree().intro)
    }

    /// Stays where it is if there is no such place.
    pub(crate) fn visit(&mut self, spot: TreePath) {
        if let Some(path) = spot.path(&self.game) {
            (self.spot, self.path) = (spot.settled(self.game.tree()), path);
        }
    }

    pub(crate) fn previous(&self) -> TreePath {
        self.spot.after(self.spot.moves.saturating_sub(1)).settled(self.game.tree())
    }

    pub(crate) fn next(&self) -> Option<TreePath> {
        self.spot.children(self.game.tree()).into_iter().next()
    }

    /// The end of the line that the board is on, or of its sequel if it is there already.
    pub(crate) fn last(&self) -> TreePath {
        let from = self.next().unwrap_or_else(|| self.spot.clone());
        from.after(from.line(self.game.tree()).map_or(0, Vec::len))
    }

    pub(crate) fn visit_sibling(&mut self, is_below: bool) {
        let siblings = self.previous().children(self.game.tree());
        if let Some(index) = siblings.iter().position(|it| *it == self.spot) {
            let step = if is_below { 1 } else { siblings.len() - 1 };
            self.visit(siblings[(index + step) % siblings.len()].clone());
        }
    }

    /// Follows a move, and adds it first if it is new. False if there is no room for it.
    pub(crate) fn play(&mut self, mv: Move) -> bool {
        if let Some(known) = self.child(&self.spot, mv) {
            self.visit(known);
            return true;
        }
        let extends = self.owns_moves() || self.spot.on_main().is_none();
        self.path.plies() < MAX_PLIES
            && self.change(|tree, spot| {
                if extends && spot.on_main() == Some(tree.main.len()) {
                    tree.push(Node::new(mv));
                    return Some(spot.after(tree.main.len()));
                }
                let line = spot.line_mut(tree)?;
                let (at, new) = match line.len() - spot.moves {
                    0 if extends => {
                        line.push(Node::new(mv));
                        return Some(spot.after(line.len()));
                    }
                    0 => {
                        let step = line.last()?.step;
                        (spot.moves - 1, vec![Node { step, ..Node::new(mv) }, Node::new(mv)])
                    }
                    _ => (spot.moves, vec![Node::new(mv)]),
                };
                let inside = spot.inside(at, line[at].variations.len(), new.len());
                line[at].variations.push(new);
                Some(inside).filter(|inside| inside.turns.len() <= DEEPEST)
            })
    }

    pub fn has_legal_move(&self) -> bool {
        !self.path.position().legal_moves().is_empty()
    }

    pub fn can_promote(&self) -> bool {
        self.spot.parent().is_some_and(|(parent, which)| which > 0 || self.may_change(&parent))
    }

    /// The variation changes places with the line that it branches from. Beside a game's own moves
    /// it can only become the first variation.
    pub(crate) fn promote(&mut self) {
        let Some((parent, which)) = self.spot.parent().filter(|_| self.can_promote()) else {
            return;
        };
        let (swaps, at) = (self.may_change(&parent), parent.moves);
        self.change(|tree, spot| {
            let line = parent.line_mut(tree)?;
            if !swaps {
                line[at].variations[..=which].rotate_right(1);
                return Some(parent.inside(at, 0, spot.moves));
            }
            let mut others = std::mem::take(&mut line[at].variations);
            let mut promoted = others.remove(which);
            others.insert(0, line.split_off(at));
            promoted[0].variations.splice(0..0, others);
            line.extend(promoted);
            Some(parent.after(at + spot.moves))
        });
    }

    pub fn can_delete(&self) -> bool {
        self.spot.moves > 0 && self.may_change(&self.spot)
    }

    /// Removes the move on the board and all that follows. An alternative to it takes its place.
    pub(crate) fn delete(&mut self) {
        if !self.can_delete() {
            return;
        }
        let before = self.previous();
        self.change(|tree, spot| {
            if spot.on_main().is_some() {
                tree.waiting.clear();
            }
            let least = usize::from(spot.is_in_sequel(tree));
            let line = spot.line_mut(tree)?;
            let mut others = line.drain(spot.moves - 1..).next()?.variations.into_iter();
            if let Some(mut heir) = others.next() {
                heir[0].variations.extend(others);
                line.extend(heir);
            }
            if let Some((parent, which)) = spot.parent().filter(|_| line.len() <= least) {
                parent.line_mut(tree)?[parent.moves].variations.remove(which);
            }
            Some(before)
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        if let Some((tree, spot)) = self.earlier.pop() {
            self.keep(tree, spot);
        }
    }

    pub(crate) fn comment(&mut self, text: String) {
        let is_more = self.typing_at.as_ref() == Some(&self.spot);
        // A further letter costs the same in a tree of any size.
        if let Some(notes) =
            self.game.notes_mut(&self.spot.turns, self.spot.moves).filter(|_| is_more)
        {
            notes.write(&text);
            (self.revision, self.letters) = (self.revision + 1, self.letters + 1);
        } else if self.annotate(|notes| notes.write(&text)) {
            self.typing_at = Some(self.spot.clone());
        }
    }

    /// A move has one glyph for itself, and one for the position.
    pub(crate) fn toggle_glyph(&mut self, glyph: u8) {
        let kind = |glyph: u8| [LAST_MOVE_GLYPH, 19].iter().position(|&last| glyph <= last);
        if self.spot.moves > 0 {
            self.annotate(|notes| {
                let is_new = !notes.glyphs.contains(&glyph);
                notes.glyphs.retain(|&other| kind(other) != kind(glyph));
                notes.glyphs.extend(is_new.then_some(glyph));
                notes.glyphs.sort();
            });
        }
    }

    /// The same shape in another colour is replaced.
    pub(crate) fn toggle_shape(&mut self, shape: Shape) {
        self.annotate(|notes| {
            let is_new = !notes.shapes.contains(&shape);
            notes.shapes.retain(|other| (other.from, other.to) != (shape.from, shape.to));
            notes.shapes.extend(is_new.then_some(shape));
        });
    }

    pub(crate) fn erase(&mut self) {
        self.annotate(|notes| notes.shapes.clear());
    }

    fn may_change(&self, spot: &TreePath) -> bool {
        spot.on_main().is_none() || self.owns_moves()
    }

    fn annotate(&mut self, change: impl FnOnce(&mut Notes)) -> bool {
        let mut notes = self.notes().clone();
        change(&mut notes);
        let is_new = notes != *self.notes();
        if is_new {
            self.remember((self.game.tree().clone(), self.spot.clone()));
            if let Some(old) = self.game.notes_mut(&self.spot.turns, self.spot.moves) {
                *old = notes;
            }
            (self.revision, self.typing_at) = (self.revision + 1, None);
            self.visit(self.spot.clone());
        }
        is_new
    }

    fn remember(&mut self, before: (Tree, TreePath)) {
        self.earlier.drain(..(self.earlier.len() + 1).saturating_sub(UNDO_STEPS));
        self.earlier.push(before);
    }

    /// Makes a change that can be undone, and goes to the place that it gives.
    fn change(&mut self, change: impl FnOnce(&mut Tree, &TreePath) -> Option<TreePath>) -> bool {
        let before = (self.game.tree().clone(), self.spot.clone());
        let mut tree = before.0.clone();
        let spot = change(&mut tree, &self.spot).filter(|_| tree != before.0);
        let is_kept = spot.is_some_and(|spot| self.keep(tree, spot));
        if is_kept {
            self.remember(before);
        }
        is_kept
    }

    fn keep(&mut self, tree: Tree, spot: TreePath) -> bool {
        let is_legal = self.game.set_tree(tree);
        if is_legal {
            (self.revision, self.typing_at) = (self.revision + 1, None);
            self.visit(spot);
        }
        is_legal
    }
}
