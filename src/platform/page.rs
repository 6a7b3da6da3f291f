//! The page itself: its address, what the build wrote into it, and its loader.

use futures_util::StreamExt;
use gloo_events::EventListener;
use gloo_utils::{document, document_element, window};

use super::features::{NAVIGATOR, Navigator};

/// The loader sends this once [`has_update`].
pub(crate) const UPDATE_READY: &str = "kibitz-update";
/// The loader sends this when [`offline`] changes.
pub(crate) const OFFLINE_CHANGED: &str = "kibitz-offline";

/// Whether Kibitz would open with no connection.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Offline {
    Ready,
    Pending,
    Unavailable,
}

pub(crate) fn offline() -> Offline {
    match document_element().get_attribute("data-offline").as_deref() {
        Some("ready") => Offline::Ready,
        Some("unavailable") => Offline::Unavailable,
        _ => Offline::Pending,
    }
}

/// Whether a new version is cached and waiting.
pub(crate) fn has_update() -> bool {
    document_element().has_attribute("data-update")
}

/// Whether this is Safari on an iPhone or iPad, whose Home Screen apps have storage of their own.
pub(crate) fn is_ios_tab() -> bool {
    NAVIGATOR.with(Navigator::standalone) == Some(false)
}

/// Switches to the version that the service worker holds ready.
pub(crate) fn upgrade() {
    dispatch("kibitz-upgrade");
}

fn dispatch(name: &str) {
    if let Ok(event) = web_sys::Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

/// The address of a download, which the build wrote in `<meta name=…>`.
pub(crate) fn download_address(name: &str) -> String {
    let meta = document().query_selector(&format!("meta[name=kibitz-{name}]")).ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

/// The page's address, without a fragment.
/// Without its query, which is where other sites put what tracks a visitor.
pub(crate) fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// Sets an attribute of `<html>`. Any write costs a restyle, so an equal one is skipped.
pub(crate) fn dress(name: &str, value: &str) {
    if document_element().get_attribute(name).as_deref() != Some(value) {
        _ = document_element().set_attribute(name, value);
    }
}

pub(crate) fn scroll() -> u32 {
    window().scroll_y().unwrap_or(0.0) as u32
}

pub(crate) fn scroll_to(top: u32) {
    window().scroll_to_with_x_and_y(0.0, top.into());
}

pub(crate) fn can_scroll() -> bool {
    document_element().scroll_height() > document_element().client_height()
}

/// Adds the styles of the screens that are later downloads, and says whether they came.
pub(crate) async fn load_styles() -> bool {
    let add = || {
        let link = document().create_element("link").ok()?;
        link.set_attribute("rel", "stylesheet")
            .and(link.set_attribute("href", &download_address("styles")))
            .ok()?;
        document().head()?.append_child(&link).ok().map(|_| link)
    };
    let Some(link) = document().query_selector("link[rel=stylesheet]").ok().flatten().or_else(add)
    else {
        return false;
    };
    if !link.has_attribute("data-loaded") {
        let (sender, mut ends) = futures_channel::mpsc::unbounded();
        for name in ["load", "error"] {
            let (sender, link) = (sender.clone(), link.clone());
            // The element notes what happened, in case nobody is waiting any more.
            EventListener::once(&link.clone(), name, move |_| {
                if name == "load" {
                    _ = link.set_attribute("data-loaded", "")
                } else {
                    link.remove()
                }
                _ = sender.unbounded_send(());
            })
            .forget();
        }
        ends.next().await;
    }
    link.has_attribute("data-loaded")
}
