//! Moving the keyboard's focus, and finding out where it is.

use crate::platform::effects::effect;
use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// A reference to an element that takes the focus as soon as it is on the page, without scrolling.
pub(crate) fn on_arrival<E>() -> NodeRef<E>
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + AsRef<HtmlElement> + 'static,
{
    let node = NodeRef::<E>::new();
    effect(move || _ = node.get().map(|element| quietly(element.as_ref())));
    node
}

fn quietly(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Moves the focus to the first match inside an element, and says whether there was one.
pub(crate) fn first_in(parent: &Element, selector: &str) -> bool {
    let found = parent.query_selector(selector).ok().flatten();
    found.and_then(|it| it.dyn_into::<HtmlElement>().ok()).is_some_and(|it| it.focus().is_ok())
}

/// Whether a key press has no element to go to, because the one in focus was removed.
pub(crate) fn is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

/// Whether the focus is inside something that matches.
pub(crate) fn rests_in(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Whether an event happened inside something that matches.
pub(crate) fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Scrolls just enough to bring the first match inside an element into view.
pub(crate) fn reveal_in(parent: &Element, selector: &str) {
    let Ok(Some(element)) = parent.query_selector(selector) else { return };
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    options.set_inline(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Runs once the views that are now due have been brought up to date.
pub(crate) fn soon(run: impl FnOnce() + 'static) {
    leptos::task::spawn_local(async move { run() });
}
