//! Plurals, lists, numbers and dates, as the player's language writes them.

use js_sys::{Date, JSON};
use kibitz_game::Day;
use kibitz_text::words;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: Vec<String>) -> String;

    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: f64) -> String;

    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;
}

// A formatter is slow to make, so those that play needs are made once.
thread_local! {
    static PLURAL: PluralRules = PluralRules::new(words::locale());
static LIST: ListFormat = ListFormat::new(words::locale());
    static NUMBER: NumberFormat = number_format(0);
}

fn options(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

/// Ratings and move numbers are written with no mark between thousands.
fn number_format(decimals: usize) -> NumberFormat {
    let json = format!(r#"{{"useGrouping":false,"minimumFractionDigits":{decimals}}}"#);
    NumberFormat::new(words::locale(), &options(&json))
}

pub(super) fn plural(number: f64) -> String {
    PLURAL.with(|rules| rules.select(number))
}

pub(super) fn list(items: &[String]) -> String {
    LIST.with(|list| list.format(items.to_vec()))
}

pub(super) fn number(number: f64, decimals: usize) -> String {
    match decimals {
        0 => NUMBER.with(|usual| usual.format(number)),
        _ => number_format(decimals).format(number),
    }
}

/// With as much of the date as is known.
pub(super) fn date(Day { year, month, day }: Day) -> String {
    let parts = match (month, day) {
        (None, _) => r#"{"year":"numeric"}"#,
        (_, None) => r#"{"year":"numeric","month":"short"}"#,
        _ => r#"{"year":"numeric","month":"short","day":"numeric"}"#,
    };
    let [month, day] = [month, day].map(|it| i32::from(it.unwrap_or(1)));
    let date = Date::new_with_year_month_day(year.into(), month - 1, day);
    date.to_locale_date_string(words::locale(), &options(parts)).into()
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn english_is_written_in_the_british_way_and_a_date_shows_as_much_as_is_known() {
        crate::platform::language::start_for_tests();
        let dates = ["2024.03.05", "2024-12-??", "1997.??.??"].map(|it| Day::read(it).map(date));
        assert_eq!(dates.map(Option::unwrap), ["5 Mar 2024", "Dec 2024", "1997"]);
        assert_eq!([0.0, 1.0].map(plural), ["other", "one"]);
        assert_eq!(list(&["a", "b", "c"].map(String::from)), "a, b and c");
        assert_eq!([number(1200.0, 0), number(2.5, 0), number(1.0, 1)], ["1200", "2.5", "1.0"]);
    }
}
