//! The analysis board's part of the screen: the engine's lines, the tree of moves, and the tools.

mod lines;
mod notes;
mod scoresheet;
mod tree;

use kibitz_analysis::{AnalysisTools, Edit, Panel, TreeEditor};
use kibitz_game::Pen;
use kibitz_text::{labels, review::analysis};
use leptos::prelude::*;

use self::lines::BestLines;
use self::notes::{NoteEditor, Pens};
use self::scoresheet::{DetailsForm, MoveEntry};
use self::tree::MoveTree;
use crate::state::review::ReviewState;
use crate::ui::{Symbol, Tool};

fn tools_memo<T>(
    review: ReviewState,
    read: impl Fn(&AnalysisTools) -> T + Send + Sync + 'static,
) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    review.memo(move |study| study.tools().map(&read).unwrap_or_default())
}

#[component]
pub(super) fn AnalysisPanel() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let is_in = move |test: fn(Panel) -> bool| tools_memo(review, move |tools| test(tools.panel));
    let (is_drawing, is_noting) =
        (is_in(|it| matches!(it, Panel::Pen(_))), is_in(|it| it == Panel::Note));
    let (is_entering, is_finishing) =
        (is_in(Panel::is_scoresheet), is_in(|it| it == Panel::Details));
    let top = move || match (is_entering.get(), is_drawing.get()) {
        (true, _) => MoveEntry().into_any(),
        (_, true) => Pens().into_any(),
        _ => BestLines().into_any(),
    };
    view! {
        <section class="desk" class:entering=is_entering aria-label=analysis::title()>
            <Show when=move || !is_finishing.get() fallback=DetailsForm>
                {top}
                <p class="desk-notice" data-bar data-notice=super::notice(review)>{review.memo(analysis::notice)}</p>
                <MoveTree />
                <Show when=move || is_noting.get()><NoteEditor /></Show>
                <Show when=move || is_entering.get() fallback=move || view! { <Tools is_drawing is_noting /> }>
                    <scoresheet::Tools />
                </Show>
            </Show>
        </section>
    }
}

#[component]
fn Tools(is_drawing: Memo<bool>, is_noting: Memo<bool>) -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let has_lines = tools_memo(review, |tools| tools.engine_lines.is_on());
    let has_threat = tools_memo(review, |tools| tools.engine_lines.threat().is_some());
    let switch = move |is_open: Memo<bool>, panel| {
        review.edit(Edit::Open(if is_open.get() { Panel::Moves } else { panel }))
    };
    view! {
        <div class="offers">
            <Tool icon=Symbol::Cpu label=analysis::engine() pressed=has_lines on_press=move || review.edit(Edit::Lines(!has_lines.get())) />
            <Tool icon=Symbol::Target label=analysis::threat() pressed=has_threat on_press=move || review.edit(Edit::Threat(!has_threat.get())) />
            <Tool icon=Symbol::Pen label=analysis::pen() pressed=is_drawing on_press=move || switch(is_drawing, Panel::Pen(Pen::Green)) />
            <Tool icon=Symbol::Comment label=analysis::note() pressed=is_noting on_press=move || switch(is_noting, Panel::Note) />
            <TreeTool icon=Symbol::Up label=analysis::promote() edit=Edit::Promote is_open=TreeEditor::can_promote />
            <TreeTool icon=Symbol::Trash label=labels::delete() edit=Edit::Delete is_open=TreeEditor::can_delete />
            <TreeTool icon=Symbol::Undo label=labels::undo() edit=Edit::Undo is_open=TreeEditor::can_undo />
        </div>
    }
}

#[component]
fn TreeTool(
    icon: Symbol,
    label: &'static str,
    edit: Edit,
    is_open: fn(&TreeEditor) -> bool,
) -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let disabled = review.memo(move |study| !is_open(study.editor()));
    view! { <Tool icon label disabled on_press=move || review.edit(edit.clone()) /> }
}
