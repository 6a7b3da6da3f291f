//! Puzzles, and what a person's reviewed games have to teach them. `docs/practice.md` has the rules.

#![forbid(unsafe_code)]

mod collection;
mod columns;
mod drill;
mod easy;
mod notes;
mod patterns;
mod plan;
mod puzzle;
mod puzzle_rating;
mod review_schedule;
mod theme;

pub use collection::{PuzzleCollection, PuzzleFilter};
pub use drill::Drill;
pub use easy::{
    EASY_SET, easy_drill, easy_filter, easy_place, easy_solved, easy_stars, record_easy_try,
};
pub use notes::{GameNotes, GamePhase, Mistake, Weakness};
pub use patterns::{MistakeRate, Patterns, ResultCounts};
pub use plan::{A_DAY, DailyPlan};
pub use puzzle::{Puzzle, PuzzleEntry};
pub use puzzle_rating::PuzzleRating;
pub use review_schedule::{Foreground, ReviewSchedule};
pub use theme::PuzzleTheme;

/// Practice looks at this many of a person's latest games.
pub const RECENT_GAMES: usize = 50;
