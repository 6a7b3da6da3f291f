use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

use super::fields::block_slip;
use super::{Each, use_guard};

/// How one of several options shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Choice {
    pub(crate) label: String,
    /// Its accessible name, where the label says less.
    pub(crate) name: Option<String>,
    /// The address of a picture to go with the label.
    pub(crate) picture: Option<String>,
    /// It wears a small tick.
    pub(crate) is_done: bool,
}

impl Choice {
    pub(crate) fn new(label: impl Into<String>) -> Choice {
        Choice { label: label.into(), ..Choice::default() }
    }

    /// Each value with its label.
    pub(crate) fn each<T: Copy, L: Into<String>>(
        values: &[T],
        label: impl Fn(T) -> L,
    ) -> Vec<(T, Choice)> {
        values.iter().map(|&value| (value, Choice::new(label(value)))).collect()
    }
}

/// Radio buttons, drawn as one control.
#[component]
pub(crate) fn Choices<T: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(into)] legend: TextProp,
    #[prop(into)] options: Signal<Vec<(T, Choice)>>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let shown = Signal::derive(move || options.get().into_iter().map(|(_, shown)| shown).collect());
    let chosen =
        Signal::derive(move || options.read().iter().position(|(value, _)| *value == chosen()));
    let on_choose = Callback::new(move |index: usize| {
        let value = options.read_untracked().get(index).map(|(value, _)| *value);
        untrack(|| value.map(&on_choose));
    });
    view! { <Radios legend class options=shown chosen on_choose /> }
}

/// The part of [`Choices`] that is the same for every type of value.
#[component]
fn Radios(
    legend: TextProp,
    class: &'static str,
    options: Signal<Vec<Choice>>,
    chosen: Signal<Option<usize>>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    static GROUPS: AtomicUsize = AtomicUsize::new(0);
    let group = GROUPS.fetch_add(1, Ordering::Relaxed);
    let (is_guarded, chosen) = (use_guard(), Memo::new(move |_| chosen.get()));
    let radio = move |(index, Choice { label, name, picture, is_done })| {
        view! {
            <label class:done=is_done>
                <input
                    type="radio"
                    name=format!("choice-{group}")
                    aria-label=name
                    aria-disabled=move || is_guarded.get().then_some("true")
                    prop:checked=move || chosen.get() == Some(index)
                    on:click=move |event| block_slip(is_guarded, &event)
                    on:change=move |_| on_choose.run(index)
                />
                <span>{picture.map(|src| view! { <img src=src alt="" /> })} {label}</span>
            </label>
        }
    };
    view! {
        <fieldset class=format!("choice {class}")>
            <legend>{move || legend.get()}</legend>
            <div class="options">
                <Each each=move || options.get().into_iter().enumerate() key=Clone::clone children=radio />
            </div>
        </fieldset>
    }
}
