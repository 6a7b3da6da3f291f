//! The moves with their verdicts: a strip on a phone, and two columns where there is room.

use kibitz_review::Verdict;
use kibitz_rules::Color;
use kibitz_study::{Action, Mode, Study};
use leptos::prelude::*;
use leptos::{ev, html};

use crate::state::review::ReviewState;
use crate::text::{labels, review as text, words};
use crate::ui::{Symbol, Tool, focus};

/// What every move's button reads. Each wakes only for its own change, however long the game.
#[derive(Clone, Copy)]
struct Marks {
    verdicts: StoredValue<Vec<RwSignal<Option<Verdict>>>>,
    /// The list's one tab stop; the arrow keys reach the rest.
    stop: StoredValue<Selector<usize>>,
    /// Whether that move is the one on the board.
    is_at_stop: Memo<bool>,
}

#[component]
pub(super) fn MoveList() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let (plies, list) = (untrack(|| review.game().plies()), NodeRef::<html::Div>::new());
    let (cursor, on_summary) =
        (review.memo(Study::cursor), review.memo(|study| *study.mode() == Mode::Summary));
    let marks = Marks {
        verdicts: StoredValue::new((0..plies).map(|_| RwSignal::new(None)).collect()),
        stop: StoredValue::new(Selector::new(move || cursor.get().saturating_sub(1))),
        is_at_stop: Memo::new(move |_| cursor.get() > 0 && !on_summary.get()),
    };
    Effect::new(move || {
        review.read(|study| {
            for (shown, grade) in marks.verdicts.read_value().iter().zip(study.analysis().grades())
            {
                shown.maybe_update(|shown| shown.replace(grade.verdict) != Some(grade.verdict));
            }
        });
    });
    let keep_in_view = move || {
        let Some(list) = list.try_get_untracked().flatten().filter(|_| !on_summary.get_untracked())
        else {
            return;
        };
        focus::reveal_in(&list, "[tabindex='0']");
        if list.matches(":focus-within") == Ok(true) {
            focus::first_in(&list, "[tabindex='0']");
        }
    };
    Effect::watch(
        move || (cursor.get(), on_summary.get()),
        move |_, _, _| focus::soon(move || focus::soon(keep_in_view)),
        true,
    );
    // Turning the phone changes the list's shape, which loses its place.
    let listener = window_event_listener(ev::resize, move |_| keep_in_view());
    on_cleanup(|| listener.remove());
    view! {
        <nav class="review-moves" aria-label=labels::MOVES>
            <Tool icon=Symbol::Review label=text::SUMMARY current=on_summary on_press=move || review.act(Action::Summary) />
            <div class="review-list" node_ref=list>
                <For each=move || 0..plies key=|ply| *ply let:ply><MoveButton ply marks /></For>
            </div>
        </nav>
    }
}

#[component]
fn MoveButton(ply: usize, marks: Marks) -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let (game, verdict) = (untrack(|| review.game()), marks.verdicts.read_value()[ply]);
    let (position, mv) = (game.history().positions()[ply], game.history().moves()[ply]);
    let is_white = position.turn() == Color::White;
    let is_stop = move || marks.stop.read_value().selected(&ply);
    view! {
        <button
            class:reply=!is_white
            data-ply=ply + 1
            data-verdict=move || verdict.get().map(Verdict::code)
            title=move || verdict.get().map(text::verdict)
            aria-current=move || (is_stop() && marks.is_at_stop.get()).then_some("true")
            tabindex=move || if is_stop() { "0" } else { "-1" }
            on:click=move |_| review.act(Action::GoTo(ply + 1))
        >
            {(is_white || ply == 0).then(|| view! { <small>{words::move_number(&position)}</small> })}
            {position.san(mv)}
            <b class="badge" aria-hidden="true"></b>
            {game.time_spent(ply).map(|time| view! { <small class="spent">{text::duration(time)}</small> })}
        </button>
    }
}
