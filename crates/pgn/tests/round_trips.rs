//! Long main lines with awkward tags, written and read again.

use fastrand::Rng;
use kibitz_pgn::{Game, GameReader, PgnEval, PgnNode, Reading, Score, decode_text};
use kibitz_rules::{Color, Position};

const STARTS: [&str; 3] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1P4P1/8/8/3pP3/8/1p4p1/R3K2R b KQkq e3 0 41",
    "k7/8/8/8/8/2Q1Q3/8/2Q1Q2K w - - 7 1",
];

fn read(text: &str) -> Vec<Reading> {
    GameReader::new(text).games().collect()
}

fn random_game(rng: &mut Rng) -> Game {
    let mut position = Position::from_fen(STARTS[rng.usize(..3)]).unwrap();
    let mut game = Game::new(position);
    for _ in 0..rng.usize(..150) {
        let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
        position = position.play(mv);
        let mut node = PgnNode::new(mv);
        node.after.clock = rng.bool().then(|| rng.u64(..100_000) * 100);
        game.moves.push(node);
    }
    for name in ["White", "Black", "Annotator"] {
        let symbols: Vec<_> = "\"\\[]{}<>;%*é♞ 1-0".chars().collect();
        let value: String = (0..rng.usize(..12)).map(|_| rng.choice(&symbols).unwrap()).collect();
        game.tags.push((name.into(), format!("A{}", value.trim())));
    }
    let scores = [Score::Draw, Score::Win(Color::White), Score::Win(Color::Black)];
    game.score = scores.get(rng.usize(..4)).copied().filter(|_| !position.legal_moves().is_empty());
    game
}

#[test]
fn any_games_survive_export_and_import() {
    let mut rng = Rng::with_seed(1);
    let games: Vec<_> = (0..300).map(|_| random_game(&mut rng)).collect();
    let file: String = games.iter().map(Game::export).collect();
    assert!(file.lines().all(|line| line.len() < 80));
    assert_eq!(read(&file).len(), games.len());
    for (mut read, game) in read(&file).into_iter().zip(games) {
        read.game.tags.drain(..4);
        assert_eq!((read.game, read.flaw), (game, None));
    }
}

#[test]
fn mutated_files_never_panic_and_what_is_read_can_be_written() {
    let mut rng = Rng::with_seed(2);
    let noise = "[]{}()\"\\;%$*./-01 \n\r½…♞“Kxb8=".as_bytes();
    for round in 0..4000 {
        let mut bytes = match round % 4 {
            0 => STARTS[round % 3].into(),
            _ => random_game(&mut rng).export().into_bytes(),
        };
        for _ in 0..rng.usize(1..8) {
            let (at, from) = (rng.usize(..=bytes.len()), rng.usize(..noise.len() - 3));
            let cut = at..bytes.len().min(at + rng.usize(..4));
            bytes.splice(cut, noise[from..from + rng.usize(..4)].iter().copied());
        }
        for Reading { game, .. } in read(&decode_text(&bytes).unwrap()) {
            let again = read(&game.export());
            assert_eq!(again.len(), 1);
            assert_eq!(again[0].game.history(), game.history());
        }
    }
}

#[test]
fn export_has_the_standard_form() {
    let mut game = read("1. f3 e5 2. g4 Qh4 0-1").remove(0).game;
    game.tags = vec![("Termination".into(), "normal".into()), ("White".into(), "A\n\"B\"".into())];
    let first = &mut game.moves[0].after;
    (first.clock, first.eval) = (Some(299_500), Some(PgnEval::Centipawns(-7)));
    let third = &mut game.moves[2].after;
    (third.eval, third.glyphs) = (Some(PgnEval::Mate(-1)), vec![4]);
    third.comment = "A} blunder.".into();
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\""]
[Black "?"]
[Result "0-1"]
[Termination "normal"]

1. f3 { [%eval -0.07] [%clk 0:04:59.5] } 1... e5 2. g4 $4
{ A) blunder. [%eval #-1] } 2... Qh4# 0-1

"#;
    assert_eq!(game.export(), expected);
}
