//! Each claim is a quotation from the book, beside what must be so for it to be true.

use kibitz_game::{Game, GameId, Level, Offer, Seat, Terms};
use kibitz_rules::{Bitboard, Color, Ending, Move, Position, Role, Square, attacks};
use kibitz_table::{Actor, Event, MatchOptions, Table};

use kibitz_course::Book;
use kibitz_text::book;
use std::sync::LazyLock;

use crate::support::{SOURCE, game, square, verdict};

static BOOK: LazyLock<Book> = LazyLock::new(|| serde_json::from_str(SOURCE).unwrap());

fn book_says(words: &str) -> bool {
    BOOK.pages.iter().any(|page| {
        let passages = page.passages.iter().flat_map(|it| [book::head(it), book::text(it)]);
        let boards = page.boards.iter().flat_map(|it| [book::task(it), book::done(it)]);
        passages.chain(boards).chain([book::page_lead(page)]).any(|text| text.contains(words))
    })
}

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
const PASSING: &str = "4k3/3p4/8/4P3/8/8/8/4K3 b";
const CHECKED: &str = "4r1k1/5ppp/8/1B6/8/2N5/8/4K3 w";
const SEVENTH: &str = "8/k1P5/2K5/8/8/8/8/8 w";
const FORK: &str = "8/2q1P1k1/8/8/8/8/P7/7K w";
const FIFTY: &str = "6k1/5ppp/8/8/8/8/n3P3/1R2K3 w - - 99 80";
const OUT_AND_HOME: &str = "g1f3 g8f6 f3g1 f6g8";

/// Words of the book, a position, moves, and the rules core's verdict on the last of them.
#[rustfmt::skip]
const PLAYED: &[(&str, &str, &str, &str)] = &[
    ("White moves first", "", "e7e5", "not-your-turn"),
    ("After that you take turns", "", "e2e4 d2d4", "not-your-turn"),
    ("Rooks go in straight lines", CASTLES, "a1b2", "wrong-shape"),
    ("never over another piece", "", "f1c4", "blocked"),
    ("You never have to capture", "", "e2e4 d7d5 a2a3", "move"),
    ("You can’t capture your own pieces", "", "d1d2", "own-piece"),
    ("never backward or sideways", "", "e2e4 e7e5 e4e3", "wrong-shape"),
    ("never backward or sideways", "", "e2e4 e7e5 e4d4", "wrong-shape"),
    ("If any piece stands right in front", "", "g1f3 e7e5 f2f3", "own-piece"),
    ("a pawn may go two squares, if both are empty", "", "g1f3 e7e5 f2f4", "pawn-blocked"),
    ("From its starting square", "", "e2e3 a7a6 e3e5", "pawn-double-step"),
    ("A pawn captures one square diagonally ahead", "", "e2e4 d7d5 e4d5", "capture"),
    ("goes that way only to capture", "", "e2d3", "pawn-needs-capture"),
    ("A knight hops over any piece", "", "b1c3", "move"),
    ("even a pawn can capture her", "", "e2e4 g7g6 d1h5 g6h5", "capture"),
    ("he can’t capture a guarded piece", "4r2k/8/8/8/8/8/4n3/4K3 w", "e1e2", "king-into-check"),
    ("Always move the king, not the rook", CASTLES, "h1f1", "move"),
    ("He may castle on either side", CASTLES, "e1g1 e8c8", "castled"),
    ("Going back home doesn’t help", CASTLES, "e1e2 a8a7 e2e1 a7a8 e1c1", "castle-king-moved"),
    ("The other side still works", CASTLES, "h1g1 a8a7 g1h1 a7a8 e1g1", "castle-rook-moved"),
    ("The other side still works", CASTLES, "h1g1 a8b8 g1h1 b8a8 e1c1", "castled"),
    ("begin without the right to castle", "4k3/8/8/8/8/8/8/4K2R w -", "e1g1", "castle-no-right"),
    ("Every square between the king and the rook", "4k3/8/8/8/8/8/8/RN2K3 w Q", "e1c1", "castle-blocked"),
    ("you may castle later", "4k3/8/8/8/1b6/8/2P5/4K2R w K", "c2c3 b4a5 e1g1", "castled"),
    ("the rook may be under attack", "4k2r/8/8/8/8/8/8/4K2R w K", "e1g1", "castled"),
    ("Only the king’s path matters", "1r2k3/8/8/8/8/8/8/R3K3 w Q", "e1c1", "castled"),
    ("The square that the king lands on", "2r1k3/8/8/8/8/8/8/R3K3 w Q", "e1c1", "castle-into-check"),
    ("move diagonally to the square that it skipped", PASSING, "d7d5 e5d6", "en-passant"),
    ("Only a pawn can do this", "4k3/3p4/8/4B3/8/8/8/4K3 b", "d7d5 e5d6", "move"),
    ("and only to a pawn", "4k3/3r4/8/4P3/8/8/8/4K3 b", "d7d5 e5d6", "pawn-needs-capture"),
    ("that chance is gone", PASSING, "d7d5 e1e2 e8e7 e5d6", "en-passant-expired"),
    ("the capture is not allowed", "7k/3p4/8/K3P2r/8/8/8/8 b", "d7d5 e5d6", "en-passant-exposes-king"),
    ("you can have two queens", "7k/P7/8/8/8/8/8/KQ6 w", "a7a8q", "promoted"),
    ("a queen would cause stalemate", SEVENTH, "c7c8q", "stalemate"),
    ("where a rook would win", SEVENTH, "c7c8r a7a6 c8a8", "checkmate"),
    ("Capture the attacker, block its line", CHECKED, "c3e4", "move"),
    ("You must save him with your very next move", CHECKED, "b5a4", "still-in-check"),
    ("the king must move", "4r2k/8/8/8/8/5n2/6P1/4K3 w", "g2f3", "still-in-check"),
    ("You may never uncover an attack", "4r2k/8/8/8/8/8/4R3/4K3 w", "e2a2", "pinned"),
    ("only along the line of the attack", "4r2k/8/8/8/8/8/4R3/4K3 w", "e2e5", "move"),
    ("Three times no is checkmate", "6k1/5ppp/8/8/8/8/8/R5K1 w", "a1a8", "checkmate"),
    ("Can the check be blocked?", "6k1/4bppp/8/8/8/8/8/R5K1 w", "a1a8", "check"),
    ("however many pieces you have lost", "6k1/5ppp/8/8/8/8/6rr/R3K3 w", "a1a8", "checkmate"),
    ("one free pawn is enough to play on", "7k/p4K2/8/6Q1/8/8/8/8 w", "g5g6", "move"),
    ("king against king", "4k3/8/8/8/8/8/3p4/4K3 w", "e1d2", "insufficient-material"),
    ("a king and one bishop", "4k3/8/8/8/8/8/3p4/2B1K3 w", "c1d2", "insufficient-material"),
    ("all on one colour of square", "4kb2/8/8/8/8/8/3p4/2B1K3 w", "c1d2", "insufficient-material"),
    ("all on one colour of square", "2b1k3/8/8/8/8/8/3p4/2B1K3 w", "c1d2", "capture"),
    ("need not be in a row", "", "g1f3 g8f6 f3g1 f6g8 b1c3 b8c6 c3b1 c6b8", "repetition"),
    ("the same chances to castle", CASTLES, "e1e2 e8e7 e2e1 e7e8 e1d1 e8d8 d1e1 d8e8", "move"),
    ("Each player makes fifty moves", FIFTY, "b1b2", "fifty-move"),
    ("Either of those starts the count again", FIFTY, "e2e4", "move"),
    ("the mate wins", FIFTY, "b1b8", "checkmate"),
    ("the bar warns you one move before", "4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "a1a2", "fifty-move-warning"),
    ("locked in a wall that nothing can ever pass", "4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w", "g3g4", "dead-position"),
    ("must be free of other pieces", "4k3/8/8/8/8/8/8/RK1N4 w A", "b1a1", "castle-blocked"),
    ("The queen on c7 would be stalemate", "k7/8/1K6/8/8/8/8/2Q5 w", "c1c7", "stalemate"),
    ("Black must spend a move saving her", "", "e2e4 d7d5 e4d5 d8d5 b1c3 a7a6 c3d5", "capture"),
    ("See what stands behind your king", "4r1k1/5ppp/8/1B1N4/4K3/8/8/4Q3 w", "e4d4 e8e1", "capture"),
];

fn at(fen: &str, moves: &str) -> Position {
    *game(fen, moves).position()
}

fn reach(role: Role, from: Square) -> Bitboard {
    attacks::of(role.of(Color::White), from, Bitboard::EMPTY)
}

fn mates_within(position: &Position, plies: usize) -> bool {
    let sooner = |next: Position| next.is_checkmate() || mates_within(&next, plies - 1);
    plies > 0 && position.legal_moves().iter().any(|&mv| sooner(position.play(mv)))
}

fn queen_mates_alone() -> bool {
    let traps = |king: Square, queen: Square| {
        let covered = attacks::of(Role::Queen.of(Color::White), queen, Bitboard::EMPTY);
        covered.has(king) && (attacks::king(king) & !covered).is_empty()
    };
    Square::all().any(|king| Square::all().any(|queen| traps(king, queen)))
}

/// The length of a game in which nothing is taken, and a pawn steps just before fifty moves are up.
fn plies_of_an_endless_game() -> (usize, Option<Ending>) {
    let (mut history, mut rng) = (game("", ""), fastrand::Rng::with_seed(1));
    while history.ending().is_none() {
        let position = *history.position();
        let mut moves = position.legal_moves().to_vec();
        rng.shuffle(&mut moves);
        let harm = |&mv: &Move| {
            let mut after = history.clone();
            after.push(mv);
            let is_pawn = position.role_at(mv.from()) == Some(Role::Pawn);
            (
                after.ending().is_some_and(|ending| ending != Ending::MoveLimit),
                position.captured(mv).is_some(),
                after.position().in_check(),
                is_pawn,
            )
        };
        history.push(moves.into_iter().min_by_key(harm).unwrap());
    }
    (history.plies(), history.ending())
}

fn agreeing_draws() -> bool {
    let mut table =
        Table::new(Game::new(GameId(1), Seat::guests(), Terms::default()), MatchOptions::default());
    table.handle(Event::Ask(Actor::Shared, Offer::Draw), 0);
    let waits = table.game().outcome().is_none();
    table.handle(Event::Yes(Actor::Shared), 0);
    waits && table.game().outcome().is_some_and(|outcome| outcome.winner.is_none())
}

/// Claims that are not about one move.
#[rustfmt::skip]
fn counted() -> Vec<(&'static str, bool)> {
    let start = Position::start();
    let role = |name: &str| start.role_at(square(name)).unwrap();
    let army = |color| Role::ALL.map(|role| start.pieces(color, role).len());
    let squares = |role, name| reach(role, square(name)).len();
    let centre = ["d4", "e4", "d5", "e5"];
    let keeps_color = |role, same| {
        Square::all().all(|from| reach(role, from).into_iter().all(|to| (from.is_light() == to.is_light()) == same))
    };
    let points = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen].map(Role::points);
    let castled = at(CASTLES, "e1c1");
    let knight_check = at("6k1/8/8/8/8/3n4/R6R/4K3 w", "");
    vec![
        ("two rooks, two bishops, two knights and eight pawns", Color::ALL.map(army) == [[8, 2, 2, 2, 1, 1]; 2]),
        ("a light square in the near right-hand corner", square("h1").is_light() && square("a8").is_light()),
        ("Rooks go in the corners, then knights, then bishops", ["a1", "b1", "c1"].map(role) == [Role::Rook, Role::Knight, Role::Bishop]),
        ("the white queen on a light square", role("d1") == Role::Queen && square("d1").is_light()),
        ("the black queen on a dark one", role("d8") == Role::Queen && !square("d8").is_light()),
        ("White’s king starts on e1, and Black’s on e8", Color::ALL.map(|color| start.king(color)) == ["e1", "e8"].map(square)),
        ("A pawn is worth 1, a knight or bishop 3, a rook 5 and a queen 9", points == [1, 3, 3, 5, 9]),
        ("A pawn is worth 1 point", points[0] == 1),
        ("then one to the side. It is worth 3 points", points[1] == 3 && reach(Role::Knight, square("a1")).has(square("b3"))),
        ("along diagonals, as far as the way is clear. It is worth 3 points", points[2] == 3 && reach(Role::Bishop, square("a1")).has(square("h8"))),
        ("It is worth 5 points", points[3] == 5),
        ("She is worth 9 points", points[4] == 9),
        ("A knight changes square colour with every jump", keeps_color(Role::Knight, false)),
        ("A bishop never leaves the colour", keeps_color(Role::Bishop, true)),
        ("In the centre a knight reaches eight squares", centre.map(|name| squares(Role::Knight, name)) == [8; 4]),
        ("In a corner it reaches only two", squares(Role::Knight, "h8") == 2),
        ("fourteen squares, wherever it stands", Square::all().all(|from| reach(Role::Rook, from).len() == 14)),
        ("she reaches 27 squares", centre.map(|name| squares(Role::Queen, name)) == [27; 4]),
        ("like a rook or like a bishop", Square::all().all(|from| reach(Role::Queen, from) == reach(Role::Rook, from) | reach(Role::Bishop, from))),
        ("one square in any direction", squares(Role::King, "e4") == 8),
        ("On this side the rook goes three", castled.role_at(square("d1")) == Some(Role::Rook)),
        ("the pawn on d5 leaves the board", at(PASSING, "d7d5 e5d6").piece_at(square("d5")).is_none()),
        ("The pawn can’t stay a pawn, or become a king", at(SEVENTH, "").legal_moves().iter().filter(|mv| mv.from() == square("c7")).count() == 4),
        ("The rook left the king one square", at(SEVENTH, "c7c8r").legal_moves().len() == 1),
        ("a knight can give a check that a queen can’t", at(FORK, "e7e8n").in_check() && !at(FORK, "e7e8q").in_check()),
        ("A knight’s check can’t be blocked", knight_check.legal_moves().iter().all(|mv| mv.from() == square("e1"))),
        ("the quickest mate there is", !mates_within(&start, 3)),
        ("The same position stands three times", game("", OUT_AND_HOME).ending().is_none() && game("", &[OUT_AND_HOME; 2].join(" ")).ending() == Some(Ending::Repetition)),
        ("One player taps *Offer draw*, and the other taps *Accept*", agreeing_draws()),
        ("such as a king all alone", !at("4k3/8/8/8/8/8/8/Q3K3 w", "").could_mate(Color::Black)),
        ("A queen can’t checkmate a lone king by herself", !queen_mates_alone()),
        ("when each player has made 300 moves", plies_of_an_endless_game() == (600, Some(Ending::MoveLimit))),
        ("Level 12 holds nothing back", Level::TOP.number() == 12),
        ("There are 960 ways to begin", Position::chess960(959).is_some() && Position::chess960(960).is_none()),
    ]
}

#[test]
fn the_rules_core_gives_each_move_the_verdict_that_the_book_does() {
    for &(words, fen, moves, expected) in PLAYED {
        assert!(book_says(words), "the book no longer says: {words}");
        assert_eq!(verdict(fen, moves), expected, "{words}");
    }
}

#[test]
fn every_count_and_fact_is_true() {
    for (words, holds) in counted() {
        assert!(book_says(words), "the book no longer says: {words}");
        assert!(holds, "{words}");
    }
}

#[test]
fn no_passage_of_the_rules_goes_unchecked() {
    let mut quoted: Vec<&str> = PLAYED.iter().map(|claim| claim.0).collect();
    quoted.extend(counted().into_iter().map(|claim| claim.0));
    let rules = BOOK.pages.iter().skip_while(|page| page.id != "board");
    for passage in rules.take_while(|page| page.id != "tips").flat_map(|p| &p.passages) {
        let prose = book::text(passage);
        assert!(quoted.iter().any(|words| prose.contains(words)), "no claim checks: {prose}");
    }
}
