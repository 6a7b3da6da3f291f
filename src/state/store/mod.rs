//! The page's one door to what is stored. Nothing outside `state` has the library itself.

mod copy;
mod loading;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use kibitz_library::{
    Change, Fork, Library, OpenError, Saved, StorageError, StoredGame, StoredHousehold,
};
use kibitz_text::storage;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

pub(super) use self::copy::{GameCopy, GameNews};
pub(crate) use self::loading::Start;
use self::loading::{NOTE, Tab, calls};
use super::Lasting;
use super::Toasts;
use crate::platform::database;
use crate::platform::effects::watch;
use crate::platform::tabs::OtherTabs;
use crate::platform::{clock, local};

/// What failed is tried again this much later, and then twice as late each time, up to the second.
const RETRY_MS: [u32; 2] = [250, 8000];
/// Work that writes in many steps tells the page of them no more often than this.
const TELL_EVERY_MS: u32 = 700;

#[derive(Default)]
struct Timers {
    retry: Option<Timeout>,
    retry_ms: u32,
    /// While this runs, news waits for it.
    quiet: Option<Timeout>,
    has_news: bool,
}

pub(crate) type Store = Lasting<StoreParts>;

pub(crate) struct StoreParts {
    tab: StoredValue<Rc<Tab>, LocalStorage>,
    other_tabs: StoredValue<Option<OtherTabs>, LocalStorage>,
    timers: StoredValue<Timers, LocalStorage>,
    /// Fires when anything stored has changed.
    pub(super) changed: Trigger,
    /// Fires when what is stored may differ from what this tab holds.
    pub(super) news: Trigger,
    /// Games that were saved under another id, until the table has heard of it.
    pub(super) forks: RwSignal<Vec<Fork>>,
    /// Why something is not saved, for as long as it is not.
    pub(crate) write_error: RwSignal<Option<StorageError>>,
    /// The people and the settings could not be read, so those on show are stand-ins.
    pub(crate) is_unread: RwSignal<bool>,
    toasts: Toasts,
}

impl Store {
    pub(super) fn new(start: &Start) -> Store {
        let (forks, write_error, is_unread) = Default::default();
        let store = Store::from(StoreParts {
            tab: StoredValue::new_local(start.tab.clone()),
            other_tabs: StoredValue::new_local(None),
            timers: StoredValue::new_local(Timers::default()),
            changed: Trigger::new(),
            news: Trigger::new(),
            forks,
            write_error,
            is_unread,
            toasts: expect_context(),
        });
        let hear = move || {
            store.changed.notify();
            store.news.notify();
        };
        store.other_tabs.set_value(Some(OtherTabs::listen(database::NAME, hear)));
        store
    }

    pub(super) fn library(self) -> Rc<Library<database::Database>> {
        self.tab.read_value().library.clone()
    }

    pub(super) fn is_blocked(self) -> bool {
        self.tab.read_value().database.is_blocked()
    }

    /// Makes a change. It is written at once, or else as soon as that can be done.
    pub(super) fn save(self, change: Change) {
        self.library().queue(change);
        spawn_local(self.flush());
    }

    /// Makes a change whose maker waits to hear what came of it. If it fails, nothing has changed.
    pub(super) async fn apply(self, change: Change) -> Result<Saved, StorageError> {
        self.flush().await;
        let is_a_step = matches!(&change, Change::Import(games, _) if games.len() > 1);
        let saved = self.library().apply(&[change]).await.inspect_err(|&error| {
            (error == StorageError::Full && !is_a_step).then(|| self.write_error.set(Some(error)));
        })?;
        if is_a_step || saved.has_more {
            self.tell_soon()
        } else {
            self.tell(true)
        }
        if !self.library().has_unsaved() {
            self.report(None);
        }
        // It may have made room.
        spawn_local(self.flush());
        Ok(saved)
    }

    pub(super) async fn flush(self) {
        let tab = self.tab.get_value();
        if !tab.library.has_unsaved() {
            return;
        }
        let saved = async { (calls().await?.flush)(tab.clone()).await }.await;
        self.report(saved.as_ref().err().copied());
        match saved {
            Ok(Saved { forks, has_news, .. }) => {
                if let Some(fork) = forks.first() {
                    self.toasts.tell(if fork.was_unreadable {
                        storage::saved_apart()
                    } else {
                        storage::two_tabs()
                    });
                    self.forks.set(forks.clone());
                }
                self.tell(has_news || !forks.is_empty());
            }
            Err(_) => {
                self.changed.notify();
                self.retry_later();
            }
        }
    }

    fn tell(self, has_news: bool) {
        self.other_tabs.read_value().iter().for_each(OtherTabs::tell);
        self.changed.notify();
        has_news.then(|| self.news.notify());
    }

    fn tell_soon(self) {
        if self.timers.read_value().quiet.is_some() {
            return self.timers.write_value().has_news = true;
        }
        self.tell(true);
        let resume = move || {
            self.timers.write_value().quiet = None;
            let has_news = std::mem::take(&mut self.timers.write_value().has_news);
            has_news.then(|| self.tell_soon());
        };
        self.timers.write_value().quiet = Some(Timeout::new(TELL_EVERY_MS, resume));
    }

    /// Trouble is announced when it begins. After that a mark shows it. One failure may be only a
    /// lost connection, which the next try mends.
    fn report(self, error: Option<StorageError>) {
        let is_first_failure =
            error == Some(StorageError::Failed) && self.timers.read_value().retry_ms == 0;
        let error = error.or((self.is_blocked() && self.tab.read_value().has_written.get())
            .then_some(StorageError::Blocked));
        if error.is_none() && !self.is_unread.get_untracked() {
            self.timers.write_value().retry_ms = 0;
        }
        if self.write_error.get_untracked() != error && !is_first_failure {
            self.write_error.set(error);
            error.inspect(|&error| self.toasts.tell(storage::trouble(error)));
        }
    }

    pub(super) fn retry_later(self) {
        let timers = &mut *self.timers.write_value();
        if timers.retry.is_none() {
            timers.retry_ms = (timers.retry_ms * 2).clamp(RETRY_MS[0], RETRY_MS[1]);
            timers.retry = Some(Timeout::new(timers.retry_ms, move || self.retry()));
        }
    }

    /// Writes what is unsaved, and reads again what could not be read.
    pub(crate) fn retry(self) {
        self.timers.write_value().retry = None;
        self.changed.notify();
        self.news.notify();
        spawn_local(self.flush());
    }

    /// There is none if it cannot be read now. Then it is tried again, and `news` fires.
    pub(super) async fn household(self) -> Option<StoredHousehold> {
        let read = async { (calls().await?.household)(self.tab.get_value()).await }.await.ok();
        let is_unread = read.is_none() && !self.tab.read_value().has_read.get();
        if is_unread != self.is_unread.get_untracked() {
            self.is_unread.set(is_unread);
            match is_unread {
                true => self.toasts.tell(storage::not_read()),
                false => self.toasts.withdraw(storage::not_read()),
            }
        }
        read.is_none().then(|| self.retry_later());
        read
    }

    /// A game with its review.
    pub(super) async fn open(self, id: kibitz_game::GameId) -> Result<StoredGame, OpenError> {
        let opened = (calls().await?.open)(self.tab.get_value(), id).await;
        if matches!(opened, Err(OpenError::Unreadable(_))) {
            spawn_local(self.flush());
        }
        opened
    }

    /// The stored game that came from the same link.
    pub(super) async fn twin_of(
        self,
        game: kibitz_game::Game,
    ) -> Result<Option<kibitz_game::Game>, StorageError> {
        (calls().await?.twin_of)(self.tab.get_value(), game).await
    }

    /// The page may be about to close, with no time left for the database to answer.
    pub(super) fn leave_note(self) {
        let tab = self.tab.get_value();
        if let Some(unsaved) = tab.library.unsaved_note() {
            let key = format!("{NOTE}{:016x}{:x}", clock::time_of_day(), clock::random());
            if local::set(&key, &unsaved) {
                tab.notes
                    .replace(vec![key.clone()])
                    .iter()
                    .for_each(|earlier| local::remove(earlier));
            }
        }
    }

    /// Runs `refresh` whenever what is stored may differ from what this tab holds.
    pub(super) fn on_news<F: Future<Output = ()> + 'static>(
        self,
        refresh: impl Fn() -> F + 'static,
    ) {
        watch(move || self.news.track(), move |_| spawn_local(refresh()), false);
    }

    /// Brings over the games of older versions in the background, and then any that their tabs save.
    pub(super) fn keep_migrating(self) {
        let run = move || {
            spawn_local(async move {
                if let Ok(calls) = calls().await {
                    (calls.migrate)(self.tab.get_value(), Rc::new(move || self.tell_soon())).await;
                }
            });
        };
        run();
        std::mem::forget(OtherTabs::listen(database::OLD_NAME, run));
        window_event_listener(ev::storage, move |event| {
            if event.key().is_some_and(|key| kibitz_library::is_old_key(&key))
                && event.new_value().is_some()
            {
                run();
            }
        });
    }
}
