//! Effects, which are how state reaches the outside. They go through one box, since Leptos would
//! compile its machinery again for each closure.

use leptos::prelude::*;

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

fn boxed(run: Box<dyn FnMut()>) {
    Effect::new(run);
}
