use kibitz_game::{Day, Offer, Termination, Terms};
use kibitz_profile::Seating;
use kibitz_rules::Color::{Black, White};
use kibitz_table::{Actor, Aside, Effect, Event, Phase};

use crate::{NO, Room, YES, ask};

fn after(moves: &str) -> Room {
    let mut room = Room::new(Terms::default());
    room.play(moves);
    room
}

#[test]
fn a_take_back_goes_to_before_the_askers_last_move() {
    for (asker, plies) in [(White, 2), (Black, 1)] {
        let mut room = after("e2e4 e7e5 g1f3");
        room.send(ask(Offer::TakeBack, asker));
        assert_eq!(room.plies(), 3);
        room.send(YES);
        assert_eq!(room.plies(), plies);
    }
}

#[test]
fn a_take_back_needs_no_answer_when_consent_is_off() {
    let mut room = after("e2e4");
    room.change(|options| options.consent = false);
    room.send(ask(Offer::TakeBack, White));
    assert_eq!((room.plies(), room.table.phase()), (0, Phase::Open));
}

#[test]
fn a_take_back_reopens_a_draw_and_restores_the_repetition_count_and_the_score() {
    let mut room = after("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
    assert_eq!(
        (room.result(), room.table.game().score().0),
        (Some(("1/2-1/2", Termination::Repetition)), [1, 1])
    );
    room.send(ask(Offer::TakeBack, Black));
    room.send(YES);
    assert_eq!(
        (room.result(), room.code(), room.table.game().score().0),
        (None, "repetition-warning", [0, 0])
    );
}

#[test]
fn a_declined_offer_waits_for_a_move() {
    let mut room = after("e2e4");
    room.send(ask(Offer::Draw, Black));
    room.send(NO);
    assert!(!room.table.may_ask(Actor::Seat(Black), Offer::Draw));
    room.play("e7e5");
    room.send(ask(Offer::Draw, Black));
    room.send(YES);
    assert_eq!(room.result(), Some(("1/2-1/2", Termination::Agreement)));
}

#[test]
fn resigning_is_confirmed_and_final() {
    let mut room = after("e2e4");
    room.send(ask(Offer::Resign, Black));
    room.send(NO);
    assert_eq!(room.result(), None);
    room.send(ask(Offer::Resign, Black));
    room.send(YES);
    assert_eq!(room.result(), Some(("1-0", Termination::Resignation)));
    assert!(!room.table.may_ask(Actor::Seat(White), Offer::TakeBack));
}

#[test]
fn a_rematch_swaps_colours_keeps_seats_and_carries_the_score() {
    let first = after("f2f3 e7e5 g2g4 d8h4").table.game().clone();
    let room = Room::of(first.rematch(Day { year: 2026, month: None, day: None }));
    let game = room.table.game();
    assert_eq!(
        (&game.seats[Black], room.table.bottom(), game.score().0),
        (&first.seats[White], Black, [2, 0])
    );
}

#[test]
fn only_the_one_who_is_asked_can_answer() {
    let mut room = after("e2e4");
    room.send(ask(Offer::Draw, White));
    room.send(Event::Yes(Actor::Seat(White)));
    assert_eq!(room.table.phase(), Phase::Asking(Offer::Draw, White));
}

#[test]
fn declining_leaves_a_warning_or_a_check_standing() {
    for (moves, code) in
        [("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1", "repetition-warning"), ("e2e4 f7f6 d1h5", "check")]
    {
        for offer in [Offer::Draw, Offer::TakeBack] {
            let mut room = after(moves);
            room.send(ask(offer, White));
            room.send(NO);
            assert_eq!(
                (room.code(), room.table.aside(Actor::Shared)),
                (code, Some(Aside::Declined(offer, White)))
            );
        }
    }
}

#[test]
fn a_take_back_is_never_announced_as_an_earlier_move() {
    let mut room = Room::at("8/P7/8/8/8/7k/7p/K7 w", Terms::default());
    room.play("a7a8q h3g3");
    room.send(ask(Offer::TakeBack, Black));
    room.send(YES);
    assert_eq!(room.code(), "taken-back");
}

#[test]
fn with_shared_buttons_a_draw_offered_just_after_a_move_is_the_movers() {
    for (wait, by) in [(0, White), (3000, White), (60_000, Black)] {
        let mut room = Room::new(Terms::default());
        room.change(|options| options.seating = Seating::PassThePhone);
        room.play("e2e4");
        room.wait(wait);
        room.send(Event::Ask(Actor::Shared, Offer::Draw));
        assert_eq!(
            (room.table.phase(), room.table.may_correct_asker()),
            (Phase::Asking(Offer::Draw, by), true)
        );
    }
}

#[test]
fn taking_back_in_a_game_that_came_finished_plays_on_in_a_copy() {
    let finished = after("f2f3 e7e5 g2g4 d8h4").table.game().clone();
    let mut room = Room::of(finished.clone());
    room.send(ask(Offer::TakeBack, Black));
    let Some(Effect::Save(saved)) = room.send(YES).into_iter().next() else { panic!() };
    assert!(saved.id != finished.id && saved.plies() == 3);
}

#[test]
fn a_finished_game_keeps_its_names() {
    let mut room = after("f2f3 e7e5 g2g4 d8h4");
    assert_eq!(room.send(Event::Seats(kibitz_game::swapped(kibitz_game::Seat::guests()))), []);
}
