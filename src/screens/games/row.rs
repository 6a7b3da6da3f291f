//! One stored game in the list.

use kibitz_game::GameId;
use kibitz_library::{Card, Summary, Unreadable};
use kibitz_text::{games, labels, storage};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Shelf;
use super::selection::deleter;
use super::summary::GameSummary;
use crate::state::{MatchState, PeopleState, Screen, Sheet};
use crate::ui::{Button, IconButton, Look, Symbol};

/// Every row has the same buttons, so its group says which game they are for.
#[component]
pub(super) fn Row(card: Card) -> impl IntoView {
    let (shelf, table) = (expect_context::<Shelf>(), expect_context::<MatchState>());
    let (id, name, delete) = (card.id, format!("game-{}", card.id), deleter());
    let contents = match card.summary {
        Ok(summary) => view! { <Readable id summary name=name.clone() /> }.into_any(),
        Err(why) => view! { <Damaged id why name=name.clone() /> }.into_any(),
    };
    let is_selecting = Memo::new(move |_| shelf.selected.read().is_some());
    let is_ticked = move || shelf.selected.read().as_ref().is_some_and(|ids| ids.contains(&id));
    let tick = move |_| {
        if let Some(ids) = shelf.selected.write().as_mut() {
            match ids.iter().position(|&it| it == id) {
                Some(index) => _ = ids.remove(index),
                None => ids.push(id),
            }
        }
    };
    view! {
        <li class="row" class:selecting=is_selecting class:on-table=table.memo(move |it| it.game().id == id) data-game=id.to_string()>
            <div role="group" aria-labelledby=name.clone()>
                {contents}
                <IconButton icon=Symbol::Trash name=labels::delete() on_press=move || delete(vec![id]) />
            </div>
            <Show when=move || is_selecting.get()>
                <label class="tick"><input type="checkbox" aria-labelledby=format!("game-{id}") prop:checked=is_ticked on:change=tick /></label>
            </Show>
        </li>
    }
}

#[component]
fn Readable(id: GameId, summary: Summary, name: String) -> impl IntoView {
    let (Shelf { query, navigation, .. }, table) =
        (expect_context(), expect_context::<MatchState>());
    // A finished game is only ever looked at, unless its result is still to be sent.
    let is_playable = summary.outcome.is_none() && summary.origin != kibitz_game::Origin::Analysis
        || summary.waits;
    let plies = summary.plies;
    let open = move || match is_playable {
        true => spawn_local(table.resume(id)),
        false => navigation.go(Screen::Review { game: id, plies: Some(plies) }),
    };
    let (people, game) = (expect_context::<PeopleState>(), summary.clone());
    let side =
        Memo::new(move |_| people.read(|it| game.side_shown(query.read().person.as_ref(), it)));
    view! {
        {move || view! { <GameSummary summary=summary.clone() side=side.get() id=name.clone() /> }}
        <Button look=Look::Bare class="open" name=Some(if is_playable { labels::resume() } else { games::view() }) on_press=open />
        <IconButton icon=Symbol::Review name=labels::review() on_press=move || navigation.go(Screen::Review { game: id, plies: None }) />
        <IconButton icon=Symbol::Share name=labels::share() on_press=move || navigation.show(Sheet::Share(id)) />
    }
}

#[component]
fn Damaged(id: GameId, why: Unreadable, name: String) -> impl IntoView {
    let exports = expect_context::<Shelf>().exports;
    let (heading, note) = (games::unreadable(why), storage::unreadable(why));
    view! {
        <div class="summary unreadable" id=name><p class="players">{heading}</p><p class="note">{note}</p></div>
        <IconButton icon=Symbol::Download name=games::export() on_press=move || spawn_local(exports.export_record(id)) />
    }
}
