//! The components that every screen is built from. They know nothing of chess or of the app's state.

mod button;
mod choice;
mod each;
mod fields;
pub(crate) mod focus;
mod guard;
mod icon;
mod qr;
mod sheet;
mod show_more;
#[cfg(test)]
mod tests;
mod waiting;

pub(crate) use button::{Button, IconButton, Look, Tool};
pub(crate) use choice::{Choice, Choices};
pub(crate) use each::Each;
pub(crate) use fields::{Fold, InputKind, Switch, TextField};
pub(crate) use guard::{Guard, GuardTimer, use_guard};
pub(crate) use icon::{Icon, Symbol};
pub(crate) use qr::QrCode;
pub(crate) use sheet::{ScreenHeader, Sheet};
pub(crate) use show_more::ShowMore;
pub(crate) use waiting::{Banner, Loading, StandIn};
