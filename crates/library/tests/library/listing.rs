use kibitz_game::{GameId, Level, Origin, Seat};
use kibitz_library::{Query, Standing};
use kibitz_rules::Color;
use pollster::block_on;

use crate::{Disk, arrival, game, person, save};

fn ids(disk: &Disk, query: &Query) -> Vec<u64> {
    block_on(disk.tab().list(query, 9)).unwrap().cards.iter().map(|card| card.id.0).collect()
}

fn search(words: &str) -> Query {
    Query {
        search: words.into(),
        cpu_names: vec![(Level::FIRST, "Pip".into())],
        ..Query::default()
    }
}

pub(crate) fn filled(games: u64) -> Disk {
    let disk = Disk::default();
    for first in (1..=games).step_by(100) {
        disk.admit(
            (first..=games.min(first + 99))
                .map(|id| arrival(id, &format!("[Round \"{id}\"] e4 e5 1-0")))
                .collect(),
            None,
        );
    }
    disk
}

#[test]
fn games_are_found_by_name_opening_event_person_result_and_origin() {
    let disk = Disk::default();
    let first =
        arrival(1, r#"[White "Zoë O'Neil"] [Black "annie_99"] [Event "Club night"] e4 c5 0-1"#);
    disk.admit(vec![first, arrival(2, r#"[White "Ann"] d4 d5 0-1"#)], None);
    let mut played = game(3, "e4");
    played.seats[Color::Black] = Seat::Cpu(Level::FIRST);
    disk.add(played);
    for (words, found) in [
        ("ZOË", &[1][..]),
        ("zoe", &[1]),
        ("o’neil club", &[1]),
        ("sicil", &[1]),
        ("ann", &[2, 1]),
        ("pip", &[3]),
        ("seats", &[]),
    ] {
        assert_eq!(ids(&disk, &search(words)), found, "{words}");
    }
    let ann = person(9, "Ann").changed(1, |it| it.claim("Annie_99"));
    let hers = |standing| Query { person: Some(ann.clone()), standing, ..Query::default() };
    assert_eq!(
        [None, Some(Standing::Won), Some(Standing::Lost)].map(|it| ids(&disk, &hers(it))),
        [vec![2, 1], vec![1], vec![2]]
    );
    assert_eq!(ids(&disk, &Query { origin: Some(Origin::Played), ..Query::default() }), [3]);
}

#[test]
fn a_game_is_found_and_listed_under_the_name_that_its_player_has_now() {
    let (disk, mut played, ann) = (Disk::default(), game(1, "e4"), person(7, "Ann"));
    played.seats[Color::White] = ann.seat();
    disk.add(played);
    disk.add_person(&ann.changed(2, |it| it.rename("José")));
    let listing =
        block_on(disk.tab().list(&Query { people: disk.household().people, ..search("jose") }, 9))
            .unwrap();
    assert_eq!(listing.cards[0].summary.as_ref().unwrap().seats[Color::White].name(), Some("José"));
}

#[test]
fn a_game_by_link_that_waits_comes_first_however_old() {
    let (disk, mut waiting) = (Disk::default(), game(1, "e4"));
    waiting.seats[Color::White] = Seat::Away("Bo".into());
    disk.add(waiting);
    disk.add(game(2, "d4"));
    assert_eq!(disk.ids(), [1, 2]);
}

#[test]
fn the_latest_games_are_the_last_played_and_not_the_last_added() {
    let disk = Disk::default();
    let dated = |(id, year): (u64, u64)| {
        arrival(id, &format!("[White \"Ann\"] [Date \"{year}.01.02\"] e4 e5 1-0"))
    };
    disk.admit([(1, 2025), (2, 2026), (3, 1999), (4, 2001)].map(dated).to_vec(), None);
    let latest = block_on(disk.tab().latest_of(&person(7, "Ann"), 2)).unwrap();
    assert_eq!(latest.iter().map(|card| card.id).collect::<Vec<_>>(), [GameId(2), GameId(1)]);
}

#[test]
fn the_work_of_starting_moving_listing_and_adding_does_not_grow_with_the_library() {
    let [few, many] = [200, 1500].map(|games| {
        let disk = filled(games);
        disk.traffic.set(0);
        disk.household();
        save(&disk.tab(), None, game(90_000, "d4")).unwrap();
        assert_eq!(
            block_on(disk.tab().list(&Query::default(), 20)).unwrap().total as u64,
            games + 1
        );
        disk.admit(vec![arrival(90_001, "c4")], None);
        disk.traffic.get()
    });
    assert!(many < few + few / 20, "{many} bytes against {few}");
}
