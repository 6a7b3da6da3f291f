//! One small context for each concern. They join the plain crates to the browser's services.

pub(crate) mod backup;
mod cues;
mod download;
mod engine;
mod exercise;
pub(crate) mod games;
mod household;
pub(crate) mod import;
mod lasting;
mod links;
mod navigation;
pub(crate) mod nearby;
mod people;
mod places;
pub(crate) mod review;
mod settings;
mod store;
mod surroundings;
mod table;
mod toast;

use leptos::prelude::*;

pub(crate) use download::{Download, Fetched};
pub(crate) use engine::{EngineState, Priority};
pub(crate) use exercise::ExerciseState;
use lasting::Lasting;
pub(crate) use links::{LinkSource, Links};
pub(crate) use navigation::Navigation;
pub(crate) use people::{PeopleState, picture_address, portrait_address};
pub(crate) use places::{
    Bookmark, GamesPlace, Page, PathPlace, PracticePlace, PuzzleSet, Round, Screen, Sheet,
};
pub(crate) use settings::SettingsState;
pub(crate) use store::{Start, Store};
pub(crate) use surroundings::Drops;
pub(crate) use table::MatchState;
pub(crate) use toast::{Toast, Toasts};

/// Each context may use those that come before it.
pub(crate) fn provide(start: Start) {
    provide_context(Toasts::new());
    provide_context(Navigation::new());
    provide_context(EngineState::new());
    provide_context(Store::new(&start));
    let household = household::HouseholdState::new(start.household);
    provide_context(SettingsState::new(household));
    provide_context(PeopleState(household));
    provide_context(MatchState::new(start.last_game));
    provide_context(Links::new());
    surroundings::connect();
}
