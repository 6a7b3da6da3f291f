//! The review screen without the screen: what is shown, and what each action does.
//!
//! A [`Study`] is to a finished game what the `Table` is to one in play. It
//! works on its own copy of the moves, so the recorded game cannot change.
//!
//! ```
//! use kibitz_game::{Game, GameId, Seat, Terms};
//! use kibitz_rules::Color;
//! use kibitz_study::{Action, Mode, Study};
//! use kibitz_table::Hand;
//!
//! let game = Game::new(GameId(1), Seat::guests(), Terms::default());
//! let mut study = Study::new(&game, None, Hand::default(), Color::White);
//! assert_eq!(study.mode(), &Mode::Summary);
//! study.handle(Action::Flip);
//! assert_eq!(study.scene().bottom, Color::Black);
//! ```

#![forbid(unsafe_code)]

mod attempt;
mod drawing;
mod sideline;
mod study;
mod work;

pub use attempt::Attempt;
pub use sideline::Sideline;
pub use study::{Action, Mode, Study};
