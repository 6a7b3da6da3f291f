//! The one language that is in use, and those of its messages that have been loaded.

use std::cell::{Cell, OnceCell, RefCell};

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser::parse_runtime;
use kibitz_game::Day;

use crate::arguments::Argument;
use crate::resolver::resolve;

/// What the page has `Intl` and the console do.
#[derive(Clone, Copy)]
pub struct LanguageHost {
    /// A number's plural category, such as `one` or `few`.
    pub plural: fn(f64) -> String,
    /// With at least so many decimal places.
    pub number: fn(f64, usize) -> String,
    pub list: fn(&[String]) -> String,
    pub date: fn(Day) -> String,
    /// Told the id of a message that is not loaded, or cannot be formatted.
    pub report: fn(&str),
}

/// A message's value, or one of its attributes.
pub(crate) struct Message {
    /// `message` or `message.attribute`.
    id: String,
    pub(crate) pattern: Pattern<&'static str>,
    /// Its text, if it has no arguments and has been asked for.
    fixed: OnceCell<Option<String>>,
}

thread_local! {
    static HOST: Cell<Option<LanguageHost>> = const { Cell::new(None) };
    /// Sorted by id. They last as long as the page, so that a label can be a `&'static str`.
    static MESSAGES: RefCell<Vec<&'static Message>> = const { RefCell::new(Vec::new()) };
}

/// Begins a language, which has no messages until they are [added](add).
pub fn start(host: LanguageHost) {
    HOST.set(Some(host));
    MESSAGES.take();
}

/// Takes in the Fluent source of an [`Area`](crate::Area).
pub fn add(source: String) {
    let resource = parse_runtime(&*source.leak()).unwrap_or_else(|(readable, _)| readable);
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        if let Some(value) = message.value {
            insert(message.id.name.into(), value);
        }
        for attribute in message.attributes {
            insert([message.id.name, ".", attribute.id.name].concat(), attribute.value);
        }
    }
}

fn insert(id: String, pattern: Pattern<&'static str>) {
    let (Ok(place) | Err(place)) = place_of(&id);
    let message = Box::leak(Box::new(Message { id, pattern, fixed: OnceCell::new() }));
    MESSAGES.with_borrow_mut(|messages| messages.insert(place, message));
}

fn place_of(id: &str) -> Result<usize, usize> {
    MESSAGES.with_borrow(|messages| messages.binary_search_by_key(&id, |it| &it.id))
}

pub(crate) fn message(id: &str) -> Option<&'static Message> {
    #[cfg(not(target_arch = "wasm32"))]
    host();
    place_of(id).ok().map(|place| MESSAGES.with_borrow(|messages| messages[place]))
}

pub(crate) fn host() -> LanguageHost {
    #[cfg(not(target_arch = "wasm32"))]
    if HOST.get().is_none() {
        crate::native::start_in_english();
    }
    HOST.get().expect("a language was started")
}

/// A message without arguments, if there is one.
pub(crate) fn find(id: &str) -> Option<&'static str> {
    let Message { pattern, fixed, .. } = message(id)?;
    fixed.get_or_init(|| resolve(pattern, &[])).as_deref()
}

pub(crate) fn fixed(id: &str) -> &'static str {
    find(id).unwrap_or_else(|| missing(id))
}

pub(crate) fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let text = message(id).and_then(|it| resolve(&it.pattern, arguments));
    text.unwrap_or_else(|| missing(id).into())
}

fn missing(id: &str) -> &'static str {
    (host().report)(id);
    "…"
}
