//! The beginner's path: its map, and the boards and little games along it.

mod exercise;
mod little;
mod map;
mod panel;

use std::sync::Arc;

use kibitz_game::PersonId;
use kibitz_path::{Goal, Stage};
use leptos::prelude::*;

use self::exercise::Exercise;
use self::little::Little;
use self::map::Map;
use crate::downloads::StandIn;
use crate::state::{Download, Fetched, Navigation, PathPlace, PeopleState, Screen, SettingsState};
use crate::text::{labels, path as words};
use crate::ui::{IconButton, ScreenHeader, Symbol};

/// Whoever is on the path.
#[derive(Clone, Copy)]
struct PathState {
    stages: StoredValue<Arc<Vec<Stage>>>,
    people: PeopleState,
    settings: SettingsState,
    navigation: Navigation,
}

impl PathState {
    fn person(self) -> PersonId {
        self.people.get(self.settings.read(|it| it.plan.people[0])).id
    }

    fn stage(self, index: usize) -> Option<Stage> {
        self.stages.read_value().get(index).cloned()
    }

    fn stars(self, (stage, board): (usize, usize)) -> u8 {
        let (key, person) = (self.stages.read_value()[stage].key(board), self.person());
        self.people.read(|people| people.get_or_first(person).stars.of(&key))
    }

    fn award(self, (stage, board): (usize, usize), stars: u8) {
        let key = self.stages.read_value()[stage].key(board);
        untrack(|| self.people.change(self.person(), |person| person.stars.award(&key, stars)));
    }

    /// The first board that is not done. A little game never holds anyone back.
    fn here(self) -> Option<(usize, usize)> {
        let stages = self.stages.get_value();
        kibitz_path::boards(&stages)
            .find(|&at| !stages[at.0].boards.is_empty() && self.stars(at) == 0)
    }

    /// Back leads to the map, not through every board.
    fn step_to(self, at: Option<(usize, usize)>) {
        match at.map(|(stage, board)| PathPlace::Board(stage, board)) {
            Some(place) => self.navigation.amend(|screen| *screen = Screen::Path(place)),
            None => self.navigation.go_up(Screen::Path(PathPlace::Map)),
        }
    }

    fn step_past(self, at: (usize, usize)) {
        self.step_to(kibitz_path::boards(&self.stages.get_value()).find(|&next| next > at));
    }
}

#[component]
pub(crate) fn PathScreen() -> impl IntoView {
    let (navigation, stages) =
        (expect_context::<Navigation>(), Download::<Arc<Vec<Stage>>>::json("path"));
    move || {
        match stages.get() {
        Fetched::Ready(stages) => view! { <Walk stages /> }.into_any(),
        fetched => view! {
            <main class="bare">
                <ScreenHeader title=labels::PATH on_close=move || navigation.close() />
                <StandIn has_failed=matches!(fetched, Fetched::Failed) on_retry=move || stages.retry() />
            </main>
        }
        .into_any(),
    }
    }
}

#[component]
fn Walk(stages: Arc<Vec<Stage>>) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let walker = PathState {
        stages: StoredValue::new(stages),
        people: expect_context(),
        settings: expect_context(),
        navigation,
    };
    provide_context(walker);
    let place = Memo::new(move |_| match navigation.screen.get() {
        Screen::Path(PathPlace::Game(stage, ..)) => PathPlace::Board(stage, 0),
        Screen::Path(place) => place,
        _ => PathPlace::Map,
    });
    Effect::new(move || {
        if place.get() == PathPlace::Onward {
            untrack(|| walker.step_to(walker.here()));
        }
    });
    let board = Memo::new(move |_| match place.get() {
        PathPlace::Board(stage, board) => {
            walker.stage(stage).filter(|it| board < it.size()).map(|it| (it, (stage, board)))
        }
        _ => None,
    });
    let title = move || board.get().map_or(labels::PATH.into(), |(stage, _)| stage.title);
    view! {
        <main class="path">
            <ScreenHeader title on_close=move || navigation.close()>
                <Show when=move || board.read().is_some()>
                    <IconButton icon=Symbol::List name=words::MAP on_press=move || walker.step_to(None) />
                </Show>
            </ScreenHeader>
            {move || match board.get() {
                Some((Stage { goal: Goal::Contest(contest), task, .. }, at)) => view! { <Little contest task at /> }.into_any(),
                Some((stage, at)) => view! { <Exercise stage at /> }.into_any(),
                None if place.get() == PathPlace::Onward => ().into_any(),
                None => view! { <Map /> }.into_any(),
            }}
        </main>
    }
}
