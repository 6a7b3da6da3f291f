use kibitz_engine::{Engine, Network, WEIGHTS};
use kibitz_game::Termination;
use kibitz_learn::{Goal, Progress, Remark, Trial};
use kibitz_rules::Move;
use kibitz_table::{Aside, Notice};
use kibitz_uci::{Answer, Job, Listener};

use crate::support::{drag, first_board};

/// Has the real engine answer the open question, if there is one.
fn consult(trial: &mut Trial) {
    let Some(question) = trial.question() else { return };
    let mut engine = Engine::new(Network::from_bytes(WEIGHTS).unwrap());
    let mut replies: Vec<String> = Vec::new();
    question.commands().iter().for_each(|command| engine.hear(command, &mut replies));
    let mut listener = Listener::new(*trial.position());
    trial.hear(&question, &replies.iter().find_map(|line| listener.hear(line)).unwrap());
}

fn answer(trial: &mut Trial, question: &Job, best: Option<Move>) {
    trial.hear(question, &Answer { best, lines: Vec::new() });
}

fn reply(trial: &mut Trial, uci: &str) {
    let question = trial.question().unwrap();
    answer(trial, &question, question.history.position().uci_move(uci));
}

/// The first moves that solve a one-move exercise.
fn solutions(id: &str) -> Vec<String> {
    let moves = first_board(id).position().legal_moves();
    let solves = |uci: &String| {
        let mut trial = first_board(id);
        drag(&mut trial, uci);
        if let Some(question) = trial.question() {
            answer(&mut trial, &question, Some(question.history.position().legal_moves()[0]));
        }
        assert_ne!(trial.progress(), Progress::Going);
        trial.progress() == Progress::Done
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
        let mut trial = first_board(id);
        while trial.progress() == Progress::Going {
            trial.ask_for_hint();
            consult(&mut trial);
            let Some(Remark::Notice(Notice::Aside(Aside::Hint { mv, .. }))) = trial.remark() else {
                panic!("no hint in {id}")
            };
            drag(&mut trial, &mv.to_string());
            consult(&mut trial);
        }
        assert_eq!(trial.progress(), Progress::Done, "{id}: {}", trial.position().fen());
    }
}

#[test]
fn the_advice_on_promoting_wins() {
    let mut trial = first_board("promote");
    for (ours, theirs) in [("e6d6", "e8d8"), ("e5e6", "d8e8"), ("e6e7", "e8f7"), ("d6d7", "f7f6")] {
        drag(&mut trial, ours);
        reply(&mut trial, theirs);
    }
    drag(&mut trial, "e7e8q");
    consult(&mut trial);
    assert_eq!(trial.progress(), Progress::Done);
}

#[test]
fn losing_the_queen_or_stalemating_is_a_miss_that_can_be_taken_back() {
    let mut trial = first_board("queen-mate");
    drag(&mut trial, "d1d6");
    consult(&mut trial);
    assert!(trial.progress() == Progress::Missed && !trial.takes_moves());
    trial.take_back();
    assert_eq!(trial.scene(), first_board("queen-mate").scene());

    let mut trial = Trial::new(Goal::Mate, "7k/5K2/8/6Q1/8/8/8/8 w", "", "").unwrap();
    drag(&mut trial, "g5g6");
    assert_eq!(trial.remark(), Some(Remark::Ended(Termination::Stalemate)));
    assert_eq!((trial.progress(), trial.question()), (Progress::Missed, None));
    trial.take_back();
    assert!(trial.takes_moves() && !trial.may_take_back());
}

#[test]
fn the_reader_cannot_move_for_the_cpu_and_a_late_answer_is_dropped() {
    let mut trial = first_board("two-rooks");
    drag(&mut trial, "a1a4");
    let question = trial.question().unwrap();
    drag(&mut trial, "e5e6");
    assert_eq!(trial.position(), question.history.position());
    trial.take_back();
    answer(&mut trial, &question, question.history.position().uci_move("e5e6"));
    assert_eq!(trial.position(), first_board("two-rooks").position());
}

#[test]
fn an_answer_with_no_move_leaves_the_question_standing() {
    let mut trial = first_board("two-rooks");
    drag(&mut trial, "a1a4");
    let question = trial.question().unwrap();
    answer(&mut trial, &question, None);
    assert_eq!(trial.question(), Some(question));
    reply(&mut trial, "e5e6");
    assert!(trial.takes_moves());
}
