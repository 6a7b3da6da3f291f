//! The engine's web worker, which speaks UCI, one line a message.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;

use super::page;

/// Dropping it ends it, which is the only way to stop a search: a busy worker hears nothing.
pub(crate) struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    pub(crate) fn start(
        hear: impl Fn(&str) + 'static,
        fail: impl Fn() + 'static,
    ) -> Option<Worker> {
        let worker = web_sys::Worker::new(&page::download_address("engine")).ok()?;
        let on_message = EventListener::new(&worker, "message", move |event| {
            let line = event.dyn_ref::<MessageEvent>().and_then(|event| event.data().as_string());
            hear(&line.unwrap_or_default());
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            fail();
        });
        Some(Worker { worker, _listeners: [on_message, on_error] })
    }

    pub(crate) fn send(&self, line: &str) {
        _ = self.worker.post_message(&line.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

pub(crate) fn has_second_core() -> bool {
    gloo_utils::window().navigator().hardware_concurrency() >= 2.0
}
