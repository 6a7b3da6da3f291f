use kibitz_board::Gesture;
use kibitz_game::{Millis, Offer, Termination, Terms, TimeControl};
use kibitz_profile::Seating;
use kibitz_rules::ByColor;
use kibitz_rules::Color::{self, Black, White};
use kibitz_table::{Actor, Event, Phase};

use crate::{Room, YES, ask};

fn timed(bonus: Millis, delay: bool) -> Terms {
    Terms {
        time: Some(TimeControl { base: ByColor([60_000, 30_000]), bonus, delay }),
        ..Terms::default()
    }
}

fn clocks(room: &Room) -> [Millis; 2] {
    Color::ALL.map(|color| room.table.game().time_left(color).unwrap())
}

#[test]
fn an_increment_is_added_and_a_delay_is_free() {
    for (delay, thought, left) in
        [(false, 1000, 31_000), (true, 1000, 30_000), (true, 5000, 27_000)]
    {
        let mut room = Room::new(timed(2000, delay));
        room.play("e2e4");
        room.wait(thought);
        room.play("e7e5");
        assert_eq!(clocks(&room), [60_000, left]);
    }
}

#[test]
fn the_boards_turning_costs_nobody_time_even_if_no_timer_fires() {
    let mut room = Room::new(timed(0, false));
    room.change(|options| options.seating = Seating::PassThePhone);
    room.play("e2e4");
    room.wait(780 + 5000);
    assert_eq!(clocks(&room), [60_000, 25_000]);
}

#[test]
fn an_open_offer_and_a_pause_stop_the_clocks() {
    for event in [ask(Offer::Draw, White), Event::Pause, Event::Attended(false)] {
        let mut room = Room::new(timed(0, false));
        room.play("e2e4");
        room.send(event);
        room.wait(100_000);
        assert_eq!((clocks(&room), room.table.next_tick()), ([60_000, 30_000], None));
    }
}

#[test]
fn a_take_back_restores_both_clocks() {
    let mut room = Room::new(timed(2000, false));
    room.play("e2e4 e7e5");
    let before = clocks(&room);
    for uci in ["g1f3", "b8c6"] {
        room.wait(7000);
        room.play(uci);
    }
    room.send(ask(Offer::TakeBack, White));
    room.send(YES);
    assert_eq!(clocks(&room), before);
}

#[test]
fn mate_stops_both_clocks() {
    let mut room = Room::new(timed(0, false));
    room.play("f2f3 e7e5 g2g4 d8h4");
    room.wait(100_000);
    assert_eq!(
        (room.result(), clocks(&room)),
        (Some(("0-1", Termination::Checkmate)), [60_000, 30_000])
    );
}

#[test]
fn the_clock_does_not_switch_until_a_promotion_is_chosen() {
    let mut room = Room::at("4k3/P7/8/8/8/8/8/4K3 b - - 0 1", timed(0, false));
    room.play("e8e7 a7a8");
    room.wait(1000);
    assert_eq!((room.plies(), clocks(&room)), (1, [59_000, 30_000]));
    room.send(Event::Board(Gesture::Cancel));
    assert_eq!((room.plies(), room.table.scene().promoting), (1, None));
}

#[test]
fn a_fallen_flag_loses_unless_the_opponent_could_never_mate() {
    for (board, uci, result) in [
        ("8/8/3rk3/8/8/8/2K5/8", "c2c3", "1/2-1/2"),
        ("8/8/8/4k3/4p3/4N3/8/4K3", "e1e2", "1-0"),
        ("7R/k1K5/8/8/8/8/8/8", "h8a8", "1/2-1/2"),
    ] {
        let mut room = Room::at(&format!("{board} w"), timed(0, false));
        room.play(uci);
        room.wait(29_999);
        assert_eq!(room.result(), None);
        room.wait(1);
        assert_eq!(room.result(), Some((result, Termination::Timeout)));
    }
}

#[test]
fn a_running_game_comes_back_paused() {
    let mut room = Room::new(timed(0, false));
    room.play("e2e4");
    room.wait(4000);
    let back = Room::of(room.table.game().clone());
    assert_eq!(
        (back.table.phase(), back.table.game().time_left(Black)),
        (Phase::Paused, Some(26_000))
    );
}

#[test]
fn the_question_about_resigning_does_not_stop_the_clock() {
    let mut room = Room::new(timed(0, false));
    room.play("e2e4");
    room.send(ask(Offer::Resign, Black));
    room.wait(10_000);
    assert_eq!(clocks(&room), [60_000, 20_000]);
    room.wait(20_000);
    room.send(Event::Yes(Actor::Seat(Black)));
    assert_eq!(room.result(), Some(("1-0", Termination::Timeout)));
}

#[test]
fn a_dial_gives_the_time_with_no_event_and_a_second_needs_no_tick() {
    let mut room = Room::new(timed(2000, true));
    room.play("e2e4");
    let reading = room.table.reading(Black).unwrap();
    assert_eq!([0, 2000, 5500].map(|now| reading.left(now)), [30_000, 30_000, 26_500]);
    assert_eq!([0, 5500].map(|now| reading.changes_at(now)), [Some(2001), Some(6001)]);
    assert_eq!(room.table.next_tick(), Some(22_001));
    room.wait(5500);
    assert_eq!(room.table.reading(Black), Some(reading));
}

#[test]
fn time_that_another_tab_saw_pass_is_not_given_back() {
    let mut room = Room::new(timed(0, false));
    room.play("e2e4");
    let mut other = Room::of(room.table.game().clone());
    other.send(Event::Follow(Box::new(room.table.checkpoint(7000))));
    assert_eq!((other.table.phase(), clocks(&other)), (Phase::Paused, [60_000, 23_000]));
    room.wait(9000);
    room.send(Event::Follow(Box::new(other.table.game().clone())));
    assert_eq!((room.table.phase(), clocks(&room)), (Phase::Open, [60_000, 21_000]));
}
