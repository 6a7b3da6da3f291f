//! A beginner's review, as three moments.

use kibitz_analysis::{ChildMoment, MomentKind, three_moments};
use kibitz_exercise::{Exercise, ExerciseEvent};
use kibitz_rules::Color;
use kibitz_text::review::moments;
use kibitz_text::{labels, path};
use leptos::prelude::*;

use crate::board::Purpose;
use crate::screens::exercise::{ExerciseTool, ExerciseView};
use crate::state::review::ReviewState;
use crate::state::{ExerciseState, Navigation};
use crate::ui::{Button, Look, ScreenHeader, Symbol, Tool, focus};

#[component]
pub(super) fn ChildReview(side: Color, #[prop(into)] on_whole: Callback<()>) -> impl IntoView {
    let (review, navigation) = (expect_context::<ReviewState>(), expect_context::<Navigation>());
    let (percent, step) = (review.memo(|it| it.review().percent_done()), RwSignal::new(None));
    let is_done = review.memo(|it| it.review().is_done());
    let shown = move || {
        if !is_done.get() {
            return view! { <label class="finished stack">{moments::looking()}<progress max="100" value=percent></progress></label> }.into_any();
        }
        let all = untrack(|| review.read(|it| three_moments(it.review(), side)));
        let kept = || all.iter().position(|it| ExerciseState::was_open(&it.task, navigation));
        let at = step.get().or_else(kept).unwrap_or(0);
        let is_last = at + 1 == all.len();
        let next = move || if is_last { navigation.close() } else { step.set(Some(at + 1)) };
        match all.into_iter().nth(at) {
            Some(moment) => view! { <OneMoment moment is_last on_next=next /> }.into_any(),
            None => view! { <p class="finished">{moments::nothing()}</p> }.into_any(),
        }
    };
    view! {
        <main class="practice" data-review=move || if is_done.get() { "done" } else { "running" }>
            <ScreenHeader title=labels::review() on_close=move || navigation.close()>
                <Tool icon=Symbol::Review label=moments::whole() class="tool switch-view" on_press=on_whole />
            </ScreenHeader>
            {shown}
            <super::EngineTrouble />
        </main>
    }
}

#[component]
fn OneMoment(
    moment: ChildMoment,
    is_last: bool,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let (review, kind) = (expect_context::<ReviewState>(), moment.kind);
    let exercise = ExerciseState::new(std::slice::from_ref(&moment.task));
    let sentence = exercise
        .memo(move |it| review.read(|study| moments::sentence(study.review(), &moment, it)));
    view! {
        <div class="exercise">
            <ExerciseView exercise purpose=Purpose::Game sentence before_sentence=move || view! { <h2 tabindex="-1" node_ref=focus::on_arrival()>{moments::title(kind)}</h2> }>
                <div class="exercise-tools">
                    <Tool icon=Symbol::Retry label=path::again() on_press=move || exercise.send(ExerciseEvent::Restart) />
                    {(kind == MomentKind::TryAgain).then(|| view! {
                        <ExerciseTool exercise event=ExerciseEvent::Hint icon=Symbol::Hint label=labels::hint() is_open=Exercise::can_hint />
                    })}
                </div>
                <Button look=Look::Primary class="next" on_press=on_next>{if is_last { moments::finish() } else { path::next() }}</Button>
            </ExerciseView>
        </div>
    }
}
