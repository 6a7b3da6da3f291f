//! Variations, comments and drawings, read and written.

use fastrand::Rng;
use kibitz_pgn::{
    Annotations, Brush, Circle, Game, GameReader, Item, PgnArrow, PgnEval, PgnLine, PgnNode, Score,
    escape_lines,
};
use kibitz_rules::{Position, Square, Variant};

const STARTS: [&str; 2] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1P4P1/8/8/3pP3/8/1p4p1/R3K2R b KQkq e3 0 41",
];
/// Whatever PGN can carry in a comment unchanged.
#[rustfmt::skip]
const AWKWARD: [&str; 17] = [
    "e4", "1-0", " ", "\n", "\n\n", "%", "[", "]", "(", ")", ";", "$1", "\"", "\\", "♞",
    "[%emt 0:00:03]", "[Event \"A\"]",
];

fn only_game(text: &str) -> Game {
    let mut games: Vec<_> = GameReader::new(text).games().collect();
    assert_eq!(games.len(), 1, "{text}");
    assert_eq!((&games[0].flaw, &games[0].remarks[..]), (&None, &[][..]), "{text}");
    games.remove(0).game
}

fn movetext(game: &Game) -> String {
    game.export().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn several<T>(rng: &mut Rng, mut item: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    (0..rng.usize(..8).saturating_sub(5)).map(|_| item(rng)).collect()
}

fn random_text(rng: &mut Rng, pieces: &[&str]) -> String {
    let count = rng.usize(..16).saturating_sub(8);
    (0..count).map(|_| *rng.choice(pieces).unwrap()).collect::<String>().trim().into()
}

fn random_notes(rng: &mut Rng) -> Annotations {
    let square = |rng: &mut Rng| Square::from_index(rng.usize(..64));
    let brush =
        |rng: &mut Rng| [Brush::Green, Brush::Red, Brush::Yellow, Brush::Blue][rng.usize(..4)];
    let mut glyphs = several(rng, |rng| rng.u8(..));
    glyphs.dedup();
    let evals = [PgnEval::Mate(rng.i32(-9..9)), PgnEval::Centipawns(rng.i32(-999..999))];
    let eval = evals.get(rng.usize(..5)).copied();
    Annotations {
        comment: random_text(rng, &AWKWARD),
        glyphs,
        clock: rng.bool().then(|| rng.u64(..10_000_000)),
        eval,
        eval_depth: (eval.is_some() && rng.bool()).then(|| rng.u16(..)),
        arrows: several(rng, |rng| PgnArrow {
            from: square(rng),
            to: square(rng),
            brush: brush(rng),
        }),
        circles: several(rng, |rng| Circle { square: square(rng), brush: brush(rng) }),
    }
}

fn random_line(rng: &mut Rng, mut position: Position, depth: usize) -> PgnLine {
    let mut line = PgnLine::new();
    for _ in 0..rng.usize(1..=3 + 5 * depth) {
        let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
        let alternatives = match depth {
            0 => Vec::new(),
            _ => several(rng, |rng| random_line(rng, position, depth - 1)),
        };
        let (before, after) = (random_text(rng, &AWKWARD), random_notes(rng));
        let postscript = if alternatives.iter().all(Vec::is_empty) {
            String::new()
        } else {
            random_notes(rng).comment
        };
        line.push(PgnNode { mv, before, after, alternatives, postscript });
        position = position.play(mv);
    }
    line
}

fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(Position::from_fen(STARTS[rng.usize(..STARTS.len())]).unwrap());
    if rng.usize(..3) == 0 {
        game.start = Position::chess960(rng.u16(..960)).unwrap();
    }
    let roster = ["Event", "Site", "Date", "Round", "White", "Black"];
    game.tags = roster.map(|name| (name.into(), "A \"B\"".into())).into();
    game.escapes = several(rng, |rng| random_text(rng, &AWKWARD) + "\n").concat();
    game.intro = random_notes(rng);
    game.moves = random_line(rng, game.start, 3);
    game.score = (rng.bool() && game.history().ending().is_none()).then_some(Score::Draw);
    game
}

#[test]
fn any_trees_survive_export_and_import() {
    let mut rng = Rng::with_seed(3);
    let games: Vec<_> = (0..150).map(|_| random_game(&mut rng)).collect();
    let file: String = games.iter().map(Game::export).collect();
    assert_eq!(GameReader::new(&file).count(), games.len());
    for (read, game) in GameReader::new(&file).games().zip(games) {
        assert_eq!((read.game, read.flaw, read.remarks), (game, None, Vec::new()));
    }
}

#[test]
fn any_text_stays_a_comment_and_changes_at_most_once() {
    let pieces =
        [&AWKWARD[..], &["{", "}", "\r", "[%clk 0:00:01]", "[%cal Ge2e4]", "O-O"]].concat();
    let mut rng = Rng::with_seed(4);
    let mut game = only_game("1. e4 (1. d4) e5 *");
    let essence = |text: &str| text.replace(|c: char| c.is_whitespace() || "{}()".contains(c), "");
    for _ in 0..3000 {
        let text = random_text(&mut rng, &pieces);
        game.moves[0].after.comment.clone_from(&text);
        game.moves[0].alternatives[0][0].before.clone_from(&text);
        let read = only_game(&game.export());
        assert_eq!((read.moves.len(), read.moves[0].after.clock), (2, None));
        assert_eq!(essence(&read.moves[0].after.comment), essence(&text));
        assert_eq!(essence(&read.moves[0].alternatives[0][0].before), essence(&text));
        assert_eq!(only_game(&read.export()), read);
    }
}

#[test]
fn mutated_trees_never_panic_and_what_is_read_survives() {
    let mut rng = Rng::with_seed(5);
    let noise = [&AWKWARD[..], &["{", "}", "--", "Sf3", "1.", "Black resigns", "…"]].concat();
    for _ in 0..400 {
        let mut text = random_game(&mut rng).export();
        for _ in 0..rng.usize(1..6) {
            let at = rng.usize(..text.len());
            if text.is_char_boundary(at) {
                text.insert_str(at, rng.choice(&noise).unwrap());
            }
        }
        for read in GameReader::new(&text).games() {
            assert_eq!(only_game(&read.game.export()).history(), read.game.history());
        }
    }
}

#[test]
fn each_annotation_goes_to_its_own_place() {
    for (text, written) in [
        ("{Hi} 1. {Now} e4!? $14 {a} {b}", "{ Hi } 1. { Now } e4 $5 $14 { a b } *"),
        (
            "1. e4 ({Or} $142 1. d4?? ±) {so} e5 ; tail",
            "1. e4 ( { Or } 1. d4 $142 $4 $16 ) { so } 1... e5 { tail } *",
        ),
        (
            "1. e4 e5 (1... c5 (1... e6) 2. c3) ({none})",
            "1. e4 e5 ( 1... c5 ( 1... e6 ) 2. c3 ) { none } *",
        ),
        ("1. e4 {a [%clk 0:1:2.25] b [%x y]}", "1. e4 { a b [%x y] [%clk 0:01:02.25] } *"),
        (
            "1. e4 {[%cal Ge2e4, Rd1h5][%csl Yd4][%eval -.5,20]}",
            "1. e4 { [%eval -0.50,20] [%csl Yd4] [%cal Ge2e4,Rd1h5] } *",
        ),
        ("1. e4 {[%cal Pe2e4]} 1-0 {End}", "1. e4 { [%cal Pe2e4] End } 1-0"),
        ("1. e4 {sad :-{}", "1. e4 { sad :-{ } *"),
    ] {
        assert_eq!(movetext(&only_game(text)), written);
    }
}

#[test]
fn chess960_is_read_whichever_tag_comes_first() {
    let (variant, fen) = ("[Variant \"Chess 960\"]", "[FEN \"1rk5/8/8/8/8/8/8/5KR1 w Kq - 0 1\"]");
    for tags in [format!("{variant}{fen}"), format!("{fen}{variant}")] {
        let game = only_game(&format!("{tags} 1. O-O O-O-O"));
        assert_eq!(game.start.variant(), Variant::Chess960);
        assert_eq!(game.history().position().fen(), "2kr4/8/8/8/8/8/8/5RK1 w - - 2 2");
        assert_eq!(game.export().matches("[Variant \"Chess960\"]").count(), 1);
    }
}

#[test]
fn escape_lines_and_long_tags_come_back() {
    let payload = "x".repeat(300_000);
    let game =
        only_game(&format!("%{payload}\r\n[A \"{payload}\"]\n% two\n[B \"\"]\n1. e4\n%no\n*"));
    assert_eq!(game.escapes, format!("{payload}\n two\n"));
    assert_eq!(game.tag("A"), Some(&payload[..]));

    let lines = escape_lines("{\"a\": 1}\n1. e4");
    let alone = Item::Escapes("{\"a\": 1}\n1. e4\n".into());
    assert_eq!(GameReader::new(&lines).collect::<Vec<_>>(), std::slice::from_ref(&alone));
    assert_eq!(GameReader::new(&format!("1. d4 *\n{lines}")).nth(1), Some(alone));
}
