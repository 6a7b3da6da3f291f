//! A little game, against the CPU or a second person.

use kibitz_course::{BoardId, Stage};
use kibitz_exercise::{Contest, Exercise, ExerciseEvent, Task};
use kibitz_profile::{Household, Opponent, Seating};
use kibitz_rules::{ByColor, Color};
use kibitz_text::{labels, path, words};
use leptos::prelude::*;

use super::PathState;
use super::panel::PathExercise;
use crate::screens::exercise::ExerciseTool;
use crate::state::ExerciseState;
use crate::ui::{Symbol, Tool};

/// Whoever is on the path has White, and the other chair's person Black.
fn names(household: &Household) -> ByColor<String> {
    let first = household.current();
    let second = household.in_chair(usize::from(household.in_chair(0).id == first.id));
    ByColor([first, second].map(words::person))
}

#[component]
pub(super) fn LittleGame(contest: Contest, stage: Stage, at: BoardId) -> impl IntoView {
    let PathState { settings, people, .. } = expect_context();
    let seating = untrack(|| settings.read(|it| it.seating));
    let task = move |with_friend: bool| Task::contest(contest, with_friend.then_some(seating));
    let exercise = ExerciseState::new(&[task(false), task(true)]);
    let has_friend = exercise.memo(|it| it.task().goal().takes_both_sides());
    let faces_away = exercise.memo(move |it| {
        has_friend.get()
            && seating == Seating::FaceToFace
            && it.turn() == Color::Black
            && !it.is_done()
    });
    let has_begun = exercise.memo(|it| it.plies() > 0);
    // Once a game has begun, nobody changes sides.
    let names = Memo::new(move |before: Option<&ByColor<String>>| {
        before.filter(|_| has_begun.get()).cloned().unwrap_or_else(|| {
            has_begun.track();
            people.household(names)
        })
    });
    let sentence = exercise
        .memo(move |it| path::little_game(&stage, it, has_friend.get().then(|| names.get())));
    view! {
        <div class="exercise" class:faces-away=faces_away>
            <PathExercise exercise at sentence is_at_stake=exercise.memo(|it| it.plies() > 0 && !it.is_done())>
                <Tool icon=Symbol::Retry label=path::again() on_press=move || exercise.send(ExerciseEvent::Restart) />
                <ExerciseTool exercise event=ExerciseEvent::TakeBack icon=Symbol::Undo label=labels::take_back() is_open=Exercise::can_take_back />
                <Tool icon=Symbol::People label=labels::opponent(Opponent::Here) pressed=has_friend on_press=move || exercise.begin(task(!has_friend.get())) />
            </PathExercise>
        </div>
    }
}
