use kibitz_engine::{Engine, Network, WEIGHTS};
use kibitz_exercise::{Exercise, ExerciseEvent, Miss, Progress};
use kibitz_game::Termination;
use kibitz_rules::{Color, Move};
use kibitz_uci::{Answer, Job, Listener};
use serde_json::json;

use crate::support::{begin, drag, first_board, position};

const MISSED: Progress = Progress::Missed(Miss::NotTheTask);

/// Has the real engine answer the open question, if there is one.
fn consult(exercise: &mut Exercise) {
    let Some(question) = exercise.question() else { return };
    let mut engine = Engine::new(Network::from_bytes(WEIGHTS).unwrap());
    let mut replies: Vec<String> = Vec::new();
    question.commands().iter().for_each(|command| engine.hear(command, &mut replies));
    let mut listener = Listener::new(position(exercise));
    exercise.hear(&question, &replies.iter().find_map(|line| listener.hear(line)).unwrap());
}

fn answer(exercise: &mut Exercise, question: &Job, best: Option<Move>) {
    exercise.hear(question, &Answer { best, lines: Vec::new() });
}

fn reply(exercise: &mut Exercise, uci: &str) {
    let question = exercise.question().unwrap();
    answer(exercise, &question, question.history.position().uci_move(uci));
}

/// The first moves that solve a one-move exercise.
fn solutions(id: &str) -> Vec<String> {
    let moves = position(&first_board(id)).legal_moves();
    let solves = |uci: &String| {
        let mut exercise = first_board(id);
        drag(&mut exercise, uci);
        if let Some(question) = exercise.question() {
            answer(&mut exercise, &question, Some(question.history.position().legal_moves()[0]));
        }
        assert_ne!(*exercise.progress(), Progress::Going);
        exercise.is_solved()
    };
    moves.iter().map(|mv| mv.to_string()).filter(solves).collect()
}

#[test]
fn the_one_move_exercises_have_one_solution_each() {
    assert_eq!(solutions("mate-in-one"), ["h5h7"]);
    assert_eq!(solutions("escape"), ["b5e8"]);
}

#[test]
fn the_hints_win_every_exercise_against_the_cpu() {
    for id in ["mate-in-one", "escape", "two-rooks", "queen-mate", "promote"] {
        let mut exercise = first_board(id);
        while *exercise.progress() == Progress::Going {
            exercise.handle(ExerciseEvent::Hint);
            consult(&mut exercise);
            let mv = exercise.best().unwrap_or_else(|| panic!("no hint in {id}"));
            drag(&mut exercise, &mv.to_string());
            consult(&mut exercise);
        }
        assert!(exercise.is_solved(), "{id}: {}", position(&exercise).fen());
    }
}

#[test]
fn the_advice_on_promoting_wins() {
    let mut exercise = first_board("promote");
    for (ours, theirs) in [("e6d6", "e8d8"), ("e5e6", "d8e8"), ("e6e7", "e8f7"), ("d6d7", "f7f6")] {
        drag(&mut exercise, ours);
        reply(&mut exercise, theirs);
    }
    drag(&mut exercise, "e7e8q");
    consult(&mut exercise);
    assert!(exercise.is_solved());
}

#[test]
fn losing_the_queen_or_stalemating_is_a_miss_that_can_be_taken_back() {
    let mut exercise = first_board("queen-mate");
    drag(&mut exercise, "d1d6");
    consult(&mut exercise);
    assert!(*exercise.progress() == MISSED && !exercise.takes_moves());
    exercise.handle(ExerciseEvent::TakeBack);
    assert_eq!(exercise.scene(), first_board("queen-mate").scene());

    let mut exercise = begin(&json!({ "goal": "mate", "fen": "7k/5K2/8/6Q1/8/8/8/8 w" }));
    drag(&mut exercise, "g5g6");
    assert_eq!(exercise.ending(), Some(Termination::Stalemate));
    assert_eq!((exercise.progress(), exercise.question()), (&MISSED, None));
    exercise.handle(ExerciseEvent::TakeBack);
    assert!(exercise.takes_moves() && !exercise.can_take_back());
}

#[test]
fn the_reader_cannot_move_for_the_cpu_and_a_late_answer_is_dropped() {
    let mut exercise = first_board("two-rooks");
    drag(&mut exercise, "a1a4");
    let question = exercise.question().unwrap();
    drag(&mut exercise, "e5e6");
    assert_eq!(position(&exercise), *question.history.position());
    exercise.handle(ExerciseEvent::TakeBack);
    answer(&mut exercise, &question, question.history.position().uci_move("e5e6"));
    assert_eq!(position(&exercise), position(&first_board("two-rooks")));
}

#[test]
fn an_answer_with_no_move_leaves_the_question_standing() {
    let mut exercise = first_board("two-rooks");
    drag(&mut exercise, "a1a4");
    let question = exercise.question().unwrap();
    answer(&mut exercise, &question, None);
    assert_eq!(exercise.question(), Some(question));
    reply(&mut exercise, "e5e6");
    assert!(exercise.takes_moves());
}

#[test]
fn the_hints_for_two_rooks_climb_the_ladder_against_every_defence() {
    let (mut open, mut seen) = (vec![first_board("two-rooks")], std::collections::HashSet::new());
    while let Some(mut exercise) = open.pop() {
        let mv = exercise.best().unwrap_or_else(|| panic!("no hint after {}", exercise.record()));
        drag(&mut exercise, &mv.to_string());
        let after = position(&exercise);
        if exercise.is_solved() {
            assert_eq!(after.king(Color::Black).rank(), 7);
            continue;
        }
        assert!(exercise.moves_made() < 20 && exercise.ending().is_none(), "{}", exercise.record());
        for mv in after.legal_moves().iter() {
            let mut next = exercise.clone();
            reply(&mut next, &mv.to_string());
            open.extend(seen.insert(position(&next).fen()).then_some(next));
        }
    }
}

#[test]
fn any_move_that_does_what_is_asked_is_right() {
    assert_eq!(solutions("tips"), ["d2d4", "e2e4"]);
}
