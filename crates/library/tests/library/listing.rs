use kibitz_game::{GameId, Level, Origin, Person, PersonId, Picture, Seat};
use kibitz_library::{Library, Query, Standing, Word};
use kibitz_rules::Color;
use pollster::block_on;

use crate::{Disk, arrival, game, save};

fn ids(tab: &Library<Disk>, query: &Query) -> Vec<u64> {
    block_on(tab.list(query, 9)).unwrap().cards.iter().map(|card| card.id.0).collect()
}

fn search(words: &str) -> Query {
    Query { words: Word::split(words, |level| format!("Pip {level}")), ..Query::default() }
}

fn filled(games: u64) -> Disk {
    let disk = Disk::default();
    let arrivals = (1..=games).map(|id| arrival(id, &format!("[Round \"{id}\"] e4 e5 1-0")));
    block_on(disk.tab().admit(arrivals.collect())).unwrap();
    disk
}

#[test]
fn games_are_found_by_name_opening_event_person_result_and_origin() {
    let disk = Disk::default();
    let tab = disk.tab();
    let first =
        arrival(1, r#"[White "Zoë O'Neil"] [Black "annie_99"] [Event "Club night"] e4 c5 0-1"#);
    block_on(tab.admit(vec![first, arrival(2, r#"[White "Ann"] d4 d5 0-1"#)])).unwrap();
    let mut played = game(3, "e4");
    played.seats[Color::Black] = Seat::Cpu(Level::FIRST);
    save(&tab, played).unwrap();
    for (words, found) in [
        ("ZOË", &[1][..]),
        ("o’neil club", &[1]),
        ("sicil", &[1]),
        ("ann", &[2, 1]),
        ("pip", &[3]),
        ("seats", &[]),
    ] {
        assert_eq!(ids(&tab, &search(words)), found, "{words}");
    }
    let ann = Person {
        aliases: vec!["Annie_99".into()],
        ..Person::new(PersonId(9), "Ann", Picture::Sun)
    };
    let hers = |standing| Query { person: Some(ann.clone()), standing, ..Query::default() };
    assert_eq!(
        [None, Some(Standing::Won), Some(Standing::Lost)].map(|it| ids(&tab, &hers(it))),
        [vec![2, 1], vec![1], vec![2]]
    );
    assert_eq!(ids(&tab, &Query { origin: Some(Origin::Played), ..Query::default() }), [3]);
}

#[test]
fn a_game_by_link_that_waits_comes_first_however_old() {
    let disk = Disk::default();
    let (tab, mut waiting) = (disk.tab(), game(1, "e4"));
    waiting.seats[Color::White] = Seat::Away("Bo".into());
    save(&tab, waiting).unwrap();
    save(&tab, game(2, "d4")).unwrap();
    assert_eq!(ids(&tab, &Query::default()), [1, 2]);
}

#[test]
fn the_work_of_starting_moving_listing_and_adding_does_not_grow_with_the_library() {
    let [few, many] = [200, 3000].map(|games| {
        let disk = filled(games);
        disk.traffic.set(0);
        let tab = disk.tab();
        block_on(tab.last_game()).unwrap();
        save(&tab, game(90_000, "d4")).unwrap();
        assert_eq!(block_on(tab.list(&Query::default(), 20)).unwrap().total as u64, games + 1);
        block_on(tab.admit(vec![arrival(90_001, "c4")])).unwrap();
        disk.traffic.get()
    });
    assert!(many < few + few / 20, "{many} bytes against {few}");
}

#[test]
fn deletions_are_undone_in_any_tab_latest_first_and_each_game_returns_to_its_place() {
    let disk = filled(4);
    let (one, two) = (disk.tab(), disk.tab());
    block_on(one.delete(&[GameId(3), GameId(1)], 0)).unwrap();
    block_on(one.delete(&[GameId(2)], 0)).unwrap();
    for after in [vec![4, 2], vec![4, 3, 2, 1]] {
        let change = block_on(two.last_change(0)).unwrap().unwrap();
        assert_eq!([&two, &one].map(|tab| block_on(tab.undo(change)).unwrap()), [change.games, 0]);
        assert_eq!(ids(&one, &Query::default()), after);
    }
}

#[test]
fn once_it_cannot_be_undone_a_deleted_game_takes_no_room() {
    let disk = filled(1);
    let tab = disk.tab();
    block_on(tab.delete(&[GameId(1)], 0)).unwrap();
    block_on(tab.forget_changes()).unwrap();
    assert!(disk.memory.0.borrow().values().all(|text| !text.contains("e2e4")));
}

#[test]
fn undoing_an_import_takes_out_only_what_it_added_and_nobody_has_touched() {
    let disk = filled(1);
    let tab = disk.tab();
    let arrivals = vec![arrival(5, "[Round \"1\"] e4 e5 1-0"), arrival(6, "d4"), arrival(7, "c4")];
    block_on(tab.note_import(&block_on(tab.admit(arrivals)).unwrap(), 0)).unwrap();
    block_on(
        tab.update(GameId(6), |game| game.annotate(|tree| tree.intro.comment = "Mine".into())),
    )
    .unwrap();
    assert_eq!(block_on(tab.undo(block_on(tab.last_change(0)).unwrap().unwrap())), Ok(1));
    assert_eq!(disk.moves(), ["d4", "e4 e5"]);
}
