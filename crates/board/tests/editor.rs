use kibitz_board::{Editor, EditorTool};
use kibitz_board::{Gesture, Mark};
use kibitz_rules::{Color, FenError, Position, Role, SetupError, Square, Variant, Wing};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn tap(editor: &mut Editor, squares: &str) {
    for name in squares.split(' ') {
        editor.follow(Gesture::Press(square(name)));
        editor.follow(Gesture::Tap(square(name)));
    }
}

fn blamed(editor: &Editor) -> Vec<String> {
    editor.scene().marked(Mark::Reason).into_iter().map(|it| it.to_string()).collect()
}

#[test]
fn pieces_are_placed_moved_and_removed() {
    let mut editor = Editor::new("");
    editor.clear();
    assert_eq!(editor.fen(), "8/8/8/8/8/8/8/8 w - - 0 1");
    editor.take_up(EditorTool::Place(Role::Pawn.of(Color::White)));
    tap(&mut editor, "a2 b2 c2 d2 b2");
    editor.follow(Gesture::Drag(square("a2"), square("a4")));
    editor.take_up(EditorTool::Erase);
    tap(&mut editor, "c2");
    editor.take_up(EditorTool::Move);
    tap(&mut editor, "h1 d2 d2 d2 h5");
    assert_eq!(editor.fen(), "8/8/8/7P/P7/8/8/8 w - - 0 1");
    editor.follow(Gesture::Press(square("h5")));
    editor.follow(Gesture::Slip);
    assert_eq!(editor.fen(), "8/8/8/8/P7/8/8/8 w - - 0 1");
    while editor.can_undo() {
        editor.undo();
    }
    assert_eq!(editor.position(), Ok(Position::start()));
}

#[test]
fn an_impossible_position_blames_its_pieces() {
    for (fen, error, squares) in [
        ("8/8/8/8/8/8/8/K7 w", SetupError::KingCount(Color::Black, 0), ""),
        ("k7/8/8/8/8/8/8/K1K5 w", SetupError::KingCount(Color::White, 2), "a1 c1"),
        ("k6P/8/8/8/8/8/8/K7 w", SetupError::PawnOnEdge(square("h8")), "h8"),
        ("k7/8/8/8/R7/8/8/K7 w", SetupError::WaitingSideInCheck(Color::Black), "a4"),
        ("k7/2N5/8/8/R7/8/8/K6B b", SetupError::TooManyCheckers(Color::Black), "h1 a4 c7"),
    ] {
        let editor = Editor::new(fen);
        assert_eq!((editor.position(), blamed(&editor).join(" ")), (Err(error), squares.into()));
        assert_eq!(editor.fen(), format!("{fen} - - 0 1"));
    }
}

#[test]
fn castling_is_offered_only_with_king_and_rook_at_home() {
    let mut editor = Editor::new("r3k3/8/8/8/8/8/8/R3K2R w KQ");
    assert_eq!(editor.castling(Color::Black, Wing::King), None);
    assert_eq!(editor.castling(Color::Black, Wing::Queen), Some(false));
    editor.set_castling(Color::Black, Wing::Queen, true);
    editor.set_castling(Color::White, Wing::King, false);
    assert_eq!(editor.fen(), "r3k3/8/8/8/8/8/8/R3K2R w Qq - 0 1");
    tap(&mut editor, "e1 e2");
    assert_eq!(editor.fen(), "r3k3/8/8/8/8/8/4K3/R6R w q - 0 1");
}

#[test]
fn en_passant_is_offered_only_where_it_could_be_played() {
    let mut editor = Editor::new("4k3/8/8/p2pP3/8/8/8/4K3 w");
    assert_eq!(editor.en_passant_choices(), [square("d6")]);
    editor.set_en_passant(Some(square("d6")));
    assert_eq!(editor.fen(), "4k3/8/8/p2pP3/8/8/8/4K3 w - d6 0 1");
    editor.set_turn(Color::Black);
    assert_eq!((editor.en_passant(), editor.en_passant_choices()), (None, vec![]));
}

#[test]
fn a_fen_that_cannot_be_read_changes_nothing() {
    let mut editor = Editor::new("");
    assert_eq!(editor.set_fen("8/8 w"), Err(FenError::RankCount(2)));
    assert_eq!(editor.position(), Ok(Position::start()));
}

#[test]
fn every_chess960_start_keeps_its_rights() {
    for position in (0..960).filter_map(Position::chess960) {
        let editor = Editor::new(&Editor::new(&position.setup().fen(Variant::Chess960)).fen());
        assert_eq!(editor.position(), Ok(position));
    }
}
