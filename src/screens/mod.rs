//! Screens and sheets, made of components. They derive from the state and send it events.

mod avatar;
pub(crate) mod board_clock;
mod clock_face;
pub(crate) mod coach;
pub(crate) mod editor;
mod emblem;
mod exercise;
pub(crate) mod frame;
pub(crate) mod games;
pub(crate) mod import;
pub(crate) mod keys;
pub(crate) mod learn;
pub(crate) mod menu;
pub(crate) mod nearby;
pub(crate) mod new_game;
pub(crate) mod path;
pub(crate) mod people;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod review;
pub(crate) mod settings;
mod time_control;
pub(crate) mod type_move;
mod who;
