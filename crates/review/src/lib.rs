//! Grades a game, and says why a move was bad only when the rules bear it out.
//!
//! Nothing here searches. A [`GameReview`] hands out engine jobs and takes their
//! answers, so the same code runs against a web worker or any UCI program.
//!
//! ```
//! use kibitz_review::{GameReview, Verdict, opening};
//! use kibitz_rules::{History, Position};
//! use kibitz_uci::{Answer, Line, Score};
//!
//! let mut game = History::new(Position::start());
//! for uci in ["e2e4", "c7c5"] {
//!     game.push(game.position().uci_move(uci).unwrap());
//! }
//! assert_eq!(opening(&game).unwrap().name, "Sicilian Defense");
//!
//! let mut analysis = GameReview::new(game);
//! while let Some(job) = analysis.job() {
//!     // A real engine would search `job` here.
//!     let best = job.history.position().legal_moves()[0];
//!     let line = Line { score: Score::Centipawns(0), moves: vec![best] };
//!     analysis.hear(&Answer { best: Some(best), lines: vec![line] }).unwrap();
//! }
//! assert_eq!(analysis.verdict(1), Some(Verdict::Book));
//! ```

#![forbid(unsafe_code)]

mod accuracy;
mod board;
mod ending;
mod engine_line;
mod evaluation;
mod features;
mod game_review;
mod judge;
mod mate;
mod merit;
mod motif;
mod openings;
mod played;
mod reason;
mod replay;
mod stored;
mod summary;
mod tactics;
mod tricks;
mod verdict;

pub use accuracy::accuracy;
pub use board::Placed;
pub use ending::{EndingFault, EndingIdea, ExactResult};
pub use engine_line::{EngineLine, NoLine};
pub use evaluation::Evaluation;
pub use features::Feature;
pub use game_review::GameReview;
pub use judge::{Judge, TryOutcome};
pub use merit::Merit;
pub use motif::Motif;
pub use openings::{Opening, opening, opening_lines, usual_move};
pub use reason::{Claim, Draw, Lapse, Mate, Reason, ReasonKind, Win};
pub use replay::MaterialGain;
pub use stored::StoredError;
pub use summary::{Lead, PlayerSummary, Praise, Story, Turn};
pub use verdict::{Grade, Verdict};
