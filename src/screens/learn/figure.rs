//! A page's live board, with the things to try on it.

use kibitz_course::Diagram;
use kibitz_exercise::{Exercise, ExerciseEvent, Task};
use kibitz_text::{book, labels, spoken, words};
use leptos::prelude::*;

use crate::board::Purpose;
use crate::screens::exercise::{ExerciseTool, ExerciseView};
use crate::state::ExerciseState;
use crate::ui::{Button, Choice, Choices, Look, Symbol};

/// It starts on the board that shows `topic`, if one does.
#[component]
pub(super) fn Figure(boards: Vec<Diagram>, topic: String) -> impl IntoView {
    let first =
        boards.iter().position(|board| board.shows == topic && !topic.is_empty()).unwrap_or(0);
    let tasks: Vec<Task> = boards.iter().map(Diagram::to_task).collect::<Option<_>>()?;
    let exercise = ExerciseState::new(&[&tasks[first..], &tasks[..first]].concat());
    let options: Vec<_> =
        boards.iter().map(|board| Choice::new(book::diagram_name(board))).enumerate().collect();
    let (tasks, boards) = (StoredValue::new(tasks), StoredValue::new(boards));
    let chosen = exercise
        .memo(move |it| tasks.read_value().iter().position(|task| task == it.task()).unwrap_or(0));
    let choose = move |index: usize| exercise.begin(tasks.read_value()[index].clone());
    let sentence = exercise.memo(move |it| book::sentence(&boards.read_value()[chosen.get()], it));
    let moved = exercise.memo(|it| {
        it.last_move().map(|(position, mv)| words::full_stop(&spoken::a_move(&position, mv)))
    });
    let has_engine = exercise.memo(|it| it.task().goal().is_against_engine());
    Some(view! {
        <div class="figure">
            <ExerciseView exercise purpose=Purpose::Diagram sentence before_sentence=move || view! { <span class="unseen">{moved}</span> }>
                {(options.len() > 1).then(|| view! { <Choices legend=book::things_to_try() class="unlabelled" options chosen=move || chosen.get() on_choose=choose /> })}
                <div class="actions">
                    <Button look=Look::Bare class="tool" icon=Symbol::Retry on_press=move || exercise.send(ExerciseEvent::Restart)><span>{book::again()}</span></Button>
                    <Show when=move || has_engine.get()>
                        <ExerciseTool exercise event=ExerciseEvent::TakeBack icon=Symbol::Undo label=labels::take_back() is_open=Exercise::can_take_back />
                        <ExerciseTool exercise event=ExerciseEvent::Hint icon=Symbol::Hint label=labels::hint() is_open=Exercise::can_hint />
                    </Show>
                </div>
            </ExerciseView>
        </div>
    })
}
