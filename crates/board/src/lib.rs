//! A board with no match on it. It shows a [`Scene`], and a [`Hand`] turns its [`Gesture`]s into a
//! legal move or an [`Objection`]. Play, review, the exercises and the [`Editor`] all use these.
//!
//! ```
//! use kibitz_board::{Gesture, Hand};
//! use kibitz_rules::{History, Position};
//!
//! let (game, mut hand) = (History::new(Position::start()), Hand::default());
//! let mut tap = |square: &str| hand.follow(&game, Gesture::Tap(square.parse().unwrap()));
//! assert_eq!(tap("e2"), None);
//! assert_eq!(tap("e4").unwrap().to_string(), "e2e4");
//! ```

#![forbid(unsafe_code)]

mod editor;
mod gesture;
mod hand;
mod objection;
mod rules;
mod scene;

pub use editor::{Editor, EditorTool};
pub use gesture::Gesture;
pub use hand::Hand;
pub use objection::Objection;
pub use rules::{Legality, Rules};
pub use scene::{Arrow, Facing, Mark, Marks, Placement, Scene, Tone};
