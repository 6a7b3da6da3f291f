//! The board as one tab stop, with arrow keys, Enter and Escape, and a screen reader's clicks.

use kibitz_board::Gesture;
use kibitz_rules::Square;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent, MouseEvent, Node, PointerEvent};

use super::{Parts, geometry};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = MouseEvent, js_name = MouseEvent)]
    type FirefoxClick;
    /// 0 where no device made it.
    #[wasm_bindgen(method, getter, js_name = mozInputSource)]
    fn input_source(this: &FirefoxClick) -> Option<u16>;
}

/// A screen reader's double tap may come as a click with no pointer behind it. In Firefox it
/// counts as one click, like a mouse's.
pub(super) fn click(parts: Parts, event: &MouseEvent) {
    let has_no_pointer = event.detail() == 0
        || event.dyn_ref::<PointerEvent>().is_some_and(|it| it.pointer_type().is_empty())
        || event.dyn_ref::<FirefoxClick>().and_then(FirefoxClick::input_source) == Some(0);
    if let Some(square) = square_of(parts, event).filter(|_| has_no_pointer) {
        parts.report(Gesture::Tap(square));
    }
}

fn square_of(parts: Parts, event: &Event) -> Option<Square> {
    let target: Node = event.target()?.dyn_into().ok()?;
    Square::all()
        .find(|&square| parts.cell(square).is_some_and(|cell| cell.contains(Some(&target))))
}

pub(super) fn press(parts: Parts, event: &KeyboardEvent) {
    let Some(square) = square_of(parts, event).filter(|_| !(event.alt_key() || event.meta_key()))
    else {
        return;
    };
    let bottom = parts.bottom.get_untracked();
    let (column, row) = geometry::place(square, bottom);
    let go = |column: i32, row: i32| {
        if let Some(next) = geometry::square_at(column, row, bottom) {
            focus(parts, next);
        }
    };
    match event.key().as_str() {
        "ArrowLeft" => go(column - 1, row),
        "ArrowRight" => go(column + 1, row),
        "ArrowUp" => go(column, row - 1),
        "ArrowDown" => go(column, row + 1),
        "Home" => go(0, row),
        "End" => go(7, row),
        "Enter" | " " => parts.report(Gesture::Tap(square)),
        "Escape" => parts.report(Gesture::Cancel),
        _ => return,
    }
    event.prevent_default();
}

pub(super) fn focus(parts: Parts, square: Square) {
    for (other, cell) in Square::all().filter_map(|other| Some((other, parts.cell(other)?))) {
        let index = if other == square { 0 } else { -1 };
        if cell.tab_index() != index {
            cell.set_tab_index(index);
        }
    }
    _ = parts.cell(square).map(|cell| cell.focus());
}
