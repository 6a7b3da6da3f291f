//! Where games begin and end, their tags and results, and the limits.

use kibitz_pgn::{
    FileError, Flaw, FlawKind, Game, GameReader, Item, MAX_BYTES, MAX_DEPTH, MAX_PLIES, Reading,
    Score, decode_text,
};

/// Each game as its half-moves and result, or its half-moves and flaw.
fn read(text: &str) -> String {
    let games = GameReader::new(text).games().map(|Reading { game, flaw, .. }| {
        let plies = game.moves.len();
        match flaw {
            Some(Flaw { line, kind: FlawKind::Text(cause) }) => {
                format!("{plies} line {line} {cause:?}")
            }
            Some(other) => format!("{plies} {other}"),
            None => format!("{plies} {}", game.score.map_or("*", Score::as_str)),
        }
    });
    games.collect::<Vec<_>>().join(", ")
}

fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(read(text), *expected, "{text}");
    }
}

fn first(text: &str) -> Game {
    GameReader::new(text).games().next().unwrap().game
}

#[test]
fn games_are_told_apart_with_or_without_results_and_blank_lines() {
    check(&[
        ("1. e4 e5 1-0 1. d4 0-1", "2 1-0, 1 0-1"),
        ("1. e4 e5\n1. d4 d5 2. c4", "2 *, 3 *"),
        ("[Event \"A\"] 1. e4 [Event \"B\"][Round \"2\"] 1. d4 d5", "1 *, 2 *"),
        ("[Event \"A\"]\n\n[Event \"B\"]\n1. d4", "0 *, 1 *"),
        ("1. e4 (1. d4 d5 2. c4)\n1... e5 (\n1... c5) 2. Nf3", "3 *"),
        ("4k3/8/8/8/8/8/4P3/4K3 w\n4k3/8/8/8/8/8/4P3/4K3 b - - bm Kd7; id \"x\";", "0 *, 0 *"),
        ("FEN: \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"\n1. e4", "1 *"),
    ]);
}

#[test]
fn prose_around_games_is_passed_over() {
    check(&[
        ("Round 3 :) Ann 1-0 Bo (club)\n[White \"Ann\"]\n1. e4 1-0 Black resigns", "1 1-0"),
        ("My best game, see https://example.org/a/b/c\n1. e4 e5", "2 *"),
        ("```pgn\n1. e4 e5, 2. Nf3.\n```", "3 *"),
        ("% made by a program\n1. e4 +- e5 N 2. Nf3 ± [#] * {the end}", "3 *"),
        (" \n", ""),
        ("hello", "0 line 1 Move(\"hello\", Unreadable)"),
    ]);
}

#[test]
fn a_result_is_taken_from_the_moves_or_else_the_tag() {
    check(&[
        ("1. e4 1 - 0", "1 1-0"),
        ("1. e4 0:1", "1 0-1"),
        ("1. e4 1/2", "1 1/2-1/2"),
        ("[Result \"0-1\"] 1. e4 *", "1 0-1"),
        ("1. e4 (1. f3 e5 2. g4 Qh4# 0-1) e5", "2 *"),
        ("[Result \"0-1\"]\n1. e4 1-0", "1 line 2 TwoResults"),
    ]);
}

#[test]
fn a_flaw_names_its_line_and_spoils_only_its_own_game() {
    let next = "\n[Event \"B\"]\n1. d4 {good} d5 *";
    for (text, flaw) in [
        ("1. e4\r\n\r\ne5\r2. -- d5 1-0", "2 line 4 NullMove"),
        ("1. e4\n{oops e5", "1 line 2 UnclosedComment"),
        ("1. e4\n(1. d4 (1. c4)\ne5 *", "1 line 2 UnclosedVariation"),
        ("1. e4 e5) 2. d4", "2 line 1 Unopened(')')"),
        ("[White \"Ann\n1. e4 *", "0 line 1 UnclosedTag"),
        ("[Variant \"Atomic\"] 1. e4 *", "0 line 1 Variant(\"Atomic\")"),
        ("12. e4 e5 *", "0 line 1 MissingStart(12)"),
        ("1. Zf3 Zf6 *", "0 line 1 Move(\"Zf3\", UnknownPiece('Z'))"),
        ("[FEN \"8/8 w\"]\n[Variant \"Horde\"] 1. e4 *", "0 line 2 Variant(\"Horde\")"),
    ] {
        assert_eq!(read(&format!("{text}{next}")), format!("{flaw}, 2 *"));
    }
    assert_eq!(read("1. e4 (1. -- e5) e5"), "2 *");
    assert_eq!(first("1. e4 e5 2. Ke3 1-0").score, None);
}

#[test]
fn tags_survive_bad_escaping() {
    for (tag, value) in [
        (r#"[White "<b>\"A\\B\"</b>"]"#, r#"<b>"A\B"</b>"#),
        (r#"[White "A\B "the king" [x]"]"#, r#"A\B "the king" [x]"#),
        (r#"[White "Cup \"]"#, r"Cup \"),
        ("[ white  “Ann” ]", "Ann"),
        ("[White Ann]", "Ann"),
    ] {
        let game = first(&format!("{tag}\n1. e4"));
        assert_eq!((game.tag("White"), game.moves.len()), (Some(value), 1));
    }
}

#[test]
fn a_clock_belongs_to_its_own_move() {
    let game = first("1. e4 {[%eval 0.2] [%clk 1:02:03.4]} (1. d4 {[%clk 0:00:09]}) e5 {[%clk ?]}");
    assert_eq!([0, 1].map(|ply| game.moves[ply].after.clock), [Some(3_723_400), None]);
}

#[test]
fn the_limits_are_exact() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_PLIES / 4);
    assert_eq!(read(&shuffle), "2000 *");
    assert_eq!(read(&format!("{shuffle} e4")), "2000 line 1 TooLong");
    let nested = |depth| format!("e4 {}{} e5", "(d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&nested(MAX_DEPTH)), "2 *");
    assert_eq!(read(&nested(MAX_DEPTH + 1)), "1 line 1 TooDeep");
    assert!(decode_text(&vec![b' '; MAX_BYTES]).is_ok());
    assert_eq!(decode_text(&vec![b' '; MAX_BYTES + 1]), Err(FileError::TooLarge));
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "[White \"Zoë Hübner, São João\"] 1. e4 ½–½";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 5] = [
        text.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        b"[White \"Zo\xeb H\xfcbner, S\xe3o Jo\xe3o\"] 1. e4 \xbd\x96\xbd".into(),
    ];
    for file in files {
        assert_eq!(decode_text(&file).as_deref(), Ok(text));
    }
    assert_eq!(decode_text(b"PK\x03\x04\x14\0\0\0games.pgn"), Err(FileError::NotText));
}

#[test]
fn a_game_is_found_again_at_its_place() {
    let text = "Title\r\n1. e4 *\r\n[Event \"B\"]\r\n1. d5 *\r\n1. c4";
    for game in GameReader::new(text).games() {
        assert_eq!(GameReader::resume(text, game.place).games().next(), Some(game));
    }
}

#[test]
fn even_one_long_game_is_read_in_small_steps() {
    let text = format!("1. e4 {} e5", "(1. d4) ".repeat(10_000));
    let mut reader = GameReader::new(&text);
    assert_eq!(reader.step(), None);
    assert!((1..text.len() / 10).contains(&reader.progress()));
    assert!(matches!(reader.next(), Some(Item::Game(read)) if read.game.moves.len() == 2));
    assert!(reader.is_done());
}
