//! What lies on single squares without turning with them: a ghost and a badge.

use leptos::prelude::*;

use super::{Parts, PieceView, geometry};

#[component]
pub(super) fn Tokens(parts: Parts) -> impl IntoView {
    let ghost = Memo::new(move |_| parts.scene.read().ghost);
    let badge = Memo::new(move |_| parts.scene.read().badge);
    let over = move |square| geometry::translation(square, parts.bottom.get());
    view! {
        <div class="tokens">
            {move || ghost.get().map(|(square, piece)| view! {
                <div class="token ghost" style:translate=over(square)><PieceView piece /></div>
            })}
            {move || badge.get().map(|(square, style)| view! {
                <div class="token" style:translate=over(square)><b class=format!("badge {style}")></b></div>
            })}
        </div>
    }
}
