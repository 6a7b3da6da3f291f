use kibitz_board::{Gesture, Mark};
use kibitz_game::{Terms, TimeControl};
use kibitz_profile::Seating;
use kibitz_table::Event;

use crate::{Room, square};

fn against_cpu(premoves: bool, moves: &str, reply: &str) -> Room {
    let mut room = Room::new(Terms::default()).with_cpu();
    room.change(|options| options.premoves = premoves);
    room.play(moves);
    room.send(room.reply(reply, 0));
    room.wait(3000);
    room
}

#[test]
fn a_premove_is_played_when_the_turn_comes_if_the_setting_is_on() {
    assert_eq!(against_cpu(true, "e2e4 e4d5", "d7d5").plies(), 3);
    assert_eq!(against_cpu(false, "e2e4 e4d5", "d7d5").plies(), 2);
}

#[test]
fn a_premove_that_turns_out_illegal_is_dropped_without_a_word() {
    let room = against_cpu(true, "e2e4 e4d5", "e7e5");
    assert_eq!((room.plies(), room.code(), room.marked(Mark::Premove).as_str()), (2, "", ""));
}

#[test]
fn face_to_face_a_premove_needs_clocks_and_does_not_get_in_the_movers_way() {
    for (time, plies) in [(Some(TimeControl::even(3, 0)), 3), (None, 2)] {
        let mut room = Room::new(Terms { time, odds: None });
        room.change(|options| (options.premoves, options.seating) = (true, Seating::FaceToFace));
        room.play("e2e4");
        room.send(Event::Board(Gesture::Drag(square("g1"), square("f3"))));
        room.play("e7e5");
        assert_eq!(room.plies(), plies);
    }
}

#[test]
fn face_to_face_taps_premove_a_capture_and_never_capture_for_the_mover() {
    // The last tap is the waiting player's again; or else the mover's, who was the one to tap e4.
    for (taps, moves) in [("d5 e4 d5", 2), ("d5 e4 g1 f3", 4), ("d5 e4 e5", 3)] {
        let mut room = Room::new(Terms { time: Some(TimeControl::even(3, 0)), odds: None });
        room.change(|options| (options.premoves, options.seating) = (true, Seating::FaceToFace));
        room.play("e2e4 d7d5");
        taps.split(' ').for_each(|square| drop(room.tap(square)));
        assert_eq!(room.plies(), moves, "{taps}");
    }
}

#[test]
fn while_the_mover_holds_a_piece_one_tap_on_its_prey_takes_nothing() {
    // White holds e4. Black lifts d5 and premoves it; or White taps it again, or plays elsewhere.
    for (taps, code, last) in [
        ("e4 d5", "tap-again", "d7d5"),
        ("e4 d5 d5", "", "e4d5"),
        ("e4 d5 e5", "", "e4e5"),
        ("e4 d5 d4 e5", "", "d5d4"),
        ("e4 g8 f6 e5", "", "g8f6"),
        ("g8 g1 f6 f3", "", "g8f6"),
        ("d8 g1 f3", "", "g1f3"),
    ] {
        let mut room = Room::new(Terms { time: Some(TimeControl::even(3, 0)), odds: None });
        room.change(|options| (options.premoves, options.seating) = (true, Seating::FaceToFace));
        room.play("e2e4 d7d5");
        taps.split(' ').for_each(|square| drop(room.tap(square)));
        let played = room.table.game().history().moves().last().unwrap().to_string();
        assert_eq!((room.code(), played.as_str()), (code, last), "{taps}");
    }
}
