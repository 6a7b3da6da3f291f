//! The one view of an exercise: its board, a note that says how it stands, and its tools.

use kibitz_exercise::{Exercise, ExerciseEvent, Hint, Progress};
use kibitz_text::{labels, path};
use leptos::prelude::*;

use crate::board::{Board, Purpose};
use crate::platform::effects::watch;
use crate::platform::voice;
use crate::state::{ExerciseState, MatchState, SettingsState};
use crate::ui::{Guard, Icon, IconButton, Symbol, Tool};

/// The caller wraps it in an element whose class lays it out. `children` go under the note.
#[component]
pub(super) fn ExerciseView(
    exercise: ExerciseState,
    purpose: Purpose,
    sentence: Memo<String>,
    #[prop(optional, into)] above_board: ViewFn,
    #[prop(optional, into)] before_sentence: ViewFn,
    children: Children,
) -> impl IntoView {
    let has_failed = Memo::new(move |_| exercise.engine_has_failed());
    let said = exercise.memo(move |it| match has_failed.get() {
        true => labels::engine_failed().into(),
        false => path::with_nudge(it, sentence.get()),
    });
    let settings = expect_context::<SettingsState>();
    let is_spoken = Memo::new(move |_| settings.read(|it| it.speech));
    let speak = move |(words, is_spoken): &(String, bool)| {
        voice::hush();
        is_spoken.then(|| voice::speak(words));
    };
    watch(move || (said.get(), is_spoken.get()), speak, true);
    let switch_speech = move || {
        voice::wake();
        settings.change(|it| it.speech ^= true);
    };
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
        <div class="exercise-panel stack" class:done=exercise.memo(|it| it.is_done() && !it.is_lost())>
            <div class="lesson-note" role="status" aria-atomic="false" data-state=state>
                <span class="verdict-sign"><Icon symbol=Symbol::Check /><Icon symbol=Symbol::Retry /></span>
                {before_sentence.run()}
                <p>{said}</p>
                {voice::can_speak().then(|| view! { <IconButton icon=Symbol::Speaker name=path::read_aloud() pressed=is_spoken on_press=switch_speech /> })}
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
        _ if exercise.is_lost() => "missed",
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

#[component]
pub(super) fn Stars(#[prop(into)] count: Signal<u8>) -> impl IntoView {
    let star = |number: u8| view! { <i class:won=move || number <= count.get()></i> };
    view! { <span class="stars" role="img" aria-label=move || path::stars(count.get())>{[1, 2, 3].map(star)}</span> }
}

/// The value of `data-puzzle`.
pub(super) fn puzzle_state(exercise: &Exercise) -> &'static str {
    match (exercise.is_solved(), exercise.has_missed()) {
        (true, _) => "solved",
        (false, true) => "failed",
        (false, false) => "open",
    }
}
