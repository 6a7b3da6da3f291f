//! Effects, which are how state reaches the outside. They go through one box, since Leptos would
//! compile its machinery again for each closure.

use std::cell::Cell;
use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::reactive::computed::ScopedFuture;
use leptos::task::spawn_local;

/// Runs now, and whenever what it read has changed.
pub(crate) fn effect<R>(mut run: impl FnMut() -> R + 'static) {
    boxed(Box::new(move || _ = run()));
}

/// Hands over each new value of `source`, and with `at_once` the first. Only `source` is tracked.
pub(crate) fn watch<T, R>(
    source: impl Fn() -> T + 'static,
    mut handle: impl FnMut(&T) -> R + 'static,
    mut at_once: bool,
) {
    effect(move || {
        let value = source();
        std::mem::replace(&mut at_once, true).then(|| untrack(|| handle(&value)))
    });
}

/// The latest answer to `ask`, which is asked again whenever what it read has changed. This is all
/// that we need of a `LocalResource`, and a smaller download.
pub(crate) fn resource<T: 'static, F: Future<Output = T> + 'static>(
    ask: impl Fn() -> F + 'static,
) -> RwSignal<Option<T>, LocalStorage> {
    let answer = RwSignal::new_local(None);
    one_at_a_time(Box::new(move || {
        ask().map(move |it| _ = answer.try_set(Some(it))).boxed_local()
    }));
    answer
}

/// Any number of changes during a task lead to one more after it.
fn one_at_a_time(start: Box<dyn Fn() -> LocalBoxFuture<'static, ()>>) {
    let (is_busy, is_stale, again) =
        (Rc::new(Cell::new(false)), Rc::new(Cell::new(false)), ArcTrigger::new());
    effect(move || {
        again.track();
        is_stale.set(is_busy.replace(true));
        if is_stale.get() {
            return;
        }
        let task = ScopedFuture::new_untracked(start());
        let (is_busy, is_stale, again) = (is_busy.clone(), is_stale.clone(), again.clone());
        spawn_local(async move {
            task.await;
            is_busy.set(false);
            is_stale.get().then(|| again.notify());
        });
    });
}

fn boxed(run: Box<dyn FnMut()>) {
    Effect::new(run);
}
