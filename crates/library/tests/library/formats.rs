//! What people have stored must open for ever: add fixtures, and never edit them.

use fastrand::Rng;
use kibitz_game::{GameId, Level, Link, Odds, Outcome, Seat, Termination, TimeControl};
use kibitz_library::Record;
use kibitz_profile::{Seating, Theme};
use kibitz_rules::{Color, Role};
use pollster::block_on;

use crate::migration::{Old, migrate, migrate_2};
use crate::{Disk, act};

pub(crate) const GAME_1: &str = include_str!("../fixtures/game-1.json");
pub(crate) const SETTINGS_1: &str = include_str!("../fixtures/settings-1.json");
const ID_1: u64 = 1_710_500_000_000;

fn migrated(key: &str, text: &str) -> Disk {
    let disk = Disk::default();
    migrate(&disk, &Old::from([(key, text)])).unwrap();
    disk
}

#[test]
fn a_game_of_version_1_opens() {
    let game = migrated(&format!("kibitz.game.{ID_1}"), GAME_1).game(ID_1);
    assert_eq!(
        game.position().fen(),
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/R1BQKB1R b KQkq - 1 2"
    );
    assert_eq!(Color::ALL.map(|side| game.seats[side].name().unwrap()), [r#"<b>"A\B"</b>"#, "Zoë"]);
    assert_eq!(Color::ALL.map(|side| game.time_left(side).unwrap()), [176_200, 293_500]);
    // It has tags, so version 1 showed it as "recorded" too.
    assert_eq!(
        game.outcome(),
        Some(Outcome { winner: Some(Color::White), how: Termination::Recorded })
    );
    assert_eq!(game.terms.odds, Some(Odds::one(Color::White, Role::Knight)));
    assert_eq!((game.score().0, game.sitting.near), ([2, 2], Color::White));
    assert_eq!(game.tags, [("Event".into(), "Club night".into())]);
}

#[test]
fn settings_of_version_1_open() {
    let kibitz_library::StoredHousehold { settings, people, .. } =
        migrated("kibitz.settings", SETTINGS_1).household();
    assert_eq!(
        (settings.seating, settings.theme, settings.plan.level.number()),
        (Seating::FaceToFace, Theme::Dark, 4)
    );
    assert_eq!(
        settings.plan.terms.time,
        Some(TimeControl { delay: true, ..TimeControl::even(5, 3) })
    );
    let sitters: Vec<_> =
        people.all().iter().map(|it| (it.name.as_str(), it.helps.hints)).collect();
    assert_eq!(sitters, [("Zoë", false), ("", true)]);
}

#[test]
fn a_backup_of_version_1_restores() {
    let disk = Disk::default();
    disk.restore(include_str!("../fixtures/backup-1.pgn"), act(1));
    let game = disk.game(ID_1);
    assert_eq!(
        (game.id, game.cpu()),
        (GameId(ID_1), Level::new(3).map(|level| (Color::White, level)))
    );
    assert_eq!(
        (game.seats[Color::Black].name(), game.time_left(Color::Black)),
        (Some("Zoë"), Some(297_500))
    );
}

/// The fixtures of versions 2 and 3 hold the same things.
fn check(disk: &Disk) {
    let (stored, household) = (block_on(disk.tab().open(GameId(0xabc))).unwrap(), disk.household());
    let (game, zoe) = (&stored.game, household.people.called("Zoë").unwrap());
    let second = &game.tree().main[1];
    assert_eq!((second.notes.comment.as_str(), second.variations.len()), ("Solid.", 1));
    assert_eq!(game.seats.0, [zoe.seat(), Seat::Cpu(Level::FIRST)]);
    assert_eq!((game.time_left(Color::White), game.score().0), (Some(299_500), [4, 1]));
    assert_eq!(disk.moves(), ["e4 e5 Nf3"]);
    assert_eq!(
        (household.settings.theme, household.settings.plan.people[0]),
        (Theme::Dark, zoe.id)
    );
    assert!(zoe.cpu_results.has_beaten(Level::FIRST) && stored.review.is_some());
}

pub(crate) fn disk_of(fixture: &str) -> Disk {
    let (disk, records) =
        (Disk::default(), serde_json::from_str::<serde_json::Map<_, _>>(fixture).unwrap());
    let record = |value: serde_json::Value| {
        serde_json::from_value(value.clone()).unwrap_or(Record::from(value.to_string()))
    };
    disk.memory.0.borrow_mut().extend(records.into_iter().map(|(key, value)| (key, record(value))));
    disk
}

#[test]
fn the_records_of_versions_2_and_3_open() {
    let migrated = Disk::default();
    migrate_2(&migrated, &disk_of(include_str!("../fixtures/records-2.json")), 0).unwrap();

    for disk in [migrated, disk_of(include_str!("../fixtures/records-3.json"))] {
        check(&disk);
        assert_eq!(disk.household().table, Some(GameId(0xabc)));
    }
}

#[test]
fn backups_of_versions_2_and_3_restore_and_add_nobody_twice() {
    for backup in
        [include_str!("../fixtures/backup-2.pgn"), include_str!("../fixtures/backup-3.pgn")]
    {
        let disk = Disk::default();
        assert_eq!(disk.restore(backup, act(1)).0.added, 1);
        check(&disk);
        disk.add_person(
            &disk.household().people.called("Zoë").unwrap().changed(2, |it| it.rename("Zo")),
        );
        assert_eq!(
            (disk.restore(backup, act(3)).0.added, disk.household().people.all().len()),
            (0, 1)
        );
    }
}

fn mutated(text: &str, rng: &mut Rng) -> String {
    let mut symbols: Vec<char> = text.chars().collect();
    let noise: Vec<char> = "0189-\"\\{}[],: &=%_/kqé".chars().collect();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..symbols.len());
        let added = vec![*rng.choice(&noise).unwrap(); [0, 1, 1, 12][rng.usize(..4)]];
        symbols.splice(at..at + rng.usize(..2), added);
    }
    symbols.into_iter().collect()
}

#[test]
fn a_mutated_save_or_link_is_refused_or_else_survives_being_written() {
    let mut rng = Rng::with_seed(5);
    let link = Link::to_share(&migrated("kibitz.game.1", GAME_1).game(1)).write();
    let mut accepted = [0; 2];
    for _ in 0..2000 {
        let moves = migrated("kibitz.game.1", &mutated(GAME_1, &mut rng)).moves();
        accepted[0] += usize::from(moves != ["?"]);
        assert_eq!(
            migrated("kibitz.settings", &mutated(SETTINGS_1, &mut rng)).household().unreadable,
            []
        );
        if let Some(Ok(link)) = Link::read(&mutated(&link, &mut rng)) {
            assert_eq!(Link::read(&link.write()), Some(Ok(link)));
            accepted[1] += 1;
        }
    }
    assert!(accepted.iter().all(|count| (1..2000).contains(count)), "{accepted:?}");
}
