//! A match as people play it, with no browser in sight.
//!
//! The [`Table`] turns an [`Event`] and the time into a new state and a list of [`Effect`]s for
//! the page to carry out.
//!
//! ```
//! use kibitz_board::Gesture;
//! use kibitz_game::{Game, GameId, Seat, Terms};
//! use kibitz_table::{Event, MatchOptions, Table};
//!
//! let game = Game::new(GameId(1), Seat::guests(), Terms::default());
//! let mut table = Table::new(game, MatchOptions::default());
//! for square in ["e2", "e4"] {
//!     table.handle(Event::Board(Gesture::Tap(square.parse().unwrap())), 0);
//! }
//! assert_eq!(table.game().plies(), 1);
//! ```

#![forbid(unsafe_code)]

mod beginner_tip;
mod board_clock;
mod coach;
mod cpu;
mod danger;
mod event;
mod live;
mod lone_king;
mod notice;
mod offers;
mod options;
mod premove;
mod table;
mod time;
mod view;

pub use beginner_tip::BeginnerTip;
pub use board_clock::BoardClock;
pub use danger::Danger;
pub use event::{Actor, Cue, Effect, Event, Phase};
pub use live::LiveMessage;
pub use lone_king::MatingMaterial;
pub use notice::{Aside, Notice};
pub use options::MatchOptions;
pub use table::Table;
pub use time::ClockReading;
