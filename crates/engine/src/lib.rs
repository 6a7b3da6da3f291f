//! The chess engine: UCI lines in, UCI lines out.
//!
//! It has no clock or I/O of its own. A [`Host`] lends it those, so the same
//! code runs natively, in a web worker and in tests.
//!
//! ```
//! use kibitz_engine::{Engine, Network, WEIGHTS};
//!
//! let mut engine = Engine::new(Network::from_bytes(WEIGHTS).unwrap());
//! let mut replies: Vec<String> = Vec::new();
//! engine.hear("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w", &mut replies);
//! engine.hear("go depth 3", &mut replies);
//! assert_eq!(replies.last().unwrap(), "bestmove a1a8");
//! ```

#![forbid(unsafe_code)]

mod bench;
mod change;
mod complaint;
mod engine;
mod eval;
mod host;
#[doc(hidden)]
pub mod human;
mod keys;
mod master;
mod search;
mod tablebase;

pub use engine::Engine;
pub use eval::kernels_are_sound;
pub use eval::network::{self, Network};
pub use host::Host;

/// The trained network. The worker fetches the same file instead, so that its two builds share it.
pub const WEIGHTS: &[u8] = include_bytes!("../network.bin");
