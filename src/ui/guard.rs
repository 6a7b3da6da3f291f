//! A slip of the finger decides nothing: whatever appears just after a tap is disabled for a moment.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::ev;
use leptos::prelude::*;

use super::{Each, focus};

/// What appears later than this after a tap is not taken to be under the same finger.
const UNDER_THE_FINGER_MS: f64 = 450.0;

#[derive(Clone, Copy, PartialEq)]
struct Tap {
    number: u32,
    at: f64,
}

/// The moment after one tap.
#[derive(Clone, Copy, PartialEq)]
struct Watch {
    tap: Tap,
    /// Whether something has gone away and uncovered controls that were there all along.
    covers_all: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Guard {
    last_tap: StoredValue<Option<Tap>>,
    watch: RwSignal<Option<Watch>>,
}

fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

impl Guard {
    pub(crate) fn provide() -> Guard {
        let guard = Guard { last_tap: StoredValue::new(None), watch: RwSignal::new(None) };
        let options = EventListenerOptions::run_in_capture_phase();
        let mut number = 0;
        StoredValue::new_local(EventListener::new_with_options(
            &window(),
            "pointerup",
            options,
            move |_| {
                number += 1;
                guard.last_tap.set_value(Some(Tap { number, at: now() }));
            },
        ));
        // The slip must not move the focus off the harmless answer either.
        window_event_listener(ev::mousedown, move |event| {
            if guard.watch.get_untracked().is_some() && !focus::is_within(&event, "input, textarea")
            {
                event.prevent_default();
            }
        });
        provide_context(guard);
        guard
    }

    /// Guards every control, because a sheet or a screen has just come or gone.
    pub(crate) fn cover_all(self) {
        if let Some(tap) = self.recent_tap() {
            self.watch.set(Some(Watch { tap, covers_all: true }));
        }
    }

    fn recent_tap(self) -> Option<Tap> {
        self.last_tap.get_value().filter(|tap| now() - tap.at < UNDER_THE_FINGER_MS)
    }

    fn lift(self, tap: Tap) {
        self.last_tap.update_value(|last| _ = last.take_if(|last| *last == tap));
        self.watch.maybe_update(|watch| watch.take_if(|watch| watch.tap == tap).is_some());
    }
}

/// Whether the control that is being built must not be pressed yet.
pub(crate) fn use_guard() -> Signal<bool> {
    let guard = expect_context::<Guard>();
    let under = guard.recent_tap();
    if let Some(tap) =
        under.filter(|&tap| guard.watch.get_untracked().is_none_or(|it| it.tap != tap))
    {
        guard.watch.set(Some(Watch { tap, covers_all: false }));
    }
    Signal::derive(move || {
        guard.watch.get().is_some_and(|it| it.covers_all || Some(it.tap) == under)
    })
}

/// Ends each watch. Its length is an animation's, so it runs from when the controls are first seen.
#[component]
pub(crate) fn GuardTimer() -> impl IntoView {
    let guard = expect_context::<Guard>();
    view! {
        <Each each=move || guard.watch.get().map(|watch| watch.tap) key=|tap| tap.number let:tap>
            <div class="guard" on:animationend=move |_| guard.lift(tap)></div>
        </Each>
    }
}
