use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use leptos::prelude::*;

/// A row's key, and how to build it.
type KeyedRow = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// Leptos's `For`, whose code is shipped once here instead of once for each list.
#[component]
pub(crate) fn Each<T, I, K, V, C>(
    each: impl Fn() -> I + Send + 'static,
    key: fn(&T) -> K,
    children: C,
) -> impl IntoView
where
    T: Send + 'static,
    I: IntoIterator<Item = T>,
    K: Hash + 'static,
    V: IntoView + 'static,
    C: Fn(T) -> V + Send + Sync + 'static,
{
    let children = Arc::new(children);
    let row = move |item: T| -> KeyedRow {
        let (mut hasher, children) = (DefaultHasher::new(), children.clone());
        key(&item).hash(&mut hasher);
        (hasher.finish(), Box::new(move || children(item).into_any()))
    };
    rows(Box::new(move || each().into_iter().map(&row).collect()))
}

fn rows(each: Box<dyn Fn() -> Vec<KeyedRow> + Send>) -> AnyView {
    view! { <For each key=|row| row.0 children={|(_, build): KeyedRow| build()} /> }.into_any()
}
