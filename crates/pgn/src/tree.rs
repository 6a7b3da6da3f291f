//! A game as PGN holds it: tags, a tree of annotated moves, and a result.

use kibitz_rules::{History, Move, Position, Square};

use crate::{Score, tag};

/// A game with its variations, comments and drawings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The `%` escape lines before or among the tags, each without its `%` and ended by `\n`.
    pub escapes: String,
    /// Names and values, except `Result`, `SetUp`, `FEN` and a `Variant` of Chess960, which the
    /// other fields hold.
    pub tags: Vec<(String, String)>,
    pub start: Position,
    /// What is said of the starting position.
    pub intro: Annotations,
    /// The main line.
    pub moves: PgnLine,
    /// `None` while the game is unfinished, which PGN writes `*`.
    pub score: Option<Score>,
}

/// Moves in a row. Each must be legal after the one before it.
pub type PgnLine = Vec<PgnNode>;

/// One half-move of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PgnNode {
    pub mv: Move,
    /// A comment that leads up to the move, most often the first of a variation.
    pub before: String,
    pub after: Annotations,
    /// Lines that could have been played instead of this move. None is empty.
    pub alternatives: Vec<PgnLine>,
    /// A comment that follows them.
    pub postscript: String,
}

/// What is said of a move, or drawn on the position after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    /// It may hold line breaks, and `[%…]` commands that have no field here.
    pub comment: String,
    /// Numeric Annotation Glyphs, such as 4 for a blunder, each at most once.
    pub glyphs: Vec<u8>,
    /// The mover's time left, in milliseconds.
    pub clock: Option<u64>,
    pub eval: Option<PgnEval>,
    /// How many half-moves deep the search behind `eval` went.
    pub eval_depth: Option<u16>,
    pub arrows: Vec<PgnArrow>,
    pub circles: Vec<Circle>,
}

/// An evaluation, from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PgnEval {
    Centipawns(i32),
    /// Mate in this many moves.
    Mate(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PgnArrow {
    pub from: Square,
    pub to: Square,
    pub brush: Brush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circle {
    pub square: Square,
    pub brush: Brush,
}

/// The colour of an arrow or a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Game {
    /// An unfinished game with no tags or moves.
    pub fn new(start: Position) -> Game {
        Game {
            escapes: String::new(),
            tags: Vec::new(),
            start,
            intro: Annotations::default(),
            moves: PgnLine::new(),
            score: None,
        }
    }

    /// A tag's value, unless it is missing or only says that it is unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::find(&self.tags, name)
    }

    /// The main line, played out.
    pub fn history(&self) -> History {
        let mut history = History::new(self.start);
        self.moves.iter().for_each(|node| history.push(node.mv));
        history
    }
}

impl PgnNode {
    /// A move with nothing said of it.
    pub fn new(mv: Move) -> PgnNode {
        PgnNode {
            mv,
            before: String::new(),
            after: Annotations::default(),
            alternatives: Vec::new(),
            postscript: String::new(),
        }
    }
}
