//! One small board. The first of a stage begins by solving itself.

use gloo_timers::callback::Timeout;
use kibitz_path::{Attempt, Progress, Stage};
use kibitz_table::Gesture;
use leptos::prelude::*;

use super::PathState;
use super::panel::Panel;
use crate::board::{Board, Purpose};
use crate::platform::sound::{self, Sound};
use crate::state::MatchState;
use crate::text::path as words;
use crate::ui::{Guard, Symbol, Tool};

const REPLY_MS: u32 = 500;
const SHOWN_MOVE_MS: u32 = 1000;

#[component]
pub(super) fn Exercise(stage: Stage, at: (usize, usize)) -> impl IntoView {
    let (walker, is_still) =
        (expect_context::<PathState>(), expect_context::<MatchState>().is_still);
    let hand = walker.settings.hand();
    let fresh = StoredValue::new(stage.begin(at.1)?.with_hand(hand));
    let (attempt, is_first) = (RwSignal::new(fresh.get_value()), at.1 == 0);
    let shown = RwSignal::new((is_first && !is_still.get_untracked()).then(|| fresh.get_value()));
    Effect::new(move |_: Option<Option<Timeout>>| {
        let advance = move || match &mut *shown.write() {
            Some(shown) if shown.progress() == Progress::Going => shown.demonstrate(),
            over => *over = None,
        };
        match shown.read().is_some() {
            true => Some(Timeout::new(SHOWN_MOVE_MS, advance)),
            false => attempt
                .read()
                .awaits_reply()
                .then(|| Timeout::new(REPLY_MS, move || attempt.write().reply())),
        }
    });
    let restart = move |demonstration: Option<Attempt>| {
        attempt.set(fresh.get_value());
        shown.set(demonstration);
    };
    let touch = move |gesture: Gesture| {
        let before = attempt.read().moves();
        shown.maybe_update(|shown| shown.take().is_some());
        attempt.write().follow(gesture);
        if attempt.read().moves() > before && walker.settings.read(|it| it.sound) {
            sound::play(Sound::Move);
        }
    };
    let scene = Memo::new(move |_| match &*shown.read() {
        Some(shown) => shown.scene(true),
        None => attempt.with(|it| it.scene(is_first && it.moves() == 0)),
    });
    let solution: Vec<String> =
        fresh.read_value().solution().iter().map(|(from, to)| format!("{from}{to}")).collect();
    let dot = |board: usize| view! { <i class:here=board == at.1 class:won={move || walker.stars((at.0, board)) > 0}></i> };
    let (dots, place) =
        ((0..stage.size()).map(dot).collect_view(), words::place(at.1, stage.size()));
    let key = stage.key(at.1);
    expect_context::<Guard>().cover_all();
    Some(view! {
        <div class="drill" data-exercise=key data-solution=solution.join(" ")>
            <div class="drill-board">
                <div class="dots" role="img" aria-label=place>{dots}</div>
                <Board purpose=Purpose::Game scene is_still on_gesture=touch />
            </div>
            <Panel at said=Memo::new(move |_| words::sentence(&stage.task, &attempt.read())) stars=Memo::new(move |_| attempt.read().stars())>
                <Tool icon=Symbol::Retry label=words::AGAIN pressed=Signal::derive(move || matches!(attempt.read().progress(), Progress::Missed(_)).then_some(true)) on_press=move || restart(None) />
                <Tool icon=Symbol::Play label=words::SHOW_ME on_press=move || restart(Some(fresh.get_value())) />
            </Panel>
        </div>
    })
}
