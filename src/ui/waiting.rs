//! What stands in for something that is not there, and news about it.

use kibitz_text::labels;
use leptos::prelude::*;

use super::{Button, Look};

#[component]
pub(crate) fn Loading() -> impl IntoView {
    view! { <p class="waiting loading">{labels::opening()}</p> }
}

#[component]
pub(crate) fn StandIn(has_failed: bool, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    if !has_failed {
        return view! { <Loading /> }.into_any();
    }
    view! {
        <div class="waiting stack">
            <p role="alert">{labels::not_loaded()}</p>
            <Button look=Look::Primary on_press=on_retry>{labels::try_again()}</Button>
        </div>
    }
    .into_any()
}

/// A sentence that a screen reader says when it changes. While it is empty it takes no room.
#[component]
pub(crate) fn Banner(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] fault: bool,
) -> impl IntoView {
    view! {
        <div class="said" class:empty=move || text.read().is_empty() role=if fault { "alert" } else { "status" }>
            <p class="banner" class:fault=fault>{move || text.get()}</p>
        </div>
    }
}
