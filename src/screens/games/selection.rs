use kibitz_game::GameId;
use kibitz_library::StorageError;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Shelf;
use crate::platform::clock;
use crate::state::{LibraryState, MatchState};
use crate::text::{labels, library as words};
use crate::ui::{IconButton, Symbol, Tool};

/// With no room left, a deletion has to make some, and so cannot be undone.
pub(super) async fn delete(library: LibraryState, table: MatchState, ids: Vec<GameId>) {
    if ids.contains(&untrack(|| table.read(|table| table.game().id))) {
        table.clear();
    }
    let deleted = match library.trouble.get_untracked() {
        Some(StorageError::Full) => library.get().destroy(&ids).await,
        _ => library.get().delete(&ids, clock::time_of_day()).await,
    };
    library.wrote(deleted);
}

#[component]
pub(super) fn SelectionBar() -> impl IntoView {
    let (Shelf { selected, query, exports, library, .. }, table) =
        (expect_context(), expect_context::<MatchState>());
    let ids = move || selected.get().unwrap_or_default();
    let is_none = Signal::derive(move || ids().is_empty());
    let select_all = move || {
        let query = query.get();
        spawn_local(async move {
            let cards = library.get().list(&query, usize::MAX).await.unwrap_or_default().cards;
            selected.try_update(|it| {
                it.as_mut().map(|ids| *ids = cards.iter().map(|card| card.id).collect())
            });
        });
    };
    let delete = move || {
        spawn_local(delete(library, table, ids()));
        selected.set(None);
    };
    view! {
        <div class="games-bar" role="group" aria-label=words::SELECT>
            <p role="status">{move || words::selected(ids().len())}</p>
            <Tool icon=Symbol::Check label=words::ALL name=words::SELECT_ALL on_press=select_all />
            <Tool icon=Symbol::Download label=words::EXPORT disabled=is_none on_press=move || spawn_local(exports.export(ids())) />
            <Tool icon=Symbol::Trash label=words::DELETE disabled=is_none on_press=delete />
            <IconButton icon=Symbol::Close name=labels::CANCEL on_press=move || selected.set(None) />
        </div>
    }
}
