use kibitz_board::{Gesture, Mark};
use kibitz_exercise::{Miss, Progress};
use kibitz_rules::Color;
use kibitz_text::book;
use serde_json::json;

use crate::support::{
    all, begin, diagram, drag, first_board, page, position, square, text, touch, verdict,
};

#[test]
fn every_board_is_a_legal_position_with_a_task_still_to_do() {
    for board in all("boards") {
        let exercise = begin(board);
        assert!(exercise.takes_moves() && *exercise.progress() == Progress::Going, "{board}");
        assert!(
            exercise.ending().is_none() && !exercise.is_waiting(),
            "news would hide the task of {board}"
        );
        assert!(!book::task(&diagram(board)).is_empty(), "{board}");
    }
}

#[test]
fn every_diagram_shows_the_rule_that_it_says_it_does() {
    for board in all("boards").filter(|board| diagram(board).goal.is_none()) {
        let moves = format!("{} {}", text(board, "moves"), text(board, "line"));
        assert_eq!(verdict(text(board, "fen"), &moves), board["shows"], "{board}");
    }
}

#[test]
fn every_line_finishes_its_board_on_its_last_move_and_earns_a_word() {
    for board in all("boards").filter(|board| !begin(board).task().goal().is_against_engine()) {
        let mut exercise = begin(board);
        for uci in text(board, "line").split(' ') {
            assert_eq!(*exercise.progress(), Progress::Going, "before {uci} in {board}");
            drag(&mut exercise, uci);
        }
        assert!(exercise.is_solved(), "{board}");
        let refused = exercise.objection().is_some();
        assert!(refused || !book::done(&diagram(board)).is_empty(), "{board}");
    }
}

#[test]
fn each_piece_has_a_board_that_starts_with_its_pattern() {
    let counts =
        [("pawn", 2), ("knight", 8), ("bishop", 10), ("rook", 13), ("queen", 26), ("king", 4)];
    for (piece, squares) in counts {
        assert_eq!(first_board(piece).scene().marked(Mark::Pattern).len(), squares, "{piece}");
    }
}

#[test]
fn another_legal_move_loses_the_arrow_but_play_goes_on() {
    let mut exercise = first_board("castling");
    assert_eq!(exercise.scene().arrows.len(), 1);
    drag(&mut exercise, "a2a3 a7a6");
    assert_eq!(
        (exercise.progress(), exercise.scene().arrows.len()),
        (&Progress::Missed(Miss::NotTheTask), 0)
    );
    assert_eq!(position(&exercise).move_number(), 2);
}

#[test]
fn only_the_refusal_that_is_being_taught_counts() {
    let mut blocked = begin(&page("castling")["boards"][4]);
    drag(&mut blocked, "e1e3");
    assert_eq!(*blocked.progress(), Progress::Going);
    touch(&mut blocked, Gesture::Tap(square("h1")));
    assert!(blocked.is_solved());
}

#[test]
fn a_king_that_stands_still_gets_out_of_check_all_the_same() {
    let mut exercise = first_board("rook");
    drag(&mut exercise, "d4h4");
    assert_ne!(position(&exercise).king(Color::Black), square("h8"));
    assert!(exercise.takes_moves() && position(&exercise).turn() == Color::White);
}

#[test]
fn bad_data_gives_no_board() {
    for (fen, moves, line) in [("8/8", "", ""), ("", "e2e5", ""), ("", "", "e2"), ("", "", "é2é4")]
    {
        assert!(diagram(&json!({ "fen": fen, "moves": moves, "line": line })).to_task().is_none());
    }
}

#[test]
fn a_refused_arrow_can_be_followed_by_taps_or_by_a_drag() {
    use kibitz_board::Gesture::{Drag, Press, Tap};
    for line in ["e7e5", "g1e2", "f1c4"] {
        let (from, to) = (line[..2].parse().unwrap(), line[2..].parse().unwrap());
        for gestures in
            [&[Press(from), Tap(from), Press(to), Tap(to)][..], &[Press(from), Drag(from, to)]]
        {
            let mut exercise = begin(&json!({ "line": line }));
            gestures.iter().for_each(|&gesture| touch(&mut exercise, gesture));
            assert!(exercise.is_solved(), "{gestures:?}");
        }
    }
}
