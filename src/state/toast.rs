use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::Lasting;

const MENTION_MS: u32 = 8000;

/// A button's label and what it does.
type ToastAction = (String, Arc<dyn Fn() + Send + Sync>);

/// A message over the page. Unless it is only a mention, it stays until it is dismissed.
#[derive(Clone)]
pub(crate) struct Toast {
    pub(crate) message: String,
    pub(crate) action: Option<ToastAction>,
}

pub(crate) type Toasts = Lasting<ToastParts>;

pub(crate) struct ToastParts {
    pub(crate) shown: RwSignal<Option<Toast>>,
    /// Dropping it cancels it.
    expiry: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Toasts {
    pub(super) fn new() -> Toasts {
        Toasts::from(ToastParts {
            shown: RwSignal::new(None),
            expiry: StoredValue::new_local(None),
        })
    }

    pub(crate) fn tell(self, message: impl Into<String>) {
        self.show(Toast { message: message.into(), action: None });
    }

    /// For news that asks nothing of the reader, and so need not stay.
    pub(crate) fn mention(self, message: impl Into<String>) {
        self.tell(message);
        self.expiry.set_value(Some(Timeout::new(MENTION_MS, move || self.dismiss())));
    }

    pub(crate) fn offer(
        self,
        message: impl Into<String>,
        label: impl Into<String>,
        act: impl Fn() + Send + Sync + 'static,
    ) {
        self.show(Toast { message: message.into(), action: Some((label.into(), Arc::new(act))) });
    }

    fn show(self, toast: Toast) {
        self.expiry.set_value(None);
        self.shown.set(Some(toast));
    }

    /// Takes a message away if it is still showing, because it is no longer true.
    pub(crate) fn withdraw(self, message: &str) {
        self.shown.maybe_update(|shown| shown.take_if(|it| it.message == message).is_some());
    }

    pub(crate) fn dismiss(self) {
        self.shown.maybe_update(|shown| shown.take().is_some());
    }
}
