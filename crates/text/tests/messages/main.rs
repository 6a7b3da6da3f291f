//! Every language has the messages that the code asks for, and uses their arguments rightly.

#[path = "../../build/catalog.rs"]
mod catalog;
mod checker;
mod data;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use catalog::File;
use checker::faults;

fn english() -> Vec<File> {
    catalog::read("../../locales/en".into())
}

#[test]
fn every_language_has_every_message_and_uses_only_what_it_is_given() {
    let places = |files: &[File], root: &Path| -> Vec<_> {
        files.iter().map(|file| file.path.strip_prefix(root).unwrap().to_owned()).collect()
    };
    for folder in catalog::children(Path::new("../../locales")) {
        let language = catalog::read(folder.clone());
        assert_eq!(places(&language, &folder), places(&english(), Path::new("../../locales/en")));
        assert_eq!(faults(&english(), &language), [""; 0], "{folder:?}");
    }
}

#[test]
fn a_faulty_translation_is_told_what_is_wrong() {
    let file = |source: &str| [catalog::parse("a.ftl".into(), source.into())];
    let english = file("# $by: Placed, $to: Square\na-b = { $to }");
    for (translation, fault) in [
        ("", "a-b: a-b is missing"),
        ("a-b = B\na-c = C", "a-c is not used"),
        ("a-b = { a-c }\na-c = { $from }", "a-b: $from is not given"),
        ("a-b = { PIECE($by-square) }", "a-b: PIECE does not take a Square"),
        ("a-b = { GENDER($by) ->\n *[male] B\n }", "a-b: piece-pawn.gender is missing"),
    ] {
        assert_eq!(faults(&english, &file(translation)), [fault]);
    }
}

/// The compiler finds a message that is missing, but not a public function that nobody calls.
#[test]
fn the_code_asks_for_every_message() {
    let sources = ["../../src", "src"].into_iter().flat_map(|it| catalog::files_in(it.into()));
    let sources: Vec<String> = sources.map(|path| fs::read_to_string(path).unwrap()).collect();
    let mut unused = Vec::new();
    // `kibitz-site` checks that the page's own are used.
    for file in english().iter().filter(|file| file.name() != "page") {
        let declaration = format!("\"{}\");", file.name());
        let mut paths = BTreeSet::new();
        for source in &sources {
            let source = match source.contains(&declaration) {
                true => source.replace("say::", &format!("{}::", file.name())),
                false => source.clone(),
            };
            let words = source.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it));
            paths.extend(words.map(String::from));
        }
        let names = file.functions().map(|(name, _)| format!("{}::{name}", file.name()));
        unused.extend(names.filter(|name| !paths.iter().any(|path| path.ends_with(name))));
    }
    assert_eq!(unused, [""; 0]);
}
