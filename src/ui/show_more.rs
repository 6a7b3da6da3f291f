use leptos::html;
use leptos::prelude::*;
use leptos_use_intersection_observer::{
    UseIntersectionObserverOptions, use_intersection_observer_with_options,
};

use super::Button;

/// Asks for more as it is scrolled to, and is a button for those who do not scroll.
#[component]
pub(crate) fn ShowMore(label: &'static str, #[prop(into)] on_more: Callback<()>) -> impl IntoView {
    let button = NodeRef::<html::Button>::new();
    use_intersection_observer_with_options(
        button,
        move |seen, _| _ = seen.iter().any(|it| it.is_intersecting()).then(|| on_more.try_run(())),
        UseIntersectionObserverOptions::default().root_margin("400px"),
    );
    view! { <Button class="more" node_ref=button on_press=on_more>{label}</Button> }
}
