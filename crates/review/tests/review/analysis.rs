use kibitz_review::{
    Claim, Evaluation, GameReview, Lead, Merit, NoLine, Praise, ReasonKind, StoredError, Turn,
    Verdict,
};
use kibitz_rules::{Color, Position};
use kibitz_text::reasons::{Commentator, Reader};
use kibitz_uci::Answer;

use crate::support::*;

fn fools_mate() -> GameReview {
    let scripts = ["17 e2e4", "50 e7e5", "-50 b1c3", "#1 d8h4"];
    review(START, "f2f3 e7e5 g2g4 d8h4", &scripts)
}

#[test]
fn chances_follow_the_published_curve_and_level_off() {
    let white = |cp| Evaluation::Centipawns(cp).chances(Color::White);
    assert_eq!(white(0), 50.0);
    assert!((white(100) - 59.10).abs() < 0.01);
    assert_eq!(white(5000), white(1000));
    assert_eq!(
        Evaluation::Mate { winner: Color::Black, moves: 3 }.chances(Color::Black),
        white(1000)
    );
}

#[test]
fn a_game_gets_verdicts_and_a_summary_for_each_player() {
    let analysis = fools_mate();
    let verdicts: Vec<_> = analysis.grades().iter().map(|grade| grade.verdict.code()).collect();
    assert_eq!(verdicts, ["inaccuracy", "best", "blunder", "best"]);
    let [white, black] = Color::ALL.map(|color| analysis.summary(color));
    assert_eq!((white.turning_points, white.counts), (vec![2], [0, 0, 0, 0, 1, 0, 1]));
    assert_eq!((black.accuracy, black.praise), (Some(100.0), Some((Praise::Merit, 3))));
}

#[test]
fn the_best_move_and_the_only_move_are_never_faulted() {
    let best = review("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "e2e4", &["500 e2e4", "0 e8e7"]);
    assert_eq!((best.verdict(0), best.grades()[0].loss), (Some(Verdict::Best), 0.0));
    let only = review("7k/8/8/8/8/8/r7/1r3B1K w - - 0 1", "h1g1", &["0 h1g1", "900 b1c1"]);
    assert_eq!(only.verdict(0), Some(Verdict::Forced));
}

#[test]
fn a_checkmate_is_best_even_if_the_engine_had_another() {
    let analysis = review("6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1", "b1b8", &["#1 a1a8"]);
    assert_eq!(analysis.verdict(0), Some(Verdict::Best));
}

#[test]
fn only_suspect_moves_get_a_deep_look_and_it_can_clear_them() {
    let mut analysis = GameReview::new(game(START, "a2a3 a7a6 h2h3"));
    let mut asked = Vec::new();
    while let Some(job) = analysis.job() {
        let script = ["0 e2e4", "0 e7e5", "0 e2e4", "300 e7e5", "0 e2e4", "0 e7e5"][asked.len()];
        asked.push((job.history.plies(), job.limits.nodes.unwrap()));
        analysis.hear(&scripted(job.history.position(), script)).unwrap();
    }
    assert_eq!(asked.iter().map(|job| job.0).collect::<Vec<_>>(), [0, 1, 2, 3, 2, 3]);
    assert!(asked[4].1 > asked[3].1);
    assert_eq!(analysis.verdict(2), Some(Verdict::Good));
}

#[test]
fn a_game_with_no_moves_has_nothing_to_summarise() {
    let analysis = review(START, "", &["20 e2e4"]);
    let white = analysis.summary(Color::White);
    assert_eq!((white.accuracy, white.praise), (None, None));
    assert!(GameReview::new(game("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "")).is_done());
}

#[test]
fn an_unusable_answer_changes_nothing() {
    let mut analysis = GameReview::new(game(START, "e2e4"));
    let before = analysis.clone();
    let for_another_position = greedy(game(START, "e2e4").position());
    assert_eq!(analysis.hear(&Answer { best: None, lines: vec![] }), Err(NoLine));
    assert_eq!(analysis.hear(&for_another_position), Err(NoLine));
    assert_eq!(analysis, before);
}

#[test]
fn a_review_can_be_stored_and_resumed_at_any_point() {
    for seed in 0..4 {
        let mut analysis = GameReview::new(random_game(seed, 40));
        let mut percent = 0;
        while let Some(job) = analysis.job() {
            analysis.hear(&greedy(job.history.position())).unwrap();
            let restored = GameReview::restore(analysis.history().clone(), &analysis.store());
            assert_eq!(restored.as_ref(), Ok(&analysis));
            assert!(analysis.percent_done() >= percent);
            percent = analysis.percent_done();
        }
        assert_eq!(percent, 100);
    }
}

#[test]
fn the_first_stored_format_stays_readable() {
    let analysis = fools_mate();
    let stored = "r1 2482291911 d20:Mc d-60:0k d-60:BS db1:7f";
    let restored = GameReview::restore(analysis.history().clone(), stored).unwrap();
    assert!(restored.is_done());
    assert_eq!(restored.grades(), analysis.grades());
    assert_eq!(restored.store(), stored.replace("r1", "r2"));
}

#[test]
fn the_second_and_third_stored_formats_stay_readable() {
    let history = game("4k3/p7/8/8/3n4/4P3/P7/4K3 b - - 0 1", "d4c6");
    let mut analysis = GameReview::new(history.clone());
    for script in ["200 d4c6", "-200 e1e2 e8e7", "-100 a7a6"] {
        let job = analysis.job().unwrap();
        analysis.hear(&scripted(job.history.position(), script)).unwrap();
    }
    assert!(matches!(analysis.grades()[0].merit, Some(Merit::Saves { is_only_move: true, .. })));
    let stored = "r2 3376106806 q-240:bq:120 q-240:EM80";
    assert_eq!(analysis.store(), stored.replace("r2", "r3"));
    assert_eq!(GameReview::restore(history, stored).map(GameReview::reopened), Ok(analysis));
}

#[test]
fn nothing_is_praised_once_the_game_is_decided() {
    let moves = "e1e2 e8e7 e2e3 e7e6 e3e2 e6e5 e2f2 e5e4 f2g2 e4e5 g2g3";
    let mut analysis = GameReview::new(game("qr2k3/8/8/8/8/8/7P/4K3 w - - 0 1", moves));
    while let Some(job) = analysis.job() {
        let position = job.history.position();
        let score = position.turn().pick(-1200, 1200);
        analysis
            .hear(&scripted(position, &format!("{score} {}", position.legal_moves()[0])))
            .unwrap();
    }
    assert_eq!(Color::ALL.map(|side| analysis.summary(side).praise), [None, None]);
}

#[test]
fn the_story_tells_who_took_over_and_what_lead_was_lost() {
    let scripts = ["0 e2e4", "0 e7e5", "500 e2e4", "500 e7e5", "-500 e2e4"];
    let story = review(START, "a2a3 a7a6 h2h3 h7h6", &scripts).story();
    let end = Turn::Fault { ply: 2 };
    let lead = Lead { side: Color::White, was_brief: true, end };
    assert_eq!((story.leader, story.lost_lead), (Some((Color::Black, end)), Some(lead)));
}

#[test]
fn a_sound_move_is_never_the_turning_point() {
    let scripts = ["250 a2a3", "-280 a7a6", "310 h2h3", "-340 h7h6", "370 e2e4"];
    let story = review(START, "a2a3 a7a6 h2h3 h7h6", &scripts).story();
    assert_eq!(story.leader, Some((Color::White, Turn::Gradual)));
}

#[test]
fn a_move_that_beats_the_engines_own_shows_up_the_one_before() {
    let scripts = ["0 a2a3", "0 e7e5", "0 e2e4", "-400 h7h6", "400 e2e4"];
    let analysis = review(START, "a2a3 a7a6 h2h3 h7h6", &scripts);
    assert_eq!(
        [1, 2].map(|ply| analysis.verdict(ply)),
        [Verdict::Blunder, Verdict::Best].map(Some)
    );
    assert_eq!(analysis.evaluation(2), analysis.evaluation(3));
}

#[test]
fn the_engines_own_choice_is_faulted_when_it_fails_and_another_would_not() {
    let mut analysis = GameReview::new(game(START, "h2h4"));
    while let Some(job) = analysis.job() {
        let script = match (job.history.plies(), job.limits.search_moves.is_empty()) {
            (0, true) => "0 h2h4",
            (0, false) => "-10 e2e4",
            _ => "400 e7e5",
        };
        analysis.hear(&scripted(job.history.position(), script)).unwrap();
    }
    let grade = &analysis.grades()[0];
    assert_eq!(
        (grade.verdict, grade.better.unwrap().to_string()),
        (Verdict::Blunder, "e2e4".into())
    );
}

#[test]
fn a_stored_review_is_refused_with_the_cause() {
    let analysis = fools_mate();
    let (history, stored) = (analysis.history(), analysis.store());
    let error = |text: &str| GameReview::restore(history.clone(), text).unwrap_err();
    assert_eq!(error(""), StoredError::UnknownVersion);
    assert_eq!(error(&stored.replace("r3", "r4")), StoredError::UnknownVersion);
    assert_eq!(error(&stored.replace(":Mc", ":Mk")), StoredError::Damaged { plies: 0 });
    assert_eq!(error(&format!("{stored} q0:Mc")), StoredError::Damaged { plies: 4 });
    assert_eq!(GameReview::restore(history.up_to(3), &stored), Err(StoredError::OtherGame));
}

#[test]
fn a_damaged_review_is_refused_or_can_be_finished() {
    let mut analysis = GameReview::new(random_game(9, 12));
    finish(&mut analysis);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let mut text: Vec<char> = analysis.store().chars().collect();
        let at = random.usize(..text.len());
        text[at] = random.choice(" :=-wbqdK09é".chars().collect::<Vec<_>>()).unwrap();
        let text: String = text.into_iter().collect();
        if let Ok(mut restored) = GameReview::restore(analysis.history().clone(), &text) {
            finish(&mut restored);
            assert_eq!(restored.grades().len(), 12);
        }
    }
}

#[test]
fn every_reason_in_random_games_has_a_legal_line_that_does_what_it_says() {
    let mut checked = 0;
    for seed in 0..12 {
        let mut analysis = GameReview::new(random_game(seed, 160));
        finish(&mut analysis);
        for ((position, mv), grade) in analysis.history().steps().zip(analysis.grades()) {
            let voice = Commentator::new(position, Reader::Onlooker);
            assert!(grade.merit.iter().all(|merit| voice.merit(merit).ends_with('.')));
            let Some(reason) = &grade.reason else { continue };
            assert!(voice.reason(reason).ends_with('.') && voice.clue(reason).ends_with('.'));
            let allows = reason.way == ReasonKind::Allows;
            assert_eq!(Some(reason.line[0]), if allows { Some(mv) } else { grade.better });
            let end: Position = reason.line.iter().fold(*position, |at, mv| {
                assert!(at.legal_moves().contains(mv));
                at.play(*mv)
            });
            let winner = if allows { !position.turn() } else { position.turn() };
            let gain = end.lead(winner) - position.lead(winner);
            assert!(reason.gain().is_none_or(|said| said == gain), "{} {reason:?}", position.fen());
            assert!(end.is_checkmate() || !matches!(reason.point, Claim::Mate(_)));
            checked += 1;
        }
        assert!(analysis.summary(Color::Black).turning_points.len() <= 3);
    }
    assert!(checked > 100);
}
