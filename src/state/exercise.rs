//! Connects an [`Exercise`] to the engine, a timer, the speaker and the browser's history.

use gloo_timers::callback::Timeout;
use kibitz_exercise::{Exercise, ExerciseCue, ExerciseEvent, Task};
use leptos::prelude::*;

use super::{EngineState, Navigation, Priority, SettingsState};
use crate::platform::clock;
use crate::platform::effects::watch;
use crate::platform::sound::{self, Sound};

#[derive(Clone, Copy)]
pub(crate) struct ExerciseState {
    exercise: RwSignal<Exercise>,
    engine: EngineState,
    settings: SettingsState,
}

fn key(task: &Task) -> String {
    format!("{}:", task.fingerprint().0)
}

impl ExerciseState {
    /// Whether this task was under way here before a reload.
    pub(crate) fn was_open(task: &Task, navigation: Navigation) -> bool {
        navigation.exercise_moves().starts_with(&key(task))
    }

    /// Sets the task that was under way here before a reload, or else the first.
    pub(crate) fn new(tasks: &[Task]) -> ExerciseState {
        let (engine, settings) =
            (expect_context::<EngineState>(), expect_context::<SettingsState>());
        let navigation = expect_context::<Navigation>();
        let kept = navigation.exercise_moves();
        let begun = tasks.iter().find_map(|task| Some((task, kept.strip_prefix(&key(task))?)));
        let (task, record) = begun.unwrap_or((&tasks[0], ""));
        let mut exercise = Exercise::new(task.clone(), settings.hand());
        exercise.replay(record);
        let exercise = RwSignal::new(exercise);
        let state = ExerciseState { exercise, engine, settings };
        let moves = state.memo(move |it| key(it.task()) + &it.record());
        watch(move || moves.get(), move |moves| navigation.keep_exercise_moves(moves), true);
        engine.consult(
            Priority::Screen,
            move || exercise.read().question(),
            move |reply| state.sound(exercise.write().hear(&reply.job, &reply.answer)),
        );
        let pause = state.memo(Exercise::pause);
        let tick = move || state.send(ExerciseEvent::Tick { chance: clock::random() });
        // The effect keeps its timer, and so cancels it when the pause or the view has gone.
        Effect::new(move |_: Option<Option<Timeout>>| {
            pause.get().map(|pause| Timeout::new(pause.millis, tick))
        });
        state
    }

    pub(crate) fn begin(self, task: Task) {
        self.exercise.set(Exercise::new(task, self.settings.hand()));
    }

    pub(crate) fn send(self, event: ExerciseEvent) {
        if event == ExerciseEvent::Hint {
            self.engine.retry();
        }
        self.sound(self.exercise.write().handle(event));
    }

    /// In a view, this also subscribes to the exercise.
    pub(crate) fn read<T>(self, read: impl FnOnce(&Exercise) -> T) -> T {
        read(&self.exercise.read())
    }

    pub(crate) fn memo<T>(self, read: impl Fn(&Exercise) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.read(&read))
    }

    pub(crate) fn engine_has_failed(self) -> bool {
        self.engine.is_down() && self.read(|exercise| exercise.question().is_some())
    }

    fn sound(self, cue: Option<ExerciseCue>) {
        if let Some(cue) = cue.filter(|_| untrack(|| self.settings.read(|it| it.sound))) {
            sound::play(match cue {
                ExerciseCue::Moved => Sound::Move,
                ExerciseCue::Refused => Sound::Refusal,
                ExerciseCue::Missed => Sound::Miss,
                ExerciseCue::Succeeded => Sound::Success,
            });
        }
    }
}
