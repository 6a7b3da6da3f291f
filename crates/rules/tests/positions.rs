use kibitz_rules::{Color, FenError, Position, SetupError};

#[test]
fn a_bad_fen_names_its_fault() {
    let setup = FenError::Setup;
    for (fen, fault) in [
        ("", FenError::RankCount(0)),
        ("4k3/8/8/8/8/8/4K3 w", FenError::RankCount(7)),
        ("4k3/8/8/8/9/8/8/4K3 w", FenError::RankLength(4)),
        ("4k3/8/8/8/8/8/8/4K2 w", FenError::RankLength(1)),
        ("4k3/8/8/8/8/8/8/4K2é w", FenError::UnknownPiece('é')),
        ("4k3/8/8/8/8/8/8/4K3", FenError::Turn),
        ("4k3/8/8/8/8/8/8/4K3 w X", FenError::Castling('X')),
        ("4k3/8/8/8/8/8/8/4K3 w - e4", FenError::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", FenError::Counter),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", FenError::ExtraFields),
        ("8/8/8/8/8/8/8/4K3 w", setup(SetupError::KingCount(Color::Black, 0))),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", setup(SetupError::TooManyPawns(Color::White))),
        ("P3k3/8/8/8/8/8/8/4K3 w", setup(SetupError::PawnOnEdge("a8".parse().unwrap()))),
        ("8/8/8/8/8/8/4k3/4K3 w", setup(SetupError::WaitingSideInCheck(Color::Black))),
    ] {
        assert_eq!(Position::from_fen(fen), Err(fault), "{fen}");
    }
}

#[test]
fn a_lone_knight_could_mate_only_with_a_helper() {
    for (board, could) in [
        ("8/8/3rk3/8/8/2K5/8/8", false),
        ("8/8/8/4k3/4p3/4N3/4K3/8", true),
        ("q7/8/8/4k3/8/4N3/4K3/8", false),
        ("r7/8/8/4k3/8/4B3/4K3/8", false),
        ("n7/8/8/4k3/8/4B3/4K3/8", true),
    ] {
        let position = Position::from_fen(&format!("{board} b")).unwrap();
        assert_eq!(position.could_mate(Color::White), could, "{board}");
    }
}

#[test]
fn an_exchange_counts_only_legal_recaptures() {
    for (fen, uci, gain) in [
        ("4k3/8/2p5/3p4/8/8/8/3QK3 w", "d1d5", -8),
        ("4k3/8/2p5/1B1p4/8/8/8/3QK3 w", "d1d5", 1),
        ("3rk3/8/8/3n4/8/8/3R4/3RK3 w", "d2d5", 3),
    ] {
        let position = Position::from_fen(fen).unwrap();
        assert_eq!(position.exchange(position.uci_move(uci).unwrap()), gain, "{fen}");
    }
}

#[test]
fn en_passant_is_written_as_a_pawn_capture() {
    let position = Position::from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6").unwrap();
    assert_eq!(position.san(position.uci_move("e5d6").unwrap()), "exd6");
}

#[test]
fn chess960_starts_have_their_usual_numbers() {
    for number in 0..960 {
        let start = Position::chess960(number).unwrap();
        let theirs = cozy_chess::Board::chess960_startpos(number.into());
        assert_eq!(start.shredder_fen(), format!("{theirs:#}"));
        assert_eq!(start.chess960_number(), Some(number));
    }
    assert_eq!((Position::chess960(960), Position::start().chess960_number()), (None, None));
}

#[test]
fn x_fen_names_a_file_only_for_an_inner_rook() {
    let position = Position::from_fen("rr2k2r/8/8/8/8/8/8/R3K1RR w GAhb - 0 1").unwrap();
    assert_eq!(position.fen(), "rr2k2r/8/8/8/8/8/8/R3K1RR w GQkb - 0 1");
}

#[test]
fn standard_chess_castles_only_from_the_usual_squares() {
    let position = Position::from_fen("1r2k1r1/8/8/8/8/8/8/R2K3R w KQkq").unwrap();
    assert!(position.castling_rooks().is_empty());
}
