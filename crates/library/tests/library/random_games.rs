use fastrand::Rng;
use kibitz_game::{
    Eval, Game, GameId, Level, MoveLine, Node, Notes, Odds, Outcome, Pen, PersonId, Shape,
    Termination, Terms, TimeControl, Tree,
};
use kibitz_profile::{GameSetup, Household, Opponent, People, Settings};
use kibitz_rules::{ByColor, Color, Position, Role, Square, Variant};
use strum::VariantArray;

pub(crate) fn random_notes(rng: &mut Rng) -> Notes {
    let shape = |rng: &mut Rng, length: usize| {
        let from = rng.usize(..32);
        Shape {
            pen: *rng.choice(Pen::VARIANTS).unwrap(),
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

pub(crate) fn random_line(rng: &mut Rng, mut position: Position, length: usize) -> MoveLine {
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

pub(crate) fn random_game(rng: &mut Rng) -> Game {
    let time = TimeControl { base: ByColor([60_000, 90_000]), bonus: 2000, delay: rng.bool() };
    let plan = GameSetup {
        terms: Terms {
            time: rng.bool().then_some(time),
            odds: rng.bool().then_some(Odds::one(Color::Black, Role::Rook)),
        },
        variant: rng.choice(Variant::ALL).unwrap(),
        level: Level::new(rng.u8(1..=12)).unwrap(),
        friend: r#"<b>"A\B"</b>"#.into(),
        ..GameSetup::default()
    };
    let household = Household::new(
        People::default(),
        Settings { plan, ..Settings::default() },
        &[],
        PersonId(5),
    );
    let mut game = household.new_game(
        *rng.choice(Opponent::VARIANTS).unwrap(),
        None,
        GameId(rng.u64(..)),
        rng.u64(..),
    );
    let length = rng.usize(1..60);
    let main = random_line(rng, *game.position(), length);
    assert!(game.set_tree(Tree {
        intro: Notes { glyphs: Vec::new(), ..random_notes(rng) },
        main,
        ..Tree::default()
    }));
    let endings = [
        Outcome::resigned_by(Color::Black),
        Outcome::AGREED_DRAW,
        Outcome { winner: None, how: Termination::Timeout },
    ];
    game.declared = endings.get(rng.usize(..5)).copied().filter(|_| !game.is_over());
    (game.earlier_score, game.sitting.spent) = (ByColor([rng.u32(..9), 1]), rng.u64(..9000));
    game
}
