use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::{Either, select};
use gloo_net::http::Request;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::de::DeserializeOwned;

use crate::platform::page;
use crate::ui::StandIn;

/// After this long the player is told, and offered another try.
const PATIENCE_MS: u32 = 20_000;

#[derive(Clone)]
pub(crate) enum Fetched<T> {
    Pending,
    Failed,
    Ready(T),
}

/// Something that is being fetched.
pub(crate) struct Download<T> {
    fetched: RwSignal<Fetched<T>, LocalStorage>,
    start: StoredValue<Box<dyn Fn()>, LocalStorage>,
}

impl<T> Clone for Download<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Download<T> {}

impl<T: DeserializeOwned + 'static> Download<Arc<T>> {
    /// The file `assets/NAME.json`.
    pub(crate) fn json(name: &'static str) -> Self {
        let fetch = move || async move {
            let reply = Request::get(&page::download_address(name)).send().await.ok()?;
            reply.json().await.ok().map(Arc::new)
        };
        Download::new(fetch)
    }
}

impl<T: Clone + 'static> Download<T> {
    pub(crate) fn new<F: Future<Output = Option<T>> + 'static>(
        fetch: impl Fn() -> F + 'static,
    ) -> Self {
        let fetched = RwSignal::new_local(Fetched::Pending);
        let start = move || {
            let mut fetching = Box::pin(fetch());
            // What has come before is there at once, with no stand-in flashing past.
            match fetching.as_mut().now_or_never() {
                Some(value) => fetched.set(value.map_or(Fetched::Failed, Fetched::Ready)),
                None => {
                    fetched.set(Fetched::Pending);
                    spawn_local(async move {
                        fetched.try_set(
                            match select(fetching, TimeoutFuture::new(PATIENCE_MS)).await {
                                Either::Left((Some(value), _)) => Fetched::Ready(value),
                                _ => Fetched::Failed,
                            },
                        );
                    });
                }
            }
        };
        start();
        Download { fetched, start: StoredValue::new_local(Box::new(start)) }
    }

    pub(crate) fn get(self) -> Fetched<T> {
        self.fetched.get()
    }

    /// `ready` once it has come, and until then a stand-in.
    pub(crate) fn show(self, ready: impl Fn(T) -> AnyView + Send + 'static) -> impl IntoView {
        move || match self.get() {
            Fetched::Ready(value) => ready(value),
            _ => self.stand_in(),
        }
    }

    pub(crate) fn stand_in(self) -> AnyView {
        view! { <StandIn has_failed=matches!(self.get(), Fetched::Failed) on_retry=move || self.retry() /> }.into_any()
    }

    fn retry(self) {
        self.start.with_value(|start| start());
    }
}
