//! One small board. The first of a stage begins by solving itself.

use kibitz_course::{BoardId, Stage};
use kibitz_exercise::{Exercise, ExerciseEvent, Progress};
use kibitz_text::path;
use leptos::prelude::*;

use super::PathState;
use super::panel::PathExercise;
use crate::state::{ExerciseState, MatchState};
use crate::ui::{Symbol, Tool};

#[component]
pub(super) fn PathBoard(stage: Stage, at: BoardId) -> impl IntoView {
    let (path, task) = (expect_context::<PathState>(), stage.to_task(at.board)?);
    let solution: Vec<_> =
        task.solution().iter().map(|mv| format!("{}{}", mv.from, mv.to)).collect();
    let exercise = ExerciseState::new(&[task]);
    let is_fresh = untrack(|| exercise.read(Exercise::plies)) == 0;
    if at.board == 0 && is_fresh && !expect_context::<MatchState>().is_still.get_untracked() {
        exercise.send(ExerciseEvent::Demonstrate);
    }
    let size = stage.size();
    let dot = move |board: usize| view! { <i class:here=board == at.board class:won={move || path.stars(BoardId { board, ..at }) > 0}></i> };
    let dots = move || view! { <div class="dots" role="img" aria-label=path::place(at.board, size)>{(0..size).map(dot).collect_view()}</div> };
    let sentence = exercise.memo(move |it| path::sentence(&stage, it));
    let has_missed =
        exercise.memo(|it| matches!(it.progress(), Progress::Missed(_)).then_some(true));
    Some(view! {
        <div class="exercise" data-exercise=path.key(at) data-solution=solution.join(" ")>
            <PathExercise exercise at sentence above_board=dots>
                <Tool icon=Symbol::Retry label=path::again() pressed=has_missed on_press=move || exercise.send(ExerciseEvent::Restart) />
                <Tool icon=Symbol::Play label=path::show_me() on_press=move || exercise.send(ExerciseEvent::Demonstrate) />
            </PathExercise>
        </div>
    })
}
