//! The Universal Chess Interface as typed values, for both ends of the line.
//!
//! Whoever wants a move sends a [`Job`] and passes each reply to a
//! [`Listener`]. The engine reads each line as an [`Instruction`].
//!
//! ```
//! use kibitz_rules::{History, Position};
//! use kibitz_uci::{Job, Listener, Score};
//!
//! let mut job = Job::new(History::new(Position::start()));
//! job.limits.depth = Some(1);
//! assert_eq!(job.commands().last().unwrap(), "go depth 1");
//!
//! let mut listener = Listener::new(Position::start());
//! assert_eq!(listener.hear("info depth 1 score cp 30 pv e2e4"), None);
//! let answer = listener.hear("bestmove e2e4").unwrap();
//! assert_eq!(answer.lines[0].score, Score::Centipawns(30));
//! ```

#![forbid(unsafe_code)]

mod go;
mod instruction;
mod job;
mod limits;
mod rating;
mod reply;
mod setting;
mod words;

pub use go::Go;
pub use instruction::Instruction;
pub use job::Job;
pub use limits::Limits;
pub use rating::{ELO_RANGE, MASTER_STEP, MODELLED_ELO, Rating};
pub use reply::{Answer, Line, Listener, Score};
pub use setting::Setting;
pub use words::CommandError;

/// The level that plays at full strength. The weakest is 1.
pub const TOP_LEVEL: u8 = 12;

/// With this many men or fewer, kings included, the top level knows the result. It scores a draw 0,
/// and a win as a mate or at least [`EXACT_WIN`].
pub const EXACT_MEN: usize = 4;
pub const EXACT_WIN: i32 = 1500;

/// Appends a keyword and its moves, or nothing if there are none.
fn push_moves(text: &mut String, keyword: &str, moves: &[kibitz_rules::Move]) {
    if !moves.is_empty() {
        text.push(' ');
        text.push_str(keyword);
        text.extend(moves.iter().map(|mv| format!(" {mv}")));
    }
}
