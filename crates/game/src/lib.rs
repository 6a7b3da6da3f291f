//! The record: what is kept about a game, as plain serde types.
//!
//! ```
//! use kibitz_game::{Game, GameId, Seat, Terms};
//!
//! let mut game = Game::new(GameId(1), Seat::guests(), Terms::default());
//! game.play(game.position().uci_move("e2e4").unwrap());
//! assert_eq!(game.tree().main[0].step.to_string(), "e2e4");
//! ```

#![forbid(unsafe_code)]

mod as_text;
mod by_link;
mod clock;
mod commands;
mod day;
mod game;
mod id;
mod level;
mod link;
mod merge;
mod outcome;
mod play;
mod receive;
mod seat;
mod sequel;
mod terms;
mod tree;
mod tree_merge;
mod uci_move;

pub use by_link::{Correspondence, Delivery, Difference, Objected};
pub use clock::{Millis, TENTHS_BELOW, TimeControl};
pub use commands::readable;
pub use day::Day;
pub use game::{Game, Offer, Origin, ResumeState};
pub use id::{Fingerprint, GameId, PersonId};
pub use level::Level;
pub use link::{Link, LinkError, MAX_LINK_BYTES, MAX_TASK_CHARS, View, without_punctuation};
pub use outcome::{Outcome, Termination, can_begin_at};
pub use play::{IllegalMove, MAX_PLIES, replay};
pub use seat::{MAX_NAME_CHARS, Player, Seat, tidy_name};
pub use terms::{Odds, Terms, swapped};
pub use tree::{Eval, MoveLine, Node, Notes, Pen, Shape, Tree, WrittenMove};
pub use uci_move::UciMove;
