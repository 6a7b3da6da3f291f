//! Native inputs with their labels, so that keyboards and screen readers know them.

use leptos::html;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::use_guard;

pub(super) fn block_slip(is_guarded: Signal<bool>, click: &MouseEvent) {
    if is_guarded.get_untracked() && click.detail() > 0 {
        click.prevent_default();
    }
}

#[component]
pub(crate) fn Switch(
    #[prop(into)] label: TextProp,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_switch: Callback<(bool,)>,
) -> impl IntoView {
    let is_guarded = use_guard();
    view! {
        <label class="switch" on:click=move |event| block_slip(is_guarded, &event)>
            <span>{move || label.get()}</span>
            <input
                type="checkbox"
                aria-disabled=move || is_guarded.get().then_some("true")
                prop:checked=move || on.get()
                on:change:target=move |event| on_switch.run((event.target().checked(),))
            />
        </label>
    }
}

/// What is typed in a [`TextField`], which decides the keyboard that a phone shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum InputKind {
    #[default]
    Words,
    Number,
    /// Not to be corrected or given capitals.
    Code,
    Search,
}

#[component]
pub(crate) fn TextField(
    #[prop(into)] label: TextProp,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
    /// When the typing is over: on Enter, or on leaving the field.
    #[prop(optional, into)]
    on_commit: Option<Callback<()>>,
    #[prop(optional)] entry: InputKind,
    #[prop(optional, into)] placeholder: TextProp,
    #[prop(default = 100)] max_length: usize,
    #[prop(optional, into)] invalid: Signal<bool>,
    #[prop(optional)] autofocus: bool,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    let is_prose = entry == InputKind::Words;
    view! {
        <label class="field">
            <span class:unseen=entry == InputKind::Search>{move || label.get()}</span>
            <input
                type=if entry == InputKind::Search { "search" } else { "text" }
                inputmode=(entry == InputKind::Number).then_some("decimal")
                autocapitalize=(!is_prose).then_some("off")
                spellcheck="false"
                autocomplete="off"
                maxlength=max_length
                placeholder=move || placeholder.get()
                aria-invalid=move || invalid.get().then_some("true")
                autofocus=autofocus
                node_ref=node_ref
                prop:value=move || value.get()
                on:input:target=move |event| on_input.run((event.target().value(),))
                on:change=move |_| _ = on_commit.map(|commit| commit.try_run(()))
            />
        </label>
    }
}

/// Options that stay out of the way until asked for.
#[component]
pub(crate) fn Fold(
    #[prop(into)] title: TextProp,
    /// What is chosen inside, to be read while it is shut.
    #[prop(optional, into)]
    value: TextProp,
    /// The address of one, to stand before the title.
    #[prop(optional, into)]
    picture: TextProp,
    #[prop(optional)] open: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    let picture = move || {
        let address = picture.get().to_string();
        (!address.is_empty()).then(|| view! { <img src=address alt="" /> })
    };
    view! {
        <details class="fold" open=move || open.get() on:toggle:target=move |event| open.set(event.target().open())>
            <summary>{picture}{move || title.get()} <span>{move || value.get()}</span></summary>
            <div class="stack">{children()}</div>
        </details>
    }
}
