//! The review and analysis screen without the screen: what is shown, and what each action does.
//!
//! A [`Study`] is to a game under review what the `Table` is to one in play. It works on its own
//! copy, in which only a [`TreeEditor`] changes anything.
//!
//! ```
//! use kibitz_game::{Game, GameId, Seat, Terms};
//! use kibitz_rules::Color;
//! use kibitz_analysis::{Action, Mode, Study, Viewer};
//! use kibitz_board::Hand;
//!
//! let game = Game::new(GameId(1), Seat::guests(), Terms::default());
//! let viewer = Viewer { own: None, bottom: Color::White };
//! let mut study = Study::new(game, None, Hand::default(), viewer);
//! assert_eq!(study.mode(), &Mode::Summary);
//! study.handle(Action::Flip);
//! assert_eq!(study.scene().bottom, Color::Black);
//! ```

#![forbid(unsafe_code)]

mod drawing;
mod editor;
mod engine_lines;
mod moments;
mod offers;
mod play_on;
mod retry;
mod sideline;
mod study;
mod tools;
mod tour;
mod work;

pub use editor::{
    Correction, GameDetails, Misread, Outline, OutlineItem, OutlineParagraph, TreeEditor, TreePath,
    recorded, suggestions,
};
pub use engine_lines::{EngineLines, Threat};
pub use moments::{ChildMoment, MomentKind, three_moments};
pub use retry::Retry;
pub use sideline::{Sideline, SidelineTopic};
pub use study::{Action, Mode, Study, Viewer};
pub use tools::{AnalysisTools, Edit, Panel};
pub use tour::Tour;
