//! A player's name, colour, captures and clock.

use kibitz_profile::Seating;
use kibitz_rules::{Color, Role};
use kibitz_table::ClockReading;
use kibitz_text::{spoken, words};
use leptos::prelude::*;

use crate::board::PieceView;
use crate::platform::clock;
use crate::screens::avatar::Avatar;
use crate::screens::clock_face::{ClockFace, time_left};
use crate::screens::frame::Tabs;
use crate::state::MatchState;
use crate::ui::Each;

#[component]
pub(super) fn Plate(color: Color) -> impl IntoView {
    let table = expect_context::<MatchState>();
    let seat = table.memo(move |table| table.game().seats[color].clone());
    let reading = table.memo(move |table| table.reading(color).unwrap_or(ClockReading::Stopped(0)));
    let has_clock = table.memo(|table| table.game().terms.time.is_some());
    let has_tabs = table.memo(move |it| {
        it.seating() == Some(Seating::FaceToFace) && it.bottom() == color && it.game().is_over()
    });
    let lead = table
        .memo(move |it| words::lead(it.game().history().positions()[it.plies_shown()].lead(color)));
    view! {
        <div class="plate" class:to-move=table.memo(move |it| !it.game().is_over() && it.game().position().turn() == color)>
            <Avatar seat color />
            <div class="who">
                <b>{move || words::seat(&seat.read())}</b>
                <span class="status">{table.memo(move |table| words::standing(table.game(), color))}</span>
            </div>
            <Show when=move || has_tabs.get()><Tabs /></Show>
            <Captures color />
            <span class="lead">{lead}</span>
            <Show when=move || has_clock.get()><ClockFace reading left=time_left(reading, clock::now) /></Show>
        </div>
    }
}

#[component]
fn Captures(color: Color) -> impl IntoView {
    let taken = expect_context::<MatchState>()
        .memo(move |table| table.game().captures(color, table.plies_shown()));
    let group = move |(role, count): (Role, usize)| {
        view! { <i><PieceView piece=role.of(!color) />{(count > 1).then_some(count)}</i> }
    };
    view! {
        <div class="taken">
            <Show when=move || !taken.read().is_empty()>
                <span role="img" aria-label=move || spoken::captures(&taken.read())>
                    <Each each=move || taken.get() key=|group| *group children=group />
                </span>
            </Show>
        </div>
    }
}
