//! English without a browser, for tests and measuring.

use crate::language::{self, LanguageHost};

pub(crate) fn start_in_english() {
    let host = LanguageHost {
        plural: |number| if number == 1.0 { "one" } else { "other" }.into(),
        list: |items| match items {
            [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
            _ => items.concat(),
        },
        number: |number, decimals| match decimals {
            0 => number.to_string(),
            _ => format!("{number:.decimals$}"),
        },
        date: |day| format!("{day:?}"),
        report: |id| panic!("the message {id} is missing or wrong"),
    };
    language::start(host);
    for source in include!(concat!(env!("OUT_DIR"), "/english.in")) {
        language::add(source.into());
    }
}
