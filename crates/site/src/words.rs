//! The messages of `locales/`: those that the app fetches, and those that are in the page itself.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{Entry, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

use crate::files::Files;

/// The messages that are needed before the app runs.
const OWN: &str = "en/page.ftl";

/// Without its comments.
fn parse<'a>(locales: &'a Files, path: &str) -> Result<Resource<&'a str>> {
    parser::parse_runtime(locales.text(path)?)
        .map_err(|(_, errors)| anyhow!("{path}: {}", errors[0]))
}

/// `LANGUAGE/AREA.txt` for each file or folder of a language. Hosts would not compress a `.ftl`.
pub(crate) fn areas(locales: &Files) -> Result<Files> {
    let mut areas = BTreeMap::<String, String>::new();
    for (path, _) in locales.iter().filter(|(path, _)| path.ends_with(".ftl") && *path != OWN) {
        let area: Vec<&str> = path.trim_end_matches(".ftl").split('/').take(2).collect();
        *areas.entry(area.join("/")).or_default() += &serializer::serialize(&parse(locales, path)?);
    }
    let mut files = Files::default();
    areas.into_iter().for_each(|(area, source)| files.insert(&format!("{area}.txt"), source));
    Ok(files)
}

/// Puts each of the page's own messages where the HTML or JSON has `{ its-id }`.
pub(crate) fn fill<const N: usize>(templates: [&str; N], locales: &Files) -> Result<[String; N]> {
    let mut texts = templates.map(String::from);
    for entry in parse(locales, OWN)?.body {
        let Entry::Message(message) = entry else { continue };
        let place = format!("{{ {} }}", message.id.name);
        let words =
            message.value.and_then(plain).with_context(|| format!("{place} is not plain"))?;
        ensure!(texts.iter().any(|text| text.contains(&place)), "{place} is not used");
        texts = texts.map(|text| text.replace(&place, words));
    }
    if let Some((_, rest)) = texts.iter().find_map(|text| text.split_once("{ page-")) {
        bail!("page-{} is missing", rest.split(' ').next().unwrap_or_default());
    }
    Ok(texts)
}

/// Its text, if that needs no formatting and no escaping.
fn plain(pattern: Pattern<&str>) -> Option<&str> {
    let [PatternElement::TextElement { value }] = pattern.elements[..] else { return None };
    (!value.contains(['<', '&', '"', '\\'])).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_one_download_without_comments() {
        let locales = [("en/play/a.ftl", "# Why.\na = A"), ("en/play/b.ftl", "b = B"), (OWN, "")];
        let areas = areas(&Files::from(locales)).unwrap();
        assert_eq!(areas.iter().collect::<Vec<_>>(), [("en/play.txt", &b"a = A\nb = B\n"[..])]);
    }

    #[test]
    fn the_page_and_its_messages_must_match() {
        let filled = |page, source| {
            fill([page], &Files::from([(OWN, source)])).map_or_else(|it| it.to_string(), |[it]| it)
        };
        assert_eq!(filled("<p>{ page-a }", "page-a = A"), "<p>A");
        assert_eq!(filled("<p>", "page-a = A"), "{ page-a } is not used");
        assert_eq!(filled("<p>{ page-a }", ""), "page-a is missing");
        assert_eq!(filled("<p>{ page-a }", "page-a = <b>"), "{ page-a } is not plain");
    }
}
