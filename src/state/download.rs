use std::pin::Pin;
use std::sync::Arc;

use futures_util::future::{Either, select};
use gloo_net::http::Request;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use crate::platform::page;

/// After this long the player is told, and offered another try.
const PATIENCE_MS: u32 = 20_000;

type Fetching<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

#[derive(Clone)]
pub(crate) enum Fetched<T> {
    Pending,
    Failed,
    Ready(T),
}

impl<T> Fetched<T> {
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Fetched<U> {
        match self {
            Fetched::Pending => Fetched::Pending,
            Fetched::Failed => Fetched::Failed,
            Fetched::Ready(value) => Fetched::Ready(change(value)),
        }
    }
}

/// Something that is fetched when first wanted, and then kept.
pub(crate) struct Download<T> {
    /// Each answer with the number of the try that gave it.
    resource: LocalResource<(u32, Fetched<T>)>,
    tries: RwSignal<u32>,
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
        Download::when(|| true, fetch)
    }
}

impl<T: Clone + 'static> Download<T> {
    /// A download that has failed is tried again each time that it comes to be wanted.
    pub(crate) fn when<F: Future<Output = Option<T>> + 'static>(
        is_wanted: impl Fn() -> bool + Send + Sync + 'static,
        fetch: impl Fn() -> F + 'static,
    ) -> Self {
        Download::new(Memo::new(move |_| is_wanted()), Box::new(move || Box::pin(fetch())))
    }

    fn new(is_wanted: Memo<bool>, fetch: Box<dyn Fn() -> Fetching<T>>) -> Self {
        let tries = RwSignal::new(0);
        let resource = LocalResource::new(move || {
            let number = tries.get();
            let fetching = (number > 0).then(&fetch);
            async move {
                let Some(fetching) = fetching else { return (number, Fetched::Pending) };
                match select(fetching, TimeoutFuture::new(PATIENCE_MS)).await {
                    Either::Left((Some(value), _)) => (number, Fetched::Ready(value)),
                    _ => (number, Fetched::Failed),
                }
            }
        });
        let download = Download { resource, tries };
        Effect::new(move || {
            let is_due = || tries.get() == 0 || matches!(download.get(), Fetched::Failed);
            if is_wanted.get() && untrack(is_due) {
                download.retry();
            }
        });
        download
    }

    pub(crate) fn get(self) -> Fetched<T> {
        let latest = self.resource.get().filter(|(number, _)| *number == self.tries.get());
        latest.map_or(Fetched::Pending, |(_, fetched)| fetched)
    }

    pub(crate) fn retry(self) {
        *self.tries.write() += 1;
    }
}
