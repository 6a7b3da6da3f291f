//! Setting up a position.

use kibitz_board::EditorTool;
use kibitz_rules::{Position, SetupError, Square, Wing};

use crate::faults;

messages!(pub "editor");

pub fn tool(tool: EditorTool) -> String {
    match tool {
        EditorTool::Move => say::move_pieces().into(),
        EditorTool::Erase => say::remove_pieces().into(),
        EditorTool::Place(piece) => say::piece(piece.color, piece.role),
    }
}

pub fn en_passant_square(square: Option<Square>) -> String {
    square.map_or(say::no_square().into(), |square| square.to_string())
}

pub fn verdict(position: &Result<Position, SetupError>) -> String {
    match position {
        Err(error) => say::unplayable(&faults::setup(*error)),
        Ok(position) if position.is_checkmate() => say::checkmated(position.turn()),
        Ok(position) if position.legal_moves().is_empty() => say::stalemated(position.turn()),
        Ok(position) if !kibitz_game::can_begin_at(position) => say::drawn().into(),
        Ok(_) => say::how().into(),
    }
}
