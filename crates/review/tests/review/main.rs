mod analysis;
mod features;
mod judge;
mod openings;
mod reasons;
mod support;
mod with_the_engine;
