//! Everything that a player reads or hears, made from typed values.
//!
//! The words are in `locales/`. Each module has a function for every message of the Fluent file
//! with its name, and beside those the code that chooses among them. `docs/words.md` says more.

#![forbid(unsafe_code)]

/// Declares `say`, which has the functions that the build wrote for a Fluent file.
macro_rules! messages {
    ($file:literal) => {
        #[allow(unreachable_pub, unused_imports, clippy::unneeded_struct_pattern)]
        mod say {
            use super::*;
            use crate::arguments::{Color, Day, Placed, Role, Square, Termination};
            include!(concat!(env!("OUT_DIR"), "/", $file, ".rs"));
        }
    };
    (pub $file:literal) => {
        messages!($file);
        pub use say::*;
    };
}

mod arguments;
pub mod bar;
pub mod book;
pub mod by_link;
pub mod drill;
pub mod editor;
pub mod endings;
pub mod faults;
pub mod games;
pub mod import;
pub mod keys;
mod language;
pub mod levels;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub mod new_game;
pub mod openings;
pub mod path;
pub mod people;
pub mod practice;
pub mod progress;
pub mod puzzles;
pub mod reasons;
pub mod refusals;
mod resolver;
pub mod review;
pub mod share;
pub mod spoken;
pub mod storage;
pub mod time;
pub mod words;

pub use language::{LanguageHost, add, start};

include!(concat!(env!("OUT_DIR"), "/area.in"));

pub mod clock {
    messages!(pub "clock");
}

pub mod nearby {
    messages!(pub "nearby");
}

pub mod coach {
    use kibitz_review::Verdict;
    messages!(pub "coach");
}

pub mod labels {
    use kibitz_game::Offer;
    use kibitz_profile::Opponent;
    use kibitz_rules::Variant;
    messages!(pub "labels");
}

pub mod settings {
    use kibitz_profile::{BoardColors, Seating, Theme};
    messages!(pub "settings");
}
