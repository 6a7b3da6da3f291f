//! What a person's reviewed games have to teach them. `docs/practice.md` has the rules.

#![forbid(unsafe_code)]

mod drill;
mod notes;
mod patterns;
mod plan;

pub use drill::{Drill, Stage};
pub use notes::{GameNotes, Part, Puzzle, Weakness};
pub use patterns::{Patterns, Rate, Results};
pub use plan::{A_DAY, Plan};

/// Practice looks at this many of a person's latest games.
pub const RECENT_GAMES: usize = 50;
