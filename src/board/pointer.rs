//! Taps and drags by touch, pen or mouse. One pointer counts at a time.

use kibitz_board::Gesture;
use kibitz_game::{Pen, Shape};
use kibitz_rules::{Piece, Square};
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::{Parts, PieceView, geometry};

const RIGHT_BUTTON: i16 = 2;
const DRAG_STARTS_PX: f64 = 3.0;
/// A finger rolls as it lifts. Within this share of a square, that is still a tap where it began.
const ROLL: f64 = 0.25;

/// A point in pixels from the board's top left corner, as its reader sees it.
type ScreenPoint = (f64, f64);

#[derive(Clone, Copy)]
struct Contact {
    pointer: i32,
    from: Square,
    start: ScreenPoint,
    frame: BoardRect,
    /// It draws, instead of moving a piece.
    pen: Option<Pen>,
}

/// Where the board is on the screen.
#[derive(Clone, Copy)]
struct BoardRect {
    corner: ScreenPoint,
    side: f64,
    /// The whole screen is upside down, for the player at the far end.
    is_turned: bool,
}

impl BoardRect {
    fn point(self, event: &PointerEvent) -> ScreenPoint {
        let (x, y) = (
            f64::from(event.client_x()) - self.corner.0,
            f64::from(event.client_y()) - self.corner.1,
        );
        if self.is_turned { (self.side - x, self.side - y) } else { (x, y) }
    }
}

/// The piece that is being dragged.
#[derive(Clone, Copy, PartialEq)]
struct Load {
    piece: Piece,
    from: Square,
    by_touch: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Pointer {
    parts: Parts,
    contact: StoredValue<Option<Contact>>,
    load: RwSignal<Option<Load>>,
    /// The top left corner of the dragged piece, and the square under it.
    place: RwSignal<((i32, i32), Option<Square>)>,
}

impl Pointer {
    pub(super) fn new(parts: Parts) -> Pointer {
        Pointer {
            parts,
            contact: StoredValue::new(None),
            load: RwSignal::new(None),
            place: RwSignal::default(),
        }
    }

    fn square_under(self, frame: BoardRect, (x, y): ScreenPoint) -> Option<Square> {
        geometry::square_under(x / frame.side, y / frame.side, self.parts.bottom.get_untracked())
    }

    /// The contact that an event belongs to, where it is now, and how far it has come.
    fn follow(self, event: &PointerEvent) -> Option<(Contact, ScreenPoint, f64)> {
        let contact =
            self.contact.get_value().filter(|contact| contact.pointer == event.pointer_id())?;
        let at = contact.frame.point(event);
        Some((contact, at, (at.0 - contact.start.0).abs().max((at.1 - contact.start.1).abs())))
    }

    pub(super) fn press(self, event: &PointerEvent) {
        let pen = (event.button() == RIGHT_BUTTON && self.parts.draw.is_some()).then(|| pen(event));
        // A new first finger means the last one's end was never reported.
        if event.button() != 0 && pen.is_none()
            || self.contact.get_value().is_some() && !event.is_primary()
        {
            return;
        }
        self.put_down();
        let Some(grid) =
            self.parts.grid.get_untracked().filter(|_| !self.parts.is_turning.get_untracked())
        else {
            return;
        };
        let edges = grid.get_bounding_client_rect();
        let is_turned = matches!(grid.closest(".turned"), Ok(Some(_)));
        let frame =
            BoardRect { corner: (edges.left(), edges.top()), side: edges.width(), is_turned };
        let start = frame.point(event);
        let Some(from) = self.square_under(frame, start) else { return };
        // A touch is captured already.
        if event.pointer_type() != "touch" {
            _ = grid.set_pointer_capture(event.pointer_id());
        }
        self.contact.set_value(Some(Contact {
            pointer: event.pointer_id(),
            from,
            start,
            frame,
            pen,
        }));
        if pen.is_none() {
            self.parts.report(Gesture::Press(from));
        }
    }

    pub(super) fn slide(self, event: &PointerEvent) {
        let Some((Contact { from, frame, pen: None, .. }, at, travelled)) = self.follow(event)
        else {
            return;
        };
        if self.load.get_untracked().is_none() {
            let scene = self.parts.scene.read_untracked();
            let piece = scene
                .piece_at(from)
                .filter(|_| scene.movable.has(from) && travelled >= DRAG_STARTS_PX);
            let Some(piece) = piece else { return };
            self.load.set(Some(Load { piece, from, by_touch: event.pointer_type() == "touch" }));
            self.parts.cell(from).map(|cell| cell.toggle_attribute_with_force("data-lifted", true));
        }
        let corner = |at: f64| (at - frame.side / 16.0) as i32;
        self.place.set(((corner(at.0), corner(at.1)), self.square_under(frame, at)));
    }

    fn put_down(self) {
        self.contact.set_value(None);
        if let Some(load) = self.load.get_untracked() {
            self.load.set(None);
            self.parts.cell(load.from).map(|cell| cell.remove_attribute("data-lifted"));
        }
    }

    pub(super) fn release(self, event: &PointerEvent) {
        let Some((Contact { from, frame, pen, .. }, at, travelled)) = self.follow(event) else {
            return;
        };
        self.put_down();
        let is_a_roll = travelled < ROLL * frame.side / 8.0;
        let to = if is_a_roll { Some(from) } else { self.square_under(frame, at) };
        if let Some((pen, draw)) = pen.zip(self.parts.draw) {
            return to.map_or((), |to| untrack(|| draw.run((Shape { pen, from, to },))));
        }
        self.parts.dropped.set_value(to.filter(|&to| to != from));
        self.parts.report(match to {
            Some(to) if to == from => Gesture::Tap(to),
            Some(to) => Gesture::Drag(from, to),
            None => Gesture::Slip,
        });
    }

    pub(super) fn lose(self, event: &PointerEvent) {
        if self.follow(event).is_some() {
            self.put_down();
            self.parts.report(Gesture::Slip);
        }
    }
}

/// The same keys choose the same colours as on other boards.
fn pen(event: &PointerEvent) -> Pen {
    match (event.shift_key() || event.ctrl_key(), event.alt_key() || event.meta_key()) {
        (false, false) => Pen::Green,
        (true, false) => Pen::Red,
        (false, true) => Pen::Blue,
        (true, true) => Pen::Yellow,
    }
}

/// The piece under the finger, and a ring on the square under that.
#[component]
pub(super) fn Carried(pointer: Pointer) -> impl IntoView {
    let under = Memo::new(move |_| pointer.place.get().1);
    let ring = move || {
        let place =
            under.get().map(|square| geometry::translation(square, pointer.parts.bottom.get()));
        place.map(|place| view! { <div class="token ring" style:translate=place></div> })
    };
    let place = move || pointer.place.with(|((x, y), _)| format!("{x}px {y}px"));
    move || {
        pointer.load.get().map(|Load { piece, by_touch, .. }| view! {
            {ring}
            <div class="token carried" class:by-touch=by_touch style:translate=place><PieceView piece /></div>
        })
    }
}
