//! The moves as a book prints them, with comments, and each variation in a paragraph of its own.

use std::ops::Range;

use kibitz_analysis::{Edit, OutlineItem, OutlineParagraph, TreePath};
use kibitz_review::Verdict;
use kibitz_text::{labels, review::analysis};
use leptos::html;
use leptos::prelude::*;

use super::tools_memo;
use crate::screens::review::moves::follow_tab_stop;
use crate::state::review::ReviewState;
use crate::ui::{Button, Each, Look, ShowMore, Symbol};

/// Deeper variations are set in no further, or a phone would have no width left for them.
const DEEPEST_INDENT: usize = 4;

/// So many paragraphs are drawn on each side of the present one, so that a big tree costs no more than a small one.
const WINDOW: usize = 20;

/// The paragraphs to draw. It stays put while it holds the present one, and grows as more are asked for.
fn window(
    current: Memo<usize>,
    earlier: RwSignal<usize>,
    later: RwSignal<usize>,
) -> Memo<Range<usize>> {
    let state = Memo::new(move |before: Option<&(Range<usize>, [usize; 2])>| {
        let (current, asked) = (current.get(), [earlier.get(), later.get()]);
        let window = match before.filter(|(window, _)| window.contains(&current)) {
            Some((window, had)) => {
                window.start.saturating_sub(asked[0] - had[0])..window.end + asked[1] - had[1]
            }
            None => current.saturating_sub(WINDOW)..current + WINDOW,
        };
        (window, asked)
    });
    Memo::new(move |_| state.read().0.clone())
}

#[component]
pub(super) fn MoveTree() -> impl IntoView {
    let (review, list) = (expect_context::<ReviewState>(), NodeRef::<html::Div>::new());
    let revision = review.memo(|study| study.editor().revision());
    let layout = review.memo(|study| study.editor().layout());
    let outline = Memo::new(move |_| {
        layout.with(|_| untrack(|| review.read(|study| study.editor().outline())))
    });
    let spot = review.memo(|study| study.editor().tree_path().clone());
    let current = Memo::new(move |_| outline.read().paragraph_of(&spot.read()));
    let (earlier, later) = (RwSignal::new(0), RwSignal::new(0));
    let window = window(current, earlier, later);
    let paragraphs = Memo::new(move |_| {
        let (_, outline, window) = (revision.get(), outline.read(), window.get());
        untrack(|| {
            review.read(|it| {
                window
                    .filter_map(|index| it.editor().paragraph(&outline, index))
                    .collect::<Vec<_>>()
            })
        })
    });
    let is_at_start = Memo::new(move |_| *spot.read() == TreePath::default());
    let here = StoredValue::new(Selector::new(move || spot.get()));
    follow_tab_stop(list, move || _ = (spot.get(), revision.get()));
    let is_entering = tools_memo(review, |tools| tools.panel.is_scoresheet());
    let paragraph = move |OutlineParagraph { depth, words }| {
        let word = move |word: OutlineItem| match word {
            OutlineItem::Comment(comment) => {
                view! { <span class="written">{comment}</span> }.into_any()
            }
            OutlineItem::Move { spot, number, san, glyphs } => {
                let ply = spot.on_main();
                let verdict =
                    ply.map(|ply| review.memo(move |study| study.review().verdict(ply - 1)));
                let spot = StoredValue::new(spot);
                let is_here = move || here.read_value().selected(&spot.read_value());
                view! {
                    <button
                        data-ply=ply
                        data-verdict=move || verdict?.get().map(Verdict::code)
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
            <Show when={move || window.read().start > 0}>
                <Button look=Look::Quiet on_press=move || *earlier.write() += WINDOW>{analysis::earlier_moves()}</Button>
            </Show>
            <Each each=move || paragraphs.get() key=Clone::clone children=paragraph />
            {move || (window.read().end < outline.read().paragraphs()).then(|| view! {
                <ShowMore label=analysis::later_moves() on_more=move || *later.write() += WINDOW />
            })}
            <Show when=move || !is_entering.get()>
                {move || (outline.read().paragraphs() == 0).then(|| view! { <p class="note">{analysis::no_moves()}</p> })}
                <Button look=Look::Quiet icon=Symbol::Keyboard on_press=move || review.enter_game()>{review.memo(analysis::typing_offer)}</Button>
            </Show>
        </div>
    }
}
