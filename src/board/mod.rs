//! The one board: it draws a [`Scene`] and reports [`Gesture`]s, and knows no rules.

mod animation;
mod arrows;
mod geometry;
mod keyboard;
mod motion;
mod piece;
mod pointer;
mod promotion;
mod squares;
mod tokens;

use kibitz_board::{Gesture, Scene};
use kibitz_game::Shape;
use kibitz_rules::{Color, Square};
use kibitz_text::labels;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

pub(crate) use piece::{Miniature, PieceView};

use self::animation::Animations;
use self::arrows::Arrows;
use self::pointer::{Carried, Pointer};
use self::promotion::PromotionPicker;
use self::squares::{Coordinates, Face, Rank};
use self::tokens::Tokens;
use crate::ui::focus;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// The game's or the review's board, which carries `data-board` and `data-square`.
    Game,
    /// Any other. Its squares carry `data-cell`.
    Diagram,
}

/// What the parts of one board share.
#[derive(Clone, Copy)]
struct Parts {
    scene: Memo<Scene>,
    bottom: Memo<Color>,
    /// By [`Square::index`]. Each is set only when it changes, so a move wakes only its own squares.
    faces: StoredValue<Vec<RwSignal<Face>>>,
    grid: NodeRef<html::Div>,
    is_turning: RwSignal<bool>,
    /// Where a drag has just ended, so that the piece need not slide there.
    dropped: StoredValue<Option<Square>>,
    report: Callback<(Gesture,)>,
    draw: Option<Callback<(Shape,)>>,
}

impl Parts {
    fn face(self, square: Square) -> RwSignal<Face> {
        self.faces.read_value()[square.index()]
    }

    fn cell(self, square: Square) -> Option<HtmlElement> {
        let rank = self.grid.try_get_untracked()??.children().item((7 - square.rank()).into())?;
        rank.children().item(square.file().into())?.dyn_into().ok()
    }

    fn report(self, gesture: Gesture) {
        untrack(|| self.report.run((gesture,)));
    }
}

/// A board as wide as its parent.
#[component]
pub(crate) fn Board(
    purpose: Purpose,
    scene: Memo<Scene>,
    #[prop(into)] on_gesture: Callback<(Gesture,)>,
    /// The player's wish for less movement.
    is_still: Signal<bool>,
    /// Hears of arrows and circles drawn with the right button.
    #[prop(optional, into)]
    on_draw: Option<Callback<(Shape,)>>,
) -> impl IntoView {
    let first = scene.get_untracked();
    let parts = Parts {
        scene,
        bottom: Memo::new(move |_| scene.read().bottom),
        faces: StoredValue::new(
            Square::all().map(|it| RwSignal::new(Face::of(&first, it))).collect(),
        ),
        grid: NodeRef::new(),
        is_turning: RwSignal::new(false),
        dropped: StoredValue::new(None),
        report: on_gesture,
        draw: on_draw,
    };
    follow_scene(parts, first, is_still);
    let pointer = Pointer::new(parts);
    let fen = Memo::new(move |_| scene.read().fen.clone());
    let is_busy = Memo::new(move |_| scene.read().busy);
    let facing = Memo::new(move |_| scene.read().facing.into_str());
    let bottom = move || parts.bottom.get().name();
    // No menu on a long press. No focus from a click, so the arrow keys still step through moves.
    // No gestures or imitation mouse events from a touch, each of which costs a hit test.
    let prevent = |event: &Event| _ = event.cancelable().then(|| event.prevent_default());
    view! {
        <div class="board-frame" class:turning=parts.is_turning data-near=bottom data-facing=facing>
            <div class="board-turn">
                <div
                    class="board"
                    role="grid"
                    aria-label=labels::board()
                    aria-busy=move || is_busy.get().then_some("true")
                    data-board=purpose == Purpose::Game
                    data-fen=fen
                    data-bottom=bottom
                    node_ref=parts.grid
                    on:pointerdown=move |event| pointer.press(&event)
                    on:pointermove=move |event| pointer.slide(&event)
                    on:pointerup=move |event| pointer.release(&event)
                    on:pointercancel=move |event| pointer.lose(&event)
                    on:contextmenu=move |event| prevent(&event)
                    on:mousedown=move |event| prevent(&event)
                    on:touchstart=move |event| prevent(&event)
                    on:keydown=move |event| keyboard::press(parts, &event)
                    on:click=move |event| keyboard::click(parts, &event)
                >
                    {(0..8).rev().map(|rank| view! { <Rank parts purpose rank /> }).collect_view()}
                </div>
            </div>
            {Color::ALL.map(|near| view! { <Coordinates near /> })}
            <Arrows parts />
            <Tokens parts />
            <PromotionPicker parts />
            <Carried pointer />
        </div>
    }
}

/// Brings the squares up to date, and then animates the difference.
fn follow_scene(parts: Parts, first: Scene, is_still: Signal<bool>) {
    let animations = StoredValue::new_local(Animations::default());
    Effect::new(move |before: Option<Scene>| {
        let (before, scene) = (before.unwrap_or_else(|| first.clone()), parts.scene.get());
        for square in Square::all() {
            let face = Face::of(&scene, square);
            if Face::of(&before, square) != face {
                parts.face(square).maybe_update(|shown| std::mem::replace(shown, face) != face);
            }
        }
        // Only the turn that passes the phone is shown; a flip or a new game is instant.
        let (flips, is_same) = (before.bottom != scene.bottom, before.fen == scene.fen);
        let turns = flips && is_same && before.busy && scene.busy;
        let stops = flips || !is_same || !scene.busy && parts.is_turning.get_untracked();
        let dropped = parts.dropped.write_value().take();
        if stops {
            parts.is_turning.maybe_update(|is_so| std::mem::replace(is_so, turns) != turns);
            let (before, after) = (before.placement, scene.placement);
            focus::soon(move || {
                animations.try_update_value(|animations| {
                    animations.stop(motion::differences(&before, &after));
                    match (turns, is_still.get_untracked()) {
                        (_, true) => {}
                        (true, _) => animations.turn(parts, &after),
                        _ => animations.slide(parts, &motion::slides(&before, &after), dropped),
                    }
                });
            });
        }
        scene
    });
}
