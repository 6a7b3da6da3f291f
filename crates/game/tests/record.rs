use kibitz_game::{Day, Game, GameId, Node, Odds, Seat, Terms, replay};
use kibitz_rules::{Color, Position, Role};

const TODAY: Day = Day { year: 2026, month: Some(3), day: Some(3) };

fn game(moves: &str) -> Game {
    Game::from_history(GameId(1), Seat::guests(), replay(Position::start(), moves).unwrap())
}

#[test]
fn odds_follow_the_stronger_player_and_a_missing_rook_cannot_castle() {
    let odds = Some(Odds::one(Color::White, Role::Rook));
    let game = Game::new(GameId(1), Seat::guests(), Terms { odds, time: None });
    assert_eq!(game.position().fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
    assert_eq!(
        game.rematch(TODAY).position().fen(),
        "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1"
    );
}

#[test]
fn a_chess960_rematch_keeps_its_position() {
    let game = Game::from_history(
        GameId(1),
        Seat::guests(),
        kibitz_rules::History::new(Position::chess960(123).unwrap()),
    );
    assert_eq!(Position::from_fen(&game.position().portable_fen()).as_ref(), Ok(game.position()));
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
fn a_take_back_keeps_what_was_noted_on_its_moves() {
    for plies in [0, 1] {
        let mut game = game("e2e4 e7e5");
        game.annotate(|tree| tree.main[1].notes.comment = "Solid.".into());
        let (before, mut tree) = (game.clone(), game.tree().clone());
        tree.truncate(plies);
        assert!(game.set_tree(tree) && game.plies() == plies);
        before.history().moves()[plies..].iter().for_each(|&mv| game.play(mv));
        assert_eq!(game.tree(), before.tree());
    }
}

#[test]
fn only_a_day_that_exists_is_a_date() {
    let dates = ["2024-02-29", "2025-02-29", "2025-02-31", "2025-04-31", "2025-13-01"];
    assert_eq!(
        dates.map(|date| Day::read_whole(date).is_some()),
        [true, false, false, false, false]
    );
}

#[test]
fn a_side_can_give_any_pieces_and_older_odds_still_read() {
    let odds = Some(Odds { giver: Color::Black, pieces: 0b1100_1011 });
    let start = Terms { odds, time: None }.start();
    assert_eq!(start.fen(), "2b1kb2/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1");
    assert_eq!((Odds::given_in(&start), Odds::given_in(&Position::start())), (odds, None));
    let old: Odds = serde_json::from_str(r#"{"giver":"white","role":"pawn"}"#).unwrap();
    assert_eq!(
        old.places().map(|place| Odds::square(old.giver, place).to_string()).collect::<Vec<_>>(),
        ["f2"]
    );
}

#[test]
fn a_rematch_keeps_a_position_that_was_set_up() {
    let start = Position::from_fen("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1").unwrap();
    let game = Game::from_history(GameId(1), Seat::guests(), replay(start, "e2e4").unwrap());
    assert_eq!(*game.rematch(TODAY).position(), start);
}
