//! Provides the contexts, and shows the screen and the sheet that the player is at.

use kibitz_board::Gesture;
use kibitz_table::Event;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::downloads::{LazyNearby, LazyReviewer, LazyScreen, LazySheet, lazy_coach};
use crate::platform::effects::{resource, watch};
use crate::platform::voice;
use crate::screens::frame::{Sections, ToastView, UnsavedMark};
use crate::screens::keys::listen_for_keys;
use crate::screens::menu::MenuSheet;
use crate::screens::play::{MovesSheet, PlayScreen};
use crate::state::{self, Links, MatchState, Navigation, Page, Sheet, Start};
use crate::ui::{Guard, GuardTimer};

pub(crate) async fn run() {
    let start = Start::load().await;
    if let Some(root) = document().get_element_by_id("app").and_then(|it| it.dyn_into().ok()) {
        leptos::mount::mount_to(root, move || view! { <App start /> }).forget();
    }
}

/// Until a link in the address has been opened, the board that was painted first stays up.
#[component]
fn App(start: Start) -> impl IntoView {
    Guard::provide();
    state::provide(start);
    let links = expect_context::<Links>();
    let opened = resource(move || links.open_address());
    view! {
        <Show when=move || opened.get().is_some()>
            <Frame />
        </Show>
    }
}

#[component]
fn Frame() -> impl IntoView {
    take_over_first_paint();
    let (navigation, guard) = (expect_context::<Navigation>(), expect_context::<Guard>());
    let (page, sheet) = (navigation.page, navigation.sheet);
    listen_for_keys();
    watch(move || (page.get(), sheet.get()), move |_| guard.cover_all(), false);
    view! {
        <div class="screen" aria-hidden=move || sheet.get().map(|_| "true")>
            <Sections />
            <Show when=move || page.get() != Page::Play><ToastView /></Show>
            {move || {
                on_cleanup(voice::hush);
                match page.get() {
                    Page::Play => view! { <PlayScreen coach=lazy_coach /> }.into_any(),
                    page => view! { <LazyScreen page /> }.into_any(),
                }
            }}
            <UnsavedMark />
        </div>
        {move || {
            sheet.get().map(|sheet| match sheet {
                Sheet::Menu => view! { <MenuSheet /> }.into_any(),
                Sheet::Moves => view! { <MovesSheet /> }.into_any(),
                Sheet::Pair => ().into_any(),
                sheet => view! { <LazySheet sheet /> }.into_any(),
            })
        }}
        <LazyNearby />
        <GuardTimer />
        <LazyReviewer />
    }
}

/// Removes the board that was painted first, and plays what was tapped on it.
fn take_over_first_paint() {
    let find = |selector: &str| document().query_selector(selector).ok().flatten();
    let taps = find("[data-early]")
        .and_then(|board| board.get_attribute("data-early"))
        .unwrap_or_default();
    find("#app > main").inspect(|main| main.remove());
    let (table, page) = (expect_context::<MatchState>(), expect_context::<Navigation>().page);
    if untrack(|| page.get() == Page::Play && table.read(|it| it.game().plies() == 0)) {
        taps.split(' ')
            .flat_map(str::parse)
            .for_each(|square| table.send(Event::Board(Gesture::Tap(square))));
    }
}
