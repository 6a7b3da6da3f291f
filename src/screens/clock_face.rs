use gloo_timers::callback::Timeout;
use kibitz_game::{Millis, TENTHS_BELOW};
use kibitz_table::ClockReading;
use kibitz_text::time;
use leptos::prelude::*;

/// It has its own timer, so the passing of a second wakes nothing else.
pub(super) fn time_left(reading: Memo<ClockReading>, now: fn() -> Millis) -> Memo<Millis> {
    let tick = Trigger::new();
    let read_at = Memo::new(move |_| {
        tick.track();
        (reading.get(), now())
    });
    Effect::new(move |_: Option<Option<Timeout>>| {
        let (reading, now) = read_at.get();
        reading.changes_at(now).map(|at| Timeout::new((at - now) as u32, move || tick.notify()))
    });
    Memo::new(move |_| read_at.with(|(reading, now)| reading.left(*now)))
}

#[component]
pub(super) fn ClockFace(reading: Memo<ClockReading>, left: Memo<Millis>) -> impl IntoView {
    view! {
        <span
            class="clock"
            class:running=move || matches!(reading.get(), ClockReading::Running { .. })
            class:low={move || left.get() < TENTHS_BELOW}
            role="timer"
            data-clock
        >
            <span>{move || time::clock(left.get())}</span>
        </span>
    }
}
