//! Whatever points into the book finds what it names. `kibitz-text` tests its words.

use kibitz_course::Book;

use crate::support::{SOURCE, all, page, pages, text};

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
