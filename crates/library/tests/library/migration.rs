use std::cell::RefCell;
use std::collections::BTreeMap;

use kibitz_game::{Day, GameId, Level, Millis, PersonId};
use kibitz_library::{LocalStorage, Migration, Query, StorageError};
use pollster::block_on;

use crate::Disk;
use crate::exchange::reviewed_fools_mate;
use crate::formats::{SETTINGS_1, disk_of};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Old(RefCell<BTreeMap<String, String>>);

impl<const N: usize> From<[(&str, &str); N]> for Old {
    fn from(items: [(&str, &str); N]) -> Old {
        Old(RefCell::new(
            items.into_iter().map(|(key, value)| (key.into(), value.into())).collect(),
        ))
    }
}

impl LocalStorage for Old {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn day_of(_: Millis) -> Day {
        Day { year: 2024, month: Some(3), day: Some(15) }
    }
}

pub(crate) fn migrate(disk: &Disk, old: &Old) -> Result<(), StorageError> {
    let (tab, fresh, mut done) = (disk.tab(), Migration::new(PersonId(77), 0), Vec::new());
    block_on(tab.migrate_table_1(old, &fresh))?;
    while block_on(tab.migrate_games_1(old, &mut done, &fresh))? {}
    Ok(())
}

pub(crate) fn migrate_2(disk: &Disk, old: &Disk, now: Millis) -> Result<(), StorageError> {
    let (tab, fresh) = (disk.tab(), Migration::new(PersonId(77), now));
    block_on(tab.migrate_table_2(old, &fresh))?;
    while block_on(tab.migrate_games_2(old, &fresh))? {}
    Ok(())
}

fn record(moves: &str, level: u8, review: &str) -> String {
    format!(
        r#"{{"version":1,"id":0,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":"{moves}","names":["Zoë",""],"one_plays":"black","level":{level},"time":[],"odds":"","clocks":[],"spent":0,"declared":"","score":[2,0],"run":0,"flipped":false,"declined":0,"tags":[],"review":"{review}"}}"#
    )
}

fn household() -> Old {
    Old::from([
        ("kibitz.settings", SETTINGS_1),
        ("kibitz.game.1", &record("f2f3 e7e5 g2g4 d8h4", 3, &reviewed_fools_mate().1.store())),
        ("kibitz.game.2", "{\"version\":1,\"moves\":\"e2e"),
        ("kibitz.game.3", &record("d2d4", 0, "")),
        ("kibitz.game.4", &record("e2e4 c7c5", 0, "")),
        ("kibitz.current", "kibitz.game.3"),
        ("kibitz.reserve", "   "),
    ])
}

#[test]
fn everything_comes_over_and_then_nothing_is_left_behind() {
    let (disk, old) = (Disk::default(), household());
    migrate(&disk, &old).unwrap();
    let tab = disk.tab();
    assert_eq!(
        (old, disk.moves()),
        (Old::default(), ["?", "d4", "e4 c5", "f3 e5 g4 Qh4#"].map(String::from).to_vec())
    );
    let household = disk.household();
    assert_eq!(household.table, Some(GameId(3)));
    assert_eq!(
        (disk.game(1).score().0, disk.game(1).seats.0[1].person()),
        ([0, 4], Some(household.people.called("Zoë").unwrap().id))
    );
    let review = block_on(tab.open(GameId(1))).unwrap().review.unwrap();
    assert!(review.restore(&disk.game(1)).unwrap().is_done());
    let cards = block_on(tab.list(&Query::default(), 9)).unwrap().cards;
    assert!(cards[3].summary.as_ref().unwrap().accuracy.is_some());
    assert!(household.people.all()[0].cpu_results.has_beaten(Level::new(3).unwrap()));
}

#[test]
fn a_migration_cut_off_at_any_step_ends_the_same_when_repeated() {
    let whole = Disk::default();
    migrate(&whole, &household()).unwrap();
    let mut cuts = 0;
    for commits in 0.. {
        let (disk, old) = (Disk::default(), household());
        disk.commits_left.set(Some(commits));
        let is_done = migrate(&disk, &old).is_ok();
        disk.commits_left.set(None);
        // The removals may not have reached the disk either.
        for old in [old, household()] {
            migrate(&disk, &old).unwrap();
            let mut moves = [disk.moves(), whole.moves()];
            moves.iter_mut().for_each(|moves| moves.sort());
            assert_eq!((&moves[0], old), (&moves[1], Old::default()), "after {commits} commits");
            assert_eq!(disk.household(), whole.household());
        }
        if is_done {
            break;
        }
        cuts += 1;
    }
    assert!(cuts >= 4, "{cuts}");
}

#[test]
fn what_an_old_tab_saves_afterwards_is_picked_up_without_a_copy_for_each_move() {
    let disk = Disk::default();
    for moves in ["e2e4", "e2e4 e7e5", "e2e4", "e2e4 c7c5", "e2e4 c7c5 g1f3"] {
        migrate(&disk, &Old::from([("kibitz.game.1", record(moves, 0, "").as_str())])).unwrap();
    }
    assert_eq!(disk.moves(), ["e4 c5 Nf3", "e4 e5"]);
}

#[test]
fn a_game_that_had_no_move_yet_stays_on_the_table() {
    let disk = Disk::default();
    migrate(
        &disk,
        &Old::from([("kibitz.current", "kibitz.fresh"), ("kibitz.fresh", &record("", 5, ""))]),
    )
    .unwrap();
    assert!(disk.game(disk.household().table.unwrap().0).cpu().is_some());
}

/// The fixture, with copies of its game: one on a page, one on a damaged page, and one on none.
fn version_2() -> Disk {
    let old = disk_of(include_str!("../fixtures/records-2.json"));
    let mut records = old.memory.0.borrow_mut();
    let game = records["game/0000000000000abc"].text.clone();
    for id in ["0000000000000ab1", "0000000000000ab2", "0000000000000ab3"] {
        records.insert(format!("game/{id}"), game.replace("0000000000000abc", id).into());
    }
    records.insert(
        "page/00000001".into(),
        r#"{"version":2,"value":[{"id":"0000000000000ab1"}]}"#.to_owned().into(),
    );
    records.insert("page/00000002".into(), r#"{"version":2,"value":[{"id":"00"#.to_owned().into());
    drop(records);
    old
}

#[test]
fn version_2_cut_off_at_any_step_on_either_side_ends_the_same_when_repeated() {
    let whole = Disk::default();
    migrate_2(&whole, &version_2(), 0).unwrap();
    assert_eq!(whole.ids().len(), 4);
    for (commits, side) in (0..8).flat_map(|commits| [(commits, 0), (commits, 1)]) {
        let disks = [Disk::default(), version_2()];
        disks[side].commits_left.set(Some(commits));
        _ = migrate_2(&disks[0], &disks[1], 0);
        disks[side].commits_left.set(None);
        migrate_2(&disks[0], &disks[1], 0).unwrap();
        assert_eq!(
            (disks[0].ids(), disks[0].household()),
            (whole.ids(), whole.household()),
            "after {commits} commits"
        );
    }
}

#[test]
fn version_2_is_cleared_away_after_a_week_and_undoes_no_later_choice() {
    let (disk, old) = (Disk::default(), version_2());
    migrate_2(&disk, &old, 0).unwrap();
    disk.add_person(
        &disk.household().people.called("Zoë").unwrap().changed(1, |it| it.rename("Zo")),
    );
    migrate_2(&disk, &old, 8 * 24 * 3_600_000).unwrap();
    assert_eq!(
        (disk.household().people.all()[0].name.as_str(), old.memory.0.borrow().len()),
        ("Zo", 0)
    );
}
