//! A person's own mistakes as puzzles: the day's, or those of one kind.

use kibitz_game::Fingerprint;
use kibitz_practice::{DailyPlan, Drill, Mistake, Weakness};
use kibitz_profile::DueState;
use kibitz_text::{labels, practice};
use leptos::prelude::*;

use super::PracticeState;
use super::drill::{DrillView, Preview};
use crate::platform::clock;
use crate::platform::effects::watch;
use crate::state::{PracticePlace, PuzzleSet, Screen, SettingsState};
use crate::ui::{Button, Icon, Look, Symbol, Tool};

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
    let next = Memo::new(move |_| {
        plan(practice, |plan| plan.in_order().next().map(|it| *it.history.position()))
    });
    let disabled = Signal::derive(move || next.read().is_none());
    view! {
        <section class="practice-card stack">
            <div class="opener">
                <Preview position=next.into() />
                <h2>{practice::own_games()}</h2>
                <p>{today}</p>
                <Button look=Look::Primary icon=Symbol::Target disabled on_press=move || practice.go(PracticePlace::mistakes(None))>{practice::my_mistakes()}</Button>
            </div>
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

/// The mistake in view is part of the place, so that Back and a reload find it again.
#[component]
pub(super) fn Mistakes(kind: Option<usize>) -> impl IntoView {
    let practice = expect_context::<PracticeState>();
    let passed = RwSignal::new(Vec::<Fingerprint>::new());
    let upcoming = move || {
        let (games, repeats) = (practice.recent_reviews.games.read(), practice.person().repeats);
        let mut left: Vec<Mistake> = match kind.and_then(|index| Weakness::ALL.get(index)) {
            Some(kind) => {
                kind.examples(&games).filter(|it| !repeats.is_dismissed(it.id)).cloned().collect()
            }
            None => plan(practice, |plan| plan.in_order().cloned().collect()),
        };
        if let Some(id) = untrack(|| practice.round().open) {
            left.retain(|it| it.id != id);
            left.splice(
                ..0,
                games.iter().flat_map(|it| &it.puzzles).find(|it| it.id == id).cloned(),
            );
        }
        left.retain(|it| !passed.read().contains(&it.id));
        let now = clock::local_time();
        let done = match (kind, left.first()) {
            (None, Some(first)) => {
                let was_answered =
                    !matches!(repeats.due_state(first.id, now), DueState::New | DueState::Due);
                repeats
                    .answered_today(now)
                    .saturating_sub(usize::from(was_answered))
                    .max(passed.read().len())
            }
            _ => passed.read().len(),
        };
        let count = practice::count(done + 1, done + left.len());
        Some((left.into_iter().next()?, count))
    };
    // The one on the board stays, though answering it or a new review changes what is up next.
    let shown = Memo::new(move |before: Option<&Option<(Mistake, String)>>| {
        let kept = before.cloned().flatten();
        let kept = kept.filter(|(mistake, _)| !passed.read().contains(&mistake.id));
        kept.or_else(|| practice.recent_reviews.has_read_once.get().then(upcoming)?)
    });
    let id = move || shown.read().as_ref().map(|it| it.0.id);
    watch(id, move |id| id.map(|id| practice.change_round(|it| it.open = Some(id))), true);
    move || {
        match shown.get() {
        Some((mistake, count)) => untrack(|| one_mistake(mistake, count, passed)),
        None if !practice.recent_reviews.has_read_once.get() => ().into_any(),
        None => view! {
            <div class="finished stack">
                <span class="emblem"><Icon symbol=Symbol::Check /></span>
                <h2 role="status">{move || practice::round_done(practice.round().solved, practice.round().tried)}</h2>
                <p class="note">{practice::missed_return()}</p>
                <Button look=Look::Primary on_press=move || practice.navigation.go_up(Screen::Practice(PracticePlace::puzzles(PuzzleSet::All)))>{practice::on_to_puzzles()}</Button>
            </div>
        }
        .into_any(),
    }
    }
}

fn one_mistake(mistake: Mistake, count: String, passed: RwSignal<Vec<Fingerprint>>) -> AnyView {
    let (practice, id, game) = (expect_context::<PracticeState>(), mistake.id, mistake.game);
    let due = practice.person().repeats.due_state(id, clock::local_time());
    // Solving a puzzle before its day proves little, so that leaves its day as it is.
    let score = move |is_solved: bool| {
        practice.change_round(|it| {
            it.score(id, is_solved);
            it.open.take_if(|_| is_solved);
        });
        if !is_solved || due != DueState::Later {
            practice.change(|it| it.repeats.answer(id, game, is_solved, clock::time_of_day()));
        }
    };
    let next = move || {
        practice.change_round(|it| it.open = None);
        passed.write().push(id);
    };
    let dismiss = move || {
        practice.change(|it| it.repeats.dismiss(id, clock::time_of_day()));
        next();
    };
    let see_game = practice.game_opener(&mistake);
    view! {
        <DrillView drill=Drill::Mistake(mistake) is_repeat={due != DueState::New} on_score=score on_next=next>
            <Tool icon=Symbol::Review label=practice::see_game() on_press=see_game />
            <Tool icon=Symbol::Trash label=practice::drop() name=practice::drop_puzzle() on_press=dismiss />
            <p class="puzzle-rating"><b>{count}</b></p>
        </DrillView>
    }
    .into_any()
}
