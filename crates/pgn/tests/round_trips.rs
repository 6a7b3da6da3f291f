//! `Reader`, `Record` and `decode`, on which other programs rely.

#![allow(deprecated)]

use fastrand::Rng;
use kibitz_pgn::{Eval, Note, Reader, Record, Score, decode};
use kibitz_rules::{Color, History, Position};

const STARTS: [&str; 3] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1P4P1/8/8/3pP3/8/1p4p1/R3K2R b KQkq e3 0 41",
    "k7/8/8/8/8/2Q1Q3/8/2Q1Q2K w - - 7 1",
];

fn random_game(rng: &mut Rng) -> Record {
    let mut game = Record::new(History::new(Position::from_fen(STARTS[rng.usize(..3)]).unwrap()));
    for _ in 0..rng.usize(..150) {
        let Some(mv) = rng.choice(game.history.position().legal_moves().to_vec()) else { break };
        game.history.push(mv);
        let clock = rng.bool().then(|| rng.u64(..100_000) * 100);
        game.notes.push(Note { clock, ..Note::default() });
    }
    for name in ["White", "Black", "Annotator"] {
        let symbols: Vec<_> = "\"\\[]{}<>;%*é♞ 1-0".chars().collect();
        let value: String = (0..rng.usize(..12)).map(|_| rng.choice(&symbols).unwrap()).collect();
        game.tags.push((name.into(), format!("A{}", value.trim())));
    }
    let scores = [Score::Draw, Score::Win(Color::White), Score::Win(Color::Black)];
    game.score = scores.get(rng.usize(..4)).copied();
    game
}

#[test]
fn any_games_survive_export_and_import() {
    let mut rng = Rng::with_seed(1);
    let games: Vec<_> = (0..300).map(|_| random_game(&mut rng)).collect();
    let file: String = games.iter().map(Record::export).collect();
    assert!(file.lines().all(|line| line.len() < 80));
    assert_eq!(Reader::new(&file).count(), games.len());
    for (mut read, game) in Reader::new(&file).zip(games) {
        read.record.tags.drain(..4);
        assert_eq!((read.record, read.fault), (game, None));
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
        for game in Reader::new(&decode(&bytes).unwrap()) {
            let again: Vec<_> = Reader::new(&game.record.export()).collect();
            assert_eq!(again.len(), 1);
            assert_eq!(again[0].record.history, game.record.history);
        }
    }
}

#[test]
fn export_has_the_standard_form() {
    let mut game = Reader::new("1. f3 e5 2. g4 Qh4 0-1").next().unwrap().record;
    game.tags = vec![("Termination".into(), "normal".into()), ("White".into(), "A\n\"B\"".into())];
    game.notes[0] =
        Note { clock: Some(299_540), eval: Some(Eval::Centipawns(-7)), ..Note::default() };
    game.notes[2] = Note {
        eval: Some(Eval::Mate(-1)),
        glyph: Some(4),
        comment: "A} blunder.".into(),
        clock: None,
    };
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\""]
[Black "?"]
[Result "0-1"]
[Termination "normal"]

1. f3 { [%eval -0.07] [%clk 0:04:59.5] } 1... e5 2. g4 $4 { [%eval #-1] A
blunder. } 2... Qh4# 0-1

"#;
    assert_eq!(game.export(), expected);
}
