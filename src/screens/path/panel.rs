//! What the boards and the little games share.

use kibitz_course::BoardId;
use kibitz_text::path;
use leptos::prelude::*;

use super::PathState;
use crate::board::Purpose;
use crate::platform::effects::watch;
use crate::platform::voice;
use crate::screens::exercise::ExerciseView;
use crate::state::ExerciseState;
use crate::ui::{Button, Guard, Icon, IconButton, Look, Symbol};

#[component]
pub(super) fn Stars(#[prop(into)] count: Signal<u8>) -> impl IntoView {
    let star = |number: u8| view! { <i class:won=move || number <= count.get()></i> };
    view! { <span class="stars" role="img" aria-label=move || path::stars(count.get())>{[1, 2, 3].map(star)}</span> }
}

/// An exercise that keeps its stars and can be read aloud. `children` are its tools.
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
    let path @ PathState { settings, .. } = expect_context();
    let stars = exercise.memo(kibitz_course::stars);
    let sentence = Memo::new(move |_| {
        let course = path.course.read_value();
        let total = course.finished_at(at, |at| path.stars(at)).filter(|_| stars.get() > 0);
        total.map_or_else(|| sentence.get(), |total| path::stage_done(&course, at, total))
    });
    let speak =
        move |sentence: &String| settings.read(|it| it.speech).then(|| voice::speak(sentence));
    watch(move || sentence.get(), move |sentence| speak(sentence), true);
    watch(move || stars.get(), move |&stars| (stars > 0).then(|| path.award(at, stars)), true);
    let read_aloud = move || {
        voice::can_speak().then(|| view! {
            <IconButton icon=Symbol::Speaker name=path::read_aloud() on_press=move || voice::speak(&sentence.get()) />
        })
    };
    on_cleanup(voice::hush);
    let (was_asked, guard) = (RwSignal::new(false), expect_context::<Guard>());
    let is_asking = Memo::new(move |_| was_asked.get() && is_at_stake.get());
    let next = move || {
        guard.cover_all();
        if is_at_stake.get() { was_asked.set(true) } else { path.step_past(at) }
    };
    view! {
        <ExerciseView exercise purpose=Purpose::Game sentence above_board after_sentence=read_aloud>
            <div class="exercise-tools">
                {children()}
                <Stars count=stars />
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
