//! The slide of a piece and the turn of the board, which both run on the compositor.
//!
//! Chromium restyles an animated element once to agree on a start time, and again in each of its
//! last few frames. So these are given a start time, and end in a rest that the next step cuts short.

use std::collections::HashMap;

use gloo_utils::format::JsValueSerdeExt;
use kibitz_board::Placement;
use kibitz_rules::{Bitboard, Color, Square};
use leptos::prelude::*;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{Parts, geometry};

// web-sys offers the Web Animations API only as an unstable feature.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Animation;
    #[wasm_bindgen(constructor)]
    fn new(effect: &KeyframeEffect) -> Animation;
    #[wasm_bindgen(method)]
    fn play(this: &Animation);
    /// This plays it too.
    #[wasm_bindgen(method, setter = startTime)]
    fn set_start_time(this: &Animation, time: f64);
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);

    type KeyframeEffect;
    #[wasm_bindgen(constructor)]
    fn new(target: &Element, keyframes: &JsValue, milliseconds: f64) -> KeyframeEffect;

    type Timeline;
    #[wasm_bindgen(thread_local_v2, js_namespace = document, js_name = timeline)]
    static TIMELINE: Timeline;
    #[wasm_bindgen(method, getter, js_name = currentTime)]
    fn current_time(this: &Timeline) -> Option<f64>;
}

/// With the rest. A slide takes a third of this, and a turn half.
const LENGTH_MS: f64 = 640.0;

#[derive(Serialize)]
struct Keyframes<'a> {
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    translate: &'a [&'a str],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rotate: &'a [&'a str],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    scale: &'a [&'a str],
    offset: &'a [f32],
    easing: &'a str,
}

const STILL: Keyframes = Keyframes {
    translate: &[],
    rotate: &[],
    scale: &[],
    offset: &[0.0, 0.5, 1.0],
    easing: "ease-in-out",
};
const TURN: Keyframes = Keyframes { rotate: &["-180deg", "0deg", "0deg"], ..STILL };
const STAY_UPRIGHT: Keyframes = Keyframes { rotate: &["180deg", "0deg", "0deg"], ..STILL };
/// The board shrinks meanwhile, or its corners would sweep over the panels.
const MAKE_ROOM: Keyframes = Keyframes {
    scale: &["1", "0.72", "0.72", "1", "1"],
    offset: &[0.0, 0.17, 0.33, 0.5, 1.0],
    ..STILL
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turner {
    Piece(Square),
    Grid,
    Holder,
}

/// What moves on one board.
#[derive(Default)]
pub(super) struct Animations {
    running: Vec<Animation>,
    /// Kept from turn to turn, since playing one again costs less than making one.
    turns: HashMap<Turner, Animation>,
}

fn animation(element: &Element, keyframes: &Keyframes) -> Animation {
    let keyframes = JsValue::from_serde(keyframes).unwrap_or_default();
    Animation::new(&KeyframeEffect::new(element, &keyframes, LENGTH_MS))
}

/// The animations' clock, unless it has stood still since the last frame, as it does in Firefox.
fn frame_time() -> Option<f64> {
    let (time, now) = (TIMELINE.with(Timeline::current_time)?, window().performance()?.now());
    ((now - time).abs() < 50.0).then_some(time)
}

fn piece_on(parts: Parts, square: Square) -> Option<Element> {
    parts.cell(square)?.first_element_child()
}

impl Animations {
    /// Ends all movement. The pieces on the `changed` squares may be other elements now.
    pub(super) fn stop(&mut self, changed: Bitboard) {
        self.running.drain(..).for_each(|animation| animation.cancel());
        changed.into_iter().for_each(|square| _ = self.turns.remove(&Turner::Piece(square)));
    }

    pub(super) fn slide(
        &mut self,
        parts: Parts,
        slides: &[(Square, Square)],
        dropped: Option<Square>,
    ) {
        for &(from, to) in slides.iter().filter(|(_, to)| Some(*to) != dropped) {
            // The piece is inside the grid, which turns as a whole, so White's view always holds.
            let [start, end] = [from, to].map(|square| geometry::place(square, Color::White));
            let away = format!("{}00% {}00%", start.0 - end.0, start.1 - end.1);
            let translate = &[away.as_str(), "0 0", "0 0"];
            let keyframes =
                Keyframes { translate, offset: &[0.0, 0.33, 1.0], easing: "ease-out", ..STILL };
            if let Some(piece) = piece_on(parts, to) {
                self.play(animation(&piece, &keyframes), frame_time());
            }
        }
    }

    /// Plays the half turn that ends where the grid and its pieces now stand.
    pub(super) fn turn(&mut self, parts: Parts, placement: &Placement) {
        let (Some(grid), now) = (parts.grid.get_untracked(), frame_time()) else { return };
        let pieces = Square::all().filter(|square| placement[square.index()].is_some());
        for turner in pieces.map(Turner::Piece).chain([Turner::Grid, Turner::Holder]) {
            let make = || match turner {
                Turner::Piece(square) => Some(animation(&piece_on(parts, square)?, &STAY_UPRIGHT)),
                Turner::Grid => Some(animation(&grid, &TURN)),
                Turner::Holder => Some(animation(&grid.parent_element()?, &MAKE_ROOM)),
            };
            if let Some(animation) = self.turns.get(&turner).cloned().or_else(make) {
                self.turns.insert(turner, animation.clone());
                self.play(animation, now);
            }
        }
    }

    fn play(&mut self, animation: Animation, now: Option<f64>) {
        match now {
            Some(now) => animation.set_start_time(now),
            None => animation.play(),
        }
        self.running.push(animation);
    }
}
