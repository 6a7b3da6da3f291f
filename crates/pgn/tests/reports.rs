//! What people paste, and what the reader makes of it.

use kibitz_pgn::{
    GameReader, Item, MAX_COMMENT_BYTES, MAX_DEPTH, MAX_TAG_BYTES, MAX_TAGS, MAX_VARIATION_PLIES,
    PgnTermination, Reading, Score, decode_text,
};

/// A game as its half-moves and result, then its flaw and remarks with their lines.
fn describe(Reading { game, flaw, remarks, .. }: &Reading) -> String {
    let mut text = format!("{} {}", game.moves.len(), game.score.map_or("*", Score::as_str));
    text.extend(flaw.iter().map(|flaw| format!(" !{} {:?}", flaw.line, flaw.kind)));
    text.extend(remarks.iter().map(|remark| format!(" ?{} {:?}", remark.line, remark.kind)));
    text
}

fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let games: Vec<_> = GameReader::new(text).games().collect();
        assert_eq!(games.iter().map(describe).collect::<Vec<_>>().join(", "), *expected, "{text}");
        for game in games {
            assert_eq!(GameReader::resume(text, game.place).games().next(), Some(game));
        }
    }
}

fn first(text: &str) -> Reading {
    GameReader::new(text).games().next().unwrap()
}

#[test]
fn an_open_brace_spoils_no_later_game() {
    for (text, plies) in [
        ("1. e4 e5 2. Nf3 {attacks e5 Nc6 3. Bb5 {Spanish} a6 4. d4", 3),
        ("1. e4 {oops :( e5 2. Nf3 1-0", 1),
        ("1. e4 {oops", 1),
    ] {
        for next in ["1. d4 d5 *", "1. d4 {good} d5 *", "[White \"A\"]\n{Hi} 1. d4 d5 *"] {
            let expected = format!("{plies} * !1 Text(UnclosedComment), 2 *");
            check(&[(&format!("{text}\n\n{next}"), &expected)]);
        }
    }
    check(&[("1. e4 {see\n1. d4 d5 1-0\n[White \"A\"]} e5 {sad :-{} *", "2 *")]);
}

#[test]
fn moves_that_seem_lost_get_a_remark() {
    check(&[
        ("1. e4 e5\n3. Bc4 Nf6 4. d3", "5 * ?2 MissingMove(2)"),
        ("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 40. e4 Kd7 41. e5", "3 *"),
        ("1. e4 e5; 2. Nf3 Nc6; 3. Bb5", "2 * ?1 SemicolonHidesMoves"),
        ("e4; e5; Nf3", "1 * ?1 SemicolonHidesMoves"),
        ("1. e4 e5 ; Nc3 is also good\n2. Nf3 ; attacks e5", "3 *"),
    ]);
}

#[test]
fn a_result_must_fit_the_board_and_has_no_invented_cause() {
    let contradiction = "4 * !1 ResultContradictsBoard { stated: Win(White), ending: Checkmate }";
    check(&[
        ("1. f3 e5 2. g4 Qh4# 1-0", contradiction),
        ("1. f3 e5 2. g4 Qh4# 0-1", "4 0-1"),
        ("1. f3 e5 2. g4 Qh4 mate", "4 *"),
        (
            "[FEN \"7k/5Q2/8/8/8/8/8/K7 b\"] 0-1",
            "0 * !1 ResultContradictsBoard { stated: Win(Black), ending: Stalemate }",
        ),
        ("1. e4 Black resigns 0-1", "1 * !1 Text(TwoResults)"),
    ]);
    for (text, score, cause) in [
        ("1. d4 d5 2. c4 e6 1-0", "1-0", None),
        ("1. e4 e5 2. Nf3 Nc6 Black resigns", "1-0", Some(PgnTermination::Resignation)),
        ("1. e4 e5 2. Resigns.", "0-1", Some(PgnTermination::Resignation)),
        ("1. e4 and White won on time", "1-0", Some(PgnTermination::Timeout)),
        ("1. e4 1/2-1/2 Draw agreed", "1/2-1/2", Some(PgnTermination::Agreement)),
        ("[Termination \"Time forfeit\"] 1. e4 1-0", "1-0", Some(PgnTermination::Timeout)),
        ("[Termination \"Normal\"] 1. e4 {Lost in time trouble} 0-1", "0-1", None),
    ] {
        let game = first(text).game;
        assert_eq!((game.score.map(Score::as_str), game.termination()), (Some(score), cause));
    }
}

#[test]
fn other_piece_letters_open_where_they_give_one_game() {
    check(&[
        ("1. e4 e5 2. Sf3 Sc6 3. Lb5 (3. Lc4) a6 4. O-O", "7 * ?1 Language(German)"),
        ("1. e4 e5 2. Cf3 Cc6 3. Fb5 Re7\n1. Nf3 Nf6", "6 * ?1 Language(French), 2 *"),
        ("1. е4 е5 2. Кf3 Кс6 3. Кре2", "5 * ?1 Language(Russian)"),
        ("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1. a8=T+", "1 * ?1 Language(German)"),
        ("1. e4 e5 2. Se2", "2 * !1 TwoLanguages(German, Czech)"),
    ]);
    let slip = first("1. e4 e5 2. Re2");
    assert!(slip.flaw.is_some() && slip.remarks.is_empty());
    let late_slip = describe(&first("1. Sf3 Sf6 2. Sc3 Sc6 3. e4 e5 4. Lb5 Lb4 5. Dd8"));
    assert!(late_slip.starts_with("8 * !1 Text(Move(\"Dd8\"") && late_slip.ends_with("(German)"));
}

#[test]
fn informal_scores_open() {
    check(&[
        ("1. ee4", "1 *"),
        ("1. e4 d5 2. ed c6 3. dxc", "5 *"),
        ("1. ed", "0 * !1 Text(Move(\"ed\", Unreadable))"),
        ("1) e4 e5 2) Nf3 (2. d4) 2)... Nc6", "4 *"),
        ("1-e4 e5 2: Nf3", "3 *"),
        ("Here is my game: 1. e4 c5", "2 *"),
        ("Why did f3 and g4 lose? :) 1.f3 e5", "2 *"),
        ("[White \"A\"]\nMy best game\n1. e4 c5", "2 *"),
        ("Black resigns\n1. e4", "1 *"),
    ]);
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_text() {
    let read = first("1. e4 (1. d4 d5 2. Ke3 {why} (2. c4) e6) e5 (1... -- 2. d4) 2. Nf3");
    assert!(describe(&read).starts_with("3 * ?1 UnplayableVariation(\"Ke3\""));
    assert!(describe(&read).ends_with("?1 VariationAsText"));
    let moves = &read.game.moves;
    assert_eq!(moves[0].alternatives[0][1].after.comment, "(2. Ke3 (why) (2. c4) e6)");
    assert_eq!(moves[1].after.comment, "(1... -- 2. d4)");
    assert_eq!(first("(1. d4) 1. e4").game.intro.comment, "(1. d4)");
}

#[test]
fn the_limits_are_exact() {
    let remarks = |text: String| describe(&first(&text));
    let comment = |bytes| remarks(format!("e4 {{ {} }}", "x".repeat(bytes)));
    assert_eq!(comment(MAX_COMMENT_BYTES), "1 *");
    assert_eq!(comment(MAX_COMMENT_BYTES + 1), "1 * ?1 Trimmed(Comment)");
    let tags = |count: usize| remarks(format!("[A \"\"]{} e4", "[B \"\"]".repeat(count - 1)));
    assert_eq!(tags(MAX_TAGS), "1 *");
    assert_eq!(tags(MAX_TAGS + 1), "1 * ?1 Trimmed(Tags)");
    let tag = |bytes: usize| remarks(format!("[A \"{}\"] e4", "x".repeat(bytes - 6)));
    assert_eq!(tag(MAX_TAG_BYTES), "1 *");
    assert_eq!(tag(MAX_TAG_BYTES + 1), "0 * !1 LongTag");
    let variations = |count| remarks(format!("e4 {}", "(d4)".repeat(count)));
    assert_eq!(variations(MAX_VARIATION_PLIES), "1 *");
    assert_eq!(variations(MAX_VARIATION_PLIES + 1), "1 * ?1 Trimmed(Variations)");
    let deepest = first(&format!("e4 {}{}", "(d4 ".repeat(MAX_DEPTH), ")".repeat(MAX_DEPTH)));
    assert_eq!(first(&deepest.game.export()).game.moves, deepest.game.moves);
}

#[test]
fn no_step_reads_far_whatever_the_text() {
    for (before, filler, after, expected) in [
        ("", " ", "1. e4", "1 *"),
        ("1. e4 {", "x\n", "} e5", "2 * ?1 Trimmed(Comment)"),
        ("1. e4 ;", "x", "\ne5", "2 * ?1 Trimmed(Comment)"),
        ("1. e4 e4 ", "Nf3 $1 ", "", "1 * !1 Text(Move(\"e4\""),
        ("1. e4 ", "{ ", "", "1 * !1 Text(UnclosedComment)"),
        ("1. e4 ", "é", "", "1 * !1 Text(Move(\"éé"),
    ] {
        let text = format!("{before}{}{after}", filler.repeat((3 << 20) / filler.len()));
        let (mut reader, mut games) = (GameReader::new(&text), Vec::new());
        while !reader.is_done() {
            let progress = reader.progress();
            if let Some(Item::Game(game)) = reader.step() {
                games.push(describe(&game));
            }
            assert!(reader.progress() - progress <= MAX_TAG_BYTES + (80 << 10), "{filler}");
        }
        assert!(games.len() == 1 && games[0].starts_with(expected), "{games:?}");
    }
}

#[test]
fn names_come_out_right_in_the_encoding_they_were_saved_in() {
    for (encoding, names) in [
        (encoding_rs::WINDOWS_1251, ["Карпов, Анатолий", "Каспаров, Гарри"]),
        (encoding_rs::WINDOWS_1250, ["Dvořák, Jiří", "Šťastný, Tomáš"]),
        (encoding_rs::WINDOWS_1252, ["Hübner, Jürgen", "Lautier, Joël"]),
        (encoding_rs::UTF_8, ["Zoë", "丁立人"]),
    ] {
        let text = format!("[White \"{}\"]\n[Black \"{}\"]\n\n1. e4 *\n", names[0], names[1]);
        assert_eq!(decode_text(&encoding.encode(&text).0), Ok(text));
    }
}
