//! Getting text out: files, the clipboard and the system's share sheet.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlAnchorElement, ShareData};

use super::features::{NAVIGATOR, Navigator};

/// What the system's share sheet takes a text for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shared {
    Address,
    Text,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Handed {
    Shared,
    /// The player closed the system's sheet.
    Withheld,
    Copied,
    /// Over plain `http://` there is neither a share sheet nor a clipboard.
    Failed,
}

pub(crate) fn can_share() -> bool {
    NAVIGATOR.with(Navigator::share).is_some()
}

pub(crate) async fn copy(text: &str) -> Handed {
    let Some(clipboard) = NAVIGATOR.with(Navigator::clipboard) else { return Handed::Failed };
    JsFuture::from(clipboard.write_text(text)).await.map_or(Handed::Failed, |_| Handed::Copied)
}

/// There is none if the browser or the player will not let the page read the clipboard.
pub(crate) async fn paste() -> Option<String> {
    JsFuture::from(NAVIGATOR.with(Navigator::clipboard)?.read_text()).await.ok()?.as_string()
}

/// Tries the share sheet, and then the clipboard.
pub(crate) async fn share(kind: Shared, text: &str) -> Handed {
    if can_share() {
        let data = ShareData::new();
        match kind {
            Shared::Address => data.set_url(text),
            Shared::Text => data.set_text(text),
        }
        match JsFuture::from(window().navigator().share_with_data(&data)).await {
            Ok(_) => return Handed::Shared,
            Err(error) => {
                // A second tap finds the first one's sheet still open.
                let name = error.dyn_ref().map(DomException::name).unwrap_or_default();
                if ["AbortError", "InvalidStateError"].contains(&name.as_str()) {
                    return Handed::Withheld;
                }
            }
        }
    }
    copy(text).await
}

pub(crate) fn download(name: &str, text: &str) {
    // With a text type, some phones would add `.txt` to the name.
    let address = ObjectUrl::from(Blob::new_with_options(text, Some("application/octet-stream")));
    let link =
        document().create_element("a").ok().and_then(|it| it.dyn_into::<HtmlAnchorElement>().ok());
    if let Some(link) = link {
        link.set_href(&address);
        link.set_download(name);
        link.click();
    }
    // Safari asks first, and only then reads the address.
    Timeout::new(60_000, move || drop(address)).forget();
}
