//! A game's moves, with everything that has been written and drawn around them.

use kibitz_rules::{Move, Position, Square};
use serde::{Deserialize, Serialize};

use crate::{Millis, UciMove, as_text, named};

/// Moves in the order played.
pub type Line = Vec<Node>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tree {
    /// About the starting position.
    #[serde(skip_serializing_if = "Notes::is_empty")]
    pub intro: Notes,
    /// The game's own moves.
    pub main: Line,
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
    pub variations: Vec<Line>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// A comment that leads up to the move.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub preface: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

named! {
    Pen { Green = "green", Red = "red", Yellow = "yellow", Blue = "blue" }
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        *self == Notes::default()
    }

    /// Takes whatever `other` has where this has nothing.
    fn absorb(&mut self, other: &Notes) {
        fn fill<T: Clone + Default + PartialEq>(ours: &mut T, theirs: &T) {
            if *ours == T::default() {
                ours.clone_from(theirs);
            }
        }
        fill(&mut self.preface, &other.preface);
        fill(&mut self.comment, &other.comment);
        fill(&mut self.glyphs, &other.glyphs);
        fill(&mut self.shapes, &other.shapes);
        fill(&mut self.eval, &other.eval);
        fill(&mut self.eval_depth, &other.eval_depth);
    }
}

impl Node {
    pub fn new(mv: Move) -> Node {
        Node { step: mv.into(), clock: None, notes: Notes::default(), variations: Vec::new() }
    }
}

impl Tree {
    /// Adds the notes and variations that another copy of the game has and this one lacks.
    pub fn absorb(&mut self, other: &Tree) {
        self.intro.absorb(&other.intro);
        absorb(&mut self.main, &other.main);
    }

    /// Takes the notes and variations of another copy, as far as the moves agree.
    pub fn adopt(&mut self, other: &Tree) {
        self.intro.clone_from(&other.intro);
        for (ours, theirs) in shared(&mut self.main, &other.main) {
            *ours = Node { clock: ours.clock, ..theirs.clone() };
        }
    }
}

fn shared<'a>(
    ours: &'a mut Line,
    theirs: &'a Line,
) -> impl Iterator<Item = (&'a mut Node, &'a Node)> {
    ours.iter_mut().zip(theirs).take_while(|(ours, theirs)| ours.step == theirs.step)
}

fn absorb(ours: &mut Line, theirs: &Line) {
    for (ours, theirs) in shared(ours, theirs) {
        ours.clock = ours.clock.or(theirs.clock);
        ours.notes.absorb(&theirs.notes);
        for line in &theirs.variations {
            let steps = || line.iter().map(|node| node.step);
            let covers =
                |own: &&mut Line| own.iter().map(|it| it.step).take(line.len()).eq(steps());
            match ours.variations.iter_mut().find(covers) {
                Some(own) => absorb(own, line),
                None => ours.variations.push(line.clone()),
            }
        }
    }
}

/// Whether a line and all its variations can be played from a position.
pub(crate) fn is_legal(mut position: Position, line: &Line) -> bool {
    line.iter().all(|node| {
        let sound = node.variations.iter().all(|it| !it.is_empty() && is_legal(position, it));
        sound && node.step.legal_in(&position).inspect(|&mv| position = position.play(mv)).is_some()
    })
}
