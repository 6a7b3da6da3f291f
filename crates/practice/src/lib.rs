//! Puzzles, and what a person's reviewed games have to teach them. `docs/practice.md` has the rules.

#![forbid(unsafe_code)]

mod drill;
mod notes;
mod patterns;
mod plan;
mod puzzle;
mod puzzle_rating;
mod review_schedule;
mod shelf;
mod theme;

pub use drill::Drill;
pub use notes::{GameNotes, Mistake, Part, Weakness};
pub use patterns::{Patterns, Rate, Results};
pub use plan::{A_DAY, Plan};
pub use puzzle::{Entry, Puzzle};
pub use puzzle_rating::PuzzleRating;
pub use review_schedule::{Foreground, ReviewSchedule};
pub use shelf::{Selection, Shelf};
pub use theme::Theme;

/// Practice looks at this many of a person's latest games.
pub const RECENT_GAMES: usize = 50;
