//! Each case is a position, the move played, and the engine's word before and after it.

use kibitz_review::{Evaluation, Verdict};
use kibitz_rules::Color;

use crate::support::*;

#[test]
fn a_piece_put_where_it_is_taken() {
    let said = said("4k3/p7/2n5/8/4P3/5N2/8/4K3 b", "c6d4", "0 e8e7", "400 f3d4 e8e7 e1e2");
    assert_eq!(said, "allows-capture: Your knight is not safe on d4: Nxd4 wins it.");
}

#[test]
fn an_uneven_trade_is_told_by_its_pieces() {
    let said = said("3rk3/p7/8/2p5/8/5N2/P7/4K3 b", "d8d4", "300 e8e7", "0 f3d4 c5d4 e1d1 e8e7");
    let rest = "after Nxd4 cxd4, White wins a rook for a knight.";
    assert_eq!(said, format!("allows-capture: Your rook is not safe on d4: {rest}"));
}

#[test]
fn an_even_trade_wins_nothing() {
    for fen in ["4k3/p7/2n5/2p5/8/5N2/P7/4K3 b", "4k3/p7/8/2p1b3/8/5N2/P7/4K3 b"] {
        let mv = if fen.contains("2n5") { "c6d4" } else { "e5d4" };
        for after in ["0 f3d4 c5d4 e1d1 e8e7", "0 f3d4"] {
            assert_eq!(grade(fen, mv, "200 a7a6", after).reason.and_then(|it| it.gain()), None);
        }
    }
    // A knight takes a bishop and is taken back.
    let taken = grade("4k3/p7/2n5/8/3B4/2P5/P7/4K3 b", "c6d4", "200 a7a6", "0 c3d4 a7a6 a2a3");
    assert_eq!(taken.reason.and_then(|it| it.gain()), None);
}

#[test]
fn an_ignored_threat_a_guard_that_left_and_a_line_opened() {
    let ignored = said("4k3/p7/8/8/3n4/5N2/P7/4K3 b", "a7a6", "0 d4c6 a2a3", "400 f3d4 e8e7 e1e2");
    assert_eq!(
        ignored,
        "allows-threat: Your knight on d4 was already under attack, and Nxd4 wins it."
    );
    let left = said("4k3/p7/2n5/4p3/8/5N2/P7/4K3 b", "c6a5", "0 a7a6 a2a3", "150 f3e5 e8e7 e1e2");
    assert_eq!(left, "allows-capture: Your knight was guarding the pawn on e5. Now Nxe5 wins it.");
    let opened = said("r3k3/1p6/8/8/8/8/6B1/4K3 b", "b7b6", "300 a8a7", "0 g2a8 e8e7 e1e2");
    let rest = "opens a line to your rook on a8, and Bxa8 wins it.";
    assert_eq!(opened, format!("allows-capture: Moving the pawn {rest}"));
}

#[test]
fn a_queen_taken_as_it_is_made_costs_only_the_pawn() {
    let said = said("7r/1P6/8/8/8/4k3/8/K7 w", "b7b8q", "0 a1b2 e3e4 b2b3", "900 h8b8 a1a2 e3d3");
    assert_eq!(said, "allows-capture: Your queen is not safe on b8: Rxb8 wins a pawn.");
}

#[test]
fn a_miscounted_capture() {
    let said = said("4k3/p7/2n5/4p3/8/5N2/P7/4K3 w", "f3e5", "0 a2a3", "300 c6e5 e1e2 e8e7");
    let rest = "After Nxe5 Nxe5, you lose a knight for a pawn.";
    assert_eq!(said, format!("allows-losing-trade: The pawn on e5 was protected. {rest}"));
}

#[test]
fn a_missed_recapture() {
    let scripts = ["0 f3d4", "0 c5d4 e1d1 e8e7", "400 d4b3 e8e7 e1e2"];
    let analysis = review("4k3/p7/8/2p5/3n4/5N2/P7/4K3 w - - 0 1", "f3d4 a7a6", &scripts);
    assert_eq!(
        sentence(&analysis, 1),
        "misses-recapture: This misses taking back: cxd4 takes the knight on d4."
    );
}

#[test]
fn a_fork_walked_into_or_missed() {
    let fork = "400 d5c7 e8d7 c7a8 d7c6 e1e2";
    let walked = said("1r2k3/7p/8/3N4/8/8/P7/4K3 b", "b8a8", "200 e8d7", fork);
    assert_eq!(walked, "allows-fork: Nc7+ forks your king and rook. White wins a rook.");
    let missed = grade("r3k3/7p/8/3N4/8/8/P7/4K3 w", "e1e2", fork, "200 e8d7").reason.unwrap();
    assert_eq!(
        (missed.code().as_str(), missed.gain(), missed.line.len()),
        ("misses-fork", Some(5), 3)
    );
}

#[test]
fn a_fork_that_the_line_never_cashes_wins_nothing() {
    let grade = grade("r3k3/7p/8/3N4/8/8/P7/4K3 b", "h7h6", "200 e8d7", "400 d5c7 e8d7 c7b5 d7c6");
    assert_eq!(grade.reason.and_then(|it| it.gain()), None);
}

#[test]
fn each_trick_is_named_by_the_capture_that_it_makes_possible() {
    let cases = [
        (
            "4k2r/7p/5p2/4n3/8/3P4/8/4R1K1 b",
            "h7h6",
            "200 e8f7",
            "400 d3d4 h6h5 d4e5 f6e5 e1e5 e8f7 g1g2",
            "pin",
        ),
        ("4k3/7p/4p3/3n4/8/8/8/3QR1K1 b", "h7h6", "-500 d5f6", "900 d1d5 h6h5 g1g2", "pin"),
        ("r7/4k3/8/8/8/8/8/4K2R b", "a8a7", "0 a8a2", "600 h1h7 e7e6 h7a7 e6e5 e1e2", "skewer"),
        (
            "3q2k1/p6p/8/8/8/3B4/8/3R2K1 b",
            "a7a6",
            "300 d8g5",
            "900 d3h7 g8h7 d1d8 h7g6 g1g2",
            "discovered-attack",
        ),
        ("8/3k4/P7/8/8/8/8/7K b", "d7d6", "0 d7c7", "900 a6a7 d6c7 a7a8q c7b6 h1g2", "promotion"),
        (
            "6k1/7p/8/8/8/1P6/b1PK4/7R b",
            "h7h6",
            "-200 g8g7 d2c1",
            "600 h1a1 a2b3 c2b3 g8g7 d2d3",
            "trapped-piece",
        ),
        (
            "6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 b",
            "h7h6",
            "0 d5e6",
            "400 g5f6 g7f6 d1d5 g8g7 g2g3",
            "removed-defender",
        ),
        (
            "6k1/6pp/2p5/1n1n4/8/8/4BPPP/3R2K1 b",
            "h7h6",
            "300 b5c3 g2g3",
            "0 e2b5 c6b5 d1d5 g8h7 g2g3",
            "overloaded-defender",
        ),
    ];
    for (fen, mv, before, after, trick) in cases {
        let code = grade(fen, mv, before, after).reason.map(|it| it.code());
        assert_eq!(code, Some(format!("allows-{trick}")), "{fen}");
    }
}

#[test]
fn a_capture_with_check_before_taking_back() {
    let after = "300 c4f7 e8f7 d1d4 h7h6 g2g3";
    let fen = "4k3/5b1p/2n5/8/2BN4/8/6PP/3R2K1 b";
    let traded = said(fen, "c6d4", "300 f7c4 g2g3", after);
    assert!(!traded.contains("in-between"), "an even trade first wins nothing: {traded}");
    let after = "700 c4f7 e8f7 d1d4 h7h6 g2g3";
    let said = said(&fen.replace("5b1p", "5r1p"), "c6d4", "-200 f7f8 g2g3", after);
    let rest = "Bxf7+ comes first, before taking back on d4. White wins a rook for a bishop.";
    assert_eq!(said, format!("allows-in-between-move: {rest}"));
}

#[test]
fn a_skewer_that_only_trades_queens_does_not_win_the_queen() {
    let fen = "r1b1kbnr/pppp1ppp/8/4N1q1/2BnP3/8/PPPP1PPP/RNBQK2R w";
    let after = "900 g5g2 d2d3 g2h1 e1d2 h1d1 d2d1 g8h6 c2c3";
    let said = said(fen, "a2a3", "-100 c4f7 e8e7 e1f1", after);
    assert!(said.contains("a rook") && !said.contains("queen"), "{said}");
}

#[test]
fn a_mate_is_named_only_when_the_line_ends_in_it() {
    let fen = "6k1/1p3ppp/8/8/8/8/8/R5K1 b";
    let said = said(fen, "b7b6", "-300 g8f8", "#1 a1a8");
    let threat = "White was threatening checkmate with Ra8#, and this does not stop it.";
    let rank = "Your king is stuck on the back rank, behind its own pieces.";
    assert_eq!(said, format!("allows-mate: {threat} {rank}"));
    assert!(!self::said(fen, "h7h6", "-300 g8f8", "#9 a1a7").contains("mate"));
}

#[test]
fn a_count_is_given_only_when_it_is_the_shortest() {
    let fen = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1";
    let slow = review(fen, "", &["#14 g1g2"]).evaluation(0);
    assert_eq!(slow, Some(Evaluation::Mate { winner: Color::White, moves: 1 }));
    let long = review("8/8/8/4k3/8/8/8/K5Q1 w - - 0 1", "", &["#14 g1g2"]).evaluation(0);
    assert_eq!(long.unwrap().exact_mate(), None);
}

#[test]
fn a_piece_that_was_lost_anyway_is_no_reason() {
    let (before, after) = ("-300 e8d7 f3d4 d7d6 e1e2", "700 f3d4 f8f7 e1e2");
    let grade = grade("4k3/p7/8/8/3n4/5N2/P7/4K3 b", "e8f8", before, after);
    assert_eq!(grade.reason.and_then(|it| it.gain()), None);
}

#[test]
fn draws_from_a_won_position() {
    let stalemate = said("7k/8/5K2/8/8/8/8/6Q1 w", "g1g6", "#1 g1g7", "");
    assert!(stalemate.starts_with("allows-stalemate: This is stalemate: Black is not in check"));
    let by_count = review("7k/8/8/8/8/8/P7/K7 w - - 99 80", "a1b1", &["600 a2a4"]);
    assert!(sentence(&by_count, 0).starts_with("allows-draw"));
    let checks = "0 e2e8 g8h7 e8h5 h7g8 h5e8";
    let perpetual = said("6k1/6p1/8/8/8/rr6/q3Q1PP/7K b", "b3b4", "900 a2e2", checks);
    let rest = "White can keep checking until the position repeats: a draw.";
    assert_eq!(perpetual, format!("allows-perpetual-check: Starting with Qe8+, {rest}"));
}

#[test]
fn a_mate_lost_or_allowed_is_graded_by_how_decided_the_game_was() {
    let lost = |left: &str| grade("7k/8/6K1/8/8/8/PP6/5Q2 w", "f1e1", "#1 f1f8", left).verdict;
    let verdicts = ["#-1 h8g8 e1e8", "-1500 h8g8", "-700 h8g8", "-500 h8g8"].map(lost);
    assert_eq!(verdicts, [Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder]);
    let allowed = |had: &str| grade("6k1/1p3ppp/8/8/8/8/8/R5K1 b", "b7b6", had, "#1 a1a8").verdict;
    let verdicts = ["-1500 g8f8", "-700 g8f8", "-500 g8f8"].map(allowed);
    assert_eq!(verdicts, [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder]);
}

#[test]
fn a_piece_dropped_in_a_decided_game_is_never_good() {
    let ahead = grade("4k3/8/4p3/8/8/2N5/8/QR2K3 w", "c3d5", "1600 b1b7", "-1300 e6d5 b1b7 e8f8");
    let behind = grade("qr2k3/r7/4p3/8/8/8/8/3QK3 w", "d1d5", "-1200 e1f2", "2000 e6d5 e1f2 e8f8");
    for (grade, gain, verdict) in [(ahead, 3, Verdict::Inaccuracy), (behind, 9, Verdict::Mistake)] {
        assert_eq!(grade.verdict, verdict);
        assert_eq!(grade.reason.unwrap().gain(), Some(gain));
    }
}

#[test]
fn a_good_move_says_what_it_does() {
    let wins = said("4k3/p7/8/8/3n4/5N2/P7/4K3 w", "f3d4", "300 f3d4", "-300 e8e7 e1e2");
    assert_eq!(wins, "Nxd4 wins Black’s knight on d4.");
    let saves = said("4k3/p7/8/8/3n4/4P3/P7/4K3 b", "d4c6", "200 d4c6", "-200 e1e2 e8e7");
    assert_eq!(saves, "This meets the threat to your knight on d4.");
}
