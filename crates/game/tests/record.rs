use kibitz_game::{
    CpuResult, CpuResults, Day, Game, GameId, Level, MAX_PEOPLE, Node, Odds, Opponent, People,
    PersonId, Plan, Seat, Terms, Variant, replay,
};
use kibitz_rules::{Color, Position, Role};

const TODAY: Day = Day { year: 2026, month: Some(3), day: Some(3) };

fn game(moves: &str) -> Game {
    Game::from_history(GameId(1), Seat::guests(), replay(Position::start(), moves).unwrap())
}

#[test]
fn odds_follow_the_stronger_player_and_a_missing_rook_cannot_castle() {
    let odds = Some(Odds { giver: Color::White, role: Role::Rook });
    let game = Game::new(GameId(1), Seat::guests(), Terms { odds, time: None });
    assert_eq!(game.position().fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
    assert_eq!(
        game.rematch(TODAY).position().fen(),
        "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1"
    );
}

#[test]
fn a_chess960_rematch_keeps_its_position() {
    let plan = Plan { variant: Variant::Chess960, ..Plan::default() };
    let game = plan.game(Opponent::Here, &People::default(), None, GameId(1), 2 * 123);
    assert_eq!(game.rematch(TODAY).position().chess960_number(), Some(123));
}

#[test]
fn time_spent_allows_for_the_increment() {
    let mut game = game("e2e4 e7e5 g1f3 b8c6 f3g5 d8g5");
    assert_eq!(game.time_spent(2), None);
    let clocks = [60_000, 60_000, 55_000, 61_000, 40_000, 61_500];
    game.annotate(|tree| {
        tree.main.iter_mut().zip(clocks).for_each(|(node, clock)| node.clock = Some(clock))
    });
    game.tags.push(("TimeControl".into(), "60+2".into()));
    assert_eq!([1, 2, 3, 6].map(|ply| game.time_spent(ply)), [None, Some(7000), Some(1000), None]);
}

#[test]
fn annotating_can_neither_change_the_moves_nor_add_an_illegal_line() {
    let (mut game, before) = (game("e2e4 e7e5"), game("e2e4 e7e5"));
    game.annotate(|tree| _ = tree.main.pop());
    game.annotate(|tree| {
        tree.main[0].variations.push(vec![Node::new(before.history().moves()[1])])
    });
    assert_eq!(game, before);
}

#[test]
fn a_typed_name_means_someone_known_or_the_unnamed_sitter_or_someone_new() {
    let mut people = People::default();
    let mut typed = |name: &str, chosen| {
        let person = people.meant_by(name, chosen, PersonId(50))?;
        people.put(person.clone());
        Some(person.id.0)
    };
    assert_eq!(
        [typed("Ann", PersonId::ONE), typed("Cy", PersonId::ONE), typed(" ann ", PersonId::TWO)],
        [1, 50, 1].map(Some)
    );
    while let Some(person) = people.newcomer(PersonId(100 + people.all().len() as u64), "") {
        people.put(person);
    }
    assert_eq!(
        (people.all().len(), people.meant_by("Di", PersonId::ONE, PersonId(9))),
        (MAX_PEOPLE, None)
    );
}

fn bouts(results: &[(u8, u32)]) -> CpuResults {
    let mut bouts = CpuResults::default();
    for (&(level, half_points), id) in results.iter().zip(0..) {
        bouts.record(CpuResult {
            game: GameId(id),
            level: Level::new(level).unwrap(),
            half_points,
            fair: true,
        });
    }
    bouts
}

#[test]
fn a_win_suggests_the_next_opponent_and_three_losses_the_one_before() {
    let suggestion = |results: &[(u8, u32)]| bouts(results).suggestion().map(Level::number);
    assert_eq!(
        [suggestion(&[(2, 2)]), suggestion(&[(2, 0); 2]), suggestion(&[(2, 0); 3])],
        [Some(3), None, Some(1)]
    );
    assert_eq!([suggestion(&[(12, 2)]), suggestion(&[(1, 0); 3])], [None, None]);
}

#[test]
fn a_rating_is_given_only_once_it_means_something() {
    let even = [(6, 2), (6, 0)].repeat(4);
    assert_eq!(bouts(&even).rating(), Some(1200));
    assert_eq!(bouts(&[(6, 2), (6, 2), (6, 2), (6, 0)].repeat(2)).rating(), Some(1400));
    for too_little in [&even[..7], &[(6, 2); 12], &[(1, 2), (1, 0)].repeat(6)] {
        assert_eq!(bouts(too_little).rating(), None);
    }
}
