//! The browser's history, each of whose entries holds a value of ours.

use gloo_utils::history;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::ScrollRestoration;

use super::page;

/// Screens are built after the browser would have scrolled them, so they see to it themselves.
pub(crate) fn take_over_scrolling() {
    _ = history().set_scroll_restoration(ScrollRestoration::Manual);
}

pub(crate) fn entry<T: DeserializeOwned>() -> Option<T> {
    serde_json::from_str(&history().state().ok()?.as_string()?).ok()
}

fn state(entry: &impl Serialize) -> JsValue {
    serde_json::to_string(entry).unwrap_or_default().into()
}

/// This also takes any fragment out of the address.
pub(crate) fn replace(entry: &impl Serialize) {
    _ = history().replace_state_with_url(&state(entry), "", Some(&page::address()));
}

pub(crate) fn push(entry: &impl Serialize) {
    _ = history().push_state(&state(entry), "");
}

pub(crate) fn back() {
    _ = history().back();
}
