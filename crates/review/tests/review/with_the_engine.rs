//! Whole reviews by the real engine, whose searches repeat exactly.

use kibitz_engine::{Engine, Network, WEIGHTS};
use kibitz_review::{GameReview, Merit, Verdict, usual_move};
use kibitz_rules::{Color, History, Position};
use kibitz_uci::Listener;

use crate::support::{START, sentence};

fn reviewed(fen: &str, moves: &str) -> GameReview {
    let mut history = History::new(Position::from_fen(fen).unwrap());
    moves.split(' ').for_each(|san| history.push(history.read_move(san).unwrap()));
    finished(GameReview::new(history))
}

fn finished(mut review: GameReview) -> GameReview {
    let mut engine = Engine::new(Network::from_bytes(WEIGHTS).unwrap());
    while let Some(job) = review.job() {
        let (mut replies, mut listener) = (Vec::new(), Listener::new(*job.history.position()));
        job.commands().iter().for_each(|line| engine.hear(line, &mut replies));
        review.hear(&replies.iter().find_map(|line| listener.hear(line)).unwrap()).unwrap();
    }
    review
}

#[test]
fn a_sound_sacrifice_is_praised_and_loses_nothing() {
    let opera = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ \
        Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";
    let review = reviewed(START, opera);
    for ply in [18, 30] {
        assert!(matches!(review.grades()[ply].merit, Some(Merit::Sacrifice { .. })), "{ply}");
    }
    assert!((0..33).step_by(2).all(|ply| !sentence(&review, ply).starts_with("allows")));
    assert_eq!(review.summary(Color::White).praise.unwrap().1, 18);
    assert_eq!(GameReview::restore(review.history().clone(), &review.store()), Ok(review));
}

#[test]
fn a_known_but_risky_move_has_the_usual_one_beside_it() {
    let review = reviewed(START, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+");
    let (grade, (position, mv)) = (&review.grades()[9], review.history().steps().nth(9).unwrap());
    assert!(grade.verdict == Verdict::Book && grade.safer.is_some());
    assert_eq!(position.san(usual_move(position, mv).unwrap()), "Na5");
}

#[test]
fn a_queen_left_for_nothing_is_a_mistake_however_lost_the_game() {
    let review = reviewed("6k1/5pp1/7p/3q4/8/2N5/QR3PPP/RB4K1 b - - 0 30", "Qe4");
    assert_eq!(review.verdict(0), Some(Verdict::Mistake));
    assert!(sentence(&review, 0).contains("Your queen is not safe on e4"));
}

#[test]
fn where_every_move_is_mated_none_is_blamed() {
    let review = reviewed("7k/p4K2/8/8/8/8/8/1R4N1 b - - 0 1", "a6");
    assert_eq!((review.verdict(0), review.grades()[0].better), (Some(Verdict::Best), None));
}

#[test]
fn with_four_men_a_fault_names_its_idea() {
    for (fen, mv, code) in [
        ("8/8/3k4/8/3K4/8/2P5/8 w", "c4", "allows-spare-move"),
        ("8/8/8/8/P4k2/8/8/K7 b", "Kf5", "pawn-square"),
        ("4k3/8/8/3K4/4P3/8/8/8 w", "e5", "key-square"),
        ("8/4k3/8/8/4K3/4P3/8/8 b", "Kd7", "key-square"),
        ("3k4/8/8/8/8/4P3/4K3/8 b", "Kc8", "active-king"),
        ("8/5k2/8/6KP/8/8/8/5B2 b", "Ke7", "wrong-bishop"),
        ("8/4k3/4P3/4K3/8/8/8/8 b", "Kf8", "opposition"),
        ("8/4k3/4P3/4K3/8/8/8/8 b", "Kd8", "misses-draw"),
        ("8/4k3/8/6KP/8/8/8/8 b", "Ke6", "rook-pawn"),
        ("7K/6R1/1k6/p7/8/8/8/8 w", "Kh7", "cut-off"),
    ] {
        let review = reviewed(fen, mv);
        let found = review.grades()[0].reason.as_ref().map(|it| it.code()).unwrap_or_default();
        assert!(found.ends_with(code), "{fen}: {found}");
    }
}

#[test]
fn with_four_men_a_move_is_faulted_just_when_the_result_changes() {
    let start = Position::from_fen("8/8/2k5/8/2K5/8/4P3/8 w").unwrap();
    for &mv in start.legal_moves().iter() {
        let review = reviewed(&start.fen(), &start.san(mv));
        let wins = review.evaluation(1).unwrap().is_decided();
        assert_eq!(review.verdict(0).unwrap().is_fault(), !wins, "{mv}");
    }
}

#[test]
fn an_old_review_of_an_ending_stays_done_until_it_is_opened_and_is_then_exact() {
    let exact = reviewed("8/8/3k4/8/3K4/8/2P5/8 w", "c4");
    let fingerprint = exact.store().split(' ').nth(1).unwrap().to_owned();
    let old =
        GameReview::restore(exact.history().clone(), &format!("r2 {fingerprint} q90:KS q80:rq"))
            .unwrap();
    assert!(old.is_done() && old.verdict(0) == Some(Verdict::Good));
    assert_eq!(finished(old.reopened()).grades(), exact.grades());
}

#[test]
fn a_pin_inside_a_longer_line_and_a_pawn_left_at_once_are_named() {
    let review = reviewed(
        "r4rk1/pp2q1pp/2p1p3/8/1bPN4/1P4P1/P3Q1KP/R4R2 b - - 0 24",
        "c5 Nxe6 Rxf1 Rxf1 Re8",
    );
    assert!(sentence(&review, 0).contains("Your pawn on e6 was already under attack"));
    assert!(sentence(&review, 1).contains("your knight on e6, which is pinned to the queen"));
}
