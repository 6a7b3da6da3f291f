use kibitz_game::{Offer, Terms, TimeControl};
use kibitz_profile::Seating;
use kibitz_rules::ByColor;
use kibitz_rules::Color::{Black, White};
use kibitz_table::{Actor, Event, Phase};

use crate::{NO, Room, YES};

fn coached(mut room: Room) -> Room {
    room.change(|options| options.helps[White].coach = true);
    room.play("f2f3");
    room
}

#[test]
fn the_cpu_waits_for_the_coach_and_a_second_try_is_at_once() {
    let mut room = coached(Room::new(Terms::default()).with_cpu());
    assert_eq!((room.table.pupil(), room.table.question()), (Some(White), None));
    room.send(Event::Advised(None));
    room.send(YES);
    assert_eq!((room.plies(), room.table.phase()), (0, Phase::Open));
    room.play("e2e4");
    room.send(NO);
    assert!(room.table.question().is_some());
}

#[test]
fn between_two_people_a_second_try_needs_consent() {
    let mut room = Room::new(Terms::default());
    room.change(|options| options.seating = Seating::PassThePhone);
    let mut room = coached(room);
    room.send(Event::Advised(None));
    room.send(Event::No(Actor::Seat(Black)));
    room.now += 5000;
    room.send(YES);
    assert_eq!(
        (room.table.phase(), room.table.bottom()),
        (Phase::Asking(Offer::TakeBack, White), White)
    );
    room.now += 5000;
    room.send(NO);
    assert_eq!((room.plies(), room.table.bottom()), (1, Black));
    room.play("e7e5");
    assert_eq!((room.plies(), room.table.pupil()), (2, None));
}

#[test]
fn a_timed_game_has_no_coach() {
    let time = Some(TimeControl { base: ByColor([60_000; 2]), bonus: 0, delay: false });
    assert_eq!(coached(Room::new(Terms { time, odds: None })).table.phase(), Phase::Open);
}
