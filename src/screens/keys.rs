//! Keys that work anywhere on the play screen, and the list of them.

use kibitz_rules::Color;
use kibitz_table::{Event, Table};
use kibitz_text::{keys, spoken};
use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::platform::{clock, voice::announce};
use crate::state::{MatchState, Navigation, Page, Sheet};
use crate::ui::{self, focus};

/// Hears the keys that belong to no control, sheet or browser, for as long as the caller's view
/// lasts. `press` is told whether the board has the focus, and says whether it used the key.
pub(super) fn on_free_key(press: impl Fn(&str, bool, &KeyboardEvent) -> bool + 'static) {
    let sheet = expect_context::<Navigation>().sheet;
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_taken =
            event.default_prevented() || event.ctrl_key() || event.meta_key() || event.alt_key();
        let is_free = !is_taken && !focus::is_within(&event, "input, textarea, select");
        // Letters work only while the board has the focus, so that speech input cannot trip them.
        let on_board = focus::is_within(&event, ".board") || focus::is_lost();
        if is_free
            && sheet.get_untracked().is_none()
            && untrack(|| press(&event.key(), on_board, &event))
        {
            event.prevent_default();
        }
    });
    on_cleanup(|| listener.remove());
}

pub(crate) fn listen_for_keys() {
    let (table, navigation) = (expect_context::<MatchState>(), expect_context::<Navigation>());
    on_free_key(move |key, on_board, _| {
        let shown = table.read(Table::plies_shown);
        let pieces =
            |side| table.read(|it| spoken::pieces(&it.game().history().positions()[shown], side));
        match key {
            "?" => navigation.show(Sheet::Keys),
            _ if navigation.page.get() != Page::Play => return false,
            "ArrowLeft" | "," => look_at(table, shown.saturating_sub(1)),
            "ArrowRight" | "." => look_at(table, shown + 1),
            _ if !on_board => return false,
            "m" | "/" => navigation.show(Sheet::TypeMove),
            "l" => announce(&table.read(|table| spoken::last_move(table.game().history(), shown))),
            "c" => announce(&table.read(|table| spoken::clocks(&table.checkpoint(clock::now())))),
            "w" => announce(&pieces(Color::White)),
            "b" => announce(&pieces(Color::Black)),
            "f" => table.send(Event::Flip),
            _ => return false,
        }
        true
    });
}

/// Shows the game after so many half-moves, and says the last of them.
pub(super) fn look_at(table: MatchState, plies: usize) {
    table.send(Event::LookAt(plies));
    announce(&table.read(|table| spoken::last_move(table.game().history(), table.plies_shown())));
}

#[component]
pub(crate) fn KeysSheet() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let rows =
        keys::list().map(|(keys, meaning)| view! { <dt><kbd>{keys}</kbd></dt> <dd>{meaning}</dd> });
    view! {
        <ui::Sheet title=keys::keys() on_close=move || navigation.close_sheet()>
            <dl class="keys" tabindex="0">{Vec::from(rows)}</dl>
        </ui::Sheet>
    }
}
