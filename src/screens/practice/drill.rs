//! Any puzzle's board, words and tools.

use gloo_timers::callback::Timeout;
use kibitz_practice::{Drill, Stage, Task};
use kibitz_rules::Move;
use leptos::prelude::*;

use crate::board::{Board, Purpose};
use crate::platform::sound::{self, Sound};
use crate::state::{Engine, MatchState, Priority, SettingsState};
use crate::text::{drill as words, labels};
use crate::ui::{Button, Guard, Look, Symbol, Tool, focus};

/// Lets the solver's own piece land before the opponent answers.
const REPLY_MS: u32 = 450;

/// `children` are further tools.
#[component]
pub(super) fn DrillView(
    task: Task,
    /// It has been set before.
    is_repeat: bool,
    /// Hears once whether it was solved unaided at the first try.
    #[prop(into)]
    on_score: Callback<(bool,)>,
    #[prop(into)] on_next: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (engine, settings) = (expect_context::<Engine>(), expect_context::<SettingsState>());
    let solution: Vec<String> = task.solution().iter().map(Move::to_string).collect();
    let drill = RwSignal::new(Drill::new(task, untrack(|| settings.hand())));
    engine.consult(
        Priority::Screen,
        move || drill.read().question(),
        move |reply| drill.write().hear(&reply.job, &reply.answer),
    );
    let is_replying = Memo::new(move |_| matches!(drill.read().stage(), Stage::Replying(_)));
    Effect::new(move |_: Option<Option<Timeout>>| {
        is_replying.get().then(|| Timeout::new(REPLY_MS, move || drill.write().reply()))
    });
    let score = Memo::new(move |_| drill.read().score());
    Effect::new(move || _ = score.get().map(|is_solved| untrack(|| on_score.run((is_solved,)))));
    let is_solved = Memo::new(move |_| drill.read().is_solved());
    let plies = Memo::new(move |_| drill.read().plies_shown());
    let sound_move = move |now: &usize, before: Option<&usize>, _| {
        if before < Some(now) && settings.read(|it| it.sound) {
            sound::play(if is_solved.get() { Sound::Success } else { Sound::Move });
        }
    };
    Effect::watch(move || plies.get(), sound_move, false);
    let state = move || match (is_solved.get(), drill.read().has_missed()) {
        (true, _) => "solved",
        (false, true) => "failed",
        (false, false) => "open",
    };
    let tone = move || match is_solved.get() {
        true => Some("done"),
        false => drill.read().may_try_again().then_some("missed"),
    };
    let said = move || match engine.is_down() && drill.read().question().is_some() {
        true => labels::ENGINE_FAILED.into(),
        false => words::sentence(&drill.read()),
    };
    expect_context::<Guard>().cover_all();
    view! {
        <div class="drill" data-puzzle=state data-solution=solution.join(" ")>
            <div class="drill-board">
                <Board
                    purpose=Purpose::Game
                    scene=Memo::new(move |_| drill.read().scene())
                    is_still={expect_context::<MatchState>().is_still}
                    on_gesture=move |gesture| drill.write().follow(gesture)
                />
            </div>
            <div class="drill-panel stack" class:done=is_solved>
                <div class="lesson-note" data-state=tone>
                    <h2 tabindex="-1" node_ref=focus::on_arrival()>{move || words::heading(&drill.read(), is_repeat)}</h2>
                    <p role="status">{said}</p>
                </div>
                <div class="drill-tools">
                    <Tool icon=Symbol::Retry label=labels::TRY_AGAIN disabled=Signal::derive(move || !drill.read().may_try_again()) on_press=move || drill.write().try_again() />
                    <Tool icon=Symbol::Hint label=labels::HINT disabled=is_solved on_press=move || drill.write().hint() />
                    {children()}
                </div>
                <Button look=Look::Primary class="next" on_press=on_next>{words::NEXT}</Button>
            </div>
        </div>
    }
}
