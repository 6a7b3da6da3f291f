//! The tree in reading order, as a book prints it: each variation is a paragraph, set further in.

use kibitz_game::{Tree, readable};
use kibitz_rules::Color;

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

/// Where each paragraph begins and ends. Its words are written only when they are wanted, since
/// a repertoire has thousands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline(Vec<(TreePath, usize)>);

impl Outline {
    pub fn paragraphs(&self) -> usize {
        self.0.len()
    }

    /// The paragraph that has the move which leads to a place, or else the first.
    pub fn paragraph_of(&self, spot: &TreePath) -> usize {
        let holds = |(from, to): &(TreePath, usize)| {
            from.turns == spot.turns && (from.moves + 1..=*to).contains(&spot.moves)
        };
        self.0.iter().position(holds).unwrap_or(0)
    }

    fn add(&mut self, tree: &Tree, start: &TreePath) {
        let line = start.line(tree).map_or(&[][..], Vec::as_slice);
        let mut from = usize::from(start.is_in_sequel(tree));
        for (at, node) in line.iter().enumerate() {
            if from <= at && (!node.variations.is_empty() || at + 1 == line.len()) {
                self.0.push((start.after(from), at + 1));
                from = at + 1;
            }
            (0..node.variations.len())
                .for_each(|which| self.add(tree, &start.inside(at, which, 0)));
        }
        if line
            .last()
            .is_some_and(|it| !it.variations.is_empty() && comment(&it.notes.postscript).is_some())
        {
            self.0.push((start.after(line.len()), line.len()));
        }
    }
}

impl TreeEditor {
    pub fn outline(&self) -> Outline {
        let (tree, mut outline) = (self.game.tree(), Outline::default());
        outline.add(tree, &TreePath::default());
        if outline.0.is_empty() && comment(&tree.intro.comment).is_some() {
            outline.0.push((TreePath::default(), 0));
        }
        outline
    }

    /// There is none if the outline is out of date.
    pub fn paragraph(&self, outline: &Outline, index: usize) -> Option<OutlineParagraph> {
        let ((from, to), tree) = (outline.0.get(index)?, self.game.tree());
        let mut position = *from.path(&self.game)?.position();
        let mut words: Vec<OutlineItem> =
            comment(&tree.intro.comment).filter(|_| index == 0).into_iter().collect();
        let line = from.line(tree)?;
        let interrupted =
            line.get(from.moves.wrapping_sub(1)).filter(|it| !it.variations.is_empty());
        words.extend(interrupted.and_then(|it| comment(&it.notes.postscript)));
        for (at, node) in line.iter().enumerate().take(*to).skip(from.moves) {
            let mv = node.step.legal_in(&position)?;
            words.extend(comment(&node.notes.preface));
            let follows = position.turn() == Color::Black
                && matches!(words.last(), Some(OutlineItem::Move { .. }));
            words.push(OutlineItem::Move {
                spot: from.after(at + 1),
                number: (!follows).then(|| (position.move_number(), position.turn())),
                san: position.san(mv),
                glyphs: node.notes.glyphs.clone(),
            });
            words.extend(comment(&node.notes.comment));
            words.extend(comment(&node.notes.postscript).filter(|_| node.variations.is_empty()));
            position = position.play(mv);
        }
        Some(OutlineParagraph { depth: from.turns.len(), words })
    }
}

fn comment(text: &str) -> Option<OutlineItem> {
    Some(readable(text)).filter(|it| !it.trim().is_empty()).map(OutlineItem::Comment)
}
