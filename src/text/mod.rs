//! Every sentence that a player reads or hears, made from typed values.

pub(crate) mod bar;
pub(crate) mod by_link;
pub(crate) mod coach;
pub(crate) mod drill;
pub(crate) mod editor;
pub(crate) mod endings;
pub(crate) mod faults;
pub(crate) mod import;
pub(crate) mod labels;
pub(crate) mod lessons;
pub(crate) mod levels;
pub(crate) mod library;
pub(crate) mod path;
pub(crate) mod people;
pub(crate) mod practice;
pub(crate) mod puzzles;
pub(crate) mod refusals;
pub(crate) mod review;
pub(crate) mod spoken;
pub(crate) mod time;
pub(crate) mod words;
