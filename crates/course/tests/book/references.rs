//! Whatever points into the book, or out of it, finds what it names.

use std::fs;
use std::path::Path;

use kibitz_course::Book;
use kibitz_exercise::PlayOut;
use kibitz_game::{Named, Termination};
use kibitz_rules::Ending;
use kibitz_table::Notice;
use strum::VariantArray;

use crate::support::{BOOK, SOURCE, all, page, pages, text};

/// Read from `Refusal::code` itself, so that a new refusal cannot be forgotten here.
fn refusal_codes() -> Vec<&'static str> {
    let arms = include_str!("../../../rules/src/refusal.rs").lines();
    let codes: Vec<_> =
        arms.filter_map(|arm| arm.split_once("=> \"")?.1.split('"').next()).collect();
    assert!(codes.len() >= 19);
    codes
}

#[test]
fn every_refusal_warning_and_ending_has_exactly_one_rule() {
    let looming = [Ending::Repetition, Ending::FiftyMoves, Ending::MoveLimit];
    let mut codes = refusal_codes();
    codes.push("en-passant");
    codes.extend(looming.map(|ending| Notice::Looming(ending).code()));
    codes.extend(Termination::ALL.iter().map(|how| how.name()));
    let mut explained: Vec<_> =
        all("passages").flat_map(|passage| text(passage, "explains").split_whitespace()).collect();
    codes.sort_unstable();
    explained.sort_unstable();
    assert_eq!(explained, codes);
}

#[test]
fn every_miss_and_every_ending_on_the_board_has_its_words() {
    let on_the_board = Termination::ALL.iter().take_while(|&&how| how != Termination::Agreement);
    let goals = PlayOut::VARIANTS.iter().map(Into::into).chain(["follow"]);
    for name in on_the_board.map(|how| how.name()).chain(goals) {
        assert!(!text(&BOOK["words"], name).is_empty(), "{name}");
    }
}

#[test]
fn every_page_has_its_own_id_and_every_cross_reference_is_one() {
    for entry in pages() {
        assert_eq!(page(text(entry, "id")), entry);
    }
    for see in all("passages").filter_map(|passage| passage["see"].as_str()) {
        assert_eq!(page(see)["id"], see);
    }
}

#[test]
fn the_book_reads_into_its_types_and_every_board_begins() {
    let book: Book = serde_json::from_str(SOURCE).unwrap();
    assert_eq!(book.chapters().map(|(_, pages)| pages.len()).sum::<usize>(), pages().len());
    assert!(book.pages.iter().flat_map(|page| &page.boards).all(|board| board.to_task().is_some()));
    assert_eq!(book.page_about("stalemate").unwrap().id, "stalemate");
}

fn read_all(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| read_all(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_control_that_the_book_names_is_in_the_app() {
    let labels = read_all(Path::new("../../src/text"));
    for name in SOURCE.split('*').skip(1).step_by(2) {
        assert!(labels.contains(&format!("\"{name}\"")), "{name}");
    }
}
