//! In seeded random games, the generator, the explainer and cozy-chess all agree.

use std::collections::BTreeSet;

use kibitz_rules::{History, Position, Role, Square, Variant};

const STARTS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/p1p1p1p1/8/1P1P1P1P/p1p1p1p1/8/1P1P1P1P/R3K2R w KQkq - 0 1",
];

/// A Chess960 start with most pieces gone, so that castling and its refusals are common.
fn open_chess960(rng: &mut fastrand::Rng) -> Position {
    let mut setup = Position::chess960(rng.u16(..960)).unwrap().setup();
    for square in &mut setup.board {
        square.take_if(|piece| !matches!(piece.role, Role::King | Role::Rook) && rng.u8(..4) > 0);
    }
    setup.validate_as(Variant::Chess960).unwrap_or_else(|_| open_chess960(rng))
}

fn for_each_position(games: u64, mut check: impl FnMut(&History)) {
    for seed in 0..games {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = History::new(match seed as usize % 7 {
            4 => Position::chess960(rng.u16(..960)).unwrap(),
            5 | 6 => open_chess960(&mut rng),
            index => Position::from_fen(STARTS[index]).unwrap(),
        });
        while game.ending().is_none() && game.plies() < 120 {
            check(&game);
            let moves = game.position().legal_moves();
            game.push(moves[rng.usize(..moves.len())]);
        }
    }
}

#[test]
fn the_explainer_objects_exactly_when_the_generator_omits_a_move() {
    for_each_position(112, |game| {
        let position = game.position();
        let moves = position.legal_moves();
        for (from, to) in Square::all().flat_map(|a| Square::all().map(move |b| (a, b))) {
            let legal = match position.castling_attempt(from, to) {
                Some(wing) => moves.iter().any(|mv| mv.castling() == Some(wing)),
                None => moves.iter().any(|mv| (mv.from(), mv.to()) == (from, to)),
            };
            assert_eq!(game.explain(from, to).is_none(), legal, "{from}{to} in {}", position.fen());
        }
    });
}

#[test]
fn moves_and_their_notation_agree_with_cozy_chess() {
    use cozy_chess::util::{display_san_move, display_uci_move};
    for_each_position(560, |game| {
        let position = game.position();
        let board = cozy_chess::Board::from_fen(&position.shredder_fen(), true).unwrap();
        let mut theirs = BTreeSet::new();
        board.generate_moves(|moves| {
            theirs.extend(moves.into_iter().map(|mv| {
                let san = display_san_move(&board, mv).to_string();
                match position.variant() {
                    Variant::Standard => (display_uci_move(&board, mv).to_string(), san),
                    Variant::Chess960 => (mv.to_string(), san),
                }
            }));
            false
        });
        let moves = position.legal_moves();
        let theirs: Vec<_> = theirs.into_iter().collect();
        let mut ours = moves.to_vec();
        ours.sort_by_key(|mv| mv.to_string());
        assert_eq!(ours.len(), theirs.len(), "{}", position.fen());
        for (mv, (uci, san)) in ours.into_iter().zip(theirs) {
            assert_eq!(mv.to_string(), uci, "{}", position.fen());
            if mv.castling().is_some() {
                let mut after = board.clone();
                after.play(cozy_chess::util::parse_san_move(&board, &san).unwrap());
                assert_eq!(position.play(mv).shredder_fen(), format!("{after:#}"));
                assert_eq!([game.read_move(&san), game.read_move(&uci)], [Ok(mv); 2]);
                assert_eq!(position.captured(mv), None);
            }
            if mv.en_passant_victim().is_none() {
                assert_eq!(position.san(mv), san, "{}", position.fen());
            }
        }
    });
}

#[test]
fn captures_and_promotions_are_those_of_the_legal_moves() {
    for_each_position(100, |game| {
        let mut moves = game.position().legal_moves().to_vec();
        moves.retain(|&mv| game.position().winnings(mv) > 0);
        let mut listed = kibitz_rules::MoveList::default();
        game.position().list_captures_and_promotions(&mut listed);
        assert_eq!(*listed, moves);
    });
}

#[test]
fn a_position_survives_its_fen() {
    for_each_position(100, |game| {
        let shredder = Position::from_fen(&game.position().shredder_fen()).unwrap();
        assert!(shredder.repeats(game.position()));
        let copy = Position::from_fen_as(&game.position().fen(), game.start().variant()).unwrap();
        assert!(copy.repeats(game.position()));
        assert_eq!(copy.fen(), game.position().fen());
    });
}

#[test]
fn perft_matches_the_published_counts() {
    for (fen, count) in STARTS.into_iter().zip([197_281, 4_085_603, 43_238]) {
        assert_eq!(Position::from_fen(fen).unwrap().perft(4), count, "{fen}");
    }
}
