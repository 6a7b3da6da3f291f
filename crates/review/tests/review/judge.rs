use kibitz_review::{Judge, Merit, TryOutcome, Verdict};
use kibitz_text::reasons::{Commentator, Reader};

use crate::support::*;

fn judged(fen: &str, uci: &str, scripts: &[&str]) -> Judge {
    let history = game(&format!("{fen} - - 0 1"), "");
    let mut judge = Judge::new(&history, history.position().uci_move(uci).unwrap());
    while let Some(job) = judge.question() {
        judge.hear(&job, &scripted(job.history.position(), scripts[job.history.plies()])).unwrap();
    }
    judge
}

#[test]
fn a_try_passes_when_it_loses_under_four_points() {
    let tried = |uci, after| {
        judged("4k3/p7/2n5/8/4P3/5N2/8/4K3 b", uci, &["0 e8e7", after]).outcome().unwrap()
    };
    assert!(matches!(tried("e8e7", "0 e1e2"), TryOutcome::Right { is_best: true, .. }));
    assert!(matches!(tried("a7a6", "25 e1e2"), TryOutcome::Right { is_best: false, .. }));
    assert!(matches!(tried("a7a6", "50 e1e2"), TryOutcome::Wrong { reason: None, .. }));
    assert!(matches!(
        tried("c6d4", "400 f3d4 e8e7 e1e2"),
        TryOutcome::Wrong { reason: Some(_), .. }
    ));
}

#[test]
fn a_queen_given_away_is_wrong_even_if_mate_remains() {
    let fen = "7k/8/5K2/8/8/8/8/R5Q1 w";
    let given = judged(fen, "g1g8", &["#1 g1g7", "#-2 h8g8 a1h1 g8f8 h1h8"]).outcome();
    let Some(TryOutcome::Wrong { reason: Some(reason), .. }) = given else { panic!("{given:?}") };
    assert_eq!(reason.gain(), Some(9));
    let mates = judged(fen, "g1g7", &["#1 g1g7"]).outcome();
    assert_eq!(mates, Some(TryOutcome::Right { is_best: true, merit: Some(Merit::Checkmate) }));
}

#[test]
fn a_warning_never_names_the_better_move() {
    let fen = "r3k3/7p/8/3N4/8/8/P7/4K3 w";
    let judge = judged(fen, "e1e2", &["400 d5c7 e8d7 c7a8 d7c6 e1e2", "200 e8d7"]);
    let (verdict, reason) = judge.warning().unwrap();
    let position = *game(&format!("{fen} - - 0 1"), "").position();
    let said = Commentator::new(&position, Reader::Mover).warning(reason.as_ref());
    assert_eq!(
        (verdict, said.as_str()),
        (Verdict::Blunder, "You have a way to attack two things at once.")
    );
    assert_eq!(judged(fen, "e1e2", &["0 a2a3", "0 e8d7"]).warning(), None);
}

#[test]
fn an_answer_to_another_question_changes_nothing() {
    let history = game(START, "");
    let mut judge = Judge::new(&history, history.position().uci_move("e2e4").unwrap());
    let mut job = judge.question().unwrap();
    job.limits.nodes = Some(1);
    let before = judge.clone();
    judge.hear(&job, &scripted(history.position(), "0 d2d4")).unwrap();
    assert_eq!(judge, before);
}
