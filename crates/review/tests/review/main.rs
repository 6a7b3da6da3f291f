mod analysis;
mod features;
mod judge;
mod openings;
mod reasons;
mod support;
