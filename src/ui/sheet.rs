use kibitz_text::labels;
use leptos::html;
use leptos::prelude::*;
use web_sys::Event;

use super::{IconButton, Symbol, focus, use_guard};
use crate::platform::effects::effect;

/// A modal dialog with a title, `Close`, and a body that scrolls. It is open for as long as it exists.
#[component]
pub(crate) fn Sheet(
    title: &'static str,
    #[prop(into)] on_close: Callback<()>,
    /// Stays in view under the body.
    #[prop(optional, into)]
    footer: Option<ViewFn>,
    children: Children,
) -> impl IntoView {
    let (dialog, is_guarded) = (NodeRef::<html::Dialog>::new(), use_guard());
    effect(move || {
        if let Some(dialog) = dialog.get() {
            _ = dialog.show_modal();
            // Closing it, rather than only removing it, gives the focus back.
            let open = StoredValue::new_local(dialog);
            on_cleanup(move || _ = open.try_with_value(|dialog| dialog.close()));
        }
    });
    let is_its_own = |event: &Event| event.target() == event.current_target();
    view! {
        <dialog
            class="sheet"
            aria-labelledby="sheet-title"
            node_ref=dialog
            on:cancel=move |event: Event| {
                // A file picker's own cancel bubbles up to here.
                if is_its_own(&event) {
                    event.prevent_default();
                    on_close.run(());
                }
            }
            on:click=move |event| {
                if is_its_own(&event) && is_guarded.try_get_untracked() == Some(false) {
                    on_close.run(());
                }
            }
        >
            <header>
                <h2 id="sheet-title">{title}</h2>
                <IconButton icon=Symbol::Close name=labels::close() on_press=on_close />
            </header>
            <div class="sheet-body stack">{children()}</div>
            {footer.map(|footer| view! { <footer class="stack">{footer.run()}</footer> })}
        </dialog>
    }
}

/// The top of a screen other than play: its title, which takes the focus, its own buttons, and `Close`.
#[component]
pub(crate) fn ScreenHeader(
    #[prop(into)] title: TextProp,
    #[prop(into)] on_close: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <header class="screen-header">
            <h1 tabindex="-1" node_ref=focus::on_arrival()>{move || title.get()}</h1>
            {children.map(|children| children())}
            <IconButton icon=Symbol::Close name=labels::close() on_press=on_close />
        </header>
    }
}
