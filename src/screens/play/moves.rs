//! The list of moves played so far.

use kibitz_rules::{Color, Move};
use kibitz_table::{Event, Table};
use kibitz_text::{labels, words};
use leptos::html;
use leptos::prelude::*;

use crate::platform::effects::watch;
use crate::screens::keys::look_at;
use crate::state::{MatchState, Navigation};
use crate::ui::{self, Each, focus};

#[component]
pub(crate) fn MovesSheet() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    view! { <ui::Sheet title=labels::moves() on_close=move || navigation.close_sheet()><MoveList /></ui::Sheet> }
}

#[component]
pub(super) fn MoveList() -> impl IntoView {
    let table = expect_context::<MatchState>();
    let id = table.memo(|table| table.game().id);
    let moves = table.memo(|table| table.game().history().moves().to_vec());
    let shown = table.memo(Table::plies_shown);
    // A selector wakes only the two moves that gain and lose the mark, however long the game.
    let current = StoredValue::new(Selector::new(move || shown.get().saturating_sub(1)));
    let list = NodeRef::<html::Div>::new();
    // The style keeps the end of the list in view, so only looking back, and returning, need a scroll.
    let looked_at = table.memo(|table| table.is_looking_back().then(|| table.plies_shown()));
    let reveal = move || {
        _ = list.try_get_untracked().flatten().map(|it| focus::reveal_in(&it, "[aria-current]"))
    };
    watch(move || looked_at.get(), move |_| focus::soon(reveal), false);
    view! {
        <nav class="moves" aria-label=labels::moves()>
            <div class="move-list" class:empty=move || moves.read().is_empty() data-empty=labels::no_moves() node_ref=list>
                <Each each=move || { let id = id.get(); moves.get().into_iter().enumerate().map(move |it| (id, it)) } key=|it| *it let((_, (ply, mv)))>
                    <MoveButton ply mv current />
                </Each>
            </div>
        </nav>
    }
}

/// The current move is the list's one tab stop; the arrow keys reach the rest.
#[component]
fn MoveButton(ply: usize, mv: Move, current: StoredValue<Selector<usize>>) -> impl IntoView {
    let (table, navigation) = (expect_context::<MatchState>(), expect_context::<Navigation>());
    let position = untrack(|| table.read(|table| table.game().history().positions()[ply]));
    let is_white = position.turn() == Color::White;
    let is_current = move || current.read_value().selected(&ply);
    let look = move |_| {
        navigation.close_sheet();
        table.send(Event::Resume);
        look_at(table, ply + 1);
    };
    view! {
        <button
            class=if is_white { "move" } else { "move reply" }
            aria-current=move || is_current().then_some("true")
            tabindex=move || if is_current() { "0" } else { "-1" }
            on:click=look
        >
            {(is_white || ply == 0).then(|| view! { <small>{words::move_number(&position)}</small> })}
            {position.san(mv)}
        </button>
    }
}
