//! A game's moves, with everything that has been written and drawn around them.

use kibitz_rules::{Move, Position, Square};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{Millis, UciMove, as_text};

/// Moves in the order played.
pub type MoveLine = Vec<Node>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tree {
    /// About the starting position.
    #[serde(skip_serializing_if = "Notes::is_empty")]
    pub intro: Notes,
    /// The game's own moves.
    pub main: MoveLine,
    /// Lines from the starting position, while there is no first move for them to be variations of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unplayed: Vec<MoveLine>,
    /// The rest of a scoresheet, from the first move that no longer fits since one was corrected.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<WrittenMove>,
}

/// A move as it stood before an earlier one was corrected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenMove {
    pub node: Node,
    pub san: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    #[serde(rename = "move", with = "as_text")]
    pub step: UciMove,
    /// The mover's time afterwards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Millis>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    pub notes: Notes,
    /// What might have been played instead. None of them is empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variations: Vec<MoveLine>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// A comment that leads up to the move.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub preface: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// A comment that follows the move's variations.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub postscript: String,
    /// PGN's Numeric Annotation Glyphs, such as 4 for a blunder.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub glyphs: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<Shape>,
    /// An evaluation that came with an imported game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eval: Option<Eval>,
    /// How many half-moves deep the search behind it went.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eval_depth: Option<u16>,
}

/// From White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Eval {
    Centipawns(i32),
    Mate(i32),
}

/// An arrow; or, from a square to itself, a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub pen: Pen,
    #[serde(with = "as_text")]
    pub from: Square,
    #[serde(with = "as_text")]
    pub to: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Pen {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Tree {
    /// The notes after so many moves of a line. `turns` lead to it from the main line: each is the
    /// index of a move, and which of its variations to take.
    pub(crate) fn notes_mut(
        &mut self,
        turns: &[(usize, usize)],
        moves: usize,
    ) -> Option<&mut Notes> {
        let Some(last) = moves.checked_sub(1) else { return Some(&mut self.intro) };
        let line = turns.iter().try_fold(&mut self.main, |line, &(at, which)| {
            line.get_mut(at)?.variations.get_mut(which)
        })?;
        Some(&mut line.get_mut(last)?.notes)
    }
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        *self == Notes::default()
    }
}

impl Node {
    pub fn new(mv: Move) -> Node {
        Node::bare(mv.into())
    }

    pub(crate) fn bare(step: UciMove) -> Node {
        Node { step, clock: None, notes: Notes::default(), variations: Vec::new() }
    }

    /// Whether anyone has written, drawn or branched here.
    pub fn is_annotated(&self) -> bool {
        !self.notes.is_empty() || !self.variations.is_empty()
    }
}

/// Whether a line and all its variations can be played from a position.
pub(crate) fn is_legal(mut position: Position, line: &MoveLine) -> bool {
    line.iter().all(|node| {
        let sound = node.variations.iter().all(|it| !it.is_empty() && is_legal(position, it));
        sound && node.step.legal_in(&position).inspect(|&mv| position = position.play(mv)).is_some()
    })
}
