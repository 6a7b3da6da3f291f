//! Practice: puzzles, a person's own mistakes, and the patterns in them.

mod chart;
mod drill;
mod mistakes;
mod patterns;
mod puzzles;
mod recent_reviews;
mod reviewer;

use kibitz_practice::Mistake;
use kibitz_profile::Person;
use kibitz_text::{labels, practice};
use leptos::prelude::*;

pub(crate) use reviewer::Reviewer;

use self::mistakes::{Mistakes, MistakesCard};
use self::patterns::PatternsView;
use self::puzzles::{Puzzles, PuzzlesCard};
use self::recent_reviews::RecentReviews;
use super::frame::Tabs;
use super::who::{WhichIsYou, WhoBadge, WhoIsHere};
use crate::platform::effects::resource;
use crate::state::{Navigation, PeopleState, PracticePlace, Round, Screen, SettingsState, Store};
use crate::ui::{IconButton, ScreenHeader, Symbol};

/// Whoever practises, and where they are.
#[derive(Clone, Copy)]
struct PracticeState {
    place: Memo<PracticePlace>,
    recent_reviews: RecentReviews,
    people: PeopleState,
    navigation: Navigation,
}

impl PracticeState {
    fn person(self) -> Person {
        self.people.current()
    }

    fn change(self, change: impl FnOnce(&mut Person)) {
        self.people.change_current(change);
    }

    fn go(self, place: PracticePlace) {
        self.navigation.go(Screen::Practice(place));
    }

    fn round(self) -> Round {
        match self.place.get() {
            PracticePlace::Mistakes { round, .. } | PracticePlace::Puzzles { round, .. } => round,
            PracticePlace::Overview => Round::default(),
        }
    }

    fn change_round(self, change: impl FnOnce(&mut Round)) {
        self.navigation.amend(|screen| {
            if let Screen::Practice(
                PracticePlace::Mistakes { round, .. } | PracticePlace::Puzzles { round, .. },
            ) = screen
            {
                change(round);
            }
        });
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
    untrack(|| settings.change(|it| it.reviews_games = true));
    let place = Memo::new(move |before: Option<&PracticePlace>| match navigation.screen.get() {
        Screen::Practice(place) => place,
        _ => before.copied().unwrap_or(PracticePlace::Overview),
    });
    let practice = PracticeState {
        place,
        recent_reviews: RecentReviews::new(),
        people: expect_context(),
        navigation,
    };
    provide_context(practice);
    // The view of the puzzles stays while one follows another.
    let part = Memo::new(move |_| match place.get() {
        PracticePlace::Puzzles { set, .. } => PracticePlace::puzzles(set),
        PracticePlace::Mistakes { kind, .. } => PracticePlace::mistakes(kind),
        other => other,
    });
    let title = move || match part.get() {
        PracticePlace::Overview => labels::practice(),
        PracticePlace::Mistakes { .. } => practice::my_mistakes(),
        PracticePlace::Puzzles { set, .. } => puzzles::title(set),
    };
    view! {
        <main class="practice section-page">
            <ScreenHeader title on_close=move || navigation.close()>
                <Show when=move || part.get() != PracticePlace::Overview fallback=Tabs>
                    <WhoBadge />
                    <IconButton icon=Symbol::List name=practice::overview() on_press=move || practice.leave() />
                </Show>
            </ScreenHeader>
            {move || match part.get() {
                PracticePlace::Overview => view! {
                    <div class="practice-body stack">
                        <WhoIsHere />
                        <div class="cards"><PuzzlesCard /><MistakesCard /><ImportedNames /><PatternsView /></div>
                    </div>
                }.into_any(),
                PracticePlace::Mistakes { kind, .. } => view! { <Mistakes kind /> }.into_any(),
                PracticePlace::Puzzles { set, .. } => view! { <Puzzles set /> }.into_any(),
            }}
        </main>
    }
}

/// A person who has answered is asked again only about games that were imported since.
#[component]
fn ImportedNames() -> impl IntoView {
    let (store, people) = (expect_context::<Store>(), expect_context::<PeopleState>());
    let imported =
        resource(move || async move { store.imported_seats().await.unwrap_or_default() });
    let games: Signal<Vec<_>> = Signal::derive(move || {
        let answered = people.current().names_asked_at;
        imported
            .get()
            .into_iter()
            .flatten()
            .take_while(|(id, _)| Some(*id) != answered)
            .map(|(_, seats)| seats)
            .collect()
    });
    let answer = move |_: bool| {
        let newest = imported.get_untracked().and_then(|games| Some(games.first()?.0));
        people.change_current(|it| it.names_asked_at = newest);
    };
    view! { <WhichIsYou games may_be_opponent=true on_answer=answer /> }
}
