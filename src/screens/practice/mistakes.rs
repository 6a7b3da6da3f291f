//! A person's own mistakes as puzzles: the day's, or those of one kind.

use kibitz_game::Fingerprint;
use kibitz_practice::{DailyPlan, Drill, Mistake, Weakness};
use kibitz_profile::DueState;
use kibitz_text::{labels, practice};
use leptos::prelude::*;

use super::PracticeState;
use super::drill::DrillView;
use crate::platform::clock;
use crate::state::{PracticePlace, SettingsState};
use crate::ui::{Button, Look, Symbol, Tool};

#[component]
pub(super) fn MistakesCard() -> impl IntoView {
    let (practice, settings) =
        (expect_context::<PracticeState>(), expect_context::<SettingsState>());
    let progress = practice.recent_reviews.progress;
    let is_paused = move || settings.read(|it| it.pauses_reviews);
    let is_reviewing = move || progress.get().0 != progress.get().1;
    let today = move || match progress.get() {
        (_, 0) => practice::no_games().into(),
        _ => plan(practice, |plan| practice::today(&plan, is_reviewing())),
    };
    let disabled = Signal::derive(move || plan(practice, |plan| plan.in_order().next().is_none()));
    view! {
        <section class="practice-card stack">
            <h2>{practice::own_games()}</h2>
            <p>{today}</p>
            <Button look=Look::Primary icon=Symbol::Target disabled on_press=move || practice.go(PracticePlace::Mistakes(None))>{practice::my_mistakes()}</Button>
            <Show when=is_reviewing>
                <div class="reviewing">
                    <label class="note">
                        {move || progress.with(|&(done, games)| practice::reviewed(done, games))}
                        <progress value=move || progress.get().0 max=move || progress.get().1></progress>
                    </label>
                    <Button on_press=move || settings.change(|it| it.pauses_reviews ^= true)>
                        {move || if is_paused() { labels::resume() } else { labels::pause() }}
                    </Button>
                </div>
            </Show>
        </section>
    }
}

fn plan<T>(practice: PracticeState, read: impl FnOnce(DailyPlan) -> T) -> T {
    read(DailyPlan::new(
        &practice.recent_reviews.games.read(),
        &practice.person().repeats,
        clock::local_time(),
    ))
}

#[component]
pub(super) fn Mistakes(weakness: Option<Weakness>) -> impl IntoView {
    let practice = expect_context::<PracticeState>();
    let passed = RwSignal::new(Vec::<Fingerprint>::new());
    let upcoming = move || {
        let is_new = |mistake: &&Mistake| !passed.read().contains(&mistake.id);
        let (games, repeats) = (practice.recent_reviews.games.read(), practice.person().repeats);
        match weakness {
            Some(kind) => kind
                .examples(&games)
                .filter(|it| !repeats.is_dismissed(it.id))
                .find(is_new)
                .cloned(),
            None => plan(practice, |plan| plan.in_order().find(is_new).cloned()),
        }
    };
    // The one on the board stays, though answering it or a new review changes what is up next.
    let shown = Memo::new(move |before: Option<&Option<Mistake>>| {
        let kept = before.cloned().flatten();
        let kept = kept.filter(|mistake| !passed.read().contains(&mistake.id));
        kept.or_else(|| practice.recent_reviews.has_read_once.get().then(upcoming)?)
    });
    move || {
        match shown.get() {
        Some(mistake) => untrack(|| one_mistake(mistake, passed)),
        None if !practice.recent_reviews.has_read_once.get() => ().into_any(),
        None => view! {
            <div class="practice-body stack">
                <p class="banner" role="status">{practice::round_done()}</p>
                <Button look=Look::Primary on_press=move || practice.leave()>{practice::back()}</Button>
            </div>
        }
        .into_any(),
    }
    }
}

fn one_mistake(mistake: Mistake, passed: RwSignal<Vec<Fingerprint>>) -> AnyView {
    let (practice, id, game) = (expect_context::<PracticeState>(), mistake.id, mistake.game);
    let due = practice.person().repeats.due_state(id, clock::local_time());
    // Solving a puzzle before its day proves little, so that leaves its day as it is.
    let score = move |is_solved: bool| {
        if !is_solved || due != DueState::Later {
            practice.change(|it| it.repeats.answer(id, game, is_solved, clock::time_of_day()));
        }
    };
    let next = move || passed.write().push(id);
    let dismiss = move || {
        practice.change(|it| it.repeats.dismiss(id, clock::time_of_day()));
        next();
    };
    let see_game = practice.game_opener(&mistake);
    view! {
        <DrillView drill=Drill::Mistake(mistake) is_repeat={due != DueState::New} on_score=score on_next=next>
            <Tool icon=Symbol::Review label=practice::see_game() on_press=see_game />
            <Tool icon=Symbol::Trash label=practice::drop() name=practice::drop_puzzle() on_press=dismiss />
        </DrillView>
    }
    .into_any()
}
