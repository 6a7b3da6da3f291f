//! The tree in reading order, as a book prints it: each variation is a paragraph, set further in.

use kibitz_game::Tree;
use kibitz_rules::{Color, Position};

use super::{TreeEditor, TreePath};

/// A run of one line, up to where a variation interrupts it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OutlineParagraph {
    /// 0 for the main line.
    pub depth: usize,
    pub words: Vec<OutlineItem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum OutlineItem {
    Move {
        spot: TreePath,
        /// The move's number and its side, where a reader needs them.
        number: Option<(u16, Color)>,
        san: String,
        glyphs: Vec<u8>,
    },
    Comment(String),
}

impl TreeEditor {
    pub fn outline(&self) -> Vec<OutlineParagraph> {
        let (tree, mut passages) = (self.game.tree(), Vec::new());
        write(tree, &TreePath::default(), *self.game.history().start(), &mut passages);
        passages.retain(|passage| !passage.words.is_empty());
        passages
    }
}

fn comment(text: &str) -> Option<OutlineItem> {
    (!text.trim().is_empty()).then(|| OutlineItem::Comment(text.into()))
}

/// Writes the line that starts at `start`, in `position`.
fn write(
    tree: &Tree,
    start: &TreePath,
    mut position: Position,
    passages: &mut Vec<OutlineParagraph>,
) {
    let depth = start.turns.len();
    let mut words: Vec<OutlineItem> =
        comment(&tree.intro.comment).filter(|_| depth == 0).into_iter().collect();
    for (at, node) in start.line(tree).into_iter().flatten().enumerate() {
        let Some(mv) = node.step.legal_in(&position) else { break };
        if at > 0 || !start.is_in_sequel(tree) {
            words.extend(comment(&node.notes.preface));
            let follows = position.turn() == Color::Black
                && matches!(words.last(), Some(OutlineItem::Move { .. }));
            words.push(OutlineItem::Move {
                spot: start.after(at + 1),
                number: (!follows).then(|| (position.move_number(), position.turn())),
                san: position.san(mv),
                glyphs: node.notes.glyphs.clone(),
            });
            words.extend(comment(&node.notes.comment));
        }
        for which in 0..node.variations.len() {
            passages.push(OutlineParagraph { depth, words: std::mem::take(&mut words) });
            write(tree, &start.inside(at, which, 0), position, passages);
        }
        position = position.play(mv);
    }
    passages.push(OutlineParagraph { depth, words });
}
