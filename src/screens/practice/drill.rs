use kibitz_game::Pile;
use kibitz_practice::{Drill, Puzzle, Stage};
use leptos::prelude::*;

use super::Round;
use crate::board::{Board, Purpose};
use crate::platform::clock;
use crate::state::{Engine, MatchState, Priority, Screen, SettingsState};
use crate::text::{labels, practice as words};
use crate::ui::{Button, Guard, Look, Symbol, Tool, focus};

#[component]
pub(super) fn DrillView(puzzle: Puzzle) -> impl IntoView {
    let round @ Round { people, navigation, dossier, .. } = expect_context();
    let (engine, settings) = (expect_context::<Engine>(), expect_context::<SettingsState>());
    let (id, person) = (puzzle.id, dossier.person.get_untracked());
    let in_game = Screen::Review { game: puzzle.game, plies: Some(puzzle.history.plies() + 1) };
    let pile = untrack(|| people.get(person).repeats.pile(id, clock::time_of_day()));
    let drill = RwSignal::new(Drill::new(puzzle, settings.hand()));
    engine.consult(
        Priority::Screen,
        move || drill.read().question(),
        move |reply| {
            drill.write().hear(&reply.job, &reply.answer);
        },
    );
    let score = Memo::new(move |_| drill.read().score());
    // Solving a puzzle before its day proves little, so that leaves its day as it is.
    Effect::new(move || {
        if let Some(is_solved) = score.get().filter(|&is_solved| !is_solved || pile != Pile::Later)
        {
            untrack(|| {
                people.change(person, |it| it.repeats.answer(id, is_solved, clock::time_of_day()))
            });
        }
    });
    let dismiss = move || {
        people.change(person, |it| it.repeats.dismiss(id, clock::time_of_day()));
        round.advance();
    };
    let state = move || match score.get() {
        None => "open",
        Some(true) => "solved",
        Some(false) => "failed",
    };
    let is_solved = Signal::derive(move || drill.read().is_solved());
    let is_open = Signal::derive(move || is_solved.get() || *drill.read().stage() == Stage::Open);
    let said = move || match engine.is_down() && drill.read().question().is_some() {
        true => labels::ENGINE_FAILED.into(),
        false => words::sentence(&drill.read()),
    };
    expect_context::<Guard>().cover_all();
    view! {
        <div class="drill" data-puzzle=state data-solution=drill.read_untracked().best().map(|mv| mv.to_string())>
            <div class="drill-board">
                <Board
                    purpose=Purpose::Game
                    scene=Memo::new(move |_| drill.read().scene())
                    is_still={expect_context::<MatchState>().is_still}
                    on_gesture=move |gesture| drill.write().follow(gesture)
                />
            </div>
            <div class="drill-panel stack">
                <div class="lesson-note" data-state=move || is_solved.get().then_some("done")>
                    <h2 tabindex="-1" node_ref=focus::on_arrival()>{move || words::heading(&drill.read(), pile)}</h2>
                    <p role="status">{said}</p>
                </div>
                <div class="drill-tools">
                    <Tool icon=Symbol::Retry label=labels::TRY_AGAIN disabled=is_open on_press=move || drill.write().try_again() />
                    <Tool icon=Symbol::Hint label=labels::HINT disabled=is_solved on_press=move || drill.write().hint() />
                    <Tool icon=Symbol::Review label=words::SEE_GAME on_press=move || navigation.go(in_game.clone()) />
                    <Tool icon=Symbol::Trash label=words::DROP name=words::DROP_PUZZLE on_press=dismiss />
                </div>
                <Button look=Look::Primary disabled=Signal::derive(move || score.get().is_none()) on_press=move || round.advance()>{words::NEXT}</Button>
            </div>
        </div>
    }
}
