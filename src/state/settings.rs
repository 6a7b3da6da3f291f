use kibitz_board::Hand;
use kibitz_game::Settings;
use kibitz_library::Unreadable;
use leptos::prelude::*;

use super::LibraryState;
use crate::platform::database;

#[derive(Clone, Copy)]
pub(crate) struct SettingsState {
    settings: RwSignal<Settings>,
    /// What a later release wrote is left alone.
    is_writable: bool,
    library: LibraryState,
}

impl SettingsState {
    pub(super) fn new(stored: Option<Result<Settings, Unreadable>>) -> SettingsState {
        let (library, is_writable) =
            (expect_context::<LibraryState>(), stored != Some(Err(Unreadable::Newer)));
        let settings = RwSignal::new(stored.and_then(Result::ok).unwrap_or_default());
        library.on_outside_change(move || async move {
            let before = settings.get_untracked();
            if let Ok(Some(Ok(stored))) = library.get().settings().await
                && stored != before
                && *settings.read_untracked() == before
                && !library.get().has_unsaved()
            {
                settings.set(stored);
            }
        });
        SettingsState { settings, is_writable, library }
    }

    pub(crate) fn read<T>(self, read: impl FnOnce(&Settings) -> T) -> T {
        read(&self.settings.read())
    }

    /// An empty hand for a new board, which castles as the player likes to.
    pub(crate) fn hand(self) -> Hand {
        Hand::new(self.settings.read_untracked().rook_castles)
    }

    pub(crate) fn change(self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings.write());
        if self.is_writable {
            self.library.save(|library| library.hand_in_settings(self.settings.get_untracked()));
        }
    }

    /// Firefox shows a prompt, so this asks just once, and only when there is something to keep.
    pub(crate) fn ask_to_persist(self) {
        if !self.settings.read_untracked().asked_to_persist {
            self.change(|settings| settings.asked_to_persist = true);
            database::ask_to_persist();
        }
    }
}
