//! A little game, against the CPU or a second person.

use gloo_timers::callback::Timeout;
use kibitz_game::{Opponent, Seating};
use kibitz_path::{Contest, LittleGame};
use kibitz_rules::Color;
use kibitz_table::Facing;
use leptos::prelude::*;

use super::PathState;
use super::panel::Panel;
use crate::board::{Board, Purpose};
use crate::platform::clock;
use crate::state::{MatchState, PathPlace, Screen};
use crate::text::{labels, path as words};
use crate::ui::{Guard, Symbol, Tool};

const CPU_MS: u32 = 600;

#[component]
pub(super) fn Little(contest: Contest, task: String, at: (usize, usize)) -> impl IntoView {
    let PathState { settings, navigation, .. } = expect_context();
    let (game, has_friend) = match navigation.screen.get_untracked() {
        Screen::Path(PathPlace::Game(_, record, has_friend)) => {
            (LittleGame::resume(contest, &record), has_friend)
        }
        _ => (LittleGame::new(contest), false),
    };
    let (game, has_friend) = (RwSignal::new(game), RwSignal::new(has_friend));
    // The game is part of the place, so that a reload finds it again.
    let place = Memo::new(move |_| PathPlace::Game(at.0, game.read().record(), has_friend.get()));
    Effect::watch(
        move || place.get(),
        move |place, _, _| navigation.amend(|screen| *screen = Screen::Path(place.clone())),
        false,
    );
    let is_cpus_turn = Memo::new(move |_| {
        let game = game.read();
        !has_friend.get() && game.turn() == Color::Black && game.result().is_none()
    });
    Effect::new(move |_: Option<Option<Timeout>>| {
        is_cpus_turn
            .get()
            .then(|| Timeout::new(CPU_MS, move || game.write().play_for_cpu(clock::random())))
    });
    let scene = Memo::new(move |_| {
        let mut scene = game.read().scene(!is_cpus_turn.get());
        scene.busy = is_cpus_turn.get();
        match settings.read(|it| it.seating) {
            Seating::PassThePhone if has_friend.get() => scene.bottom = scene.turn,
            Seating::FaceToFace if has_friend.get() => scene.facing = Facing::Owners,
            _ => {}
        }
        scene
    });
    let stars = Memo::new(move |_| match game.read().result() {
        None => 0,
        Some(Some(Color::White)) => 3,
        Some(None) => 2,
        Some(Some(Color::Black)) => 1,
    });
    let restart = move |with_friend: bool| {
        has_friend.set(with_friend);
        game.set(LittleGame::new(contest));
    };
    expect_context::<Guard>().cover_all();
    view! {
        <div class="drill">
            <div class="drill-board">
                <Board
                    purpose=Purpose::Game
                    scene
                    is_still={expect_context::<MatchState>().is_still}
                    on_gesture=move |gesture| _ = (!is_cpus_turn.get()).then(|| game.write().follow(gesture))
                />
            </div>
            <Panel at said=Memo::new(move |_| words::little_game(&task, &game.read(), has_friend.get())) stars>
                <Tool icon=Symbol::Retry label=words::AGAIN on_press=move || restart(has_friend.get()) />
                <Tool icon=Symbol::People label=labels::opponent(Opponent::Here) pressed=has_friend on_press=move || restart(!has_friend.get()) />
            </Panel>
        </div>
    }
}
