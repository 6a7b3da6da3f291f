//! Arrows and circles, in a picture where a square is 100 wide.

use kibitz_rules::{Color, Square};
use leptos::prelude::*;

use super::{Parts, geometry};

#[component]
pub(super) fn Arrows(parts: Parts) -> impl IntoView {
    let strokes = Memo::new(move |_| {
        let scene = parts.scene.read();
        let drawn = scene.shapes.iter().map(|it| (it.from, it.to, it.pen.into_str()));
        let given = scene.arrows.iter().map(|it| (it.from, it.to, it.tone.into_str()));
        drawn
            .chain(given)
            .map(|(from, to, class)| (from, to, class, scene.bottom))
            .collect::<Vec<_>>()
    });
    let stroke = |(from, to, class, bottom): (Square, Square, &'static str, Color)| {
        let (from, to) = (centre(from, bottom), centre(to, bottom));
        match from == to {
            true => view! { <circle class=class cx=from.0 cy=from.1 r="44" /> }.into_any(),
            false => view! { <polygon class=class points=outline(from, to) /> }.into_any(),
        }
    };
    view! {
        <svg class="arrows" viewBox="0 0 800 800" aria-hidden="true">
            {move || strokes.get().into_iter().map(stroke).collect_view()}
        </svg>
    }
}

fn centre(square: Square, bottom: Color) -> (i32, i32) {
    let (column, row) = geometry::place(square, bottom);
    (column * 100 + 50, row * 100 + 50)
}

fn outline(from: (i32, i32), to: (i32, i32)) -> String {
    let (dx, dy) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let length = (dx * dx + dy * dy).sqrt();
    // It starts and stops short of the centres, so that both pieces stay readable.
    let (tail, tip) = (28.0, length - 16.0);
    let neck = tip - 32.0;
    let corners = [
        (tail, 7.0),
        (neck, 7.0),
        (neck, 22.0),
        (tip, 0.0),
        (neck, -22.0),
        (neck, -7.0),
        (tail, -7.0),
    ];
    let point = |(along, aside): (f32, f32)| {
        let x = from.0 + ((dx * along - dy * aside) / length).round() as i32;
        let y = from.1 + ((dy * along + dx * aside) / length).round() as i32;
        format!("{x},{y} ")
    };
    corners.into_iter().map(point).collect()
}
