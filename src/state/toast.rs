use std::sync::Arc;

use leptos::prelude::*;

/// A button's label and what it does.
type Action = (&'static str, Arc<dyn Fn() + Send + Sync>);

/// A message over the page that stays until it is dismissed.
#[derive(Clone)]
pub(crate) struct Toast {
    pub(crate) message: String,
    pub(crate) action: Option<Action>,
}

#[derive(Clone, Copy)]
pub(crate) struct Toasts {
    pub(crate) shown: RwSignal<Option<Toast>>,
}

impl Toasts {
    pub(super) fn new() -> Toasts {
        Toasts { shown: RwSignal::new(None) }
    }

    pub(crate) fn tell(self, message: impl Into<String>) {
        self.shown.set(Some(Toast { message: message.into(), action: None }));
    }

    pub(crate) fn offer(
        self,
        message: impl Into<String>,
        label: &'static str,
        act: impl Fn() + Send + Sync + 'static,
    ) {
        self.shown
            .set(Some(Toast { message: message.into(), action: Some((label, Arc::new(act))) }));
    }

    pub(crate) fn dismiss(self) {
        self.shown.maybe_update(|shown| shown.take().is_some());
    }
}
