//! The moves as a book prints them, with comments, and each variation in a paragraph of its own.

use kibitz_analysis::{Edit, OutlineItem, OutlineParagraph, TreePath};
use kibitz_review::Verdict;
use kibitz_text::{labels, review::analysis};
use leptos::html;
use leptos::prelude::*;

use super::tools_memo;
use crate::screens::review::moves::follow_tab_stop;
use crate::state::review::ReviewState;
use crate::ui::{Button, Look, Symbol};

/// Deeper variations are set in no further, or a phone would have no width left for them.
const DEEPEST_INDENT: usize = 4;

#[component]
pub(super) fn MoveTree() -> impl IntoView {
    let (review, list) = (expect_context::<ReviewState>(), NodeRef::<html::Div>::new());
    let revision = review.memo(|study| study.editor().revision());
    let outline = Memo::new(move |_| {
        revision.get();
        untrack(|| review.read(|study| study.editor().outline()))
    });
    let spot = review.memo(|study| study.editor().tree_path().clone());
    let is_at_start = Memo::new(move |_| *spot.read() == TreePath::default());
    let here = StoredValue::new(Selector::new(move || spot.get()));
    follow_tab_stop(list, move || _ = (spot.get(), revision.get()));
    let is_entering = tools_memo(review, |tools| tools.panel.is_scoresheet());
    let paragraph = move |(_, OutlineParagraph { depth, words })| {
        let word = move |word: OutlineItem| match word {
            OutlineItem::Comment(comment) => {
                view! { <span class="written">{comment}</span> }.into_any()
            }
            OutlineItem::Move { spot, number, san, glyphs } => {
                let ply = spot.on_main();
                let verdict = review.memo(move |study| study.review().verdict(ply? - 1));
                let spot = StoredValue::new(spot);
                let is_here = move || here.read_value().selected(&spot.read_value());
                view! {
                    <button
                        data-ply=ply
                        data-verdict=move || verdict.get().map(Verdict::code)
                        aria-current=move || is_here().then_some("true")
                        tabindex=move || if is_here() || ply == Some(1) && is_at_start.get() { "0" } else { "-1" }
                        on:click=move |_| review.edit(Edit::Visit(spot.get_value()))
                    >
                        {number.map(|number| view! { <small>{analysis::move_number(number)}</small>" " })}
                        {san + &analysis::glyphs(&glyphs)}
                    </button>
                }
                .into_any()
            }
        };
        view! {
            <p class:variation={depth > 0} style=("--depth", depth.min(DEEPEST_INDENT).to_string())>
                {words.into_iter().map(word).collect_view()}
            </p>
        }
    };
    view! {
        <div class="move-tree" role="group" aria-label=labels::moves() node_ref=list>
            <For each=move || outline.get().into_iter().enumerate() key=Clone::clone children=paragraph />
            <Show when=move || !is_entering.get()>
                {move || outline.read().is_empty().then(|| view! { <p class="note">{analysis::no_moves()}</p> })}
                <Button look=Look::Quiet icon=Symbol::Keyboard on_press=move || review.enter_game()>{review.memo(analysis::typing_offer)}</Button>
            </Show>
        </div>
    }
}
