use kibitz_board::Mark;
use kibitz_game::{Offer, Terms};
use kibitz_rules::Color::White;
use kibitz_table::{Actor, Event};

use crate::{Room, ask};

fn room() -> Room {
    Room::new(Terms::default()).with_cpu()
}

#[test]
fn the_cpu_replies_after_a_pause_and_a_take_back_undoes_both_moves() {
    let mut room = room();
    room.play("e2e4");
    room.send(room.reply("e7e5", 0));
    assert_eq!(room.plies(), 1);
    room.wait(room.table.next_tick().unwrap());
    assert_eq!((room.plies(), room.table.bottom()), (2, White));
    room.send(ask(Offer::TakeBack, White));
    assert_eq!((room.plies(), room.table.game().helped), (0, true));
}

#[test]
fn a_hard_move_gets_a_longer_pause_than_an_obvious_one() {
    let pauses = [0, 100].map(|effort| {
        let mut room = room();
        room.play("e2e4");
        let Event::Answer { job, answer, .. } = room.reply("e7e5", 0) else { unreachable!() };
        room.send(Event::Answer { job, answer, effort: Some(effort) });
        room.table.next_tick()
    });
    assert_eq!(pauses, [Some(500), Some(2200)]);
}

#[test]
fn a_reply_to_a_position_that_is_gone_is_dropped() {
    let mut room = room();
    room.play("e2e4");
    let stale = room.reply("e7e5", 0);
    room.send(ask(Offer::TakeBack, White));
    assert_eq!(room.table.question(), None);
    room.play("d2d4");
    room.send(stale);
    room.wait(5000);
    assert_eq!(room.plies(), 1);
}

#[test]
fn the_search_stops_while_another_screen_shows_and_starts_again_after() {
    let mut room = room();
    room.play("e2e4");
    room.send(Event::Attended(false));
    assert_eq!(room.table.question(), None);
    room.send(Event::Attended(true));
    assert!(room.table.question().is_some());
}

#[test]
fn a_tab_that_only_follows_leaves_the_reply_to_the_one_in_use() {
    let (mut used, mut follower) = (room(), room());
    used.play("e2e4");
    follower.send(Event::Follow(Box::new(used.table.game().clone())));
    assert_eq!((follower.plies(), follower.table.question()), (1, None));
    follower.send(Event::Attended(true));
    assert_eq!(follower.table.question(), used.table.question());
}

#[test]
fn an_engine_that_cannot_start_is_reported_and_its_question_stands() {
    let mut room = room();
    room.play("e2e4");
    room.send(Event::Stalled(true));
    assert_eq!((room.code(), room.table.scene().busy), ("engine-failed", false));
    room.send(Event::Stalled(false));
    assert_eq!((room.code(), room.table.question().is_some()), ("thinking", true));
}

#[test]
fn the_cpu_accepts_a_draw_only_after_move_30_and_when_not_ahead() {
    let offer = |number: u32, persons_score: i32| {
        let fen = format!("r3k3/8/8/8/8/8/8/4K2R w - - 0 {number}");
        let mut room = Room::at(&fen, Terms::default()).with_cpu();
        room.send(ask(Offer::Draw, White));
        if room.table.cpu_is_deciding() {
            room.send(room.reply("e1e2", persons_score));
        }
        room.result().is_some()
    };
    assert_eq!(
        [offer(30, 0), offer(31, 0), offer(31, 300), offer(31, -300)],
        [false, true, true, false]
    );
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move() {
    let mut room = room();
    room.send(Event::Hint(Actor::Shared));
    room.send(room.reply("g1f3", 0));
    assert_eq!((room.marked(Mark::Hint).as_str(), room.table.scene().arrows.len()), ("g1", 0));
    room.send(Event::Hint(Actor::Shared));
    assert_eq!(room.table.scene().arrows[0].to, crate::square("f3"));
    assert!(room.table.game().helped);
}
