use kibitz_board::{Editor, EditorTool};
use kibitz_rules::{Color, Role};
use kibitz_text::editor;
use leptos::prelude::*;

use crate::board::PieceView;
use crate::ui::{Icon, Symbol};

/// A row for each colour. The tools that place nothing begin them.
#[component]
pub(super) fn Palette(editor: RwSignal<Editor>) -> impl IntoView {
    let chosen = Memo::new(move |_| editor.read().tool());
    let row = |color: Color| {
        let pieces = Role::ALL.into_iter().rev().map(move |role| EditorTool::Place(role.of(color)));
        [color.pick(EditorTool::Move, EditorTool::Erase)].into_iter().chain(pieces)
    };
    let radio = move |tool: EditorTool| {
        let picture = match tool {
            EditorTool::Move => view! { <Icon symbol=Symbol::Hand /> }.into_any(),
            EditorTool::Erase => view! { <Icon symbol=Symbol::Eraser /> }.into_any(),
            EditorTool::Place(piece) => view! { <PieceView piece /> }.into_any(),
        };
        view! {
            <label title=editor::tool(tool)>
                <input type="radio" name="palette" aria-label=editor::tool(tool) prop:checked=move || chosen.get() == tool on:change=move |_| editor.write().take_up(tool) />
                <span>{picture}</span>
            </label>
        }
    };
    view! {
        <div class="options palette" role="radiogroup" aria-label=editor::palette()>
            {Color::ALL.into_iter().flat_map(row).map(radio).collect_view()}
        </div>
    }
}
