use kibitz_board::{Gesture, Hand, Mark};
use kibitz_exercise::{Exercise, ExerciseEvent};
use kibitz_game::{Game, GameId, Outcome, Seat, replay};
use kibitz_practice::{A_DAY, DailyPlan, Drill, GameNotes, Patterns, ResultCounts, Weakness};
use kibitz_profile::{LocalTime, Repeats};
use kibitz_review::GameReview;
use kibitz_rules::{Color, Position};
use kibitz_uci::{Answer, Job, Line, Score};

const HANGS_A_BISHOP: &str = "e2e4 e7e5 h2h3 h7h6 f1a6 b7a6";

/// An engine that sees only the best capture.
fn answer(job: &Job) -> Answer {
    let position = job.history.position();
    let best =
        position.legal_moves().iter().copied().max_by_key(|&mv| position.exchange(mv)).unwrap();
    let score = Score::Centipawns(100 * (position.lead(position.turn()) + position.exchange(best)));
    Answer { best: Some(best), lines: vec![Line { score, moves: vec![best] }] }
}

fn lost_by_white(moves: &str) -> GameNotes {
    let mut game =
        Game::from_history(GameId(1), Seat::guests(), replay(Position::start(), moves).unwrap());
    game.declared = Some(Outcome::resigned_by(Color::White));
    let mut analysis = GameReview::new(game.history().clone());
    while let Some(job) = analysis.job() {
        analysis.hear(&answer(&job)).unwrap();
    }
    GameNotes::new(&game, &analysis, Color::White)
}

fn attempt(exercise: &mut Exercise, uci: &str) {
    exercise.handle(ExerciseEvent::Board(Gesture::Drag(
        uci[..2].parse().unwrap(),
        uci[2..].parse().unwrap(),
    )));
    while let Some(job) = exercise.question() {
        exercise.hear(&job, &answer(&job));
    }
}

fn at(now: u64) -> LocalTime {
    LocalTime { now, offset_minutes: 0 }
}

#[test]
fn any_sound_move_solves_a_puzzle_but_only_a_first_unaided_try_scores() {
    let fresh = Exercise::new(
        Drill::Mistake(lost_by_white(HANGS_A_BISHOP).puzzles.remove(0)).to_task(),
        Hand::default(),
    );
    let [mut right, mut wrong, mut helped] = [(); 3].map(|()| fresh.clone());
    attempt(&mut right, "b1c3");
    assert_eq!(right.score(), Some(true));
    attempt(&mut wrong, "f1a6");
    assert!(!wrong.is_solved());
    wrong.handle(ExerciseEvent::TryAgain);
    attempt(&mut wrong, "b1c3");
    assert_eq!((wrong.is_solved(), wrong.score()), (true, Some(false)));
    helped.handle(ExerciseEvent::Hint);
    assert_eq!((helped.scene().marked(Mark::Hint).len(), helped.score()), (1, Some(false)));
}

#[test]
fn one_position_is_one_puzzle_and_patterns_need_enough_games() {
    let games = vec![lost_by_white(HANGS_A_BISHOP); 3];
    assert_eq!(DailyPlan::new(&games, &Repeats::default(), at(0)).fresh.len(), 1);
    let (one, three) = (Patterns::of(&games[..1]), Patterns::of(&games));
    assert!(one.weaknesses.is_empty() && one.results.is_empty() && three.by_part.is_empty());
    assert_eq!(three.weaknesses, [(Weakness::LeftPiece, 3)]);
    assert_eq!(three.results[0], (Color::White, None, ResultCounts { won: 0, drawn: 0, lost: 3 }));
}

#[test]
fn a_days_practice_has_an_end() {
    let waits = |white: char| {
        ["g7g6", "h7h6"].map(|black| format!("e2e4 e7e5 {white}2{white}3 {black} f1a6 b7a6"))
    };
    let games: Vec<_> =
        "abcfgh".chars().flat_map(waits).map(|moves| lost_by_white(&moves)).collect();
    let (mut repeats, mut done) = (Repeats::default(), 0);
    while let Some(&puzzle) = DailyPlan::new(&games, &repeats, at(0)).fresh.first() {
        repeats.answer(puzzle.id, puzzle.game, done > 0, 0);
        done += 1;
    }
    assert_eq!((done, DailyPlan::new(&games, &repeats, at(0)).later), (A_DAY, 3));
    let tomorrow = DailyPlan::new(&games, &repeats, at(24 * 3_600_000));
    assert_eq!((tomorrow.repeats.len(), tomorrow.fresh.len()), (1, 2));
}
