//! The rules of chess, with no dependencies, time, chance, I/O or sentences.
//!
//! A [`Position`] knows its legal moves. A [`History`] adds what needs the
//! earlier moves: how a game ends, and why a move is refused.
//!
//! ```
//! use kibitz_rules::{History, Position, Refusal};
//!
//! let mut game = History::new(Position::start());
//! for uci in ["e2e4", "e7e5", "d1h5"] {
//!     game.push(game.position().uci_move(uci).unwrap());
//! }
//! let refusal = game.explain("f7".parse().unwrap(), "f6".parse().unwrap());
//! assert!(matches!(refusal, Some(Refusal::Pinned { .. })));
//! ```

#![forbid(unsafe_code)]

pub mod attacks;
mod bitboard;
mod castling;
mod castling_refusal;
mod chess_move;
mod color;
mod dead;
mod ending;
mod exchange;
mod fen;
mod history;
mod move_text;
mod movegen;
mod piece;
mod position;
mod refusal;
mod san;
mod setup;
mod square;
mod variant;
mod wall;

pub use bitboard::Bitboard;
pub use castling::Wing;
pub use chess_move::{Move, MoveList};
pub use color::{ByColor, Color};
pub use ending::{Ending, GameResult};
pub use fen::FenError;
pub use history::History;
pub use move_text::MoveTextError;
pub use piece::{Piece, Role};
pub use position::Position;
pub use refusal::Refusal;
pub use setup::{Setup, SetupError};
pub use square::{NotASquare, Square};
pub use variant::Variant;
