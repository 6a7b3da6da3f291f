//! Reasons that are not tactics, each beside a better line that lacks them.

use crate::support::*;

const ITALIAN: &str = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq";

#[test]
fn castling_lost_or_put_off() {
    let lost = said(ITALIAN, "e1e2", "30 e1g1 g8f6 d2d3", "100 g8f6 d2d3");
    assert_eq!(
        lost,
        "allows-lost-castling: Now you can no longer castle, and the king is left on e2."
    );
    let late = said(ITALIAN, "a2a3", "30 e1g1 g8f6 d2d3", "50 g8f6 d2d3 d7d6");
    assert!(late.starts_with("misses-castling: This leaves your king in the centre, on e1."));
}

#[test]
fn what_the_games_line_does_a_move_later_is_no_reason() {
    assert_eq!(said(ITALIAN, "a2a3", "30 e1g1 g8f6 d2d3", "50 g8f6 e1g1 d7d6"), "");
}

#[test]
fn pieces_left_at_home_chased_or_shut_in() {
    let home = said(ITALIAN, "h2h3", "30 b1c3 g8f6", "50 g8f6 d2d3");
    let rest = "are still on the back rank. Nc3 brings the knight out.";
    assert_eq!(home, format!("misses-development: Two of your knights and bishops {rest}"));
    let open = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq";
    let chased = said(open, "d1g4", "30 g1f3 b8c6", "60 g8f6 g4e2 b8c6");
    assert_eq!(
        chased,
        "allows-chase: Nf6 attacks your queen on g4, which loses time getting away."
    );
    let shut = said(open, "d2d3", "30 g1f3 b8c6", "50 b8c6 g1f3");
    assert_eq!(
        shut,
        "allows-shut-in-piece: This shuts in your bishop on f1: it has only one square left."
    );
}

#[test]
fn a_shelter_opened() {
    let fen = "3q2k1/5ppp/8/8/8/8/5PPP/2Q3K1 w";
    assert!(
        said(fen, "g2g4", "0 c1e3 h7h6", "100 d8d5 c1e3")
            .starts_with("allows-open-king: Now your king")
    );
}

#[test]
fn a_trade_into_a_lost_pawn_ending() {
    let fen = "8/5k2/4r3/5pp1/8/8/4RK1P/8 w";
    let said = said(fen, "e2e6", "-50 e2a2 f7f6", "500 f7e6 f2f3 e6e5");
    let rest = "only kings and pawns are left, and Black wins that ending.";
    assert_eq!(said, format!("allows-pawn-ending: After Kxe6, {rest}"));
}

#[test]
fn the_opposition_given_up() {
    let said = said("8/4k3/8/8/3K4/8/4P3/8 b", "e7f7", "0 e7d8 e2e4", "600 d4d5 f7e7");
    assert!(!said.contains("opposition"), "the kings do not face each other: {said}");
    let said = self::said("8/4k3/8/8/3K4/8/4P3/8 b", "e7d7", "0 e7e8 e2e4", "600 d4d5 d7e7");
    assert!(said.starts_with("allows-opposition: Kd5 takes the opposition"), "{said}");
}

#[test]
fn a_passed_pawn_let_through() {
    let said = said("6k1/1p3ppp/8/2P5/8/8/5PPP/6K1 b", "b7b5", "0 g8f8 g1f1", "300 c5c6 g8f8 g1f1");
    assert!(said.starts_with("allows-passed-pawn"), "{said}");
}
