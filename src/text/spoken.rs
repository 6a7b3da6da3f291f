//! The game in words, for screen readers and for speaking aloud.

use kibitz_board::{Mark, Marks};
use kibitz_game::{Game, Named};
use kibitz_rules::{Color, History, Move, Piece, Position, Role, Square, Wing};
use kibitz_table::{Actor, Cue, Notice, Table};

use super::words::{self, color, count, role};
use super::{bar, endings};

/// "e4, white pawn, selected".
pub(crate) fn square(square: Square, piece: Option<Piece>, marks: Marks) -> String {
    let mut name = match piece {
        Some(piece) => format!("{square}, {} {}", piece.color.name(), role(piece.role)),
        None => format!("{square}, empty"),
    };
    name.extend(marks.iter().map(|mark| match mark {
        Mark::Selected => ", selected",
        Mark::Move => ", can move here",
        Mark::Capture => ", can capture",
        Mark::Castle => ", can castle",
        Mark::Check => ", in check",
        Mark::Threat => ", in danger",
        Mark::Star => ", star",
        Mark::Hint => ", hint",
        Mark::Premove => ", premove",
        Mark::Last | Mark::Reason | Mark::Pattern | Mark::Barred => "",
    }));
    name
}

/// "White knight takes pawn on e5, check".
pub(crate) fn a_move(position: &Position, mv: Move) -> String {
    let (side, piece, to) = (color(position.turn()), words::role_on(position, mv.from()), mv.to());
    let mut text = match (mv.castling(), mv.en_passant_victim(), position.captured(mv)) {
        (Some(Wing::King), ..) => format!("{side} castles kingside"),
        (Some(Wing::Queen), ..) => format!("{side} castles queenside"),
        (_, Some(victim), _) => {
            format!("{side} pawn takes pawn on {victim} en passant, landing on {to}")
        }
        (_, _, Some(taken)) => format!("{side} {piece} takes {} on {to}", role(taken)),
        _ => format!("{side} {piece} to {to}"),
    };
    if let Some(promoted) = mv.promotion() {
        text += &format!(", promotes to {}", role(promoted));
    }
    let after = position.play(mv);
    if after.in_check() {
        text.push_str(if after.is_checkmate() { ", checkmate" } else { ", check" });
    }
    text
}

/// The last of the first `plies` half-moves.
pub(crate) fn last_move(history: &History, plies: usize) -> String {
    let step = plies
        .checked_sub(1)
        .and_then(|ply| history.positions().get(ply).zip(history.moves().get(ply)));
    step.map_or("The starting position".into(), |(position, &mv)| a_move(position, mv))
}

pub(crate) fn cue(table: &Table, cue: Cue) -> String {
    let game = table.game();
    let result = game.outcome().map(|outcome| endings::summary(game, outcome));
    match cue {
        Cue::Moved => {
            let warning =
                table.notice(Actor::Shared).filter(|notice| matches!(notice, Notice::Looming(_)));
            let more = result.or(warning.map(|warning| bar::about_board(game.position(), warning)));
            let played = last_move(game.history(), game.history().plies());
            more.map_or(played.clone(), |more| format!("{played}. {more}"))
        }
        Cue::Ended => result.unwrap_or_default(),
        Cue::LowTime => format!("{} has under ten seconds.", color(game.position().turn())),
        Cue::Noticed => bar::sentence(table, Actor::Shared),
    }
}

pub(crate) fn clocks(game: &Game) -> String {
    let reading = |side: Color| {
        let seconds = (game.time_left(side)? / 1000) as usize;
        Some(format!(
            "{} has {} {}.",
            color(side),
            count(seconds / 60, "minute"),
            count(seconds % 60, "second")
        ))
    };
    let both = reading(Color::White).zip(reading(Color::Black));
    both.map_or("This game has no clocks.".into(), |(white, black)| format!("{white} {black}"))
}

/// "White: king on e1; rooks on a1 and h1".
pub(crate) fn pieces(position: &Position, side: Color) -> String {
    let mut text = format!("{}:", color(side));
    for kind in Role::ALL.into_iter().rev().filter(|&kind| position.pieces(side, kind).any()) {
        let squares: Vec<String> =
            position.pieces(side, kind).into_iter().map(|square| square.to_string()).collect();
        let plural = if squares.len() > 1 { "s" } else { "" };
        text += &format!(" {}{plural} on {};", role(kind), words::list(&squares));
    }
    text.pop();
    text
}

pub(crate) fn captures(taken: &[(Role, usize)]) -> String {
    let taken: Vec<String> =
        taken.iter().map(|&(kind, number)| count(number, role(kind))).collect();
    format!("Captured {}", words::list(&taken))
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test(unsupported = test)]
    fn moves_are_said_in_words() {
        for (fen, uci, said) in [
            ("8/5k2/8/4p3/8/5N2/8/4K3 w", "f3e5", "White knight takes pawn on e5, check"),
            ("r3k3/8/8/8/8/8/8/4K3 b q", "e8c8", "Black castles queenside"),
            ("7k/P7/6K1/8/8/8/8/8 w", "a7a8r", "White pawn to a8, promotes to rook, checkmate"),
        ] {
            let position = Position::from_fen(fen).unwrap();
            assert_eq!(a_move(&position, position.uci_move(uci).unwrap()), said);
        }
    }
}
