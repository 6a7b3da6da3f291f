//! A figure that changes over time, with its scale.

use kibitz_text::practice;
use leptos::prelude::*;

/// The oldest value is on the left. `caption` says in words what it shows.
#[component]
pub(super) fn Chart(caption: String, values: Vec<usize>, scale: (usize, usize)) -> impl IntoView {
    let (least, most) = scale;
    let point = |(at, value): (usize, &usize)| format!("{at},{} ", most.saturating_sub(*value));
    let points: String = values.iter().enumerate().map(point).collect();
    let area = format!("0 0 {} {}", values.len().max(2) - 1, (most - least).max(1));
    view! {
        <figure>
            <div class="chart" aria-hidden="true">
                <span>{most}</span><span>{least}</span>
                <svg viewBox=area preserveAspectRatio="none"><polyline points=points /></svg>
                <span>{practice::older()}</span><span>{practice::newer()}</span>
            </div>
            <figcaption class="note">{caption}</figcaption>
        </figure>
    }
}
