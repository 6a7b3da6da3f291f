//! Bringing over what version 1 stored. The code for it is downloaded only where there is some.

use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use kibitz_library::{Library, StorageError, is_old_key};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{LibraryState, MatchState};
use crate::platform::database::Database;
use crate::platform::local::{self, Old};

/// Few enough that their reviews are regraded within a frame or two.
const GAMES_A_STEP: usize = 4;

type Step =
    fn(Rc<Library<Database>>, Old, Part) -> LocalBoxFuture<'static, Result<(), StorageError>>;

enum Part {
    Table,
    Games(Vec<u64>),
}

#[wasm_split(migration, fallible)]
fn step() -> Result<Step, SplitLoaderError> {
    Ok(|library, old, part| {
        async move {
            match part {
                Part::Table => library.migrate_table(&old).await,
                Part::Games(ids) => library.migrate_games(&old, &ids).await.map(drop),
            }
        }
        .boxed_local()
    })
}

/// If this fails, nothing has been removed, and the next visit tries again.
pub(super) async fn bring_table(library: Rc<Library<Database>>, is_replaceable: bool) {
    if local::keys().iter().any(|key| is_old_key(key))
        && let Ok(step) = step().await
    {
        _ = step(library, Old { is_replaceable }, Part::Table).await;
    }
}

/// Brings over the other games in the background, and then any that a tab of the old release saves.
pub(super) fn connect() {
    let (library, table) = (expect_context::<LibraryState>(), expect_context::<MatchState>());
    let run = move || spawn_local(bring_games(library, table).map(drop));
    run();
    window_event_listener(ev::storage, move |event| {
        if event.key().is_some_and(|key| is_old_key(&key)) && event.new_value().is_some() {
            run();
        }
    });
}

async fn bring_games(library: LibraryState, table: MatchState) -> Option<()> {
    let old = || Old { is_replaceable: library.is_durable };
    let ids = Some(library.get().old_games(&old())).filter(|ids| !ids.is_empty())?;
    let step = step().await.ok()?;
    for ids in ids.chunks(GAMES_A_STEP) {
        step(library.get(), old(), Part::Games(ids.to_vec())).await.ok()?;
        library.changed.notify();
    }
    let on_table = untrack(|| table.read(|table| table.game().id));
    library.wrote(library.get().raise(on_table).await)
}
