//! Keeps the screen on while someone is thinking.

use std::cell::Cell;

use super::features::{NAVIGATOR, Navigator, WakeLockSentinel, ignore};

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static WAS_REFUSED: Cell<bool> = const { Cell::new(false) };
    static LOCK: Cell<Option<WakeLockSentinel>> = const { Cell::new(None) };
}

pub(crate) fn hold(is_wanted: bool) {
    if IS_WANTED.replace(is_wanted) != is_wanted {
        release(LOCK.take());
        request();
    }
}

/// Safari grants a page's first lock only inside a tap. Call this in one.
pub(crate) fn retry() {
    if WAS_REFUSED.take() {
        request();
    }
}

fn request() {
    if let Some(locks) = NAVIGATOR.with(Navigator::wake_lock).filter(|_| IS_WANTED.get()) {
        wasm_bindgen_futures::spawn_local(async move {
            let lock = locks.request("screen").await.ok();
            WAS_REFUSED.set(lock.is_none());
            // The game may have ended while the browser was deciding.
            release(if IS_WANTED.get() { LOCK.replace(lock) } else { lock });
        });
    }
}

fn release(lock: Option<WakeLockSentinel>) {
    if let Some(lock) = lock {
        ignore(lock.release());
    }
}
