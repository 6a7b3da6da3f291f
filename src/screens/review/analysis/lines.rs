//! The engine's best moves. Each keeps its place while the search deepens, and a tap plays it.

use kibitz_analysis::Edit;
use kibitz_text::{review::analysis, review::analysis::LineText};
use leptos::prelude::*;

use super::tools_memo;
use crate::state::review::ReviewState;
use crate::ui::{Button, Look};

#[component]
pub(super) fn BestLines() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let lines = review.memo(analysis::engine_lines);
    let (is_on, is_settled) = (
        tools_memo(review, |it| it.engine_lines.is_on()),
        tools_memo(review, |it| it.engine_lines.is_settled()),
    );
    let has_move = review.memo(|study| study.editor().has_legal_move());
    let slot = move |index: usize| {
        let line = Memo::new(move |_| lines.read().get(index).cloned());
        let part = move |pick: fn(LineText) -> String| move || line.get().map(pick);
        let play = move || _ = line.get().map(|line| review.edit(Edit::Play(line.mv)));
        view! {
            <div class="engine-line" inert=move || line.read().is_none() aria-hidden=move || line.read().is_none().then_some("true")>
                <Button look=Look::Bare on_press=play>
                    <span class="score">{part(|line| line.score)}</span>" "
                    <b>{part(|line| line.first)}</b>" "
                    <small>{part(|line| line.rest)}</small>
                </Button>
            </div>
        }
    };
    view! {
        <Show when=move || is_on.get() && has_move.get()>
            <div class="engine-lines" class:deepening=move || !is_settled.get() role="group" aria-label=analysis::engine_lines_label()>
                {[0, 1, 2].map(slot)}
            </div>
        </Show>
    }
}
