//! Connects an [`Exercise`] to the engine, a timer and the speaker.

use gloo_timers::callback::Timeout;
use kibitz_exercise::{Exercise, ExerciseEvent, Task};
use leptos::prelude::*;

use super::{EngineState, Priority, SettingsState};
use crate::platform::clock;
use crate::platform::sound::{self, Sound};

#[derive(Clone, Copy)]
pub(crate) struct ExerciseState {
    exercise: RwSignal<Exercise>,
    engine: EngineState,
    settings: SettingsState,
}

impl ExerciseState {
    pub(crate) fn new(task: Task) -> ExerciseState {
        let (engine, settings) =
            (expect_context::<EngineState>(), expect_context::<SettingsState>());
        let exercise = RwSignal::new(Exercise::new(task, settings.hand()));
        let state = ExerciseState { exercise, engine, settings };
        engine.consult(
            Priority::Screen,
            move || exercise.read().question(),
            move |reply| exercise.write().hear(&reply.job, &reply.answer),
        );
        let pause = state.memo(Exercise::pause);
        let tick = move || state.send(ExerciseEvent::Tick { chance: clock::random() });
        // The effect keeps its timer, and so cancels it when the pause or the view has gone.
        Effect::new(move |_: Option<Option<Timeout>>| {
            pause.get().map(|pause| Timeout::new(pause.millis, tick))
        });
        state
    }

    /// Sets another task, and plays the moves of an [`Exercise::record`] in it.
    pub(crate) fn begin(self, task: Task, record: &str) {
        let mut exercise = Exercise::new(task, self.settings.hand());
        exercise.replay(record);
        self.exercise.set(exercise);
    }

    pub(crate) fn send(self, event: ExerciseEvent) {
        if event == ExerciseEvent::Hint {
            self.engine.retry();
        }
        self.exercise.write().handle(event);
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

    /// Sounds a move, or the success that it brought, whenever `count` rises.
    pub(crate) fn sound_on(self, count: fn(&Exercise) -> usize) {
        let count = self.memo(count);
        let play = move |now: &usize, before: Option<&usize>, _| {
            if before < Some(now) && self.settings.read(|it| it.sound) {
                sound::play(if self.read(Exercise::is_done) {
                    Sound::Success
                } else {
                    Sound::Move
                });
            }
        };
        Effect::watch(move || count.get(), play, false);
    }
}
