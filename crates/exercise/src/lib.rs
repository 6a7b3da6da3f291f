//! One machine for anything that is asked, tried, judged and hinted.
//!
//! A [`Task`] is a board and a [`Goal`], which says how a try is judged. An [`Exercise`] is one go
//! at it. Whoever holds one sends it [`ExerciseEvent`]s, has the engine answer its
//! [`question`](Exercise::question), and sends a tick after each [`pause`](Exercise::pause).
//!
//! ```
//! use kibitz_board::{Gesture, Hand};
//! use kibitz_exercise::{Exercise, ExerciseEvent, Problem, Task};
//! use kibitz_rules::Position;
//!
//! let position = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K").unwrap();
//! let task = Task::problem(Problem::Castle, position).unwrap();
//! let mut exercise = Exercise::new(task, Hand::default());
//! let [from, to] = ["e1", "g1"].map(|square| square.parse().unwrap());
//! exercise.handle(ExerciseEvent::Board(Gesture::Drag(from, to)));
//! assert!(exercise.is_solved());
//! ```

#![forbid(unsafe_code)]

mod board;
mod cue;
mod exercise;
mod goal;
mod kingless_board;
mod progress;
mod task;
mod view;

pub use exercise::{Exercise, ExerciseEvent, Hint, Pause};
pub use goal::{Contest, Goal, KinglessGoal, PlayOut, Problem, ReviewedMove};
pub use kingless_board::KinglessBoard;
pub use progress::{ExerciseCue, Miss, Progress};
pub use task::Task;

/// Where there are no choices to make, a pawn becomes this.
const PROMOTION: kibitz_rules::Role = kibitz_rules::Role::Queen;
