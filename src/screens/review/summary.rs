//! The whole game at a glance.

use kibitz_analysis::Action;
use kibitz_review::Verdict;
use kibitz_rules::{Color, Role};
use kibitz_text::{review, review::Moment, words};
use leptos::prelude::*;

use super::Badge;
use crate::board::PieceView;
use crate::state::review::ReviewState;
use crate::ui::{Button, Each, Look, Symbol};

/// The result, and the story of the game.
#[component]
pub(super) fn Lead() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    view! {
        <div class="review-lead" data-bar data-notice=super::notice(review)>
            <h2>{review.memo(|study| review::headline(study.game()))}</h2>
            <p>{review.memo(review::lead)}</p>
        </div>
    }
}

#[component]
pub(super) fn Summary() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let has_moves = review.memo(|study| study.game().plies() > 0);
    let bottom = review.memo(|study| study.bottom());
    let has_no_tour = review.memo(|study| !study.offers(Action::StartTour));
    view! {
        <section class="review-summary" tabindex="0" aria-label=review::summary()>
            {move || has_moves.get().then(|| view! {
                <Button look=Look::Primary icon=Symbol::Retry disabled=has_no_tour on_press=move || review.act(Action::StartTour)>
                    {review::tour()}
                </Button>
                <p class="note tour-note">{review.memo(review::tour_note)}</p>
                <div class="scores">{Color::ALL.map(|side| view! { <Score side /> })}</div>
                {move || [bottom.get(), !bottom.get()].map(|side| view! { <Moments side /> })}
                <Counts />
                <p class="note">{review.memo(|study| review::opening_name(study.game()))}</p>
            })}
        </section>
    }
}

#[component]
fn Score(side: Color) -> impl IntoView {
    let review = expect_context::<ReviewState>();
    view! {
        <div data-accuracy=side.name()>
            <PieceView piece=Role::King.of(side) attr:role="img" attr:aria-label=words::color(side) />
            <span>{review.memo(move |study| words::name(study.game(), side))}</span>
            <p><b>{review.memo(move |study| review::accuracy(study.review().summary(side).accuracy))}</b>" "{review::accuracy_label()}</p>
        </div>
    }
}

#[component]
fn Moments(side: Color) -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let moments = review.memo(move |study| review::moments(study, side));
    let row = move |Moment { ply, verdict, title, sentence }| {
        view! {
            <Button look=Look::Bare class="moment" on_press=move || review.act(Action::GoTo(ply + 1))>
                <Badge verdict />
                <strong>{title}</strong>
                <span>{sentence}</span>
            </Button>
        }
    };
    view! {
        <Show when=move || !moments.read().is_empty()>
            <div class="moments">
                <h3>{review.memo(move |study| words::name_and_color(study.game(), side))}</h3>
                <Each each=move || moments.get() key=|it| (it.title.clone(), it.sentence.clone()) children=row />
            </div>
        </Show>
    }
}

#[component]
fn Counts() -> impl IntoView {
    let counts = expect_context::<ReviewState>()
        .memo(|study| Color::ALL.map(|side| study.review().summary(side).counts));
    let row = move |verdict: Verdict| {
        let cell = move |side: Color| view! { <td>{move || counts.get()[side as usize][verdict as usize]}</td> };
        view! { <tr><th scope="row"><Badge verdict />{words::verdict(verdict)}</th>{Color::ALL.map(cell)}</tr> }
    };
    view! {
        <table class="counts">
            <thead>
                <tr><th scope="col">{review::all_moves()}</th>{Color::ALL.map(|side| view! { <th scope="col">{words::color(side)}</th> })}</tr>
            </thead>
            <tbody>{Verdict::ALL.map(row)}</tbody>
        </table>
    }
}
