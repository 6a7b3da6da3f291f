use kibitz_board::Mark;
use kibitz_game::{Termination, Terms};
use kibitz_rules::Color::{Black, White};
use kibitz_rules::Role;
use kibitz_table::{Danger, Phase};

use crate::{Room, YES};

fn warning(fen: &str, uci: &str) -> Option<Danger> {
    let mut room = Room::at(fen, Terms::default());
    room.change(|options| options.helps[White].careful = true);
    room.play(uci);
    let Phase::Unsure(_, danger) = room.table.phase() else { return None };
    assert_eq!(room.plies(), 0);
    room.send(YES);
    assert_eq!(room.plies(), 1);
    Some(danger)
}

#[test]
fn a_careful_player_is_asked_before_each_plain_blunder() {
    let loses = warning("4k3/8/2p5/8/8/8/8/3QK3 w", "d1d5");
    assert!(matches!(loses, Some(Danger::LosesPiece { role: Role::Queen, .. })));
    let mated = warning("r5k1/5ppp/8/8/8/8/5PPP/6K1 w", "g1h1");
    assert!(matches!(mated, Some(Danger::AllowsMate { .. })));
    assert_eq!(
        warning("7k/8/6K1/8/8/8/8/5Q2 w", "f1f7"),
        Some(Danger::Draws(Termination::Stalemate))
    );
}

#[test]
fn an_even_trade_or_an_unavoidable_loss_is_not_questioned() {
    assert_eq!(warning("4k3/8/2p5/3q4/8/8/8/3QK3 w", "d1d5"), None);
    assert_eq!(warning("4k3/p7/8/8/8/8/2n4P/R3K3 w", "e1e2"), None);
}

#[test]
fn helps_belong_to_one_player() {
    let mut room = Room::new(Terms::default());
    room.change(|options| {
        (options.helps[Black].threats, options.helps[Black].dots) = (true, false)
    });
    room.play("e2e4 e7e5 g1f3");
    room.tap("b8");
    assert_eq!((room.marked(Mark::Threat).as_str(), room.marked(Mark::Move).as_str()), ("e5", ""));
    room.tap("c6");
    room.play("a2a3 g8f6");
    room.tap("b1");
    assert_eq!((room.marked(Mark::Threat).as_str(), room.marked(Mark::Move).as_str()), ("", "c3"));
}

#[test]
fn any_move_that_turns_a_plain_win_into_a_draw_is_questioned() {
    for (fen, uci, how) in [
        ("5k2/5P2/8/4K3/8/8/8/8 w", "e5f6", Termination::Stalemate),
        ("8/P7/8/8/8/8/k7/4K3 w", "a7a8n", Termination::InsufficientMaterial),
        ("4k3/8/8/8/8/8/P7/R3K3 w - - 99 80", "a1b1", Termination::FiftyMoves),
    ] {
        assert_eq!(warning(fen, uci), Some(Danger::Draws(how)), "{fen}");
    }
    assert!(matches!(warning("5k2/5P2/8/4K3/8/8/8/8 w", "e5d5"), Some(Danger::AllowsDraw { .. })));
}

#[test]
fn a_draw_is_not_questioned_when_there_was_no_win_to_lose() {
    assert_eq!(warning("5k2/5P2/4K3/8/8/8/8/8 w", "e6f6"), None);
    assert_eq!(warning("4k3/8/8/8/8/8/3q4/4K3 w", "e1d2"), None);
}

#[test]
fn a_beginner_is_told_what_matters_and_nobody_else_is() {
    for (fen, code) in [
        ("6k1/5ppp/8/8/8/2b5/8/R5K1 w", "mate-in-one"),
        ("6k1/5pp1/7p/3n4/8/8/8/3R2K1 w", "free-capture"),
        ("6k1/5pp1/7p/8/1b6/8/8/4R1K1 w", "piece-attacked"),
        ("6k1/5pp1/7p/2b5/8/8/8/2R3K1 w", "check"),
    ] {
        let mut room = Room::at(fen, Terms::default());
        assert_eq!(room.code(), if code == "check" { code } else { "" });
        room.change(|it| (it.helps[White].threats, it.helps[White].hints) = (true, true));
        assert_eq!(room.code(), code);
    }
}
