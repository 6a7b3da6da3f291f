//! Between squares and places on the screen.

use kibitz_rules::{Color, Square};

/// A square's column and row as seen, from the top left.
pub(super) fn place(square: Square, bottom: Color) -> (i32, i32) {
    let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
    bottom.pick((file, 7 - rank), (7 - file, rank))
}

/// The CSS `translate` that takes a token from the top left corner to a square.
pub(super) fn translation(square: Square, bottom: Color) -> String {
    let (column, row) = place(square, bottom);
    format!("{column}00% {row}00%")
}

pub(super) fn square_at(column: i32, row: i32, bottom: Color) -> Option<Square> {
    Square::all().find(|&square| place(square, bottom) == (column, row))
}

/// The square under a point, given in fractions of the board's side.
pub(super) fn square_under(x: f64, y: f64, bottom: Color) -> Option<Square> {
    square_at((x * 8.0).floor() as i32, (y * 8.0).floor() as i32, bottom)
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test(unsupported = test)]
    fn the_near_left_corner_is_a1_for_white_and_h8_for_black() {
        assert_eq!(square_under(0.01, 0.99, Color::White), "a1".parse().ok());
        assert_eq!(square_under(0.01, 0.99, Color::Black), "h8".parse().ok());
    }

    #[wasm_bindgen_test(unsupported = test)]
    fn just_off_the_edge_is_no_square() {
        assert_eq!(square_under(-0.01, 0.5, Color::White), None);
        assert_eq!(square_under(0.5, 1.0, Color::White), None);
    }
}
