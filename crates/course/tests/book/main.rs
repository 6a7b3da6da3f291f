//! Checks `assets/learn.json` against the rules core, the table and the engine.

mod boards;
mod claims;
mod exercises;
mod references;
mod support;
