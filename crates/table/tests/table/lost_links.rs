//! Two phones play a match over links that are delayed, crossed, repeated and lost.

use fastrand::Rng;
use kibitz_board::Gesture;
use kibitz_game::{Day, Delivery, Game, GameId, Link, Objected, Odds, Offer, Seat, Terms};
use kibitz_rules::{ByColor, Color, Role};
use kibitz_table::{Actor, Event};

use crate::{NO, Room, YES};

const TODAY: Day = Day { year: 2026, month: Some(3), day: Some(3) };

/// The games of the match, in order. The last is on the table.
#[derive(Default)]
struct Phone(Vec<Game>);

impl Phone {
    fn act(&mut self, rng: &mut Rng) {
        let Some(game) = self.0.last().cloned() else { return };
        let mut room = Room::of(game.clone());
        let ask = |offer: Offer| Event::Ask(Actor::Shared, offer);
        let events = match (rng.u8(..16), rng.choice(game.position().legal_moves().to_vec())) {
            (0..4, _) if game.is_over() => return self.0.push(game.rematch(TODAY)),
            (0..9, Some(mv)) => vec![Event::Board(Gesture::Drag(mv.from(), mv.to()))],
            (9, _) => vec![ask(Offer::TakeBack)],
            (10 | 11, _) => vec![ask(Offer::Draw)],
            (12, _) => vec![ask(Offer::Resign), YES],
            (13, _) => vec![YES],
            _ => vec![NO],
        };
        events.into_iter().for_each(|event| drop(room.send(event)));
        *self.0.last_mut().unwrap() = room.table.game().clone();
    }

    fn send(&mut self) -> Option<String> {
        let game = self.0.last_mut()?;
        // A rematch in which it is their own move is announced by that move.
        game.has_link_to_send().then(|| {
            game.note_sent();
            Link::to_send(game).write()
        })
    }

    fn open(&mut self, link: &str) {
        for link in Link::read(link).unwrap().unwrap().unpacked() {
            let find = |id: Option<GameId>| self.0.iter().position(|game| Some(game.id) == id);
            let (stored, earlier) =
                (find(link.game), find(link.follows).map(|index| &self.0[index]));
            let fresh = link.new_game(GameId(0), &Seat::Name("Me".into()));
            let (game, delivery) =
                link.deliver(stored.map(|index| self.0[index].clone()), earlier, fresh, TODAY);
            assert!(
                !matches!(delivery, Delivery::Objected(why) if why != Objected::Old),
                "{delivery:?}: {}",
                link.write()
            );
            match stored {
                Some(index) => self.0[index] = game,
                None => self.0.push(game),
            }
        }
    }
}

#[test]
fn both_phones_end_with_the_same_games_and_the_same_score() {
    let mut games = 0;
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let odds = rng.bool().then_some(Odds::one(Color::White, Role::Queen));
        let first = Game::new(
            GameId(7),
            ByColor([Seat::Name("Ann".into()), Seat::Away("Bo".into())]),
            Terms { odds, time: None },
        );
        let (mut phones, mut post) =
            ([Phone(vec![first]), Phone::default()], [Vec::new(), Vec::new()]);
        for _ in 0..200 {
            let side = rng.usize(..2);
            match rng.u8(..10) {
                0..4 => phones[side].act(&mut rng),
                4..7 => post[1 - side].extend(phones[side].send().filter(|_| rng.u8(..4) > 0)),
                _ => {
                    let recent =
                        post[side].len().saturating_sub(if rng.u8(..5) == 0 { 99 } else { 2 });
                    rng.choice(&post[side][recent..])
                        .into_iter()
                        .for_each(|link| phones[side].open(link));
                }
            }
        }
        // From here on nothing is lost, and the match is played until a game is well under way.
        for turn in 0..12 {
            let side = turn % 2;
            if let Some(game) = phones[side].0.last_mut() {
                match game.position().legal_moves().first() {
                    _ if game.is_over() => {
                        let next = game.rematch(TODAY);
                        phones[side].0.push(next);
                    }
                    Some(&mv) if !game.has_link_to_send() => game.play(mv),
                    _ => {}
                }
            }
            phones[side].send().into_iter().for_each(|link| phones[1 - side].open(&link));
        }
        let [one, other] = phones.map(|phone| {
            let score = phone.0.last().unwrap().score();
            (
                phone
                    .0
                    .iter()
                    .map(|it| (it.id, it.history().clone(), it.outcome()))
                    .collect::<Vec<_>>(),
                score,
            )
        });
        assert!(one == other, "seed {seed}");
        games += one.0.len();
    }
    assert!(games > 1500, "{games}");
}
