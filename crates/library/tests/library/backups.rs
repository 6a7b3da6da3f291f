use fastrand::Rng;
use kibitz_game::{
    Eval, Game, GameId, Level, Line, Named, Node, Notes, Odds, Opponent, Outcome, Pen, People,
    Person, PersonId, Picture, Plan, Seat, Settings, Shape, Termination, Terms, TimeControl, Tree,
    Variant,
};
use kibitz_library::{ImportOutcome, Library, Query, Review, Roster, export};
use kibitz_pgn::GameReader;
use kibitz_rules::{ByColor, Color, Position, Role, Square};
use pollster::block_on;

use crate::exchange::reviewed_fools_mate;
use crate::{Disk, WORDING, arrival, game, save};

fn random_notes(rng: &mut Rng) -> Notes {
    let shape = |rng: &mut Rng, length: usize| {
        let from = rng.usize(..32);
        Shape {
            pen: *rng.choice(Pen::ALL).unwrap(),
            from: Square::from_index(from),
            to: Square::from_index(from + length),
        }
    };
    match rng.u8(..8) {
        0 => Notes { comment: "Zoë’s <b>\"idea\"</b>; 50% (or so)".into(), ..Notes::default() },
        1 => Notes {
            glyphs: vec![rng.u8(1..7), rng.u8(10..20)],
            eval: Some(Eval::Centipawns(rng.i32(-999..999))),
            ..Notes::default()
        },
        2 => Notes { shapes: vec![shape(rng, 0), shape(rng, 9)], ..Notes::default() },
        _ => Notes::default(),
    }
}

fn random_line(rng: &mut Rng, mut position: Position, length: usize) -> Line {
    let node = |_| {
        let mv = rng.choice(position.legal_moves().to_vec())?;
        let variations = (0..rng.usize(..12).saturating_sub(9)).filter(|_| length > 2);
        let variations =
            variations.map(|_| random_line(&mut rng.fork(), position, length / 4 + 1)).collect();
        position = position.play(mv);
        Some(Node {
            clock: rng.bool().then(|| rng.u64(..900_000)),
            notes: random_notes(rng),
            variations,
            ..Node::new(mv)
        })
    };
    (0..length).map_while(node).collect()
}

fn random_game(rng: &mut Rng) -> Game {
    let time = TimeControl { base: ByColor([60_000, 90_000]), bonus: 2000, delay: rng.bool() };
    let plan = Plan {
        terms: Terms {
            time: rng.bool().then_some(time),
            odds: rng.bool().then_some(Odds { giver: Color::Black, role: Role::Rook }),
        },
        variant: *rng.choice(Variant::ALL).unwrap(),
        level: Level::new(rng.u8(1..=12)).unwrap(),
        friend: r#"<b>"A\B"</b>"#.into(),
        ..Plan::default()
    };
    let mut game = plan.game(
        *rng.choice(Opponent::ALL).unwrap(),
        &People::default(),
        None,
        GameId(rng.u64(..)),
        rng.u64(..),
    );
    let length = rng.usize(1..60);
    let main = random_line(rng, *game.position(), length);
    assert!(game.set_tree(Tree { intro: Notes { glyphs: Vec::new(), ..random_notes(rng) }, main }));
    let endings = [
        Outcome::resigned_by(Color::Black),
        Outcome::AGREED_DRAW,
        Outcome { winner: None, how: Termination::Timeout },
    ];
    game.declared = endings.get(rng.usize(..5)).copied().filter(|_| !game.is_over());
    (game.earlier_score, game.sitting.spent) = (ByColor([rng.u32(..9), 1]), rng.u64(..9000));
    game
}

fn back_up(tab: &Library<Disk>, people: &People) -> String {
    let cards = block_on(tab.list(&Query::default(), usize::MAX)).unwrap().cards;
    let ids: Vec<_> = cards.iter().rev().map(|card| card.id).collect();
    let games: String =
        block_on(tab.back_up(&ids, &WORDING)).unwrap().into_iter().flatten().collect();
    tab.back_up_household(people, &Settings::default()) + &games
}

fn restore(tab: &Library<Disk>, roster: &mut Roster, backup: &str) -> Vec<ImportOutcome> {
    roster.restore(&backup.lines().next().unwrap()[1..]);
    let arrivals = GameReader::new(backup).games().map(|it| roster.arrival(&it.game, GameId(0)));
    block_on(tab.admit(arrivals.collect())).unwrap().iter().map(|it| it.fate).collect()
}

#[test]
fn any_tree_survives_a_save_its_pgn_and_a_backup() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..100 {
        let (game, here, there) = (random_game(&mut rng), Disk::default(), Disk::default());
        save(&here.tab(), game.clone()).unwrap();
        assert_eq!(here.game(game.id.0), game);
        let imported = arrival(0, &export(&game, None, &WORDING).export()).game;
        assert_eq!((imported.tree(), imported.outcome()), (game.tree(), game.outcome()));
        restore(&there.tab(), &mut Roster::default(), &back_up(&here.tab(), &People::default()));
        assert_eq!(there.game(game.id.0), game);
    }
}

#[test]
fn the_deepest_variations_that_are_read_can_be_stored() {
    let (disk, deep) =
        (Disk::default(), game(1, &format!("e4 {}{}", "(d4 ".repeat(100), ")".repeat(100))));
    save(&disk.tab(), deep.clone()).unwrap();
    assert_eq!(disk.game(1), deep);
}

#[test]
fn a_mutated_backup_still_gives_games_that_can_be_read() {
    let mut rng = Rng::with_seed(4);
    let here = Disk::default();
    save(&here.tab(), random_game(&mut rng)).unwrap();
    let backup = back_up(&here.tab(), &People::default());
    for _ in 0..300 {
        let (mut bytes, there) = (backup.clone().into_bytes(), Disk::default());
        for _ in 0..3 {
            let at = rng.usize(1..bytes.len().min(2500));
            bytes[at] = *rng.choice(b"09 =,:x\"").unwrap();
        }
        restore(&there.tab(), &mut Roster::default(), &String::from_utf8_lossy(&bytes));
        assert!(!there.moves().contains(&"?".into()));
    }
}

#[test]
fn restoring_adds_only_what_the_library_lacks() {
    let (here, there) = (Disk::default(), Disk::default());
    for (id, moves) in [(1, "e4 e5"), (2, "d4 d5 c4"), (3, "c4"), (4, "Nf3 d5")] {
        save(&here.tab(), game(id, moves)).unwrap();
    }
    for (id, moves) in [(1, "e4 e5"), (2, "d4 d5"), (3, "c4 e5"), (4, "Nf3 c5"), (5, "e4 e5")] {
        save(&there.tab(), game(id, moves)).unwrap();
    }
    let restore =
        || restore(&here.tab(), &mut Roster::default(), &back_up(&there.tab(), &People::default()));
    assert_eq!(
        restore(),
        [
            ImportOutcome::Known,
            ImportOutcome::Known,
            ImportOutcome::Updated,
            ImportOutcome::Added,
            ImportOutcome::Added
        ]
    );
    assert_eq!(restore(), [ImportOutcome::Known; 5]);
    assert_eq!(here.moves(), ["e4 e5", "Nf3 c5", "c4 e5", "Nf3 d5", "d4 d5 c4", "e4 e5"]);
}

#[test]
fn a_file_is_still_known_after_a_restore() {
    let (here, there) = (Disk::default().tab(), Disk::default().tab());
    block_on(here.admit(vec![arrival(1, "[White \"Ann\"] e4 1-0")])).unwrap();
    restore(&there, &mut Roster::default(), &back_up(&here, &People::default()));
    assert_eq!(
        block_on(there.admit(vec![arrival(2, "[White \"Ann\"] e4 1-0")])).unwrap()[0].fate,
        ImportOutcome::Known
    );
}

#[test]
fn reviews_come_back_and_two_devices_first_players_are_kept_apart() {
    let (here, there) = (Disk::default().tab(), Disk::default());
    let (mut game, analysis) = reviewed_fools_mate();
    let ann = Person {
        aliases: vec!["annie".into()],
        ..Person::new(PersonId::ONE, "Ann", Picture::Kite)
    };
    game.seats[Color::White] = Seat::of(&ann);
    here.hand_in_review(game.id, Review::of(&analysis));
    save(&here, game.clone()).unwrap();

    let mut roster =
        Roster::new([Person::new(PersonId::ONE, "Zed", Picture::Sun)].into_iter().collect());
    restore(&there.tab(), &mut roster, &back_up(&here, &[ann.clone()].into_iter().collect()));
    let restored = roster.people.called("Ann").unwrap();
    assert_eq!((restored, roster.people.all().len()), (&Person { id: restored.id, ..ann }, 3));
    assert_eq!(there.game(1).seats[Color::White].person(), Some(restored.id));
    assert_eq!(block_on(there.tab().review(game.id)), Ok(Some(Review::of(&analysis))));
}
