//! Setting up a position.

use kibitz_board::EditorTool;
use kibitz_rules::{Color, Position, SetupError, Square, Wing};

use super::faults;
use super::words::{color, role};

pub(crate) const PALETTE: &str = "What a tap on the board does";
pub(crate) const UNDO: &str = "Undo";
pub(crate) const CLEAR: &str = "Clear";
pub(crate) const RESET: &str = "Reset";
pub(crate) const ANALYSE: &str = "Analyse";
pub(crate) const TURN: &str = "Whose move it is";
pub(crate) const RIGHTS: &str = "Castling and en passant";
pub(crate) const NO_RIGHTS: &str = "Neither is possible with the pieces as they stand.";
pub(crate) const EN_PASSANT: &str = "A pawn can be taken en passant on";
pub(crate) const FEN: &str = "FEN";
pub(crate) const SHARE: &str = "Share this position";
pub(crate) const SCAN: &str = "Whoever scans this gets the position on their own board.";

pub(crate) fn tool(tool: EditorTool) -> String {
    match tool {
        EditorTool::Move => "Move pieces".into(),
        EditorTool::Erase => "Remove pieces".into(),
        EditorTool::Place(piece) => format!("{} {}", color(piece.color), role(piece.role)),
    }
}

pub(crate) fn to_move(side: Color) -> String {
    format!("{} to move", color(side))
}

pub(crate) fn castling(side: Color, wing: Wing) -> String {
    let wing = if wing == Wing::King { "kingside" } else { "queenside" };
    format!("{} may castle {wing}", color(side))
}

pub(crate) fn en_passant(square: Option<Square>) -> String {
    square.map_or("No square".into(), |square| square.to_string())
}

pub(crate) fn verdict(position: &Result<Position, SetupError>) -> String {
    match position {
        Err(error) => format!("Not yet playable: {}.", faults::setup(*error)),
        Ok(position) if position.legal_moves().is_empty() => {
            let state = if position.in_check() { "checkmated" } else { "stalemated" };
            format!("{} is already {state}.", color(position.turn()))
        }
        Ok(_) => "Choose a piece, then tap its squares.".into(),
    }
}
