//! The browser's services. Nothing here knows of state or views, or makes a decision about chess.

pub(crate) mod camera;
pub(crate) mod clock;
pub(crate) mod database;
pub(crate) mod effects;
pub(crate) mod exchange;
mod features;
pub(crate) mod history;
mod intl;
pub(crate) mod language;
pub(crate) mod local;
pub(crate) mod pace;
pub(crate) mod page;
pub(crate) mod peer;
pub(crate) mod sound;
pub(crate) mod tabs;
pub(crate) mod voice;
pub(crate) mod wake_lock;
pub(crate) mod worker;
