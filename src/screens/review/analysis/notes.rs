//! Writing and drawing on a move.

use kibitz_analysis::{Edit, Panel};
use kibitz_game::Pen;
use kibitz_pgn::MAX_COMMENT_BYTES;
use kibitz_text::review::analysis;
use leptos::prelude::*;
use strum::VariantArray;

use super::tools_memo;
use crate::state::review::ReviewState;
use crate::ui::{Button, Choice, Choices, IconButton, Look, Symbol};

#[component]
pub(super) fn Pens() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let chosen =
        tools_memo(
            review,
            |tools| if let Panel::Pen(pen) = tools.panel { Some(pen) } else { None },
        );
    let is_clean = review.memo(|study| study.editor().notes().shapes.is_empty());
    view! {
        <div class="pens">
            <Choices
                class="unlabelled"
                legend=analysis::pen_colour()
                options=Choice::each(Pen::VARIANTS, analysis::pen_name)
                chosen=move || chosen.get().unwrap_or(Pen::Green)
                on_choose=move |pen| review.edit(Edit::Open(Panel::Pen(pen)))
            />
            <IconButton icon=Symbol::Eraser name=analysis::erase() disabled=is_clean on_press=move || review.edit(Edit::Erase) />
        </div>
    }
}

#[component]
pub(super) fn NoteEditor() -> impl IntoView {
    let review = expect_context::<ReviewState>();
    let comment = review.memo(|study| kibitz_game::readable(&study.editor().notes().comment));
    let was_cut = RwSignal::new(false);
    // No more is kept than an export can bring back.
    let write = move |mut text: String| {
        was_cut.set(text.len() > MAX_COMMENT_BYTES);
        text.truncate(text.floor_char_boundary(MAX_COMMENT_BYTES));
        review.edit(Edit::Comment(text));
    };
    let is_at_start = review.memo(|study| study.editor().path().plies() == 0);
    let glyph = move |(number, sign, meaning): analysis::Glyph| {
        let pressed = review.memo(move |study| study.editor().notes().glyphs.contains(&number));
        view! {
            <Button look=Look::Bare name=Some(meaning()) pressed disabled=is_at_start on_press=move || review.edit(Edit::Glyph(number))>
                {sign}
            </Button>
        }
    };
    view! {
        <div class="note-editor">
            <label class="field">
                <span class="unseen">{analysis::comment()}</span>
                <textarea
                    rows="2"
                    placeholder=review.memo(analysis::comment_prompt)
                    prop:value=comment
                    on:input:target=move |event| write(event.target().value())
                ></textarea>
            </label>
            <Show when=move || was_cut.get()><p class="note error" role="alert">{analysis::comment_too_long(MAX_COMMENT_BYTES)}</p></Show>
            <div class="glyphs">{Vec::from(analysis::GLYPHS.map(glyph))}</div>
        </div>
    }
}
