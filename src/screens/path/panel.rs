//! What the boards and the little games share.

use kibitz_course::BoardId;
use kibitz_text::path;
use leptos::prelude::*;

use super::PathState;
use crate::board::Purpose;
use crate::platform::voice;
use crate::screens::exercise::ExerciseView;
use crate::state::ExerciseState;
use crate::ui::{Button, Icon, IconButton, Look, Symbol};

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
    children: Children,
) -> impl IntoView {
    let path @ PathState { settings, .. } = expect_context();
    let speak =
        move |sentence: &String| settings.read(|it| it.speech).then(|| voice::speak(sentence));
    Effect::watch(move || sentence.get(), move |sentence, _, _| speak(sentence), true);
    let stars = exercise.memo(kibitz_course::stars);
    Effect::watch(
        move || stars.get(),
        move |&stars, _, _| (stars > 0).then(|| path.award(at, stars)),
        true,
    );
    let read_aloud = move || {
        voice::can_speak().then(|| view! {
            <IconButton icon=Symbol::Speaker name=path::read_aloud() on_press=move || voice::speak(&sentence.get()) />
        })
    };
    view! {
        <ExerciseView exercise purpose=Purpose::Game sentence above_board after_sentence=read_aloud>
            <div class="exercise-tools">
                {children()}
                <Stars count=stars />
            </div>
            <Button look=Look::Primary class="next" on_press=move || path.step_past(at)>{path::next()}<Icon symbol=Symbol::Next /></Button>
        </ExerciseView>
    }
}
