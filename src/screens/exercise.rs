//! The one view of an exercise: its board, a note that says how it stands, and its tools.

use kibitz_exercise::{Exercise, ExerciseEvent, Hint, Progress};
use kibitz_text::labels;
use leptos::prelude::*;

use crate::board::{Board, Purpose};
use crate::state::{ExerciseState, MatchState};
use crate::ui::{Guard, Symbol, Tool};

/// The caller wraps it in an element whose class lays it out. `children` go under the note.
#[component]
pub(super) fn ExerciseView(
    exercise: ExerciseState,
    purpose: Purpose,
    sentence: Memo<String>,
    #[prop(optional, into)] above_board: ViewFn,
    #[prop(optional, into)] before_sentence: ViewFn,
    #[prop(optional, into)] after_sentence: ViewFn,
    children: Children,
) -> impl IntoView {
    let has_failed = Memo::new(move |_| exercise.engine_has_failed());
    let said =
        move || if has_failed.get() { labels::engine_failed().into() } else { sentence.get() };
    let state = exercise.memo(move |it| if has_failed.get() { "engine-failed" } else { state(it) });
    // Next stays where it was from one exercise to the next, so a double tap would skip one.
    if purpose == Purpose::Game {
        expect_context::<Guard>().cover_all();
    }
    view! {
        <div class="exercise-board">
            {above_board.run()}
            <Board
                purpose
                scene=exercise.memo(Exercise::scene)
                is_still={expect_context::<MatchState>().is_still}
                on_gesture=move |gesture| exercise.send(ExerciseEvent::Board(gesture))
            />
        </div>
        <div class="exercise-panel stack" class:done=exercise.memo(Exercise::is_done)>
            <div class="lesson-note" role="status" aria-atomic="false" data-state=state>
                {before_sentence.run()}
                <p>{said}</p>
                {after_sentence.run()}
            </div>
            {children()}
        </div>
    }
}

fn state(exercise: &Exercise) -> &'static str {
    match exercise.progress() {
        _ if exercise.objection().is_some() => "refused",
        Progress::Going if exercise.is_waiting() => "thinking",
        Progress::Going if exercise.hint() != Hint::None => "hint",
        Progress::Going => "task",
        Progress::Replying | Progress::Thinking => "thinking",
        Progress::Weighing(_) => "weighing",
        Progress::Missed(_) => "missed",
        Progress::Solved { .. } | Progress::Ended(_) => "done",
    }
}

/// A tool that sends an event, while `is_open` holds.
#[component]
pub(super) fn ExerciseTool(
    exercise: ExerciseState,
    event: ExerciseEvent,
    icon: Symbol,
    label: &'static str,
    is_open: fn(&Exercise) -> bool,
) -> impl IntoView {
    view! { <Tool icon label disabled=exercise.memo(move |it| !is_open(it)) on_press=move || exercise.send(event) /> }
}
