use leptos::prelude::*;

use crate::ui::Icon;

/// `icon` and the name of one, or else the classes of a picture.
#[component]
pub(super) fn Emblem(emblem: String) -> impl IntoView {
    let picture = match emblem.strip_prefix("icon ").and_then(|name| name.parse().ok()) {
        Some(symbol) => view! { <Icon symbol /> }.into_any(),
        None => view! { <span class=emblem></span> }.into_any(),
    };
    view! { <span class="emblem">{picture}</span> }
}
