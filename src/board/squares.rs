//! The 64 squares, with their pieces, marks and spoken names.

use kibitz_board::{Mark, Marks, Scene};
use kibitz_rules::{Color, Piece, Square};
use kibitz_text::spoken;
use leptos::prelude::*;

use super::{Parts, PieceView, Purpose};

/// What one square shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Face {
    piece: Option<Piece>,
    marks: Marks,
}

impl Face {
    pub(super) fn of(scene: &Scene, square: Square) -> Face {
        Face { piece: scene.piece_at(square), marks: scene.marks_on(square) }
    }

    /// The marks that `data-marks` promises, or else the rest.
    fn mark_names(self, promised: bool) -> String {
        let is_promised = |mark: &Mark| *mark as usize <= Mark::Reason as usize;
        let names: Vec<&str> = self
            .marks
            .iter()
            .filter(|it| is_promised(it) == promised)
            .map(|it| it.into_str())
            .collect();
        names.join(" ")
    }
}

/// The grid is laid out for White, and turns as a whole.
#[component]
pub(super) fn Rank(parts: Parts, purpose: Purpose, rank: u8) -> impl IntoView {
    let cell = |file: u8| view! { <Cell parts purpose square=Square::new(file, rank) /> };
    view! { <div class="rank" role="row">{(0..8).map(cell).collect_view()}</div> }
}

#[component]
fn Cell(parts: Parts, purpose: Purpose, square: Square) -> impl IntoView {
    let face = parts.face(square);
    let name = |wanted: Purpose| (purpose == wanted).then(|| square.to_string());
    view! {
        <div
            class=if square.is_light() { "square light" } else { "square dark" }
            role="gridcell"
            tabindex=if square == Square::new(4, 1) { "0" } else { "-1" }
            data-square=name(Purpose::Game)
            data-cell=name(Purpose::Diagram)
            data-marks=move || face.get().mark_names(true)
            data-extras=move || Some(face.get().mark_names(false)).filter(|names| !names.is_empty())
            aria-label=move || spoken::square(square, face.get().piece, face.get().marks)
        >
            {move || face.get().piece.map(|piece| view! { <PieceView piece /> })}
        </div>
    }
}

/// These lie over the board rather than on it, so they stay upright and at the near edges.
/// There is a set for each side, so that a turn lays out no text.
#[component]
pub(super) fn Coordinates(near: Color) -> impl IntoView {
    let edge = |labels: &'static str| {
        let label = |at: usize| view! { <i data-label=&labels[at..=at]></i> };
        (0..8).map(|at| label(near.pick(at, 7 - at))).collect_view()
    };
    view! {
        <div class=near.pick("coordinates for-white", "coordinates for-black") aria-hidden="true">
            <div class="files">{edge("abcdefgh")}</div>
            <div class="ranks">{edge("87654321")}</div>
        </div>
    }
}
