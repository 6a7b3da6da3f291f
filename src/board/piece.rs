use kibitz_board::Placement;
use kibitz_rules::{Color, Piece, Square};
use leptos::prelude::*;

use super::geometry;

fn class(piece: Piece) -> String {
    format!("piece {} {}", piece.color.name(), piece.role.name())
}

#[component]
pub(crate) fn PieceView(piece: Piece) -> impl IntoView {
    view! { <span class=class(piece)></span> }
}

/// A small picture of a position.
#[component]
pub(crate) fn Miniature(placement: Placement, bottom: Color) -> impl IntoView {
    let placed = |square: Square| {
        let (piece, (column, row)) = (placement[square.index()]?, geometry::place(square, bottom));
        Some(
            view! { <span class=class(piece) style:grid-area=format!("{}/{}", row + 1, column + 1)></span> },
        )
    };
    view! { <div class="miniature">{Square::all().filter_map(placed).collect_view()}</div> }
}
