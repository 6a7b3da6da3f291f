//! What a position holds besides its pieces.

use kibitz_board::Editor;
use kibitz_rules::{Color, FenError, Square, Wing};
use kibitz_text::{editor, faults, words};
use leptos::prelude::*;

use crate::ui::{Banner, Choice, Choices, Fold, InputKind, Switch, TextField};

#[component]
pub(super) fn Rights(editor: RwSignal<Editor>) -> impl IntoView {
    let castling = move |(color, wing): (Color, Wing)| {
        let right = Memo::new(move |_| editor.read().castling(color, wing));
        view! {
            <Show when=move || right.get().is_some()>
                <Switch
                    label=editor::castling(wing, color)
                    on=Signal::derive(move || right.get() == Some(true))
                    on_switch=move |may| editor.write().set_castling(color, wing, may)
                />
            </Show>
        }
    };
    let wings = || Color::ALL.into_iter().flat_map(|color| Wing::ALL.map(|wing| (color, wing)));
    let captures = Memo::new(move |_| {
        let squares = editor.read().en_passant_choices().into_iter().map(Some);
        Choice::each(
            &[None].into_iter().chain(squares).collect::<Vec<_>>(),
            editor::en_passant_square,
        )
    });
    let has_captures = move || captures.read().len() > 1;
    let has_castling =
        move || wings().any(|(color, wing)| editor.read().castling(color, wing).is_some());
    view! {
        <Choices
            legend=editor::turn()
            class="unlabelled"
            options=Choice::each(&Color::ALL, words::to_move)
            chosen=move || editor.read().turn()
            on_choose=move |turn| editor.write().set_turn(turn)
        />
        <Fold title=editor::rights()>
            {wings().map(castling).collect_view()}
            <Show when=has_captures>
                <Choices
                    legend=editor::en_passant()
                    options=captures
                    chosen=move || editor.read().en_passant()
                    on_choose={move |square: Option<Square>| editor.write().set_en_passant(square)}
                />
            </Show>
            <Show when=move || !has_castling() && !has_captures()><p class="note">{editor::no_rights()}</p></Show>
        </Fold>
    }
}

/// What is typed stays as it is, until the position is changed in some other way.
#[component]
pub(super) fn FenField(editor: RwSignal<Editor>) -> impl IntoView {
    #[derive(Clone)]
    struct Typed {
        text: String,
        fault: Option<FenError>,
        /// The editor's own FEN just afterwards.
        left: String,
    }
    let last = RwSignal::new(None::<Typed>);
    let typed = move || last.get().filter(|typed| typed.left == editor.read().fen());
    let type_in = move |text: String| {
        let fault = editor.write().set_fen(&text).err();
        last.set(Some(Typed { text, fault, left: editor.read_untracked().fen() }));
    };
    let fault = Memo::new(move |_| typed().and_then(|typed| typed.fault));
    view! {
        <TextField
            label=editor::fen()
            entry=InputKind::Code
            max_length=200
            value=Signal::derive(move || typed().map_or_else(|| editor.read().fen(), |typed| typed.text))
            invalid=Signal::derive(move || fault.get().is_some())
            on_input=type_in
        />
        <Banner fault=true text=Signal::derive(move || fault.get().map(faults::fen).unwrap_or_default()) />
    }
}
