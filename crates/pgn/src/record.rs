use kibitz_rules::{Color, History};

use crate::export::Comments;
use crate::{Annotations, Game, Node, tag};

/// A game's tags, main line and result. [`Game`] holds its variations and comments too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Names and values, except `Result`, `SetUp` and `FEN`, which the other fields hold.
    pub tags: Vec<(String, String)>,
    pub history: History,
    /// One for each half-move. Those missing at the end count as empty.
    pub notes: Vec<Note>,
    /// `None` while the game is unfinished, which PGN writes `*`.
    pub score: Option<Score>,
}

impl Record {
    /// An unfinished game with no tags or notes.
    pub fn new(history: History) -> Record {
        Record { tags: Vec::new(), history, notes: Vec::new(), score: None }
    }

    /// A tag's value, unless it is missing or only says that it is unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::find(&self.tags, name)
    }

    /// The game as PGN. It ends with a blank line, so that games can simply be joined.
    pub fn export(&self) -> String {
        let mut game = Game::new(*self.history.start());
        (game.tags, game.score) = (self.tags.clone(), self.score);
        game.moves = self.history.moves().iter().copied().map(Node::new).collect();
        for (node, note) in game.moves.iter_mut().zip(&self.notes) {
            node.after = note.annotations();
        }
        game.write(Comments::Wrapped)
    }

    pub(crate) fn main_line(game: Game) -> Record {
        let note = |node: &Node| Note { clock: node.after.clock, ..Note::default() };
        let notes = game.moves.iter().map(note).collect();
        Record { history: game.history(), notes, tags: game.tags, score: game.score }
    }
}

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win(Color),
    Draw,
}

impl Score {
    pub const fn as_str(self) -> &'static str {
        match self {
            Score::Win(Color::White) => "1-0",
            Score::Win(Color::Black) => "0-1",
            Score::Draw => "1/2-1/2",
        }
    }
}

/// What is written after a move. Reading fills in only the clock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// The mover's time left, in milliseconds.
    pub clock: Option<u64>,
    pub eval: Option<Eval>,
    /// A Numeric Annotation Glyph, such as 4 for a blunder.
    pub glyph: Option<u8>,
    pub comment: String,
}

impl Note {
    /// Tenths of a second, and words with none of PGN's own marks.
    fn annotations(&self) -> Annotations {
        let words = self.comment.split(|c: char| c <= ' ' || "{}[]%".contains(c));
        Annotations {
            comment: words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "),
            glyphs: self.glyph.into_iter().collect(),
            clock: self.clock.map(|millis| millis - millis % 100),
            eval: self.eval,
            ..Annotations::default()
        }
    }
}

/// An evaluation, from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eval {
    Centipawns(i32),
    /// Mate in this many moves.
    Mate(i32),
}
