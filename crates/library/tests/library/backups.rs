use fastrand::Rng;
use kibitz_game::{GameId, PersonId};
use kibitz_library::ImportOutcome::{Added, Known, Updated};
use kibitz_library::{Change, Review, export};
use kibitz_profile::Membership;
use kibitz_rules::Color;
use pollster::block_on;

use crate::exchange::reviewed_fools_mate;
use crate::random_games::random_game;
use crate::{Disk, WORDING, act, arrival, game, person};

#[test]
fn any_tree_survives_a_save_its_pgn_and_a_backup() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..100 {
        let (game, here, there) = (random_game(&mut rng), Disk::default(), Disk::default());
        here.add(game.clone());
        assert_eq!(here.game(game.id.0), game);
        let imported = arrival(0, &export(&game, None, &WORDING).export()).game;
        assert_eq!((imported.tree(), imported.outcome()), (game.tree(), game.outcome()));
        there.restore(&here.back_up(), act(1));
        assert_eq!(there.game(game.id.0), game);
    }
}

#[test]
fn the_deepest_variations_and_any_number_of_tags_can_be_stored() {
    let tags: String = (0..60).map(|number| format!("[Tag{number} \"x\"]\n")).collect();
    let (disk, deep) = (
        Disk::default(),
        game(1, &format!("{tags}[White \"Ann\"] e4 {}{}", "(d4 ".repeat(100), ")".repeat(100))),
    );
    disk.add(deep.clone());
    assert_eq!((deep.tags.len(), deep.seats[Color::White].name()), (61, Some("Ann")));
    assert_eq!(disk.game(1), deep);
}

#[test]
fn a_mutated_backup_still_gives_games_that_can_be_read() {
    let (mut rng, here) = (Rng::with_seed(4), Disk::default());
    here.add(random_game(&mut rng));
    let backup = here.back_up();
    for _ in 0..300 {
        let (mut bytes, there) = (backup.clone().into_bytes(), Disk::default());
        for _ in 0..3 {
            let at = rng.usize(1..bytes.len().min(2500));
            bytes[at] = *rng.choice(b"09 =,:x\"").unwrap();
        }
        there.restore(&String::from_utf8_lossy(&bytes), act(1));
        assert!(!there.moves().contains(&"?".into()));
    }
}

#[test]
fn restoring_adds_only_what_the_library_lacks() {
    let (here, there) = (Disk::default(), Disk::default());
    for (id, moves) in [(1, "e4 e5"), (2, "d4 d5 c4"), (3, "c4"), (4, "Nf3 d5")] {
        here.add(game(id, moves));
    }
    for (id, moves) in [(1, "e4 e5"), (2, "d4 d5"), (3, "c4 e5"), (4, "Nf3 c5"), (5, "e4 e5")] {
        there.add(game(id, moves));
    }
    assert_eq!(here.restore(&there.back_up(), act(1)).1, [Known, Known, Updated, Added, Added]);
    assert_eq!(here.restore(&there.back_up(), act(2)).1, [Known; 5]);
    assert_eq!(here.moves(), ["e4 e5", "Nf3 c5", "c4 e5", "Nf3 d5", "d4 d5 c4", "e4 e5"]);
}

#[test]
fn a_file_is_still_known_after_a_restore() {
    let (here, there) = (Disk::default(), Disk::default());
    here.admit(vec![arrival(1, "[White \"Ann\"] e4 1-0")], None);
    there.restore(&here.back_up(), act(1));
    assert_eq!(there.admit(vec![arrival(2, "[White \"Ann\"] e4 1-0")], None), [Known]);
}

#[test]
fn a_review_comes_back_with_its_game_and_its_player() {
    let ((mut game, review), here, there) =
        (reviewed_fools_mate(), Disk::default(), Disk::default());
    game.seats[Color::White] = person(7, "Ann").seat();
    there.add(game);
    there.apply(Change::Review(GameId(1), Review::of(&review)));
    here.restore(&there.back_up(), act(1));
    assert_eq!(block_on(here.tab().open(GameId(1))), block_on(there.tab().open(GameId(1))));
    assert_eq!(here.household().people, there.household().people);
}

#[test]
fn someone_without_a_name_is_neither_dropped_nor_joined_to_anyone() {
    let child = person(7, "").changed(1, |it| it.stars.award("rook/0", 3));
    for start in ["", "\n\n", "\u{feff}", "Sent from my phone\r\n"] {
        let (here, there) = (Disk::default(), Disk::default());
        there.add_person(&child);
        there.add_person(&person(8, "Dad"));
        here.add_person(&person(9, "").changed(1, |it| it.stars.award("rook/1", 1)));
        assert_eq!(here.restore(&(start.to_owned() + &there.back_up()), act(1)).0.added, 2);
        let people = here.household().people;
        assert_eq!([7, 8, 9].map(|id| people.get(PersonId(id)).unwrap().stars.total()), [3, 0, 1]);
    }
}

#[test]
fn someone_who_was_renamed_is_not_added_again() {
    let (disk, ann) = (Disk::default(), person(7, "Ann"));
    disk.add_person(&ann);
    let backup = disk.back_up();
    disk.add_person(&ann.changed(2, |it| it.rename("Annie")));
    disk.restore(&backup, act(3));
    assert_eq!(
        disk.household().people.all().iter().map(|it| it.name.as_str()).collect::<Vec<_>>(),
        ["Annie"]
    );
}

#[test]
fn namesakes_from_two_devices_are_joined_and_can_be_separated() {
    let (here, there) = (Disk::default(), Disk::default());
    here.add_person(&person(7, "Ann"));
    there.add_person(&person(8, "Ann").changed(1, |it| it.stars.award("rook/0", 3)));
    let stars = || here.household().people.get(PersonId(7)).unwrap().stars.total();
    assert_eq!((here.restore(&there.back_up(), act(2)).0.joined, stars()), (vec!["Ann".into()], 3));
    here.add_person(
        &here
            .household()
            .people
            .record(PersonId(8))
            .unwrap()
            .changed(3, |it| it.membership = Membership::Here),
    );
    assert_eq!(stars(), 0);
}
