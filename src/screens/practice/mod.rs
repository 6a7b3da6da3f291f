//! Practice: a person's own mistakes as puzzles, and the patterns in them.

mod dossier;
mod drill;
mod patterns;
mod reviewer;
mod who;

use kibitz_practice::{Plan, Puzzle, Weakness};
use leptos::prelude::*;

pub(crate) use reviewer::Reviewer;

use self::dossier::Dossier;
use self::drill::DrillView;
use self::patterns::PatternsView;
use self::who::Who;
use crate::platform::clock;
use crate::state::{Navigation, PeopleState, Screen, SettingsState};
use crate::text::{labels, practice as words};
use crate::ui::{Button, IconButton, Look, ScreenHeader, Symbol};

/// The puzzles that the player has set out to do.
#[derive(Clone, Copy)]
struct Round {
    /// The examples of one weakness that are left, the next one last. Otherwise it is the day's plan.
    examples: RwSignal<Option<Vec<Puzzle>>>,
    puzzle: RwSignal<Option<Puzzle>>,
    dossier: Dossier,
    people: PeopleState,
    navigation: Navigation,
}

impl Round {
    fn plan<T>(self, read: impl FnOnce(Plan) -> T) -> T {
        let person = self.people.get(self.dossier.person.get());
        read(Plan::new(&self.dossier.games.read(), &person.repeats, clock::time_of_day()))
    }

    fn begin(self, weakness: Option<Weakness>) {
        let examples = |kind: Weakness| {
            let games = self.dossier.games.read();
            let all = games.iter().flat_map(|game| &game.puzzles);
            all.filter(|it| it.weakness == kind).rev().cloned().collect()
        };
        self.examples.set(weakness.map(examples));
        self.navigation.go(Screen::Practice { is_drilling: true });
        self.advance();
    }

    fn advance(self) {
        let example = self.examples.write().as_mut().map(Vec::pop);
        self.puzzle.set(example.unwrap_or_else(|| self.plan(|plan| plan.first().cloned())));
    }
}

#[component]
pub(crate) fn PracticeScreen() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let (examples, puzzle) = Default::default();
    let round =
        Round { examples, puzzle, dossier: Dossier::new(), people: expect_context(), navigation };
    provide_context(round);
    let is_drilling =
        Memo::new(move |_| *navigation.screen.read() == Screen::Practice { is_drilling: true });
    // After a reload, the day's plan is taken up again once its games have been read.
    Effect::new(move || {
        if is_drilling.get()
            && round.dossier.is_read.get()
            && round.puzzle.read_untracked().is_none()
        {
            untrack(|| round.advance());
        }
    });
    let leave =
        move || navigation.amend(|screen| *screen = Screen::Practice { is_drilling: false });
    let drill = move || match round.puzzle.get() {
        Some(puzzle) => view! { <DrillView puzzle /> }.into_any(),
        None if !round.dossier.is_read.get() => ().into_any(),
        None => view! {
            <div class="practice-body stack">
                <p class="banner" role="status">{words::ROUND_DONE}</p>
                <Button look=Look::Primary on_press=leave>{words::BACK}</Button>
            </div>
        }
        .into_any(),
    };
    view! {
        <main class="practice">
            <ScreenHeader title=labels::PRACTICE on_close=move || navigation.close()>
                <Show when=move || is_drilling.get()><IconButton icon=Symbol::Chart name=words::BACK on_press=leave /></Show>
            </ScreenHeader>
            {move || match is_drilling.get() {
                true => drill.into_any(),
                false => view! { <div class="practice-body stack"><Who /><Today /><PatternsView /></div> }.into_any(),
            }}
        </main>
    }
}

#[component]
fn Today() -> impl IntoView {
    let (round, settings) = (expect_context::<Round>(), expect_context::<SettingsState>());
    let progress = round.dossier.progress;
    let is_paused = move || settings.read(|it| it.pauses_reviews);
    let is_reviewing = move || progress.get().0 != progress.get().1;
    let today = move || match progress.get() {
        (_, 0) => words::NO_GAMES.into(),
        _ => round.plan(|plan| words::today(&plan, is_reviewing())),
    };
    let disabled = Signal::derive(move || round.plan(|plan| plan.first().is_none()));
    view! {
        <section class="practice-card stack">
            <h2>{words::TODAY}</h2>
            <p>{today}</p>
            <Button look=Look::Primary icon=Symbol::Target disabled on_press=move || round.begin(None)>{words::MY_MISTAKES}</Button>
            <Show when=is_reviewing>
                <div class="reviewing">
                    <label class="note">
                        {move || words::reviewed(progress.get())}
                        <progress value=move || progress.get().0 max=move || progress.get().1></progress>
                    </label>
                    <Button on_press=move || settings.change(|it| it.pauses_reviews ^= true)>
                        {move || if is_paused() { labels::RESUME } else { labels::PAUSE }}
                    </Button>
                </div>
            </Show>
        </section>
    }
}
