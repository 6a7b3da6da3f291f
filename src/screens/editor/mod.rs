//! Setting up a position, and going on from it.

mod options;
mod palette;

use kibitz_board::Editor;
use kibitz_game::GameId;
use kibitz_profile::Opponent;
use kibitz_text::{editor, labels};
use leptos::prelude::*;

use self::options::{FenField, Rights};
use self::palette::Palette;
use crate::board::{Board, Purpose};
use crate::platform::clock;
use crate::platform::effects::effect;
use crate::state::review::analysis_board;
use crate::state::{MatchState, Navigation, PathPlace, Screen, Sheet, Store};
use crate::ui::{Button, IconButton, ScreenHeader, Symbol, Tool};

#[component]
pub(crate) fn EditorScreen() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let editor =
        RwSignal::new(Editor::new(&untrack(|| navigation.set_up_fen()).unwrap_or_default()));
    let fen = Memo::new(move |_| editor.read().fen());
    // A link can bring another position while this screen is open.
    effect(move || {
        let brought = navigation.set_up_fen().filter(|brought| *brought != fen.get_untracked());
        brought.map(|brought| editor.write().set_fen(&brought));
    });
    let keep_place = move |fen: &String, _: Option<&String>, _| {
        navigation.amend(|screen| *screen = Screen::Edit { fen: fen.clone() });
    };
    Effect::watch(move || fen.get(), keep_place, false);
    let position = Memo::new(move |_| editor.read().position());
    view! {
        <main class="editor">
            <ScreenHeader title=labels::set_up() on_close=move || navigation.close()>
                <IconButton icon=Symbol::Flip name=labels::flip_board() on_press=move || editor.write().flip() />
            </ScreenHeader>
            <div class="editor-board">
                <Board
                    purpose=Purpose::Game
                    scene=Memo::new(move |_| editor.read().scene())
                    is_still={expect_context::<MatchState>().is_still}
                    on_gesture=move |gesture| editor.write().follow(gesture)
                />
            </div>
            <div class="editor-panel stack">
                <Palette editor />
                <p class="banner" class:fault=move || position.read().is_err() role="status">
                    {move || editor::verdict(&position.read())}
                </p>
                <Rights editor />
                <div class="editor-tools">
                    <Tool icon=Symbol::Undo label=labels::undo() disabled=Signal::derive(move || !editor.read().can_undo()) on_press=move || editor.write().undo() />
                    <Tool icon=Symbol::Trash label=editor::clear() on_press=move || editor.write().clear() />
                    <Tool icon=Symbol::Retry label=editor::reset() on_press=move || editor.write().reset() />
                </div>
                <Onward editor />
                <FenField editor />
            </div>
        </main>
    }
}

/// What can be done with a position that is possible.
#[component]
fn Onward(editor: RwSignal<Editor>) -> impl IntoView {
    let (navigation, store) = (expect_context::<Navigation>(), expect_context::<Store>());
    let disabled = Signal::derive(move || editor.read().position().is_err());
    let is_over = Signal::derive(move || {
        !editor.read().position().is_ok_and(|it| kibitz_game::can_begin_at(&it))
    });
    let analyse = move || {
        let Ok(position) = editor.read().position() else { return };
        let id = GameId(clock::random());
        store.add_game(analysis_board(id, position));
        navigation.go(Screen::analysis(id));
    };
    let show = move |sheet: Sheet| move || navigation.show(sheet);
    view! {
        <div class="editor-onward">
            <Button icon=Symbol::People disabled=is_over on_press=show(Sheet::NewGame(Opponent::Here))>{labels::opponent(Opponent::Here)}</Button>
            <Button icon=Symbol::Cpu disabled=is_over on_press=show(Sheet::NewGame(Opponent::Cpu))>{labels::opponent(Opponent::Cpu)}</Button>
            <Button icon=Symbol::Analyse disabled on_press=analyse>{editor::analyse()}</Button>
            <Button icon=Symbol::Share disabled on_press=show(Sheet::SharePosition)>{labels::share()}</Button>
            <Button icon=Symbol::Puzzle disabled=is_over on_press=move || navigation.go(Screen::Path(PathPlace::Compose(editor.read().fen(), String::new())))>{editor::make_exercise()}</Button>
        </div>
    }
}
