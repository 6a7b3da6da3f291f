use kibitz_library::Summary;
use kibitz_rules::Color;
use kibitz_text::{games, words};
use leptos::prelude::*;

use crate::board::Miniature;

/// Who played, how it stands for `side`, the opening and the date.
#[component]
pub(super) fn GameSummary(
    summary: Summary,
    side: Option<Color>,
    #[prop(optional)] id: Option<String>,
) -> impl IntoView {
    let position = summary.variant.read_fen(&summary.fen).ok();
    let halves = summary.outcome.zip(side).map(|(outcome, side)| outcome.half_points(side));
    let tone = match halves {
        _ if summary.waits => "state waits",
        Some(2) => "state won",
        Some(0) => "state lost",
        _ => "state",
    };
    let [white, black] = Color::ALL.map(|color| words::seat(&summary.seats[color]));
    view! {
        {position.map(|it| view! { <Miniature placement=it.setup().board bottom=side.unwrap_or(Color::White) /> })}
        <div class="summary" id=id>
            <p class="players"><bdi>{white}</bdi>" "<span>{games::versus()}</span>" "<bdi>{black}</bdi></p>
            <p class="standing"><b class=tone>{games::state(&summary, side)}</b> " " <span class="note">{games::about(&summary, side)}</span></p>
            <p class="note">{words::date_and_length(summary.date, summary.plies)}</p>
        </div>
    }
}
