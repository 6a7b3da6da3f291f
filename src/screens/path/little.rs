//! A little game, against the CPU or a second person.

use kibitz_course::{BoardId, Stage};
use kibitz_exercise::{Contest, ExerciseEvent, Task};
use kibitz_profile::Opponent;
use kibitz_text::{labels, path};
use leptos::prelude::*;

use super::PathState;
use super::panel::PathExercise;
use crate::platform::effects::watch;
use crate::state::{ExerciseState, PathPlace, Screen};
use crate::ui::{Symbol, Tool};

#[component]
pub(super) fn LittleGame(contest: Contest, stage: Stage, at: BoardId) -> impl IntoView {
    let PathState { settings, navigation, .. } = expect_context();
    let exercise = ExerciseState::new(Task::contest(contest, None));
    exercise.sound_on(|it| it.is_done().into());
    let begin = move |with_friend: bool, record: &str| {
        let friend = with_friend.then(|| settings.read(|it| it.seating));
        exercise.begin(Task::contest(contest, friend), record);
    };
    untrack(|| {
        if let Screen::Path(PathPlace::Game(_, record, with_friend)) = navigation.screen.get() {
            begin(with_friend, &record);
        }
    });
    let has_friend = exercise.memo(|it| it.task().goal().takes_both_sides());
    // The game is part of the place, so that a reload finds it again.
    let place = exercise.memo(move |it| PathPlace::Game(at.stage, it.record(), has_friend.get()));
    watch(
        move || place.get(),
        move |place| navigation.amend(|screen| *screen = Screen::Path(place.clone())),
        false,
    );
    let sentence = exercise.memo(move |it| path::little_game(&stage, it, has_friend.get()));
    view! {
        <div class="exercise">
            <PathExercise exercise at sentence is_at_stake=exercise.memo(|it| !it.record().is_empty() && !it.is_done())>
                <Tool icon=Symbol::Retry label=path::again() on_press=move || exercise.send(ExerciseEvent::Restart) />
                <Tool icon=Symbol::People label=labels::opponent(Opponent::Here) pressed=has_friend on_press=move || begin(!has_friend.get(), "") />
            </PathExercise>
        </div>
    }
}
