//! Winning chances: a bar for the position on the board, and a graph of the whole game.

use kibitz_analysis::{Action, Mode, Study};
use kibitz_review::{GameReview, Verdict};
use kibitz_rules::Color;
use kibitz_text::review;
use leptos::html;
use leptos::prelude::*;
use web_sys::PointerEvent;

use crate::state::review::ReviewState;
use crate::ui::Each;

#[component]
pub(super) fn ChancesBar() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let evaluation = review.memo(Study::evaluation);
    // It stays put while the engine thinks, rather than swinging through the middle.
    let white = Memo::new(move |before: Option<&u32>| {
        evaluation
            .get()
            .map(|it| review::percent(it, Color::White))
            .or(before.copied())
            .unwrap_or(50)
    });
    view! {
        <div
            class="chances"
            role="img"
            aria-label=move || review::standing(evaluation.get())
            data-side=review.memo(|study| study.bottom().name())
            style=("--white", move || format!("{}%", white.get()))
        ></div>
    }
}

#[component]
pub(super) fn Graph() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let (plies, plot) = (review.memo(|study| study.game().plies()), NodeRef::<html::Div>::new());
    let scrub = move |event: PointerEvent| {
        if let Some(plot) =
            plot.get_untracked().filter(|_| event.is_primary() && event.buttons() == 1)
        {
            _ = plot.set_pointer_capture(event.pointer_id());
            let edges = plot.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - edges.left()) / edges.width();
            review.act(Action::GoTo((share * plies.get() as f64 + 0.5) as usize));
        }
    };
    let (cursor, percent) =
        (review.memo(Study::cursor), review.memo(|study| study.review().percent_done()));
    view! {
        <div class="graph">
            <div
                class="slider"
                class:resting=review.memo(|study| *study.mode() == Mode::Summary)
                role="slider"
                tabindex="0"
                aria-label=review::graph()
                aria-describedby="story"
                aria-valuemin="0"
                aria-valuemax=plies
                aria-valuenow=cursor
                aria-valuetext=review.memo(review::graph_point)
                style=("--at", move || format!("calc(100% * {} / {})", cursor.get(), plies.get().max(1)))
                on:pointerdown=scrub
                on:pointermove=scrub
            >
                <div class="plot" node_ref=plot>{move || view! { <Curve width=plies.get().max(1) /> }}<i class="needle"></i></div>
            </div>
            <p id="story" hidden>{review.memo(|study| review::story(study.review()))}</p>
            <Show when={move || percent.get() < 100}>
                <progress max="100" aria-label=review::reviewing() value=percent></progress>
            </Show>
        </div>
    }
}

/// Black's chances after each half-move that has been looked at, and the fault that led there.
fn points(analysis: &GameReview) -> Vec<(usize, u32, Option<Verdict>)> {
    let point = |plies: usize| {
        let verdict = plies.checked_sub(1).and_then(|ply| analysis.verdict(ply));
        Some((
            plies,
            review::percent(analysis.evaluation(plies)?, Color::Black),
            verdict.filter(|it| it.is_fault()),
        ))
    };
    (0..).map_while(point).collect()
}

/// One unit across for each half-move.
#[component]
fn Curve(width: usize) -> impl IntoView {
    let points = expect_context::<ReviewState>().memo(|study| points(study.review()));
    let outline =
        move || points.read().iter().map(|(x, y, _)| format!("L{x} {y}")).collect::<String>();
    let faults = move || {
        points.get().into_iter().filter_map(|(x, y, verdict)| Some((x, y, verdict?.code())))
    };
    // WebKit stretches the round caps of a line with no length across the whole graph.
    let dot = |(x, y, code)| {
        ["halo", "dot"].map(
            |layer| view! { <path class=format!("{layer} {code}") d=format!("M{x} {y}h.001") /> },
        )
    };
    view! {
        <svg class="curve" viewBox=format!("0 0 {width} 100") preserveAspectRatio="none" aria-hidden="true">
            <path class="for-black" d=move || format!("M0 0H{}V100H0", points.read().len().saturating_sub(1)) />
            <path class="for-white" d=move || format!("M0 100{}V100", outline()) />
            <path class="level" d=format!("M0 50H{width}") />
            <Each each=faults key=|fault| *fault children=dot />
        </svg>
    }
}
