//! Playing a move by typing it.

use gloo_timers::callback::Timeout;
use kibitz_board::Gesture;
use kibitz_table::Event;
use kibitz_text::{faults, keys};
use leptos::prelude::*;
use web_sys::SubmitEvent;

use crate::state::{MatchState, Navigation};
use crate::ui::{self, InputKind, TextField};

#[component]
pub(crate) fn TypeMoveSheet() -> impl IntoView {
    let (table, navigation) = (expect_context::<MatchState>(), expect_context::<Navigation>());
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let gestures = table.read(|table| {
            let history =
                table.takes_moves().then(|| table.game().history()).ok_or(keys::no_move_now())?;
            Gesture::typed(history, &typed.get())
                .map_err(|error| faults::written_move(history.position(), error))
        });
        match gestures {
            Ok(gestures) => {
                navigation.close_sheet();
                // The dialog must be gone first, or it would mute the announcement.
                let play = move || gestures.into_iter().for_each(|it| table.send(Event::Board(it)));
                Timeout::new(0, play).forget();
            }
            Err(message) => fault.set(message),
        }
    };
    view! {
        <ui::Sheet title=keys::type_move() on_close=move || navigation.close_sheet()>
            <form class="stack" on:submit=submit>
                <TextField label=keys::your_move() entry=InputKind::Code max_length=20 autofocus=true value=typed on_input=move |text| typed.set(text) />
                <p class="note">{keys::type_move_note()}</p>
                <p class="note error" role="alert">{fault}</p>
                <button class="button primary">{keys::play_move()}</button>
            </form>
        </ui::Sheet>
    }
}
