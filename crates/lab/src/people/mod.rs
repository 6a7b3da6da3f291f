//! Fitting the levels to rated games, and measuring them against those games.

pub(crate) mod fit;
mod learner;
pub(crate) mod mistakes;
mod openings;
pub(crate) mod rated;
mod surveys;
