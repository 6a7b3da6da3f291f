use kibitz_board::{Facing, Gesture, Mark};
use kibitz_game::{Termination, Terms};
use kibitz_profile::Seating;
use kibitz_rules::Color;
use kibitz_table::{Actor, Event, Notice};

use crate::{Room, square};

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

#[test]
fn the_rook_is_marked_as_a_castling_target_and_a_second_tap_deselects() {
    let mut room = Room::at(CASTLES, Terms::default());
    room.tap("e1");
    assert_eq!(room.marked(Mark::Castle), "a1 h1");
    room.tap("e1");
    assert_eq!(room.marked(Mark::Selected), "");
    room.play("e1h1");
    assert_eq!(room.code(), "castled");
}

#[test]
fn with_rook_castling_off_a_tap_on_the_rook_picks_it_up() {
    let mut room = Room::at(CASTLES, Terms::default());
    room.change(|options| options.rook_castles = false);
    room.play("e1h1");
    assert_eq!((room.plies(), room.marked(Mark::Selected).as_str()), (0, "h1"));
}

#[test]
fn a_refused_castling_onto_a_piece_explains_and_selects_it() {
    let mut room = Room::new(Terms::default());
    room.play("e1g1");
    assert_eq!((room.code(), room.marked(Mark::Selected).as_str()), ("castle-blocked", "g1"));
    assert!(matches!(room.table.notice(Actor::Shared), Some(Notice::Refused(it)) if it.picked_up));
}

#[test]
fn a_piece_with_no_move_says_why_at_once() {
    let mut room = Room::new(Terms::default());
    room.tap("a1");
    assert_eq!((room.code(), room.marked(Mark::Reason).as_str()), ("blocked", "b1 a2"));
    room.play("d2d4 e7e6 b1c3 f8b4");
    room.tap("c3");
    assert_eq!((room.code(), room.marked(Mark::Reason).as_str()), ("pinned", "b4"));
}

#[test]
fn en_passant_is_explained_and_leaves_a_ghost() {
    let mut room = Room::new(Terms::default());
    room.play("e2e4 a7a6 e4e5 d7d5 e5d6");
    assert_eq!(room.code(), "en-passant");
    assert_eq!(room.table.scene().ghost.unwrap().0, square("d5"));
}

#[test]
fn stalemate_shows_the_covered_squares() {
    let mut room = Room::at("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", Terms::default());
    room.play("f1f7");
    assert_eq!(room.marked(Mark::Barred), "g7 h7 g8");
}

#[test]
fn the_board_finishes_the_move_then_turns_and_ignores_taps_meanwhile() {
    let mut room = Room::new(Terms::default());
    room.change(|options| options.seating = Seating::PassThePhone);
    room.play("e2e4 e7e5");
    assert_eq!(
        (room.plies(), room.table.bottom(), room.table.scene().busy),
        (1, Color::White, true)
    );
    room.wait(room.table.next_tick().unwrap());
    assert_eq!((room.table.bottom(), room.table.scene().busy), (Color::Black, true));
    room.wait(room.table.next_tick().unwrap() - room.now);
    assert_eq!((room.table.scene().busy, room.table.next_tick()), (false, None));
}

#[test]
fn a_lost_pointer_moves_nothing_and_leaves_no_mark() {
    let mut room = Room::new(Terms::default());
    let before = room.table.scene();
    room.send(Event::Board(Gesture::Press(square("e2"))));
    assert_eq!(room.marked(Mark::Move), "e3 e4");
    room.send(Event::Board(Gesture::Slip));
    assert_eq!(room.table.scene(), before);
}

#[test]
fn looking_back_changes_nothing_and_one_tap_returns() {
    let mut room = Room::new(Terms::default());
    room.play("e2e4 e7e5");
    let (game, scene) = (room.table.game().clone(), room.table.scene());
    room.send(Event::LookAt(0));
    assert_eq!(room.table.scene().fen, game.history().start().fen());
    room.tap("d2");
    assert_eq!((room.table.game(), room.table.scene()), (&game, scene));
}

#[test]
fn face_to_face_the_pieces_can_all_face_the_mover() {
    let mut room = Room::new(Terms::default());
    room.change(|options| (options.seating, options.face_mover) = (Seating::FaceToFace, true));
    assert_eq!(room.table.scene().facing, Facing::Near);
    room.play("e2e4");
    assert_eq!((room.table.scene().facing, room.table.bottom()), (Facing::Far, Color::White));
}

#[test]
fn a_king_that_has_left_home_and_is_sent_to_its_rook_hears_about_castling() {
    let mut room = Room::at(CASTLES, Terms::default());
    room.play("e1f1 a8b8 f1h1");
    assert_eq!((room.code(), room.marked(Mark::Selected).as_str()), ("castle-king-moved", "h1"));
}

#[test]
fn in_chess960_the_king_castles_onto_its_rook_whatever_the_setting() {
    let mut room = Room::at("r5kr/pppppppp/8/8/8/8/PPPPPPPP/R5KR w HAha", Terms::default());
    room.change(|options| options.rook_castles = false);
    room.play("g1h1 g8a8");
    assert!(room.table.scene().fen.starts_with("2kr3r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w -"));
}

#[test]
fn checkmate_shows_the_checker_and_each_covered_square() {
    let mut room = Room::at("6k1/5ppp/8/8/8/8/8/R5K1 w", Terms::default());
    room.play("a1a8");
    assert_eq!(
        (room.marked(Mark::Reason).as_str(), room.marked(Mark::Barred).as_str()),
        ("a8", "f8 h8")
    );
}

#[test]
fn closing_a_wall_draws_and_shows_it() {
    let mut room = Room::at("4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w", Terms::default());
    room.play("g3g4");
    assert_eq!(room.result(), Some(("1/2-1/2", Termination::DeadPosition)));
    assert_eq!(room.marked(Mark::Reason), "a4 d4 g4 a5 d5 g5");
}

#[test]
fn the_move_limit_counts_from_the_games_own_start() {
    let mut room = Room::at("4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 301", Terms::default());
    room.play("e2e3 e7e6");
    assert_eq!((room.plies(), room.result()), (2, None));
}
