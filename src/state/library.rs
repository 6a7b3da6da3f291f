//! The library, and whether all that was handed to it has been saved.

use std::rc::Rc;

use kibitz_library::{Flushed, Fork, Library, StorageError};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Toasts;
use crate::platform::database::Database;
use crate::platform::tabs::OtherTabs;
use crate::platform::{clock, local};
use crate::text;

/// A page that closes with something unsaved leaves it in `localStorage`, under this and a number.
const NOTE: &str = "kibitz.unsaved.";

pub(super) async fn rescue_notes(library: &Library<Database>, is_durable: bool) {
    for key in local::keys().iter().filter(|key| key.starts_with(NOTE)) {
        library.rescue(&local::get(key).unwrap_or_default());
        if library.flush().await.is_ok() && is_durable {
            local::remove(key);
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct LibraryState {
    library: StoredValue<Rc<Library<Database>>, LocalStorage>,
    other_tabs: StoredValue<OtherTabs, LocalStorage>,
    /// The key of this tab's note, while there is one.
    note: StoredValue<Option<String>>,
    pub(super) is_durable: bool,
    /// Fires when anything stored has changed.
    pub(crate) changed: Trigger,
    /// Fires when it was not the state in this tab that changed it.
    pub(super) changed_outside: Trigger,
    /// Games that were saved under another id, until the table has heard of it.
    pub(super) forks: RwSignal<Vec<Fork>>,
    /// Why something is not saved, for as long as it is not.
    pub(crate) trouble: RwSignal<Option<StorageError>>,
    toasts: Toasts,
}

impl LibraryState {
    pub(super) fn new(library: Rc<Library<Database>>, is_durable: bool) -> LibraryState {
        let (changed, changed_outside) = (Trigger::new(), Trigger::new());
        let other_tabs = OtherTabs::listen(move || {
            changed.notify();
            changed_outside.notify();
        });
        LibraryState {
            library: StoredValue::new_local(library),
            other_tabs: StoredValue::new_local(other_tabs),
            note: StoredValue::new(None),
            is_durable,
            changed,
            changed_outside,
            forks: RwSignal::default(),
            trouble: RwSignal::new(None),
            toasts: expect_context(),
        }
    }

    pub(crate) fn get(self) -> Rc<Library<Database>> {
        self.library.get_value()
    }

    /// Hands something to the library, and has it written.
    pub(crate) fn save(self, hand_in: impl FnOnce(&Library<Database>)) {
        hand_in(&self.get());
        spawn_local(self.flush());
    }

    async fn flush(self) {
        match self.get().flush().await {
            Ok(None) => return,
            Ok(Some(Flushed { forks, is_stale })) => {
                self.report((!self.is_durable).then_some(StorageError::Blocked));
                if let Some(key) = self.note.write_value().take() {
                    local::remove(&key);
                }
                if !forks.is_empty() {
                    self.forks.set(forks);
                }
                if is_stale {
                    self.changed_outside.notify();
                }
                self.other_tabs.read_value().tell();
            }
            Err(trouble) => self.report(Some(trouble)),
        }
        self.changed.notify();
    }

    /// For work that reads the stored games directly, and must find the latest there.
    pub(crate) async fn flush_unsaved(self) {
        if self.get().has_unsaved() {
            self.flush().await;
        }
    }

    /// Trouble is announced when it begins. After that a mark shows it.
    fn report(self, trouble: Option<StorageError>) {
        if self.trouble.get_untracked() != trouble {
            self.trouble.set(trouble);
            trouble.inspect(|&trouble| self.toasts.tell(text::library::trouble(trouble)));
        }
    }

    /// Follows up a change that was written directly, such as a deletion, and gives its result.
    pub(crate) fn wrote<T>(self, result: Result<T, StorageError>) -> Option<T> {
        self.other_tabs.read_value().tell();
        self.changed.notify();
        self.changed_outside.notify();
        spawn_local(self.flush_unsaved());
        result.inspect_err(|&trouble| self.toasts.tell(text::library::not_changed(trouble))).ok()
    }

    /// The page may be about to close, with no time left for the database to answer.
    pub(super) fn leave_note(self) {
        if let Some(unsaved) = self.get().note_unsaved() {
            let key = &mut *self.note.write_value();
            local::set(key.get_or_insert_with(|| format!("{NOTE}{}", clock::random())), &unsaved);
        }
    }

    /// Runs `refresh` whenever another tab, or work that bypasses the state, has changed something.
    pub(super) fn on_outside_change<F: Future<Output = ()> + 'static>(
        self,
        refresh: impl Fn() -> F + 'static,
    ) {
        Effect::watch(
            move || self.changed_outside.track(),
            move |_, _, _| spawn_local(refresh()),
            false,
        );
    }
}
