use std::cell::RefCell;
use std::collections::BTreeMap;

use kibitz_game::{Day, GameId, Level, Millis, PersonId};
use kibitz_library::{OldStorage, Query, StorageError};
use pollster::block_on;

use crate::Disk;
use crate::exchange::reviewed_fools_mate;
use crate::formats::SETTINGS_1;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Old(RefCell<BTreeMap<String, String>>);

impl<const N: usize> From<[(&str, &str); N]> for Old {
    fn from(items: [(&str, &str); N]) -> Old {
        Old(RefCell::new(
            items.into_iter().map(|(key, value)| (key.into(), value.into())).collect(),
        ))
    }
}

impl OldStorage for Old {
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
    let tab = disk.tab();
    block_on(tab.migrate_table(old))?;
    tab.old_games(old).chunks(2).try_for_each(|ids| block_on(tab.migrate_games(old, ids)).map(drop))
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
        (Old::default(), ["e4 c5", "?", "f3 e5 g4 Qh4#", "d4"].map(String::from).to_vec())
    );
    assert_eq!(block_on(tab.last_game()).unwrap().unwrap().0, GameId(3));
    assert_eq!(
        (disk.game(1).score().0, disk.game(1).seats.0[1].person()),
        ([0, 4], Some(PersonId::ONE))
    );
    let review = block_on(tab.review(GameId(1))).unwrap().unwrap();
    assert!(review.analysis(&disk.game(1)).unwrap().is_done());
    let cards = block_on(tab.list(&Query::default(), 9)).unwrap().cards;
    assert!(cards[2].summary.as_ref().unwrap().accuracy.is_some());
    assert!(block_on(tab.people()).unwrap().all()[0].bouts.has_beaten(Level::new(3).unwrap()));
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
            assert_eq!(block_on(disk.tab().people()), block_on(whole.tab().people()));
            assert_eq!(block_on(disk.tab().last_game()), block_on(whole.tab().last_game()));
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
    assert!(block_on(disk.tab().last_game()).unwrap().unwrap().1.unwrap().cpu().is_some());
}
