use kibitz_board::Hand;
use kibitz_profile::Settings;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Lasting;
use super::household::HouseholdState;
use crate::platform::database;

pub(crate) type SettingsState = Lasting<SettingsParts>;

pub(crate) struct SettingsParts {
    state: HouseholdState,
    has_asked_to_persist: StoredValue<bool>,
}

impl SettingsState {
    pub(super) fn new(state: HouseholdState) -> SettingsState {
        SettingsState::from(SettingsParts { state, has_asked_to_persist: StoredValue::new(false) })
    }

    pub(crate) fn read<T>(self, read: impl FnOnce(&Settings) -> T) -> T {
        read(&self.state.household.read().settings)
    }

    /// An empty hand for a new board, which castles as the player likes to.
    pub(crate) fn hand(self) -> Hand {
        Hand::new(self.state.household.read_untracked().settings.rook_castles)
    }

    pub(crate) fn change(self, change: impl FnOnce(&mut Settings)) {
        self.state.change_settings(change);
    }

    /// Browsers grant this by how much a site is used, so a refusal is not final. Firefox shows a
    /// prompt, so it is asked once a visit, and only when there is something to keep.
    pub(super) fn ask_to_persist(self) {
        let has_asked = std::mem::replace(&mut *self.has_asked_to_persist.write_value(), true);
        if !has_asked && !self.state.household.read_untracked().settings.is_persistent {
            spawn_local(async move {
                let is_persistent = database::ask_to_persist().await;
                self.change(|settings| settings.is_persistent = is_persistent);
            });
        }
    }
}
