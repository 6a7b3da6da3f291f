//! Two phones, and the links between them.

use kibitz_game::{Delivery, GameId, Link, Objected, Offer, PersonId, Termination};
use kibitz_profile::{Household, Opponent, People, Settings};
use kibitz_rules::Color::{Black, White};
use kibitz_table::{Actor, Event, Phase};

use crate::{NO, Room, YES};

fn send(room: &mut Room) -> String {
    assert!(room.table.game().has_link_to_send());
    room.send(Event::Sent);
    Link::to_send(room.table.game()).write()
}

fn open(room: &mut Room, link: &str) -> Delivery {
    let mut game = room.table.game().clone();
    let delivery = game.receive(&Link::read(link).unwrap().unwrap());
    assert_eq!(game != *room.table.game(), matches!(delivery, Delivery::News | Delivery::Declined));
    *room = Room::of(game);
    delivery
}

/// White has played e4 and Black has opened its link.
fn phones() -> (Room, Room, String) {
    let mut household = Household::new(People::default(), Settings::default(), &[], PersonId(1));
    household.settings.plan.friend = "Bo".into();
    let mut white = Room::of(household.new_game(Opponent::Away, None, GameId(7), 0));
    white.play("e2e4");
    let link = send(&mut white);
    let game = Link::read(&link).unwrap().unwrap().new_game(GameId(9), &household.current().seat());
    (white, Room::of(game), link)
}

#[test]
fn each_phone_moves_only_its_own_side_and_a_game_runs_to_mate() {
    let (mut white, mut black, _) = phones();
    assert_eq!((black.table.game().id, black.table.bottom()), (GameId(7), Black));
    assert!(black.table.game().seats[Black].person().is_some());
    for (reply, next) in [("f7f6", "d2d4"), ("g7g5", "d1h5")] {
        white.play(reply);
        black.play(reply);
        assert_eq!(open(&mut white, &send(&mut black)), Delivery::News);
        white.play(next);
        assert_eq!(open(&mut black, &send(&mut white)), Delivery::News);
    }
    assert_eq!([white.result(), black.result()], [Some(("1-0", Termination::Checkmate)); 2]);
    assert!(!black.table.game().waits_here());
}

#[test]
fn a_link_is_believed_only_where_its_sender_had_the_right_to_act() {
    let (mut white, mut black, first) = phones();
    assert_eq!(open(&mut white, &first), Delivery::Objected(Objected::Own));
    assert_eq!(open(&mut black, &first), Delivery::Same);
    black.play("e7e5");
    for (link, why) in [
        (first.clone(), Objected::Old),
        (first.replace("e2e4", "d2d4,e7e5,g1f3"), Objected::Rewrites),
        (first.replace("e2e4", "e2e4,e7e6,g1f3"), Objected::Rewrites),
        (format!("{first},e7e5,g1f3,f7f6"), Objected::MovesForYou),
        (format!("{first},e7e5&result=1-0"), Objected::ClaimsResult),
        (format!("{first},e7e5&result=1/2-1/2"), Objected::ClaimsResult),
    ] {
        assert_eq!(open(&mut black, &link), Delivery::Objected(why), "{link}");
    }
}

#[test]
fn a_move_can_be_taken_back_only_until_it_is_sent() {
    let (_, mut black, _) = phones();
    black.play("e7e5");
    assert!(black.table.may_ask(Actor::Shared, Offer::TakeBack));
    send(&mut black);
    assert!(!black.table.may_ask(Actor::Shared, Offer::TakeBack));
    black.send(Event::Ask(Actor::Shared, Offer::Draw));
    assert!(!black.table.may_ask(Actor::Shared, Offer::TakeBack));
}

#[test]
fn a_draw_offer_travels_with_a_move_and_is_not_repeated_by_the_same_link() {
    let (mut white, mut black, _) = phones();
    black.send(Event::Ask(Actor::Shared, Offer::Draw));
    black.play("e7e5");
    let offer = send(&mut black);
    open(&mut white, &offer);
    assert_eq!(white.table.phase(), Phase::Asking(Offer::Draw, Black));

    let mut declining = Room::of(white.table.game().clone());
    declining.send(NO);
    assert_eq!(
        (open(&mut declining, &offer), declining.table.phase()),
        (Delivery::Same, Phase::Open)
    );

    white.send(YES);
    assert_eq!(open(&mut black, &send(&mut white)), Delivery::News);
    assert_eq!(black.result(), Some(("1/2-1/2", Termination::Agreement)));
}

#[test]
fn a_resignation_arrives_even_if_it_crosses_a_move() {
    let (mut white, mut black, _) = phones();
    black.play("e7e5");
    white.send(Event::Ask(Actor::Seat(White), Offer::Resign));
    white.send(YES);
    assert_eq!(open(&mut black, &send(&mut white)), Delivery::News);
    assert_eq!(black.result(), Some(("0-1", Termination::Resignation)));
}

#[test]
fn an_offer_that_crosses_a_move_is_asked_and_its_answer_reported() {
    for (answer, delivery, result) in
        [(NO, Delivery::Declined, None), (YES, Delivery::News, Some("1/2-1/2"))]
    {
        let (mut white, mut black, _) = phones();
        white.send(Event::Ask(Actor::Shared, Offer::Draw));
        black.play("e7e5");
        let [offer, reply] = [&mut white, &mut black].map(send);
        assert_eq!([open(&mut black, &offer), open(&mut white, &reply)], [Delivery::News; 2]);
        black.send(answer);
        assert_eq!(open(&mut white, &send(&mut black)), delivery);
        assert_eq!(white.result().map(|it| it.0), result);
    }
}

#[test]
fn carrying_on_from_a_link_keeps_the_other_line() {
    let (_, mut black, first) = phones();
    black.play("e7e5");
    let (mut game, link) =
        (black.table.game().clone(), Link::read(&format!("{first},c7c5,g1f3")).unwrap().unwrap());
    game.carry_on_from(&link, &link.new_game(GameId(0), &game.seats[Black]));
    assert_eq!(
        (game.history(), game.tree().main[1].variations[0][0].step.to_string()),
        (&link.history, "e7e5".into())
    );
}
