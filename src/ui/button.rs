use leptos::html;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{Icon, Symbol, use_guard};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Look {
    #[default]
    Plain,
    Primary,
    Quiet,
    /// Underlined words inside a sentence.
    Link,
    /// An icon beside a label, in a list of places to go.
    MenuItem,
    /// Only what its `class` gives it.
    Bare,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Look::Plain => "button",
            Look::Primary => "button primary",
            Look::Quiet => "button quiet",
            Look::Link => "link",
            Look::MenuItem => "menu-item",
            Look::Bare => "",
        }
    }
}

/// A disabled button stays focusable, so that the keyboard does not lose its place.
#[component]
pub(crate) fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] look: Look,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] icon: Option<Symbol>,
    /// Its accessible name, where its content says less.
    #[prop(optional_no_strip, into)]
    name: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// It is where the reader is now.
    #[prop(optional, into)]
    current: Signal<bool>,
    /// Whether it is on, for a button that switches something.
    #[prop(optional, into)]
    pressed: MaybeProp<bool>,
    /// It takes the focus when its sheet opens, or when a question is asked.
    #[prop(optional)]
    autofocus: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_guarded = use_guard();
    let press = move |event: MouseEvent| {
        // A key cannot slip onto something that has appeared under a finger.
        let is_a_slip = is_guarded.get_untracked() && event.detail() > 0;
        if !disabled.get_untracked() && !is_a_slip {
            untrack(|| on_press.run(()));
        }
    };
    let tip = name.filter(|_| children.is_none() && icon.is_some());
    let classes = move || [look.class(), class, if disabled.get() { "dim" } else { "" }].join(" ");
    view! {
        <button
            type="button"
            class=classes
            aria-label=name
            title=tip
            aria-disabled=move || (disabled.get() || is_guarded.get()).then_some("true")
            aria-current=move || current.get().then_some("true")
            aria-pressed=move || pressed.get().map(|on| if on { "true" } else { "false" })
            autofocus=autofocus
            node_ref=node_ref
            on:click=press
        >
            {icon.map(|symbol| view! { <Icon symbol /> })}
            {children.map(|children| children())}
        </button>
    }
}

#[component]
pub(crate) fn IconButton(
    icon: Symbol,
    name: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional, into)] pressed: MaybeProp<bool>,
) -> impl IntoView {
    view! { <Button look=Look::Bare class="icon-button" icon name=Some(name) on_press disabled pressed /> }
}

/// An icon over a small label, for a row of actions.
#[component]
pub(crate) fn Tool(
    icon: Symbol,
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    /// Its accessible name, where the label is short for it.
    #[prop(optional)]
    name: Option<&'static str>,
    #[prop(default = "tool")] class: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional, into)] current: Signal<bool>,
    #[prop(optional, into)] pressed: MaybeProp<bool>,
) -> impl IntoView {
    view! {
        <Button look=Look::Bare class icon name on_press disabled current pressed>
            <span>{label}</span>
        </Button>
    }
}
