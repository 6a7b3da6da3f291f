//! An exercise that one person makes from a position, and another solves.

use kibitz_exercise::{Exercise, ExerciseEvent, Task};
use kibitz_game::{Link, MAX_TASK_CHARS, View};
use kibitz_rules::{Move, Position};
use kibitz_text::{labels, path, share};
use leptos::prelude::*;

use super::send::Sender;
use crate::board::Purpose;
use crate::screens::exercise::{ExerciseTool, ExerciseView, puzzle_state};
use crate::state::{Bookmark, ExerciseState, Navigation, PathPlace, Screen};
use crate::ui::{Button, Look, Symbol, TextField, Tool};

/// A longer question takes some of the board's room.
const SHORT_TASK_CHARS: usize = 70;

#[component]
pub(super) fn Solve(link: String) -> impl IntoView {
    let Link { history, task, .. } = Link::read(&link)?.ok()?;
    let solution: Vec<String> = history.moves().iter().map(Move::to_string).collect();
    let exercise = ExerciseState::new(&[Task::set_line(history.up_to(0), history.moves())]);
    let is_wordy = task.chars().count() > SHORT_TASK_CHARS;
    let sentence = exercise.memo(move |it| path::by_link(&task, it));
    let navigation = expect_context::<Navigation>();
    Some(view! {
        <div class="exercise" class:wordy=is_wordy data-puzzle=exercise.memo(puzzle_state) data-solution=solution.join(" ")>
            <ExerciseView exercise purpose=Purpose::Game sentence>
                <div class="exercise-tools">
                    <Tool icon=Symbol::Retry label=path::again() on_press=move || exercise.send(ExerciseEvent::Restart) />
                    <ExerciseTool exercise event=ExerciseEvent::Hint icon=Symbol::Hint label=labels::hint() is_open=Exercise::can_hint />
                </div>
                <Button look=Look::Primary class="next" on_press=move || navigation.go(Screen::learn(Bookmark::Contents))>{path::learn_more()}</Button>
            </ExerciseView>
        </div>
    })
}

#[component]
pub(super) fn Compose(fen: String) -> impl IntoView {
    let exercise = ExerciseState::new(&[Task::free(Position::from_fen(&fen).ok()?)]);
    let (navigation, sender) = (expect_context::<Navigation>(), Sender::new());
    let task = Signal::derive(move || match navigation.screen.get() {
        Screen::Path(PathPlace::Compose(_, task)) => task,
        _ => String::new(),
    });
    let ask = move |text: String| {
        navigation.amend(|it| *it = Screen::Path(PathPlace::Compose(fen.clone(), text)))
    };
    let link = move || {
        let history = exercise.read(|it| it.history().cloned());
        let link = history.map(|it| Link { view: View::Solve, task: task.get(), ..Link::new(it) });
        link.as_ref().map(Link::write).unwrap_or_default()
    };
    let disabled = exercise.memo(|it| it.plies() == 0);
    Some(view! {
        <div class="exercise composing">
            <ExerciseView exercise purpose=Purpose::Game sentence=exercise.memo(path::composing)>
                <TextField label=path::question() max_length=MAX_TASK_CHARS value=task on_input=ask />
                <div class="exercise-tools">
                    <ExerciseTool exercise event=ExerciseEvent::TakeBack icon=Symbol::Undo label=labels::take_back() is_open=Exercise::can_take_back />
                    <Tool icon=Symbol::Play label=path::try_it() disabled on_press=move || navigation.go(Screen::Path(PathPlace::Solve(link()))) />
                    <Tool icon=Symbol::Link label=share::send_link() disabled on_press=move || sender.send(&link()) />
                </div>
            </ExerciseView>
        </div>
    })
}
