//! The words and tools of a puzzle, or of a person's own mistake.

use kibitz_exercise::{Exercise, ExerciseEvent};
use kibitz_practice::Drill;
use kibitz_rules::Position;
use kibitz_text::{drill, labels};
use leptos::prelude::*;

use crate::board::{Miniature, Purpose};
use crate::platform::effects::watch;
use crate::screens::exercise::{ExerciseTool, ExerciseView, puzzle_state};
use crate::state::ExerciseState;
use crate::ui::{Button, Look, Symbol, focus};

/// The board of what comes next, facing its solver. With nothing to come, it is a faded start.
#[component]
pub(super) fn Preview(position: Signal<Option<Position>>) -> impl IntoView {
    move || {
        let shown = position.get().unwrap_or_else(Position::start);
        view! { <Miniature placement=shown.setup().board bottom=shown.turn() class:dim=position.read().is_none() /> }
    }
}

/// `children` are further tools.
#[component]
pub(super) fn DrillView(
    drill: Drill,
    /// It has been set before.
    is_repeat: bool,
    /// Hears once whether it was solved unaided at the first try.
    #[prop(into)]
    on_score: Callback<(bool,)>,
    #[prop(into)] on_next: Callback<()>,
    children: Children,
) -> impl IntoView {
    let solution: Vec<String> = drill.solution().iter().map(ToString::to_string).collect();
    let exercise = ExerciseState::new(&[drill.to_task()]);
    let score = exercise.memo(Exercise::score);
    watch(move || score.get(), move |score| score.map(|it| on_score.run((it,))), false);
    let state = exercise.memo(puzzle_state);
    let heading = exercise.memo(move |it| drill::heading(it, is_repeat));
    let sentence = exercise.memo(move |it| drill::sentence(&drill, it));
    view! {
        <div class="exercise" data-puzzle=state data-solution=solution.join(" ")>
            <ExerciseView exercise purpose=Purpose::Game sentence before_sentence=move || view! { <h2 tabindex="-1" node_ref=focus::on_arrival()>{heading}</h2> }>
                <div class="exercise-tools">
                    <ExerciseTool exercise event=ExerciseEvent::TryAgain icon=Symbol::Retry label=labels::try_again() is_open=Exercise::can_try_again />
                    <ExerciseTool exercise event=ExerciseEvent::Hint icon=Symbol::Hint label=labels::hint() is_open=Exercise::can_hint />
                    {children()}
                </div>
                <Button look=Look::Primary class="next" on_press=on_next>{drill::next()}</Button>
            </ExerciseView>
        </div>
    }
}
