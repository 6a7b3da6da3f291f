use kibitz_game::{Game, GameId, PersonId, Seat};
use kibitz_library::{Change, OpenError, Query, StorageError, Unreadable};
use kibitz_profile::{Settings, Theme};
use kibitz_rules::Color;
use pollster::block_on;

use crate::{Disk, act, game, person, save};

/// A stored game, and the state of it that two tabs start from.
fn shared(pgn: &str) -> (Disk, impl Fn() -> Option<Game>) {
    let (disk, base) = (Disk::default(), game(1, pgn));
    disk.add(base.clone());
    (disk, move || Some(base.clone()))
}

#[test]
fn a_game_is_listed_from_its_first_move_and_a_blank_one_is_not_kept() {
    let (disk, _) = shared("[Event \"?\"] *");
    assert_eq!((disk.ids(), disk.household().table), (vec![], Some(GameId(1))));
    disk.add(game(2, "e4"));
    assert_eq!(
        (disk.ids(), block_on(disk.tab().open(GameId(1)))),
        (vec![2], Err(OpenError::Missing))
    );
}

#[test]
fn a_tab_never_writes_an_older_state_back() {
    let (disk, base) = shared("e4");
    save(&disk.tab(), base(), game(1, "e4 e5")).unwrap();
    assert!(save(&disk.tab(), base(), game(1, "e4")).unwrap().has_news);
    assert_eq!(disk.moves(), ["e4 e5"]);
}

#[test]
fn two_tabs_that_go_different_ways_keep_both_games() {
    let (disk, base) = shared("e4");
    save(&disk.tab(), base(), game(1, "e4 e5")).unwrap();
    let id = save(&disk.tab(), base(), game(1, "e4 c5")).unwrap().forks[0].to.0;
    assert_eq!(
        save(&disk.tab(), Some(game(id, "e4 c5")), game(id, "e4 c5 Nf3")).unwrap().forks,
        []
    );
    assert_eq!(disk.moves(), ["e4 c5 Nf3", "e4 e5"]);
}

#[test]
fn a_move_keeps_the_variation_the_note_and_the_name_that_another_tab_added() {
    let (disk, base) = shared("e4");
    let mut noted = game(1, "e4 {Best by test} (c4)");
    noted.seats[Color::White] = Seat::Name("Ann".into());
    save(&disk.tab(), base(), noted.clone()).unwrap();
    save(&disk.tab(), base(), game(1, "e4 (d4) e5")).unwrap();
    assert_eq!(disk.game(1).seats, noted.seats);
    assert_eq!(disk.game(1).tree(), game(1, "e4 {Best by test} (c4) (d4) e5").tree());
}

#[test]
fn settings_from_two_tabs_are_both_kept() {
    let disk = Disk::default();
    for after in [
        Settings { theme: Theme::Dark, ..Settings::default() },
        Settings { sound: false, ..Settings::default() },
    ] {
        disk.apply(Change::Settings {
            before: Box::default(),
            after: Box::new(after),
            at: Some(1),
        });
    }
    assert_eq!(
        disk.household().settings,
        Settings { theme: Theme::Dark, sound: false, ..Settings::default() }
    );
}

#[test]
fn a_deleted_game_is_not_written_back_by_a_tab_that_still_shows_it() {
    let (disk, base) = shared("e4");
    disk.apply(Change::Delete(vec![GameId(1)], act(1)));
    save(&disk.tab(), base(), game(1, "e4")).unwrap();
    assert_eq!(disk.ids().len(), 0);
}

#[test]
fn what_cannot_be_written_is_held_and_listed_until_there_is_room() {
    let (disk, base) = shared("e4");
    let tab = disk.tab();
    disk.commits_left.set(Some(0));
    assert_eq!(save(&tab, base(), game(1, "e4 e5")), Err(StorageError::Full));
    assert_eq!(save(&tab, None, game(2, "d4")), Err(StorageError::Full));
    let listing = block_on(tab.list(&Query::default(), 9)).unwrap();
    assert_eq!((listing.total, listing.cards.len(), disk.moves().len()), (2, 2, 1));
    disk.commits_left.set(None);
    block_on(tab.flush()).unwrap();
    assert_eq!((tab.has_unsaved(), disk.moves()), (false, vec!["d4".into(), "e4 e5".into()]));
}

#[test]
fn what_a_closing_page_left_unsaved_is_saved_by_the_next() {
    let (disk, base) = shared("e4");
    let closing = disk.tab();
    closing.queue(Change::Game { base: base().map(Into::into), game: game(1, "e4 e5").into() });
    let note = closing.unsaved_note().unwrap();
    for _ in 0..2 {
        let next = disk.tab();
        assert!(next.rescue(&note));
        block_on(next.flush()).unwrap();
        assert_eq!(disk.moves(), ["e4 e5"]);
    }
}

const UNREADABLE: [(&str, Unreadable); 2] =
    [("{", Unreadable::Damaged), (r#"{"version":4,"value":[]}"#, Unreadable::Newer)];

#[test]
fn an_unreadable_game_is_never_written_over_and_hides_no_other() {
    for (record, why) in UNREADABLE {
        let (disk, base) = shared("e4");
        disk.add(game(2, "d4"));
        disk.spoil(&GameId(1).to_string(), record);
        assert_eq!(block_on(disk.tab().open(GameId(1))), Err(OpenError::Unreadable(why)));
        assert!(save(&disk.tab(), base(), game(1, "e4 e5")).unwrap().forks[0].was_unreadable);
        assert_eq!(block_on(disk.tab().text_of(GameId(1))), Ok(Some(record.into())));
        assert_eq!(disk.moves(), ["e4 e5", "d4", "?"]);
    }
}

#[test]
fn an_unreadable_person_is_never_written_over() {
    for (record, _) in UNREADABLE {
        let (disk, key) = (Disk::default(), format!("person/{}", PersonId(7)));
        disk.add_person(&person(7, "Ann"));
        disk.spoil(&key, record);
        assert_eq!(disk.household().unreadable, [PersonId(7)]);
        disk.add_person(&person(7, "").changed(2, |it| it.stars.award("rook/0", 1)));
        assert_eq!(disk.memory.0.borrow()[&key].text, record);
    }
}

#[test]
fn whatever_is_derived_is_rebuilt_from_the_games() {
    let (disk, _) = shared("e4");
    disk.add(game(2, "d4"));
    let whole = block_on(disk.tab().list(&Query::default(), 9));
    disk.spoil("head", "{");
    disk.memory.0.borrow_mut().values_mut().for_each(|record| record.summary = "}".into());
    assert_eq!(block_on(disk.tab().list(&Query::default(), 9)), whole);
    disk.add(game(3, "c4"));
    assert_eq!(disk.ids(), [3, 2, 1]);
}
