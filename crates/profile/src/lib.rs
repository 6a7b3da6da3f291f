//! The people who share a device: who they are, what they have done, and who sits where.
//!
//! Any two copies of a [`Person`] merge, in any order and any number of times, and lose nothing.
//!
//! ```
//! use kibitz_game::PersonId;
//! use kibitz_profile::Person;
//!
//! let ann = Person::new(PersonId(7), 1);
//! let named = ann.changed(10, |it| it.rename("Ann"));
//! let starred = ann.changed(20, |it| it.stars.award("rook/0", 3));
//! let both = starred.merged(&named);
//! assert_eq!((both.name.as_str(), both.stars.of("rook/0")), ("Ann", 3));
//! ```

#![forbid(unsafe_code)]

mod cpu_results;
mod easy_tries;
mod household;
mod log;
mod merge;
mod people;
mod person;
mod repeats;
mod settings;
mod stars;
mod tries;
mod week;

pub use cpu_results::{CpuResult, CpuResults};
pub use household::{Household, NameTyped};
pub use people::{MAX_PEOPLE, People, listed_names};
pub use person::{Helps, Membership, Person, Picture, name_key};
pub use repeats::{DueState, LocalTime, Repeats};
pub use settings::{BoardColors, GameSetup, Opponent, Seating, Settings, Side, Theme};
pub use stars::Stars;
pub use tries::{Tries, Try};
pub use week::Week;
