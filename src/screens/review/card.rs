//! What there is to say about the move on the board, and what to do next.

use kibitz_study::Action;
use leptos::prelude::*;

use super::Badge;
use crate::state::review::ReviewState;
use crate::text::{labels, review as text};
use crate::ui::{Symbol, Tool, focus};

const OFFERS: [(Symbol, &str, Action); 5] = [
    (Symbol::Play, text::SHOW_ME, Action::ShowMe),
    (Symbol::Retry, labels::TRY_AGAIN, Action::TryAgain),
    (Symbol::Hint, labels::HINT, Action::Hint),
    (Symbol::Next, text::NEXT_FAULT, Action::NextFault),
    (Symbol::Undo, labels::BACK_TO_GAME, Action::Return),
];

#[component]
pub(super) fn Card() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let caption = review.memo(move |study| text::caption(&review.game(), study));
    let notice =
        review.memo(|study| study.objection().map_or("", |objection| objection.refusal.code()));
    let offered = review.memo(|study| {
        (OFFERS.map(|(_, _, action)| study.offers(action)), study.shown().ending().is_none())
    });
    let words = NodeRef::<leptos::html::Div>::new();
    // Whatever had the keyboard's focus may just have gone: the summary, or one of these buttons.
    Effect::new(move || {
        offered.track();
        focus::soon(move || {
            _ = words
                .try_get_untracked()
                .flatten()
                .filter(|_| focus::is_lost())
                .map(|it| it.focus())
        });
    });
    // A different row is made anew, so that none of it can slide under a finger unguarded.
    let row = move |(shown, may_play_on): ([bool; 5], bool)| {
        let tools = OFFERS.into_iter().zip(shown).filter(|(_, is_shown)| *is_shown);
        view! {
            {tools.map(|((icon, label, action), _)| view! { <Tool icon label on_press=move || review.act(action) /> }).collect_view()}
            {may_play_on.then(|| view! { <Tool icon=Symbol::Cpu label=text::PLAY_ON on_press=move || review.play_on() /> })}
        }
    };
    view! {
        <section class="review-card">
            <div class="caption" tabindex="0" role="group" aria-label=text::COMMENT data-bar data-notice=notice node_ref=words>
                <div class="caption-title">
                    {move || caption.read().verdict.map(|verdict| view! { <Badge verdict /> })}
                    <h2>{move || caption.get().title}</h2>
                    <span class="score">{move || caption.get().score}</span>
                </div>
                <p>{move || caption.get().sentence}</p>
                <p class="better">{move || caption.get().better}</p>
                <p class="note">{move || caption.get().note}</p>
            </div>
            <div class="offers"><For each=move || [offered.get()] key=|row| *row children=row /></div>
        </section>
    }
}
