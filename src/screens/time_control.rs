//! Choosing a time control.

use kibitz_game::TimeControl;
use kibitz_rules::ByColor;
use kibitz_text::{new_game, time};
use leptos::prelude::*;

use crate::ui::{Choice, Choices, Fold, InputKind, TextField};

const PRESETS: [Option<TimeControl>; 7] = [
    None,
    Some(TimeControl::even(1, 0)),
    Some(TimeControl::even(3, 2)),
    Some(TimeControl::even(5, 0)),
    Some(TimeControl::even(10, 0)),
    Some(TimeControl::even(15, 10)),
    Some(TimeControl::even(30, 0)),
];
const CUSTOM_START: TimeControl = TimeControl::even(10, 5);

#[derive(Clone, Copy, PartialEq)]
enum Preset {
    Fixed(Option<TimeControl>),
    Custom,
}

fn typed(control: Option<TimeControl>) -> [String; 3] {
    let TimeControl { base: ByColor([one, two]), bonus, .. } = control.unwrap_or(CUSTOM_START);
    [time::minutes(one), time::minutes(two), (bonus / 1000).to_string()]
}

/// A time control that is being chosen.
#[derive(Clone, Copy)]
pub(super) struct TimeDraft {
    /// The last choice that made sense.
    pub(super) time: RwSignal<Option<TimeControl>>,
    /// As typed: each player's minutes, and the seconds a move.
    times: [RwSignal<String>; 3],
    is_custom_time: RwSignal<bool>,
    shows_details: RwSignal<bool>,
}

impl TimeDraft {
    pub(super) fn new(time: Option<TimeControl>) -> TimeDraft {
        TimeDraft {
            time: RwSignal::new(time),
            times: typed(time).map(RwSignal::new),
            is_custom_time: RwSignal::new(!PRESETS.contains(&time)),
            shows_details: RwSignal::new(false),
        }
    }

    pub(super) fn is_custom(self) -> bool {
        self.is_custom_time.get()
    }

    pub(super) fn is_bad(self) -> bool {
        self.is_custom_time.get() && self.custom_time().is_none()
    }

    fn custom_time(self) -> Option<TimeControl> {
        let [one, two, bonus] = self.times.map(|typed| typed.get());
        let base = ByColor([time::read_minutes(&one)?, time::read_minutes(&two)?]);
        Some(TimeControl {
            base,
            bonus: time::read_seconds(&bonus)?,
            delay: self.time.get().is_some_and(|time| time.delay),
        })
    }
}

fn go_custom(draft: TimeDraft) {
    draft.is_custom_time.set(true);
    draft.shows_details.set(true);
    if let Some(control) = draft.custom_time() {
        draft.time.set(Some(control));
    }
}

#[component]
pub(super) fn ClockPresets(draft: TimeDraft, #[prop(optional)] is_required: bool) -> impl IntoView {
    let presets: Vec<Preset> = PRESETS
        .into_iter()
        .filter(|it| it.is_some() || !is_required)
        .map(Preset::Fixed)
        .chain([Preset::Custom])
        .collect();
    let options = Choice::each(&presets, |preset| match preset {
        Preset::Fixed(control) => new_game::time_control(control),
        Preset::Custom => new_game::custom().into(),
    });
    let chosen = move || {
        if draft.is_custom_time.get() { Preset::Custom } else { Preset::Fixed(draft.time.get()) }
    };
    let on_choose = move |preset| match preset {
        Preset::Custom => go_custom(draft),
        Preset::Fixed(control) => {
            draft.is_custom_time.set(false);
            draft.time.set(control);
            draft.times.into_iter().zip(typed(control)).for_each(|(field, text)| field.set(text));
        }
    };
    view! { <Choices legend=new_game::time_each() class="presets" options chosen on_choose /> }
}

#[component]
pub(super) fn ClockDetails(draft: TimeDraft, names: Signal<[String; 2]>) -> impl IntoView {
    let field = move |index: usize, label: TextProp| {
        let value = draft.times[index];
        let read = if index < 2 { time::read_minutes } else { time::read_seconds };
        let on_input = move |text| {
            value.set(text);
            go_custom(draft);
        };
        view! { <TextField label entry=InputKind::Number value invalid=Signal::derive(move || read(&value.read()).is_none()) on_input /> }
    };
    let is_delay = move || draft.time.get().is_some_and(|time| time.delay);
    let set_delay = move |delay: bool| {
        go_custom(draft);
        draft.time.write().iter_mut().for_each(|time| time.delay = delay);
    };
    view! {
        <Fold title=new_game::clock_details() value=move || new_game::time_control(draft.time.get()) open=draft.shows_details>
            <div class="pair">{[0, 1].map(|chair| field(chair, (move || new_game::minutes_label(&names.read()[chair])).into()))}</div>
            {field(2, new_game::bonus_seconds().into())}
            <Choices legend=new_game::bonus_kind() options=Choice::each(&[false, true], |it| new_game::bonus(it).0) chosen=is_delay on_choose=set_delay />
            <p class="note">{move || new_game::bonus(is_delay()).1}</p>
        </Fold>
    }
}
