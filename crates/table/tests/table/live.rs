//! Two phones that are connected.

use kibitz_game::{Game, GameId, Link, Offer, Seat, Termination, Terms, TimeControl};
use kibitz_rules::ByColor;
use kibitz_rules::Color::{Black, White};
use kibitz_table::{Actor, Effect, Event, LiveMessage, Phase};

use crate::{NO, Room, YES};

struct Pair(ByColor<Room>);

impl Pair {
    fn new() -> Pair {
        let terms = Terms { time: Some(TimeControl::even(1, 0)), odds: None };
        let white = Game::new(
            GameId(7),
            ByColor([Seat::Name("Ann".into()), Seat::Away("Bo".into())]),
            terms,
        );
        let mut black = Link::to_send(&white).new_game(GameId(0), &Seat::Name("Bo".into()));
        black.terms = terms;
        let mut pair = Pair(ByColor([Room::of(white), Room::of(black)]));
        pair.connect(true);
        pair
    }

    fn connect(&mut self, is_connected: bool) {
        let effects =
            [White, Black].map(|side| (side, self.0[side].send(Event::Connected(is_connected))));
        effects.into_iter().for_each(|(side, effects)| self.carry(side, effects));
    }

    fn carry(&mut self, from: kibitz_rules::Color, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Send(message) = effect {
                self.tell(!from, message);
            }
        }
    }

    fn send(&mut self, side: kibitz_rules::Color, event: Event) {
        let effects = self.0[side].send(event);
        self.carry(side, effects);
    }

    fn tell(&mut self, side: kibitz_rules::Color, message: LiveMessage) {
        let room = &mut self.0[side];
        let effects = room.table.receive(message, room.now);
        self.carry(side, effects);
    }

    fn play(&mut self, moves: &str) {
        for uci in moves.split(' ') {
            let side = self.0[White].table.game().position().turn();
            let effects = self.0[side].play(uci);
            self.carry(side, effects);
        }
    }

    fn wait(&mut self, time: u64) {
        self.0.0.iter_mut().for_each(|room| room.now += time);
        [White, Black].into_iter().for_each(|side| self.send(side, Event::Tick));
    }

    fn both<T>(&self, read: impl Fn(&Room) -> T) -> [T; 2] {
        self.0.0.each_ref().map(read)
    }
}

#[test]
fn a_take_back_needs_the_other_phones_word() {
    for (answer, plies) in [(YES, 0), (NO, 2)] {
        let mut pair = Pair::new();
        pair.play("e2e4 e7e5");
        pair.tell(White, LiveMessage::AllowTakeBack);
        pair.tell(Black, LiveMessage::TookBack);
        pair.send(White, Event::Ask(Actor::Shared, Offer::TakeBack));
        pair.send(White, YES);
        assert_eq!(pair.both(Room::plies), [2, 2]);
        pair.send(Black, answer);
        pair.play("d2d4");
        assert_eq!(pair.both(Room::plies), [plies + 1; 2]);
    }
}

#[test]
fn a_draw_is_offered_declined_and_agreed_on_either_turn() {
    let mut pair = Pair::new();
    pair.play("e2e4");
    pair.send(Black, Event::Ask(Actor::Shared, Offer::Draw));
    pair.send(White, NO);
    assert_eq!(pair.both(Room::code), ["declined"; 2]);
    pair.send(White, Event::Ask(Actor::Shared, Offer::Draw));
    pair.send(Black, YES);
    assert_eq!(pair.both(Room::result), [Some(("1/2-1/2", Termination::Agreement)); 2]);
}

#[test]
fn clocks_agree_stop_while_the_connection_is_lost_and_flag() {
    let mut pair = Pair::new();
    pair.play("e2e4");
    pair.wait(10_000);
    pair.play("e7e5");
    pair.connect(false);
    pair.wait(100_000);
    pair.connect(true);
    assert_eq!(
        pair.both(|it| (it.table.phase(), it.table.game().time_left(Black))),
        [(Phase::Paused, Some(50_000)); 2]
    );
    pair.send(Black, Event::Resume);
    pair.wait(60_000);
    assert_eq!(pair.both(Room::result), [Some(("0-1", Termination::Timeout)); 2]);
}

#[test]
fn a_message_gets_no_more_trust_than_a_link() {
    let mut pair = Pair::new();
    pair.play("e2e4");
    let start = format!("game={}&seat=white&moves=e2e4", GameId(7));
    for rest in [",e7e5,g1f3", "&result=0-1&by=timeout", "&result=1/2-1/2", ",e7e4", "&="] {
        pair.tell(
            White,
            LiveMessage::Game { link: format!("{start}{rest}"), time: None, clock: None },
        );
        assert_eq!((pair.0[White].plies(), pair.0[White].result()), (1, None), "{rest}");
    }
    pair.tell(
        White,
        LiveMessage::Game { link: format!("{start},e7e5"), time: None, clock: Some(999_000) },
    );
    assert_eq!(pair.0[White].table.game().time_left(Black), Some(60_000));
}
