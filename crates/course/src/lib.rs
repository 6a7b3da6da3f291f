//! What is taught: the beginner's [`Path`] and the [`Book`]. Both are data, read from `assets/`,
//! whose boards become [`Task`](kibitz_exercise::Task)s. `docs/lessons.md` says what each field is for.

#![forbid(unsafe_code)]

mod book;
mod path;

pub use book::{Book, BookPage, Diagram, Passage, PassageKind};
pub use path::{BoardId, Path, Stage, StageGoal, StageStanding, stars};
