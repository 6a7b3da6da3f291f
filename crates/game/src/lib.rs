//! The record: what is kept about a game and about the people who play, as plain serde types.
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
mod clock;
mod day;
mod game;
mod id;
mod letter;
mod link;
mod named;
mod outcome;
mod person;
mod play;
mod rating;
mod repeats;
mod seat;
mod settings;
mod stars;
mod terms;
mod tree;
mod tries;
mod uci_move;

pub use clock::{Millis, TENTHS_BELOW, TimeControl};
pub use day::Day;
pub use game::{Game, Offer, Origin, ResumeState};
pub use id::{Fingerprint, GameId, PersonId};
pub use letter::{Delivery, Objected};
pub use link::{Link, LinkError, MAX_LINK_BYTES, View};
pub use named::Named;
pub use outcome::{Outcome, Termination};
pub use person::{Helps, MAX_NAME_CHARS, MAX_PEOPLE, People, Person, Picture, tidy_name};
pub use play::{IllegalMove, MAX_PLIES, Variant, replay};
pub use rating::{CpuResult, CpuResults};
pub use repeats::{DueState, Repeats};
pub use seat::{Level, Player, Seat};
pub use settings::{BoardColors, Opponent, Plan, Seating, Settings, Side, Theme};
pub use stars::Stars;
pub use terms::{Odds, Terms};
pub use tree::{Eval, Line, Node, Notes, Pen, Shape, Tree};
pub use tries::{Tries, Try};
pub use uci_move::UciMove;
