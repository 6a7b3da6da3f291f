use kibitz_learn::{Goal, Progress, Remark, Trial};
use kibitz_rules::Color;
use kibitz_table::{Gesture, Mark, Notice};

use crate::support::{all, drag, first_board, page, square, text, trial, verdict};

#[test]
fn every_board_is_a_legal_position_with_a_task_still_to_do() {
    for board in all("boards") {
        let trial = trial(board);
        assert!(trial.takes_moves() && trial.progress() == Progress::Going, "{board}");
        assert_eq!(trial.remark(), None, "news would hide the task of {board}");
        assert!(!text(board, "task").is_empty(), "{board}");
    }
}

#[test]
fn every_diagram_shows_the_rule_that_it_says_it_does() {
    for board in all("boards").filter(|board| trial(board).goal() == Goal::Follow) {
        let moves = format!("{} {}", text(board, "moves"), text(board, "line"));
        assert_eq!(verdict(text(board, "fen"), &moves), board["shows"], "{board}");
    }
}

#[test]
fn every_line_finishes_its_board_on_its_last_move_and_earns_a_word() {
    for board in all("boards").filter(|board| !trial(board).goal().is_against_cpu()) {
        let mut trial = trial(board);
        for uci in text(board, "line").split(' ') {
            assert_eq!(trial.progress(), Progress::Going, "before {uci} in {board}");
            drag(&mut trial, uci);
        }
        assert_eq!(trial.progress(), Progress::Done, "{board}");
        let refused = matches!(trial.remark(), Some(Remark::Notice(Notice::Refused(_))));
        assert!(refused || !text(board, "done").is_empty(), "{board}");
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
    let mut trial = first_board("castling");
    assert_eq!(trial.scene().arrows.len(), 1);
    drag(&mut trial, "a2a3 a7a6");
    assert_eq!((trial.progress(), trial.scene().arrows.len()), (Progress::Missed, 0));
    assert_eq!(trial.position().move_number(), 2);
}

#[test]
fn only_the_refusal_that_is_being_taught_counts() {
    let mut blocked = trial(&page("castling")["boards"][4]);
    drag(&mut blocked, "e1e3");
    assert_eq!(blocked.progress(), Progress::Going);
    blocked.follow(Gesture::Tap(square("h1")));
    assert_eq!(blocked.progress(), Progress::Done);
}

#[test]
fn a_king_that_stands_still_gets_out_of_check_all_the_same() {
    let mut trial = first_board("rook");
    drag(&mut trial, "d4h4");
    assert_ne!(trial.position().king(Color::Black), square("h8"));
    assert!(trial.takes_moves() && trial.position().turn() == Color::White);
}

#[test]
fn bad_data_gives_no_board() {
    for (fen, moves, line) in [("8/8", "", ""), ("", "e2e5", ""), ("", "", "e2"), ("", "", "é2é4")]
    {
        assert!(Trial::new(Goal::Follow, fen, moves, line).is_none());
    }
}

#[test]
fn a_refused_arrow_can_be_followed_by_taps_or_by_a_drag() {
    use kibitz_table::Gesture::{Drag, Press, Tap};
    for line in ["e7e5", "g1e2", "f1c4"] {
        let (from, to) = (line[..2].parse().unwrap(), line[2..].parse().unwrap());
        for gestures in
            [&[Press(from), Tap(from), Press(to), Tap(to)][..], &[Press(from), Drag(from, to)]]
        {
            let mut trial =
                kibitz_learn::Trial::new(kibitz_learn::Goal::Follow, "", "", line).unwrap();
            gestures.iter().for_each(|&gesture| trial.follow(gesture));
            assert_eq!(trial.progress(), kibitz_learn::Progress::Done, "{gestures:?}");
        }
    }
}
