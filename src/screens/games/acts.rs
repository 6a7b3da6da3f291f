//! Undoing deletions and imports, and doing them again, in whichever tab they were made.

use kibitz_library::Act;
use kibitz_text::{games, labels, storage};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Shelf;
use crate::platform::clock;
use crate::platform::effects::{effect, resource};
use crate::state::Store;
use crate::ui::{Button, Each, Fold, Guard, IconButton, Symbol, focus};

/// After this long, an act is only in the list of recent ones.
const IN_THE_BAR_MS: u64 = 10 * 60_000;

/// What was touched last comes first.
pub(super) fn follow(store: Store) -> Memo<Vec<Act>> {
    let acts = resource(move || {
        store.track();
        store.acts()
    });
    Memo::new(move |_| acts.get().and_then(Result::ok).unwrap_or_default())
}

/// It shows only the latest act. Putting that away uncovers no other, and erases nothing.
#[component]
pub(super) fn UndoBar(acts: Memo<Vec<Act>>) -> impl IntoView {
    let store = expect_context::<Store>();
    let is_news =
        |act: &Act| !act.is_dismissed && clock::time_of_day() < act.id.time() + IN_THE_BAR_MS;
    let latest = Memo::new(move |_| acts.read().first().copied().filter(is_news));
    move || {
        latest.get().map(|act| {
            let button = NodeRef::<html::Button>::new();
            // The row that had the focus has just gone, or is about to.
            let is_adrift = || focus::is_lost() || focus::rests_in("[data-game], .games-bar");
            effect(move || _ = button.get().filter(|_| is_adrift()).map(|it| it.focus()));
            view! {
                <div class="games-bar" role="group" aria-labelledby="last-change">
                    <p id="last-change">{games::act(act)}</p>
                    <Reverse act button />
                    <IconButton icon=Symbol::Close name=labels::dismiss() on_press=move || spawn_local(async move { _ = store.dismiss(act).await }) />
                </div>
            }
        })
    }
}

#[component]
pub(super) fn RecentActs(acts: Memo<Vec<Act>>) -> impl IntoView {
    let open = RwSignal::new(false);
    let in_order = move || {
        let mut acts = if open.get() { acts.get() } else { Vec::new() };
        acts.sort_unstable_by_key(|act| std::cmp::Reverse(act.id.time()));
        acts
    };
    view! {
        <Show when=move || !acts.read().is_empty()>
            <Fold title=games::recent_acts() open>
                <Each each=in_order key=|act| *act let:act>
                    <div class="undoable" role="group" aria-label=games::act(act)><p class="note">{games::act(act)}</p><Reverse act /></div>
                </Each>
            </Fold>
        </Show>
    }
}

#[component]
fn Reverse(act: Act, #[prop(optional)] button: NodeRef<html::Button>) -> impl IntoView {
    let (Shelf { store, exports, .. }, guard) = (expect_context(), expect_context::<Guard>());
    let reverse = move || {
        guard.cover_all();
        spawn_local(async move {
            exports.news.try_set(match store.reverse(act).await {
                Ok(0) => String::new(),
                Ok(games) => games::left_alone(games),
                Err(error) => storage::not_changed(error).into(),
            });
        });
    };
    let (icon, label) = if act.is_undone() {
        (Symbol::Retry, games::redo())
    } else {
        (Symbol::Undo, labels::undo())
    };
    view! { <Button icon node_ref=button on_press=reverse>{label}</Button> }
}
