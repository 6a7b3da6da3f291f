//! 100,000 seeded random events, with the table's promises checked after each.

use fastrand::Rng;
use kibitz_board::Gesture;
use kibitz_game::{Day, Game, GameId, Level, Odds, Offer, Seat, Terms, TimeControl};
use kibitz_profile::Seating;
use kibitz_rules::{ByColor, Color, Role, Square};
use kibitz_table::{Actor, Event, MatchOptions, Phase, Table};
use kibitz_uci::{Answer, Job, Line, Score};
use strum::VariantArray;

use crate::Room;

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

fn game(rng: &mut Rng) -> Game {
    let base = ByColor([rng.u64(1..90_000), rng.u64(1..90_000)]);
    let time = TimeControl { base, bonus: rng.u64(..3000), delay: rng.bool() };
    let odds =
        Odds { giver: pick(rng, &Color::ALL), pieces: rng.u16(..) & rng.u16(..) & rng.u16(..) };
    let mut seats = ByColor([Seat::Name("Zoë".into()), Seat::Name("<b>\"A\\B\"</b>".into())]);
    if rng.u8(..4) == 0 {
        seats[pick(rng, &Color::ALL)] = Seat::Cpu(Level::new(rng.u8(1..=12)).unwrap());
    }
    Game::new(
        GameId(rng.u64(..)),
        seats,
        Terms { time: rng.bool().then_some(time), odds: rng.bool().then_some(odds) },
    )
}

fn options(rng: &mut Rng, mut options: MatchOptions) -> MatchOptions {
    options.seating = pick(rng, Seating::VARIANTS);
    (options.consent, options.rook_castles, options.face_mover, options.premoves) =
        (rng.bool(), rng.bool(), rng.bool(), rng.bool());
    let helps = &mut options.helps[pick(rng, &Color::ALL)];
    (helps.dots, helps.threats, helps.careful, helps.hints) =
        (rng.bool(), rng.bool(), rng.bool(), rng.bool());
    options
}

fn event(rng: &mut Rng, room: &mut Room) -> Event {
    let table = &room.table;
    let actor = pick(rng, &[Actor::Shared, Actor::Seat(Color::White), Actor::Seat(Color::Black)]);
    let moves = table.game().position().legal_moves();
    let legal = (!moves.is_empty()).then(|| pick(rng, &moves));
    let [a, b] = [(); 2].map(|()| Square::from_index(rng.usize(..64)));
    match (rng.u32(..1000), legal) {
        (0..400, Some(mv)) => Event::Board(Gesture::Drag(mv.from(), mv.to())),
        (0..550, _) => {
            let promote = Gesture::Promote(pick(rng, &Role::ALL));
            Event::Board(pick(
                rng,
                &[
                    Gesture::Tap(a),
                    Gesture::Press(a),
                    Gesture::Drag(a, b),
                    Gesture::Slip,
                    Gesture::Cancel,
                    promote,
                ],
            ))
        }
        (550..590, _) => Event::Ask(actor, Offer::TakeBack),
        (590..600, _) => Event::Ask(actor, pick(rng, &[Offer::Draw, Offer::Resign])),
        (600..680, _) => Event::Yes(actor),
        (680..710, _) => Event::Resume,
        (710..760, _) => Event::No(actor),
        (760..860, best) => {
            let lines =
                vec![Line { score: Score::Centipawns(rng.i32(-99..99)), moves: Vec::new() }];
            let asked = table.question().filter(|_| rng.u8(..8) > 0).cloned();
            let job = Box::new(asked.unwrap_or_else(|| Job::new(table.game().history().clone())));
            Event::Answer {
                job,
                answer: Answer { best, lines },
                effort: rng.bool().then(|| rng.u8(..=100)),
            }
        }
        (860..880, _) => {
            room.options = options(rng, room.options);
            Event::MatchOptions(room.options)
        }
        (880..890, _) => Event::LookAt(rng.usize(..40)),
        (890..895, _) => Event::Pause,
        (895..905, _) => Event::Attended(rng.u8(..8) > 0),
        (905..915, _) => Event::Flip,
        (915..925, _) => Event::Hint(actor),
        (925..945, _) => Event::Stalled(rng.u8(..10) == 0),
        _ => Event::Tick,
    }
}

/// All that a take-back must restore.
fn standing(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let clocks = Color::ALL.map(|color| game.time_left(color));
    (game.history().clone(), game.tree().clone(), clocks, game.outcome(), game.score())
}

#[test]
fn the_table_keeps_its_promises() {
    let mut rng = Rng::with_seed(3);
    let mut room = Room::of(game(&mut rng));
    let mut turn_starts = vec![standing(room.table.game())];
    let (mut take_backs, mut endings) = (0, 0);
    for step in 0..100_000 {
        if rng.u32(..200) == 0 {
            let today = Day { year: 2026, month: None, day: None };
            let next = if rng.bool() { room.table.game().rematch(today) } else { game(&mut rng) };
            turn_starts = vec![standing(&next)];
            room.table = Table::new(next, room.options);
        }
        room.now += rng.u64(..600);
        let (event, before) = (event(&mut rng, &mut room), room.table.game().clone());
        let is_saved =
            room.send(event).iter().any(|it| matches!(it, kibitz_table::Effect::Save(_)));
        let (table, plies) = (&room.table, room.plies());
        let game = table.game();
        assert!(is_saved || game.same_play(&before), "step {step}");
        if plies > before.plies() {
            // With a premove, one event plays two.
            for ply in before.plies() + 1..=plies {
                let mut then = game.clone();
                then.rewind(ply);
                turn_starts.push(standing(if ply == plies { game } else { &then }));
            }
        } else if plies < before.plies() {
            turn_starts.truncate(plies + 1);
            assert_eq!(standing(game), turn_starts[plies], "step {step}");
            take_backs += 1;
        } else if before.is_over() {
            assert_eq!(standing(game), standing(&before), "step {step}");
            assert_eq!((table.clock_runs(), table.next_tick()), (false, None), "step {step}");
        }
        endings += usize::from(!before.is_over() && game.is_over());
        assert!(table.next_tick().is_none_or(|at| at > room.now), "step {step}");
        assert!(!(table.scene().busy && game.is_over()), "step {step}");
        if step % 50 == 0 {
            let loaded = Table::new(
                serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap(),
                room.options,
            );
            assert_eq!(loaded.game(), game, "step {step}");
            assert_eq!(loaded.phase() == Phase::Paused, table.clocks_started(), "step {step}");
            if rng.u8(..4) == 0 {
                room.table = loaded;
            }
        }
    }
    assert!(take_backs > 500 && endings > 100, "{take_backs} take-backs, {endings} endings");
}

#[test]
fn nothing_that_the_waiting_player_does_stops_the_mover_or_costs_them_time() {
    let mut rng = Rng::with_seed(4);
    for step in 0..5000 {
        let mut room = Room::new(Terms { time: Some(TimeControl::even(1, 0)), odds: None });
        room.change(|options| {
            (options.seating, options.premoves) = (Seating::FaceToFace, step % 2 == 0)
        });
        room.play("e2e4 e7e5");
        room.tap("g1");
        let waiting = Actor::Seat(Color::Black);
        for _ in 0..rng.usize(1..6) {
            // A sheet, or the page being hidden, is a pause.
            let events = [
                Event::Ask(waiting, pick(&mut rng, &[Offer::Draw, Offer::Resign, Offer::TakeBack])),
                Event::No(waiting),
                Event::Hint(waiting),
                Event::Pause,
                Event::Resume,
            ];
            room.send(rng.choice(events).unwrap());
            assert!(room.table.takes_moves() || !room.table.clock_runs(), "step {step}");
        }
        room.send(Event::Resume);
        room.send(Event::Board(Gesture::Drag(crate::square("g1"), crate::square("f3"))));
        assert_eq!(
            (room.plies(), room.table.game().time_left(Color::White)),
            (3, Some(60_000)),
            "step {step}"
        );
    }
}
