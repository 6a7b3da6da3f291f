//! The book, the path and the openings find their words by ids, which the compiler cannot check.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Message, Pattern, PatternElement};
use kibitz_course::{Book, Path};
use kibitz_game::Termination;
use kibitz_rules::Ending;
use kibitz_table::Notice;
use kibitz_text::{book, openings, path};
use strum::VariantArray;

use crate::{catalog, english};

fn read_book() -> Book {
    serde_json::from_str(include_str!("../../../../assets/learn.json")).unwrap()
}

fn ids_in(name: &str) -> Vec<String> {
    let file = english().into_iter().find(|file| file.name() == name).unwrap();
    let mut ids: Vec<_> = file.messages.into_iter().map(|message| message.id.name).collect();
    ids.sort();
    ids
}

/// Natively, asking for a message that is missing panics.
#[test]
fn each_part_of_the_book_has_its_own_words_and_none_are_left_over() {
    let mut ids = Vec::new();
    for page in read_book().pages {
        _ = (book::page_title(&page), book::page_lead(&page));
        for passage in &page.passages {
            _ = (book::head(passage), book::text(passage));
            ids.push(format!("passage-{}", passage.id));
        }
        for board in &page.boards {
            assert!(page.boards.len() == 1 || !book::diagram_name(board).is_empty(), "{board:?}");
            ids.push(format!("diagram-{}", board.id));
        }
        ids.push(format!("lesson-{}", page.id));
        ids.extend(page.chapter.map(|id| format!("chapter-{id}")));
    }
    ids.sort();
    assert_eq!(ids_in("lessons"), ids);
}

#[test]
fn each_stage_has_its_own_words_and_none_are_left_over() {
    let Path { stages } =
        serde_json::from_str(include_str!("../../../../assets/path.json")).unwrap();
    assert!(stages.iter().all(|stage| path::title(stage) != path::task(stage)));
    let mut ids: Vec<_> = stages.iter().map(|stage| format!("stage-{}", stage.id)).collect();
    ids.extend(stages.iter().flat_map(|it| &it.chapter).map(|id| format!("path-chapter-{id}")));
    ids.sort();
    assert_eq!(ids_in("stages"), ids);
}

#[test]
fn each_opening_has_its_name_and_none_are_left_over() {
    let names: BTreeSet<_> = kibitz_review::opening_lines().map(|(it, _)| it.name).collect();
    let ids: BTreeSet<_> = names.iter().map(|name| openings::id(name)).collect();
    assert_eq!(ids_in("openings"), Vec::from_iter(ids));
    assert!(names.iter().all(|&name| openings::name(name) == name));
}

/// A refusal cannot be added without its message, whose id is its code.
#[test]
fn every_refusal_warning_and_ending_has_exactly_one_rule_in_the_book() {
    let (book, refusals) = (read_book(), ids_in("refusals"));
    let refusals = refusals.iter().map(|id| id.trim_start_matches("refusals-"));
    let looming = [Ending::Repetition, Ending::FiftyMoves, Ending::MoveLimit];
    let codes = (refusals.filter(|&code| code != "in-hand").chain(["en-passant"]))
        .chain(looming.map(|ending| Notice::Looming(ending).code()))
        .chain(Termination::VARIANTS.iter().map(|how| how.into_str()));
    for code in codes {
        let passages = book.pages.iter().flat_map(|page| &page.passages);
        assert_eq!(passages.filter(|passage| passage.explains(code)).count(), 1, "{code}");
    }
}

fn plain_texts(message: &Message<String>) -> impl Iterator<Item = &str> {
    catalog::patterns(message).filter_map(|Pattern { elements }| match &elements[..] {
        [PatternElement::TextElement { value }] => Some(value.as_str()),
        _ => None,
    })
}

#[test]
fn in_every_language_each_control_that_the_book_names_is_in_the_app() {
    for folder in catalog::children("../../locales".as_ref()) {
        let (lessons, app): (Vec<_>, Vec<_>) =
            catalog::read(folder).into_iter().partition(|file| file.name() == "lessons");
        let labels: Vec<_> = app.iter().flat_map(|it| &it.messages).flat_map(plain_texts).collect();
        let prose = lessons[0].messages.iter().flat_map(plain_texts);
        for name in prose.flat_map(|text| text.split('*').skip(1).step_by(2)) {
            assert!(labels.contains(&name), "{name}");
        }
    }
}
