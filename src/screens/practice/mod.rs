//! Practice: puzzles, a person's own mistakes, and the patterns in them.

mod drill;
mod mistakes;
mod patterns;
mod puzzles;
mod recent_reviews;
mod reviewer;

use kibitz_game::Person;
use kibitz_practice::{Mistake, Weakness};
use leptos::prelude::*;

pub(crate) use reviewer::Reviewer;

use self::mistakes::{Mistakes, MistakesCard};
use self::patterns::PatternsView;
use self::puzzles::{Puzzles, PuzzlesCard};
use self::recent_reviews::RecentReviews;
use super::who::{WhichIsYou, WhoPractises};
use crate::state::{Navigation, PeopleState, PracticePlace, Screen, SettingsState};
use crate::text::{labels, practice as words};
use crate::ui::{IconButton, ScreenHeader, Symbol};

/// Whoever practises, and where they are.
#[derive(Clone, Copy)]
struct Pupil {
    place: Memo<PracticePlace>,
    recent_reviews: RecentReviews,
    people: PeopleState,
    settings: SettingsState,
    navigation: Navigation,
}

impl Pupil {
    fn person(self) -> Person {
        self.people.get(self.settings.read(|it| it.pupil()))
    }

    fn change(self, change: impl FnOnce(&mut Person)) {
        self.people.change(self.person().id, change);
    }

    fn go(self, place: PracticePlace) {
        self.navigation.go(Screen::Practice(place));
    }

    fn leave(self) {
        self.navigation.go_up(Screen::Practice(PracticePlace::Overview));
    }

    /// Opens the review at the mistake.
    fn game_opener(self, mistake: &Mistake) -> impl Fn() + Copy + use<> {
        let (game, plies) = (mistake.game, Some(mistake.history.plies() + 1));
        move || self.navigation.go(Screen::Review { game, plies })
    }
}

#[component]
pub(crate) fn PracticeScreen() -> impl IntoView {
    let (navigation, settings) =
        (expect_context::<Navigation>(), expect_context::<SettingsState>());
    untrack(|| settings.change(|it| it.practising = Some(it.pupil())));
    let place = Memo::new(move |before: Option<&PracticePlace>| match navigation.screen.get() {
        Screen::Practice(place) => place,
        _ => before.copied().unwrap_or(PracticePlace::Overview),
    });
    let pupil = Pupil {
        place,
        recent_reviews: RecentReviews::new(),
        people: expect_context(),
        settings,
        navigation,
    };
    provide_context(pupil);
    // The view of the puzzles stays while one follows another.
    let part = Memo::new(move |_| match place.get() {
        PracticePlace::Puzzles { set, .. } => PracticePlace::puzzles(set),
        other => other,
    });
    let title = move || match part.get() {
        PracticePlace::Overview => labels::PRACTICE,
        PracticePlace::Mistakes(_) => words::MY_MISTAKES,
        PracticePlace::Puzzles { set, .. } => puzzles::title(set),
    };
    view! {
        <main class="practice">
            <ScreenHeader title on_close=move || navigation.close()>
                <Show when=move || part.get() != PracticePlace::Overview>
                    <IconButton icon=Symbol::List name=words::OVERVIEW on_press=move || pupil.leave() />
                </Show>
            </ScreenHeader>
            {move || match part.get() {
                PracticePlace::Overview => view! {
                    <div class="practice-body stack">
                        <WhoPractises /><WhichIsYou /><PuzzlesCard /><MistakesCard /><PatternsView />
                    </div>
                }.into_any(),
                PracticePlace::Mistakes(kind) => view! { <Mistakes weakness=kind.and_then(|index| Weakness::ALL.get(index).copied()) /> }.into_any(),
                PracticePlace::Puzzles { .. } => view! { <Puzzles /> }.into_any(),
            }}
        </main>
    }
}
