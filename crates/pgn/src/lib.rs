//! Reads the PGN and FEN that people really have, and writes standard PGN.
//!
//! [`decode_text`] turns a file into text, a [`GameReader`] takes one [`Game`] at a time from it,
//! and [`Game::export`] writes a game out. `docs/pgn.md` lists the forms that are read.
//!
//! ```
//! use kibitz_pgn::GameReader;
//!
//! let read: Vec<_> = GameReader::new("1. e4! (1. d4) e5 1-0  1. d4 d4").games().collect();
//! assert!(read[0].game.export().ends_with("1. e4 $1 ( 1. d4 ) 1... e5 1-0\n\n"));
//! // A bad game keeps its moves up to the flaw.
//! assert!(read[1].flaw.is_some());
//! assert_eq!(read[1].game.moves.len(), 1);
//! ```

#![forbid(unsafe_code)]

mod command;
mod comment;
mod decode;
mod export;
mod game_builder;
mod game_reader;
mod glyph;
mod language;
mod lexer;
mod numbering;
mod report;
mod shorthand;
mod tag;
mod termination;
mod token;
mod tree;
mod tree_builder;

pub use decode::{FileError, decode_text};
pub use export::escape_lines;
pub use game_reader::{GameReader, Item, Reading};
pub use kibitz_rules::GameResult as Score;
pub use language::Language;
pub use lexer::Place;
pub use report::{Cause, Flaw, FlawKind, Limit, Remark, RemarkKind};
pub use termination::PgnTermination;
pub use tree::{Annotations, Brush, Circle, Game, PgnArrow, PgnEval, PgnLine, PgnNode};

/// The largest file that is read.
pub const MAX_BYTES: usize = 20 << 20;
/// The most half-moves in one game.
pub const MAX_PLIES: usize = 2000;
/// How deep variations may nest.
pub const MAX_DEPTH: usize = 100;
/// The most half-moves in all the variations of one game.
pub const MAX_VARIATION_PLIES: usize = 100_000;
/// The longest comment on one move.
pub const MAX_COMMENT_BYTES: usize = 100_000;
/// The most tags in one game.
pub const MAX_TAGS: usize = 1000;
/// The longest tag, as it is written.
pub const MAX_TAG_BYTES: usize = 1 << 20;
