//! A clock for a game on a real board.

use std::cell::Cell;

use kibitz_game::TimeControl;
use kibitz_rules::{ByColor, Color};
use kibitz_table::BoardClock;
use kibitz_text::{clock, labels, new_game, words};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::clock_face::{ClockFace, time_left};
use super::time_control::{ClockDetails, ClockPresets, TimeDraft};
use crate::platform::clock::time_of_day;
use crate::platform::effects::watch;
use crate::platform::sound::{self, Sound};
use crate::state::{Navigation, Screen, SettingsState};
use crate::ui::{self, Button, IconButton, Look, Symbol, Tool, focus};

const FIRST_TIME: TimeControl = TimeControl::even(10, 0);

thread_local! {
    /// A slip onto Close or Back only pauses the clock.
    static PUT_AWAY: Cell<BoardClock> = Cell::new(BoardClock::new(FIRST_TIME));
}

#[component]
pub(crate) fn ClockScreen() -> impl IntoView {
    let (navigation, settings) =
        (expect_context::<Navigation>(), expect_context::<SettingsState>());
    // The clock is the place on this screen, so that a reload finds it again.
    let clock = Memo::new(move |before: Option<&BoardClock>| match &*navigation.screen.read() {
        Screen::Clock(kept) if !kept.is_empty() => {
            serde_json::from_str(kept).unwrap_or(PUT_AWAY.get())
        }
        _ => before.copied().unwrap_or(PUT_AWAY.get()),
    });
    let change = move |change: &dyn Fn(&mut BoardClock)| {
        let mut changed = clock.get_untracked();
        change(&mut changed);
        navigation.amend(|screen| {
            *screen = Screen::Clock(serde_json::to_string(&changed).unwrap_or_default())
        });
        navigation.rewrite();
        PUT_AWAY.set(changed);
    };
    PUT_AWAY.set(clock.get_untracked());
    on_cleanup(|| {
        let mut clock = PUT_AWAY.get();
        clock.pause(time_of_day());
        PUT_AWAY.set(clock);
    });
    let readings = ByColor::from_fn(|side| Memo::new(move |_| clock.read().reading(side)));
    let left = ByColor::from_fn(|side| time_left(readings[side], time_of_day));
    let has_ended = Memo::new(move |_| left.0.iter().any(|left| left.get() == 0));
    let play = move |sound: Sound| settings.read(|it| it.sound).then(|| sound::play(sound));
    watch(move || has_ended.get(), move |&is_so| is_so.then(|| play(Sound::End)), false);
    Effect::watch(
        move || clock.read().turn,
        move |now, before, _| (before != Some(now)).then(|| play(Sound::Move)),
        false,
    );
    let face = move |side: Color| {
        let press = move || change(&|clock| clock.press(side, time_of_day()));
        let note = move || match clock.get() {
            _ if left[side].get() == 0 => clock::out_of_time().into(),
            BoardClock { turn: None, .. } => clock::how().into(),
            clock => clock::moves(clock.moves[side]),
        };
        view! {
            <button
                type="button"
                class="clock-side"
                class:to-move=move || clock.read().turn == Some(side)
                class:fallen=move || left[side].get() == 0
                data-seat=side.name()
                on:pointerdown=move |_| press()
                on:click=move |event: MouseEvent| _ = (event.detail() == 0).then(press)
            >
                <b>{words::color(side)}</b>
                <ClockFace reading=readings[side] left=left[side] />
                <span>{note}</span>
            </button>
        }
    };
    let is_paused =
        Memo::new(move |_| clock.with(|it| it.turn.is_some() && !it.is_running(time_of_day())));
    let disabled = Signal::derive(move || has_ended.get() || clock.read().turn.is_none());
    let pause = move || change(&|clock| clock.pause(time_of_day()));
    let is_setting = RwSignal::new(false);
    let open_settings = move || {
        pause();
        is_setting.set(true);
    };
    let set = move |time: Option<TimeControl>| {
        time.inspect(|&time| change(&|clock| *clock = BoardClock::new(time)));
        is_setting.set(false);
    };
    view! {
        <main class="board-clock">
            <h1 class="unseen" tabindex="-1" node_ref=focus::on_arrival()>{labels::clock()}</h1>
            {face(Color::Black)}
            <div class="clock-tools">
                <Tool icon=Symbol::Clock label=clock::set() on_press=open_settings />
                <Show when=move || is_paused.get() fallback=move || view! { <Tool icon=Symbol::Pause label=labels::pause() disabled on_press=pause /> }>
                    <Tool icon=Symbol::Play label=labels::resume() disabled on_press=move || change(&|clock| clock.resume(time_of_day())) />
                </Show>
                <IconButton icon=Symbol::Close name=labels::close() on_press=move || navigation.close() />
            </div>
            {face(Color::White)}
            <Show when=move || is_setting.get()><SetClock time=clock.get_untracked().time on_close=set /></Show>
        </main>
    }
}

#[component]
fn SetClock(
    time: TimeControl,
    #[prop(into)] on_close: Callback<(Option<TimeControl>,)>,
) -> impl IntoView {
    let draft = TimeDraft::new(Some(time));
    let footer = move || {
        view! {
            <p class="note error" role="alert">{move || draft.is_bad().then_some(new_game::bad_time())}</p>
            <Button look=Look::Primary disabled=Signal::derive(move || draft.is_bad()) on_press=move || on_close.run((draft.time.get(),))>{clock::start_again()}</Button>
        }
    };
    view! {
        <ui::Sheet title=clock::set() on_close=move || on_close.run((None,)) footer>
            <ClockPresets draft is_required=true />
            <ClockDetails draft names=Signal::stored(Color::ALL.map(|side| words::color(side).into())) />
        </ui::Sheet>
    }
}
