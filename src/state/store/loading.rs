//! The code that reads and writes. It is a download of its own, which a first visit does not wait for.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::{Either, LocalBoxFuture, select};
use gloo_timers::future::TimeoutFuture;
use kibitz_game::{Game, GameId, PersonId};
use kibitz_library::{
    Library, Migration, OpenError, Saved, StorageError, StoredGame, StoredHousehold, is_old_key,
};
use wasm_split_helpers::SplitLoaderError;

use crate::platform::clock;
use crate::platform::database::{self, Database};
use crate::platform::local::{self, Version1};

/// A page that closes with something unsaved leaves it in `localStorage`, under this and a number.
pub(super) const NOTE: &str = "kibitz.unwritten.";
/// Where version 2 left it.
const OLD_NOTE: &str = "kibitz.unsaved.";
/// After this long the board no longer waits for storage that does not answer.
const PATIENCE_MS: u32 = 5000;

/// This tab's share of the storage.
pub(super) struct Tab {
    pub(super) library: Rc<Library<Database>>,
    pub(super) database: Database,
    version_2: Database,
    /// The keys of the notes whose changes are queued here. They go once those are written.
    pub(super) notes: RefCell<Vec<String>>,
    pub(super) has_read: Cell<bool>,
    pub(super) has_written: Cell<bool>,
    /// How many times a migration has been asked for since the one under way began.
    migrations_due: Cell<usize>,
}

type LoadReply<T, E = StorageError> = LocalBoxFuture<'static, Result<T, E>>;
type OnProgress = Rc<dyn Fn()>;

pub(super) struct Calls {
    pub(super) flush: fn(Rc<Tab>) -> LoadReply<Saved>,
    pub(super) household: fn(Rc<Tab>) -> LoadReply<StoredHousehold>,
    pub(super) open: fn(Rc<Tab>, GameId) -> LoadReply<StoredGame, OpenError>,
    pub(super) twin_of: fn(Rc<Tab>, Game) -> LoadReply<Option<Game>>,
    pub(super) migrate: fn(Rc<Tab>, OnProgress) -> LocalBoxFuture<'static, ()>,
}

// The test runner cannot split a module, and would find no loader for one.
#[cfg_attr(not(test), wasm_split_helpers::wasm_split(storage, fallible))]
fn storage() -> Result<Calls, SplitLoaderError> {
    Ok(Calls {
        flush: |tab| flush(tab).boxed_local(),
        household: |tab| household(tab).boxed_local(),
        open: |tab, id| open(tab, id).boxed_local(),
        twin_of: |tab, game| async move { tab.library.twin_of(&game).await }.boxed_local(),
        migrate: |tab, on_progress| migrate(tab, on_progress).boxed_local(),
    })
}

pub(super) async fn calls() -> Result<Calls, StorageError> {
    let loaded = storage();
    #[cfg(not(test))]
    let loaded = loaded.await;
    loaded.map_err(|_| StorageError::Failed)
}

/// What the first screen is built from.
pub(crate) struct Start {
    pub(super) tab: Rc<Tab>,
    /// There is none if it has not been read yet.
    pub(in crate::state) household: Option<StoredHousehold>,
    pub(in crate::state) last_game: Option<Result<Game, OpenError>>,
}

impl Start {
    /// A browser that shows no sign of an earlier visit gets its board first, and is read afterwards.
    pub(crate) async fn load() -> Start {
        let (database, version_2) = (Database::new(), Database::of_version_2());
        let library = Rc::new(Library::new(database.clone(), database::decompose));
        let (notes, has_read, has_written, migrations_due) = Default::default();
        let tab = Rc::new(Tab {
            library,
            database,
            version_2,
            notes,
            has_read,
            has_written,
            migrations_due,
        });
        let read = async {
            local::keys().iter().find(|key| key.starts_with("kibitz."))?;
            let calls = calls().await.ok()?;
            let household = (calls.household)(tab.clone()).await.ok()?;
            let last_game = match household.table {
                Some(id) => Some((calls.open)(tab.clone(), id).await.map(|it| it.game)),
                None => None,
            };
            Some((household, last_game))
        };
        let (household, last_game) =
            match select(read.boxed_local(), TimeoutFuture::new(PATIENCE_MS)).await {
                Either::Left((Some((household, last_game)), _)) => (Some(household), last_game),
                _ => (None, None),
            };
        Start { tab, household, last_game }
    }
}

async fn flush(tab: Rc<Tab>) -> Result<Saved, StorageError> {
    let saved = tab.library.flush().await?;
    tab.has_written.set(true);
    if !tab.library.has_unsaved() && !tab.database.is_blocked() {
        tab.notes.take().iter().for_each(|key| local::remove(key));
    }
    Ok(saved)
}

async fn open(tab: Rc<Tab>, id: GameId) -> Result<StoredGame, OpenError> {
    match tab.library.open(id).await {
        // A connection that was lost is made again by the next try.
        Err(OpenError::Storage(_)) => tab.library.open(id).await,
        opened => opened,
    }
}

/// The first reading takes in what closed pages left, and what an older version's first screen showed.
async fn household(tab: Rc<Tab>) -> Result<StoredHousehold, StorageError> {
    if tab.has_read.get() {
        return tab.library.household().await;
    }
    let mut keys = local::keys();
    keys.sort_unstable();
    for key in keys.iter().filter(|key| key.starts_with(NOTE)) {
        if !tab.notes.borrow().contains(key)
            && tab.library.rescue(&local::get(key).unwrap_or_default())
        {
            tab.notes.borrow_mut().push(key.clone());
        }
    }
    let mut household = tab.library.household().await?;
    if household.table.is_none()
        || keys.iter().any(|key| is_old_key(key) || key.starts_with(OLD_NOTE))
    {
        migrate_table(&tab).await?;
        household = tab.library.household().await?;
    }
    tab.has_read.set(true);
    Ok(household)
}

fn fresh_migration() -> Migration {
    Migration::new(PersonId(clock::random()), clock::time_of_day())
}

/// Says whether anything was new.
async fn migrate_table(tab: &Rc<Tab>) -> Result<bool, StorageError> {
    let mut is_new = tab.library.migrate_table_2(&tab.version_2, &fresh_migration()).await?;
    for key in local::keys().iter().filter(|key| key.starts_with(OLD_NOTE)) {
        let is_read =
            tab.library.rescue_2(&local::get(key).unwrap_or_default(), &fresh_migration()).await?;
        (is_read && !tab.database.is_blocked()).then(|| local::remove(key));
        is_new |= is_read;
    }
    if local::keys().iter().any(|key| is_old_key(key)) && !tab.has_read.get() {
        (version_1_calls().await?.table)(tab.clone()).await?;
    }
    Ok(is_new)
}

/// If this fails, nothing has been removed that was not copied, and the next visit goes on with it.
async fn migrate(tab: Rc<Tab>, on_progress: OnProgress) {
    if tab.migrations_due.replace(tab.migrations_due.get() + 1) > 0 {
        return;
    }
    let run = async || {
        migrate_table(&tab).await?.then(&*on_progress);
        // Copies that would not outlast the page must not replace their originals.
        while !tab.database.is_blocked()
            && tab.library.migrate_games_2(&tab.version_2, &fresh_migration()).await?
        {
            on_progress();
        }
        if local::keys().iter().any(|key| is_old_key(key)) {
            (version_1_calls().await?.games)(tab.clone(), on_progress.clone()).await?;
        }
        Ok::<(), StorageError>(())
    };
    while run().await.is_ok() && tab.migrations_due.replace(1) > 1 {}
    tab.migrations_due.set(0);
}

struct Version1Calls {
    table: fn(Rc<Tab>) -> LoadReply<()>,
    games: fn(Rc<Tab>, OnProgress) -> LoadReply<()>,
}

async fn version_1_calls() -> Result<Version1Calls, StorageError> {
    let loaded = version_1();
    #[cfg(not(test))]
    let loaded = loaded.await;
    loaded.map_err(|_| StorageError::Failed)
}

/// Apart from the rest, because it grades old reviews again.
#[cfg_attr(not(test), wasm_split_helpers::wasm_split(version_1, fallible))]
fn version_1() -> Result<Version1Calls, SplitLoaderError> {
    fn old(tab: &Tab) -> Version1 {
        Version1 { is_replaceable: !tab.database.is_blocked() }
    }
    Ok(Version1Calls {
        table: |tab| {
            async move { tab.library.migrate_table_1(&old(&tab), &fresh_migration()).await }
                .boxed_local()
        },
        games: |tab, on_progress| {
            async move {
                let mut done = Vec::new();
                while tab.library.migrate_games_1(&old(&tab), &mut done, &fresh_migration()).await?
                {
                    on_progress();
                }
                Ok(())
            }
            .boxed_local()
        },
    })
}
