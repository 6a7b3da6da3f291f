//! The one way to ask the engine. Each asker says what it wants to know now; the most urgent
//! question runs, one that is withdrawn is cancelled, and a worker that fails is started again.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use kibitz_uci::{Answer, Job, Listener};
use leptos::prelude::*;

use crate::platform::effects::effect;
use crate::platform::worker::Worker;

/// A worker that says nothing for this long, beyond its thinking time, has hung.
const SILENCE_MS: u32 = 8_000;
/// Each try waits longer, in case it is the network or the phone that is slow.
const TRIES: u32 = 3;
/// A search this short is over sooner than a new worker could start, so it is never cut off.
const SHORT_NODES: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    /// Work that nobody is waiting for.
    Background,
    /// Work for the screen that is showing.
    Screen,
    /// A move or a hint that a player is waiting for.
    Move,
}

pub(crate) struct Reply {
    pub(crate) job: Job,
    pub(crate) answer: Answer,
    /// How hard a person would have found the move, from 0 to 100.
    pub(crate) effort: Option<u8>,
}

#[derive(Clone)]
struct Asker {
    priority: Priority,
    question: Memo<Option<Job>>,
    hear: Rc<dyn Fn(Reply)>,
}

struct RunningSearch {
    job: Job,
    listener: Listener,
    watchdog: Timeout,
}

#[derive(Default)]
struct EngineQueue {
    askers: Vec<Asker>,
    worker: Option<Worker>,
    search: Option<RunningSearch>,
    failures: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct EngineState {
    queue: StoredValue<EngineQueue, LocalStorage>,
    is_down: RwSignal<bool>,
}

impl EngineState {
    /// Everything shares the one in the context. Another runs a worker of its own.
    pub(crate) fn new() -> EngineState {
        EngineState {
            queue: StoredValue::new_local(EngineQueue::default()),
            is_down: RwSignal::new(false),
        }
    }

    /// Keeps the engine on `question` for as long as the caller's view lasts. An answer that leaves
    /// the same question standing counts as a failure.
    pub(crate) fn consult(
        self,
        priority: Priority,
        question: impl Fn() -> Option<Job> + Send + Sync + 'static,
        hear: impl Fn(Reply) + 'static,
    ) {
        let question = Memo::new(move |_| question());
        self.queue.write_value().askers.push(Asker { priority, question, hear: Rc::new(hear) });
        effect(move || {
            question.track();
            untrack(|| self.dispatch());
        });
        on_cleanup(move || {
            self.queue.write_value().askers.retain(|asker| asker.question != question);
            untrack(|| self.dispatch());
        });
    }

    /// Whether it has given up, until [`EngineState::retry`] or until nobody is asking.
    pub(crate) fn is_down(self) -> bool {
        self.is_down.get()
    }

    pub(crate) fn retry(self) {
        self.revive();
        untrack(|| self.dispatch());
    }

    fn revive(self) {
        self.queue.write_value().failures = 0;
        self.is_down.maybe_update(std::mem::take);
    }

    fn questions(self) -> Vec<(Asker, Job)> {
        let askers = self.queue.read_value().askers.clone();
        askers
            .into_iter()
            .filter_map(|it| Some((it.clone(), it.question.try_get_untracked()??)))
            .collect()
    }

    fn dispatch(self) {
        let wanted = self
            .questions()
            .into_iter()
            .max_by_key(|(asker, _)| asker.priority)
            .map(|(_, job)| job);
        if wanted.is_none() {
            self.revive();
        }
        let queue = &mut *self.queue.write_value();
        if let Some(search) = &queue.search {
            let is_short = search.job.limits.nodes.is_some_and(|nodes| nodes <= SHORT_NODES);
            if is_short || wanted.as_ref() == Some(&search.job) {
                return;
            }
            (queue.search, queue.worker) = (None, None);
        }
        let Some(job) = wanted.filter(|_| queue.failures < TRIES) else { return };
        let start = || Worker::start(move |line| untrack(|| self.hear(line)), move || self.fail());
        queue.worker = queue.worker.take().or_else(start);
        let watchdog = match &queue.worker {
            Some(worker) => {
                job.commands().iter().for_each(|command| worker.send(command));
                self.watch(&job, queue.failures)
            }
            None => Timeout::new(0, move || self.fail()),
        };
        let listener = Listener::new(*job.history.position());
        queue.search = Some(RunningSearch { job, listener, watchdog });
    }

    fn watch(self, job: &Job, failures: u32) -> Timeout {
        let thinking = job.limits.movetime.unwrap_or(0) as u32;
        Timeout::new(SILENCE_MS * (failures + 1) + thinking, move || self.fail())
    }

    fn hear(self, line: &str) {
        let Some(reply) = self.listen(line) else { return };
        let job = reply.job.clone();
        let asker_of = || self.questions().into_iter().find(|(_, asked)| *asked == job);
        if let Some((asker, _)) = asker_of() {
            (asker.hear)(reply);
            if asker_of().is_some_and(|(again, _)| again.question == asker.question) {
                return self.fail();
            }
        }
        self.queue.write_value().failures = 0;
        self.dispatch();
    }

    fn listen(self, line: &str) -> Option<Reply> {
        let queue = &mut *self.queue.write_value();
        let search = queue.search.as_mut()?;
        search.watchdog = self.watch(&search.job, queue.failures);
        let answer = search.listener.hear(line)?;
        let RunningSearch { job, listener, .. } = queue.search.take()?;
        Some(Reply { job, answer, effort: listener.effort() })
    }

    fn fail(self) {
        let failures = {
            let queue = &mut *self.queue.write_value();
            (queue.search, queue.worker, queue.failures) = (None, None, queue.failures + 1);
            queue.failures
        };
        if failures >= TRIES {
            self.is_down.set(true);
        }
        untrack(|| self.dispatch());
    }
}
