//! Fetches the player's messages.

use std::cell::RefCell;

use gloo_utils::{document_element, window};
use kibitz_text::{Area, LanguageHost};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::intl::{date, list, number, plural};
use super::page;

#[wasm_bindgen]
extern "C" {
    /// The loader fetches [`Area::Play`] beside the module, and leaves it here.
    #[wasm_bindgen(thread_local_v2, js_name = kibitzMessages)]
    static FIRST_MESSAGES: String;
}

thread_local! {
    static LOADED: RefCell<Vec<Area>> = RefCell::new(vec![Area::Play]);
}

/// The language of the page, such as `en`.
pub(super) fn tag() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

pub(crate) fn start() {
    start_with(FIRST_MESSAGES.with(String::clone));
}

/// Tests have no loader, and need only the commonest words.
#[cfg(test)]
pub(crate) fn start_for_tests() {
    start_with(include_str!("../../locales/en/play/words.ftl").into());
    kibitz_text::add(include_str!("../../locales/en/play/labels.ftl").into());
}

fn start_with(messages: String) {
    let report = |id: &str| web_sys::console::error_2(&"Bad message:".into(), &id.into());
    kibitz_text::start(LanguageHost { plural, number, list, date, report });
    kibitz_text::add(messages);
}

/// Fetches, all at once, those of the areas that are not loaded yet.
pub(crate) async fn load(areas: &[Area]) -> Result<(), JsValue> {
    let folder = page::download_address("words") + &tag();
    let wanted = areas.iter().filter(|area| !LOADED.with_borrow(|it| it.contains(area)));
    let fetch = |area: Area| window().fetch_with_str(&format!("{folder}/{}.txt", area.name()));
    for (area, reply) in wanted.map(|&it| (it, JsFuture::from(fetch(it)))).collect::<Vec<_>>() {
        let reply: Response = reply.await?.unchecked_into();
        if !reply.ok() {
            return Err(reply.into());
        }
        kibitz_text::add(JsFuture::from(reply.text()?).await?.as_string().unwrap_or_default());
        LOADED.with_borrow_mut(|loaded| loaded.push(area));
    }
    Ok(())
}
