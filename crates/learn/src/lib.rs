//! The boards in the lessons: what a reader may do on one, and whether they have done it.
//!
//! The positions and the prose are in `assets/learn.json`, which this crate's tests check.
//!
//! ```
//! use kibitz_learn::{Goal, Progress, Trial};
//! use kibitz_table::Gesture;
//!
//! let mut trial = Trial::new(Goal::Follow, "4k3/8/8/8/8/8/8/4K2R w K", "", "e1g1").unwrap();
//! trial.follow(Gesture::Drag("e1".parse().unwrap(), "g1".parse().unwrap()));
//! assert_eq!(trial.progress(), Progress::Done);
//! ```

#![forbid(unsafe_code)]

mod book;
mod goal;
mod trial;

pub use book::{Book, Diagram, Page, Passage, PassageKind};
pub use goal::{Goal, Progress};
pub use trial::{Remark, Trial};
