//! What there is to say about the move on the board, and what to do next.

use kibitz_analysis::{Action, Study};
use kibitz_text::{labels, review};
use leptos::prelude::*;

use super::Badge;
use crate::platform::effects::effect;
use crate::state::review::ReviewState;
use crate::ui::{Button, Each, Look, Symbol, Tool, focus};

type Label = fn() -> &'static str;

const OFFERS: [(Symbol, Label, Action); 6] = [
    (Symbol::Play, review::show_me, Action::ShowMe),
    (Symbol::Retry, labels::try_again, Action::TryAgain),
    (Symbol::Hint, labels::hint, Action::Hint),
    (Symbol::Next, review::next_fault, Action::NextFault),
    (Symbol::Undo, labels::back_to_game, Action::Return),
    (Symbol::Next, review::continue_tour, Action::ContinueTour),
];

/// Which of [`OFFERS`] are open, whether `Play on` is, and whether a try has succeeded.
fn offered(study: &Study) -> ([bool; 6], bool, bool) {
    let may_play_on = study.can_play_on();
    let is_open = study.unsolved().is_none();
    (OFFERS.map(|(_, _, action)| study.offers(action)), may_play_on, is_open)
}

#[component]
pub(super) fn Card() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let (caption, offered) = (review.memo(review::caption), review.memo(offered));
    let words = NodeRef::<leptos::html::Div>::new();
    // Whatever had the keyboard's focus may just have gone: the summary, or one of these buttons.
    effect(move || {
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
    let row = move |(shown, may_play_on, is_solved): ([bool; 6], bool, bool)| {
        let tool = move |((icon, label, action), _): ((_, Label, _), _)| {
            let (label, class) = match (action, is_solved) {
                (Action::ContinueTour, true) => (label(), "tool onward"),
                (Action::ContinueTour, false) => (review::skip(), "tool"),
                _ => (label(), "tool"),
            };
            view! { <Tool icon label class on_press=move || review.act(action) /> }
        };
        view! {
            {OFFERS.into_iter().zip(shown).filter(|(_, is_shown)| *is_shown).map(tool).collect_view()}
            {may_play_on.then(|| view! { <Tool icon=Symbol::Cpu label=review::play_on() on_press=move || review.play_on() /> })}
        }
    };
    view! {
        <section class="review-card">
            <div class="caption" tabindex="0" role="group" aria-label=review::comment() data-bar data-notice=super::notice(review) node_ref=words>
                <div class="caption-title">
                    {move || caption.read().verdict.map(|verdict| view! { <Badge verdict /> })}
                    <h2>{move || caption.get().title}</h2>
                    <span class="score">{move || caption.get().score}</span>
                </div>
                <p>{move || caption.get().sentence}</p>
                <Show when=move || !caption.read().better.is_empty()>
                    <Button look=Look::Link class="better" on_press=move || review.act(Action::ShowBetter)>
                        {move || caption.get().better}
                    </Button>
                </Show>
                <p class="written">{move || caption.get().comment}</p>
                <p class="note">{move || caption.get().note}</p>
                <p class="note best-line">{move || caption.get().line}</p>
            </div>
            <div class="offers"><Each each=move || [offered.get()] key=|row| *row children=row /></div>
        </section>
    }
}
