use kibitz_game::{GameId, Seat};
use kibitz_library::{Library, Query, StorageError, Unreadable};
use kibitz_rules::Color;
use pollster::block_on;

use crate::{Disk, game, save};

/// Two tabs at the same game.
fn two_tabs(pgn: &str) -> (Disk, Library<Disk>, Library<Disk>) {
    let disk = Disk::default();
    let (one, two) = (disk.tab(), disk.tab());
    save(&one, game(1, pgn)).unwrap();
    two.put_on_table(&block_on(two.last_game()).unwrap().unwrap().1.unwrap(), true);
    (disk, one, two)
}

#[test]
fn a_game_is_listed_from_its_first_move_and_a_blank_one_is_not_kept() {
    let disk = Disk::default();
    let tab = disk.tab();
    save(&tab, game(1, "[Event \"?\"] *")).unwrap();
    assert_eq!(
        (disk.moves().len(), block_on(disk.tab().last_game()).unwrap().unwrap().0),
        (0, GameId(1))
    );
    save(&tab, game(2, "e4")).unwrap();
    assert_eq!((disk.moves(), block_on(tab.game(GameId(1)))), (vec!["e4".into()], Ok(None)));
}

#[test]
fn a_tab_follows_the_other_and_never_writes_an_older_state_back() {
    let (disk, one, two) = two_tabs("e4");
    save(&one, game(1, "e4 e5")).unwrap();
    assert!(save(&two, game(1, "e4")).unwrap().is_stale);
    assert_eq!(block_on(two.news()), Ok(Some(Some(game(1, "e4 e5")))));
    assert_eq!(block_on(two.news()), Ok(None));
    save(&two, game(1, "e4 e5 Nf3")).unwrap();
    assert_eq!(disk.moves(), ["e4 e5 Nf3"]);
}

#[test]
fn two_tabs_that_go_different_ways_keep_both_games() {
    let (disk, one, two) = two_tabs("e4");
    save(&one, game(1, "e4 e5")).unwrap();
    let fork = save(&two, game(1, "e4 c5")).unwrap().forks[0];
    assert_eq!(save(&two, game(fork.to.0, "e4 c5 Nf3")).unwrap().forks, []);
    assert_eq!(disk.moves(), ["e4 c5 Nf3", "e4 e5"]);
}

#[test]
fn a_move_keeps_the_note_and_the_name_that_another_tab_added() {
    let (disk, one, two) = two_tabs("e4");
    let mut noted = game(1, "e4 {Best by test}");
    noted.seats[Color::White] = Seat::Name("Ann".into());
    save(&one, noted.clone()).unwrap();
    save(&two, game(1, "e4 e5")).unwrap();
    save(&two, game(1, "e4 e5 Nf3")).unwrap();
    assert_eq!(
        (disk.game(1).tree(), &disk.game(1).seats),
        (game(1, "e4 {Best by test} e5 Nf3").tree(), &noted.seats)
    );
}

#[test]
fn a_deleted_game_is_not_written_back_by_a_tab_that_still_shows_it() {
    let (disk, one, two) = two_tabs("e4");
    block_on(one.delete(&[GameId(1)], 0)).unwrap();
    save(&two, game(1, "e4")).unwrap();
    assert_eq!((disk.moves().len(), block_on(two.news())), (0, Ok(Some(None))));
}

#[test]
fn what_cannot_be_written_is_held_and_listed_until_there_is_room() {
    let (disk, tab, _) = two_tabs("e4");
    disk.commits_left.set(Some(0));
    assert_eq!(save(&tab, game(1, "e4 e5")), Err(StorageError::Full));
    assert_eq!(save(&tab, game(2, "d4")), Err(StorageError::Full));
    let listing = block_on(tab.list(&Query::default(), 9)).unwrap();
    assert_eq!((listing.total, listing.cards.len(), disk.moves().len()), (2, 2, 1));
    disk.commits_left.set(None);
    block_on(tab.flush()).unwrap();
    assert_eq!((tab.has_unsaved(), disk.moves()), (false, vec!["d4".into(), "e4 e5".into()]));
}

#[test]
fn what_a_closing_page_left_unsaved_is_saved_by_the_next() {
    let (disk, closing, _) = two_tabs("e4");
    closing.hand_in(game(1, "e4 e5"));
    let note = closing.note_unsaved().unwrap();
    for _ in 0..2 {
        let next = disk.tab();
        next.rescue(&note);
        block_on(next.flush()).unwrap();
        assert_eq!(disk.moves(), ["e4 e5"]);
    }
}

#[test]
fn an_unreadable_record_is_never_written_over() {
    for (record, why) in
        [("{", Unreadable::Damaged), (r#"{"version":3,"value":[]}"#, Unreadable::Newer)]
    {
        let (disk, tab, _) = two_tabs("e4");
        disk.memory.0.borrow_mut().insert(format!("game/{}", GameId(1)), record.into());
        assert_eq!(block_on(tab.game(GameId(1))), Ok(Some(Err(why))));
        assert!(save(&tab, game(1, "e4 e5")).unwrap().forks[0].was_unreadable);
        assert_eq!(block_on(tab.record(GameId(1))), Ok(Some(record.into())));
    }
}
