//! The moves with their verdicts: a strip on a phone, and two columns where there is room.

use kibitz_analysis::{Action, Mode, Study};
use kibitz_game::Game;
use kibitz_review::{Grade, Reason};
use kibitz_rules::{Color, Move};
use kibitz_text::{labels, review, words};
use leptos::prelude::*;
use leptos::{ev, html};

use crate::platform::effects::watch;
use crate::state::review::ReviewState;
use crate::ui::{Each, Symbol, Tool, focus};

/// What every move's button reads. Each wakes only for its own change, however long the game.
#[derive(Clone, Copy)]
struct ListState {
    grades: Memo<Vec<Grade>>,
    /// The list's one tab stop; the arrow keys reach the rest.
    stop: StoredValue<Selector<usize>>,
    /// Whether that move is the one on the board.
    is_at_stop: Memo<bool>,
}

#[component]
pub(super) fn MoveList() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let (plies, list) = (review.memo(|study| study.game().plies()), NodeRef::<html::Div>::new());
    let (cursor, on_summary) =
        (review.memo(Study::cursor), review.memo(|study| *study.mode() == Mode::Summary));
    let state = ListState {
        grades: review.memo(|study| study.review().grades().to_vec()),
        stop: StoredValue::new(Selector::new(move || cursor.get().saturating_sub(1))),
        is_at_stop: Memo::new(move |_| cursor.get() > 0 && !on_summary.get()),
    };
    follow_tab_stop(list, move || _ = (cursor.get(), on_summary.get()));
    view! {
        <nav class="review-moves" aria-label=labels::moves()>
            <Tool icon=Symbol::Review label=review::summary() current=on_summary on_press=move || review.act(Action::Summary) />
            <div class="review-list" node_ref=list>
                <Each each=move || 0..plies.get() key=|ply| *ply let:ply><MoveButton ply state /></Each>
            </div>
        </nav>
    }
}

/// Keeps a list's one tab stop in view, and in focus if the focus was in the list.
pub(super) fn follow_tab_stop(list: NodeRef<html::Div>, track: impl Fn() + 'static) {
    let keep_in_view = move || {
        let Some(list) = list.try_get_untracked().flatten() else { return };
        focus::reveal_in(&list, "[aria-current]");
        if list.matches(":focus-within") == Ok(true) {
            focus::first_in(&list, "[tabindex='0']");
        }
    };
    watch(track, move |_| focus::soon(move || focus::soon(keep_in_view)), true);
    // Turning the phone changes the list's shape, which loses its place.
    let listener = window_event_listener(ev::resize, move |_| keep_in_view());
    on_cleanup(|| listener.remove());
}

#[component]
fn MoveButton(ply: usize, state: ListState) -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let facts = |game: &Game| {
        (game.history().positions()[ply], game.history().moves()[ply], game.time_spent(ply))
    };
    let (position, mv, spent) = untrack(|| review.read(|study| facts(study.game())));
    let grade = Memo::new(move |_| state.grades.read().get(ply).cloned());
    let of_reason = move |write: fn(&Reason) -> Option<String>| {
        move || write(grade.read().as_ref()?.reason.as_ref()?)
    };
    let is_white = position.turn() == Color::White;
    let is_stop = move || state.stop.read_value().selected(&ply);
    view! {
        <button
            class:reply=!is_white
            data-ply=ply + 1
            class:unmarked=move || grade.read().as_ref().is_some_and(|grade| !grade.deserves_a_badge())
            data-verdict=move || grade.read().as_ref().map(|grade| grade.verdict.code())
            data-reason=of_reason(|reason| Some(reason.code()))
            data-line=of_reason(|reason| Some(reason.line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")))
            data-gain=of_reason(|reason| reason.gain().map(|gain| gain.to_string()))
            title=move || grade.read().as_ref().map(review::label)
            aria-current=move || (is_stop() && state.is_at_stop.get()).then_some("true")
            tabindex=move || if is_stop() { "0" } else { "-1" }
            on:click=move |_| review.act(Action::GoTo(ply + 1))
        >
            {(is_white || ply == 0).then(|| view! { <small>{words::move_number(&position)}</small> })}
            {position.san(mv)}
            <b class="badge" aria-hidden="true"></b>
            {spent.map(|time| view! { <small class="spent">{review::duration(time)}</small> })}
        </button>
    }
}
