//! What the boards and the little games share.

use kibitz_course::BoardId;
use kibitz_text::path;
use leptos::prelude::*;

use super::PathState;
use crate::board::Purpose;
use crate::platform::effects::watch;
use crate::screens::exercise::{ExerciseView, Stars};
use crate::state::ExerciseState;
use crate::ui::{Button, Guard, Icon, Look, Symbol};

/// An exercise that keeps its stars. `children` are its tools.
#[component]
pub(super) fn PathExercise(
    exercise: ExerciseState,
    at: BoardId,
    sentence: Memo<String>,
    #[prop(optional, into)] above_board: ViewFn,
    /// Whether going on would throw a game away.
    #[prop(optional, into)]
    is_at_stake: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let path = expect_context::<PathState>();
    let stars = exercise.memo(kibitz_course::stars);
    let can_earn = exercise.memo(|it| !it.task().goal().takes_both_sides());
    let sentence = Memo::new(move |_| {
        let (course, standing) = (path.course.read_value(), path.standing(at.stage));
        let is_last = at.board + 1 == course.stages[at.stage].boards.len();
        match is_last && standing.is_done() && stars.get() > 0 {
            true => path::stage_done(&course, at, standing.stars),
            false => sentence.get(),
        }
    });
    watch(move || stars.get(), move |&stars| (stars > 0).then(|| path.award(at, stars)), false);
    let (was_asked, guard) = (RwSignal::new(false), expect_context::<Guard>());
    let is_asking = Memo::new(move |_| was_asked.get() && is_at_stake.get());
    let next = move || {
        guard.cover_all();
        if is_at_stake.get() { was_asked.set(true) } else { path.step_past(at) }
    };
    view! {
        <ExerciseView exercise purpose=Purpose::Game sentence above_board>
            <div class="exercise-tools">
                {children()}
                {move || can_earn.get().then(|| view! { <Stars count=stars /> })}
            </div>
            {move || match is_asking.get() {
                true => view! {
                    <div class="pair">
                        <Button look=Look::Primary on_press=move || was_asked.set(false)>{path::keep_playing()}</Button>
                        <Button on_press=move || path.step_past(at)>{path::leave_game()}</Button>
                    </div>
                }.into_any(),
                false => view! { <Button look=Look::Primary class="next" on_press=next>{path::next()}<Icon symbol=Symbol::Next /></Button> }.into_any(),
            }}
        </ExerciseView>
    }
}
