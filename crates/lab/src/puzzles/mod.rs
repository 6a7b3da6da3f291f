//! The puzzles that come with Kibitz. `docs/practice.md` has the method.

pub(crate) mod confirm;
mod difficulty;
pub(crate) mod mine;
mod ranks;
pub(crate) mod shelve;
