use kibitz_game::GameId;
use kibitz_text::{games, labels, storage};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Shelf;
use crate::state::MatchState;
use crate::state::games::Deletion;
use crate::ui::{Guard, IconButton, Symbol, Tool};

pub(super) fn deleter() -> impl Fn(Vec<GameId>) + Copy {
    let (Shelf { store, exports, .. }, table) = (expect_context(), expect_context::<MatchState>());
    let guard = expect_context::<Guard>();
    move |ids| {
        // The next row is about to move under the same finger.
        guard.cover_all();
        spawn_local(async move {
            let news = match store.delete(table, ids).await {
                Ok(Deletion::Undoable) => "",
                Ok(Deletion::ForGood) => games::deleted_for_good(),
                Err(error) => storage::not_changed(error),
            };
            exports.news.try_set(news.into());
        });
    }
}

#[component]
pub(super) fn SelectionBar() -> impl IntoView {
    let (Shelf { selected, query, exports, store, .. }, delete) = (expect_context(), deleter());
    let ids = move || selected.get().unwrap_or_default();
    let is_none = Signal::derive(move || ids().is_empty());
    let select_all = move || {
        let asked = query.get();
        spawn_local(async move {
            let listing = store.list(asked.clone(), usize::MAX).await;
            if let (Ok(listing), true) = (listing, query.try_get_untracked() == Some(asked)) {
                selected.update(|it| {
                    it.iter_mut()
                        .for_each(|ids| *ids = listing.cards.iter().map(|card| card.id).collect())
                });
            }
        });
    };
    let delete = move || {
        delete(ids());
        selected.set(None);
    };
    view! {
        <div class="games-bar" role="group" aria-label=games::select()>
            <p role="status">{move || games::selected(ids().len())}</p>
            <Tool icon=Symbol::Check label=games::all() name=games::select_all() on_press=select_all />
            <Tool icon=Symbol::Download label=games::export() disabled=is_none on_press=move || spawn_local(exports.export(ids())) />
            <Tool icon=Symbol::Trash label=labels::delete() disabled=is_none on_press=delete />
            <IconButton icon=Symbol::Close name=labels::cancel() on_press=move || selected.set(None) />
        </div>
    }
}
