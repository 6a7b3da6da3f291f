use std::collections::HashSet;

use kibitz_rules::{Bitboard, Color, Position, Role, Setup, Square};

fn at(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

#[test]
fn it_knows_who_cannot_mate() {
    for (fen, white, black, wall) in [
        ("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w", true, true, 6),
        // Spare pawn moves, and bishops that can touch nothing.
        ("4k3/6p1/8/p2p2p1/P2P2P1/8/P7/4K3 w", true, true, 6),
        ("3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w", true, true, 8),
        // A gap for the king, a bishop that can take, and en passant.
        ("4k3/8/8/p2p4/P2P4/8/8/4K3 w", false, false, 0),
        ("4k3/8/8/p2p2p1/P2P2P1/8/8/2B1K3 w", false, false, 0),
        ("4k3/8/8/p2p1p1p/P2P1PpP/6P1/8/4K3 b - h3", false, false, 0),
        ("4k3/8/8/p2p1p1p/P2P1PpP/6P1/8/4K3 b - -", true, true, 10),
        // Forced lines and bare material are left to the other endings.
        ("r7/K1k5/8/8/8/8/8/8 w", true, true, 0),
        ("8/8/8/8/8/8/p1k5/K7 w", true, true, 0),
        ("4k3/8/8/8/8/8/8/4KB2 w", true, true, 0),
        ("R3k3/8/4K3/8/8/8/7p/8 b", false, true, 0),
        ("8/8/8/8/8/2b1k1b1/8/3RKR2 w", true, false, 0),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", false, false, 0),
    ] {
        assert_eq!(Color::ALL.map(|side| at(fen).cannot_mate(side)), [white, black], "{fen}");
        assert_eq!(at(fen).dead_wall().map_or(0, Bitboard::len), wall, "{fen}");
    }
}

/// Pawns that meet head on, and a few other pieces anywhere.
fn nearly_locked(rng: &mut fastrand::Rng) -> Option<Position> {
    let mut setup = Setup { board: [None; 64], ..Setup::start() };
    let rank = rng.u8(1..5);
    for file in (rng.u8(..2)..8).step_by(rng.usize(1..4)) {
        let rank = rank + u8::from(rng.u8(..6) == 0);
        setup.board[Square::new(file, rank).index()] = Some(Role::Pawn.of(Color::White));
        setup.board[Square::new(file, rank + 1).index()] = Some(Role::Pawn.of(Color::Black));
    }
    for color in Color::ALL {
        for role in [Role::Pawn, Role::Pawn, Role::Bishop, Role::Bishop, Role::Knight, Role::King] {
            if role == Role::King || rng.u8(..4) == 0 {
                setup.board[rng.usize(..64)] = Some(role.of(color));
            }
        }
    }
    setup.validate().ok()
}

/// Walks through what can follow, with no theory of walls, for as long as a test may.
#[test]
fn a_side_that_cannot_mate_is_never_seen_to() {
    let (mut rng, mut proofs) = (fastrand::Rng::with_seed(1), 0);
    while proofs < 60 {
        let Some(start) = nearly_locked(&mut rng) else { continue };
        let side = Color::ALL[rng.usize(..2)];
        if !start.could_mate(side) || !start.cannot_mate(side) {
            continue;
        }
        proofs += 1;
        let (mut open, mut seen) = (vec![start], HashSet::new());
        while !open.is_empty() && seen.len() < 10_000 {
            let position = open.swap_remove(rng.usize(..open.len()));
            for next in position.legal_moves().iter().map(|&mv| position.play(mv)) {
                assert!(!(next.is_checkmate() && next.turn() != side), "{}", start.fen());
                let key = (Role::ALL.map(|role| next.role(role)), next.side(side), next.turn());
                open.extend(seen.insert(key).then_some(next));
            }
        }
    }
}
