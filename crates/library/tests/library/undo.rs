use kibitz_game::GameId;
use kibitz_library::Change;
use pollster::block_on;

use crate::listing::filled;
use crate::{Disk, act, arrival, game, person, save};

fn delete(disk: &Disk, ids: &[u64], number: u64) {
    disk.apply(Change::Delete(ids.iter().copied().map(GameId).collect(), act(number)));
}

/// It gives how many games were left alone.
fn finish(disk: &Disk, change: &Change) -> usize {
    let saved = disk.apply(change.clone());
    saved.left_alone + if saved.has_more { finish(disk, change) } else { 0 }
}

#[test]
fn each_game_returns_to_its_place_and_can_go_again() {
    let disk = filled(4);
    delete(&disk, &[3, 1], 1);
    delete(&disk, &[2], 2);
    for (change, after) in [
        (Change::Undo(act(1)), &[4, 3, 1][..]),
        (Change::Undo(act(1)), &[4, 3, 1]),
        (Change::Undo(act(2)), &[4, 3, 2, 1]),
        (Change::Redo(act(1)), &[4, 2]),
    ] {
        finish(&disk, &change);
        assert_eq!(disk.ids(), after);
    }
}

#[test]
fn dismissing_erases_nothing_and_making_room_erases_all() {
    let disk = filled(2);
    delete(&disk, &[1], 1);
    disk.apply(Change::Dismiss(act(1)));
    assert!(block_on(disk.tab().acts(1)).unwrap()[0].is_dismissed);
    finish(&disk, &Change::Undo(act(1)));
    assert_eq!(disk.ids(), [2, 1]);
    delete(&disk, &[1], 2);
    disk.apply(Change::Destroy(vec![GameId(2)]));
    assert!(disk.memory.0.borrow().values().all(|record| !record.text.contains("e2e4")));
}

#[test]
fn undoing_an_import_takes_out_only_what_it_added_and_nobody_has_touched() {
    let disk = filled(1);
    disk.admit(
        vec![arrival(5, "[Round \"1\"] e4 e5 1-0"), arrival(6, "d4"), arrival(7, "c4")],
        Some(act(1)),
    );
    let mut noted = disk.game(6);
    noted.annotate(|tree| tree.intro.comment = "Mine".into());
    save(&disk.tab(), Some(disk.game(6)), noted).unwrap();
    assert_eq!(finish(&disk, &Change::Undo(act(1))), 1);
    assert_eq!(disk.moves(), ["d4", "e4 e5"]);
}

#[test]
fn deleting_restoring_and_undoing_both_in_either_order_loses_no_game() {
    for order in [[2, 1], [1, 2]] {
        let disk = Disk::default();
        disk.add(game(1, "e4"));
        disk.add(game(2, "d4"));
        let backup = disk.back_up();
        delete(&disk, &[1, 2], 1);
        disk.restore(&backup, act(2));
        for number in order {
            finish(&disk, &Change::Undo(act(number)));
        }
        assert_eq!(disk.moves(), ["d4", "e4"], "{order:?}");
    }
}

#[test]
fn undoing_a_restore_takes_its_people_out_again() {
    let (here, there) = (Disk::default(), Disk::default());
    there.add_person(&person(7, "Ann"));
    here.restore(&there.back_up(), act(1));
    for (change, is_here) in [(Change::Undo(act(1)), false), (Change::Redo(act(1)), true)] {
        finish(&here, &change);
        assert_eq!(here.household().people.called("Ann").is_some(), is_here);
    }
}
