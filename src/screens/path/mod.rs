//! The beginner's path: its map, and the boards and little games along it.

mod board;
mod little;
mod map;
mod panel;

use std::sync::Arc;

use kibitz_course::{BoardId, Path, Stage, StageGoal};
use kibitz_game::PersonId;
use kibitz_text::{labels, path};
use leptos::prelude::*;

use self::board::PathBoard;
use self::little::LittleGame;
pub(super) use self::map::PathMap;
use super::who::WhoBadge;
use crate::platform::effects::watch;
use crate::state::{
    Bookmark, Download, Fetched, Navigation, PathPlace, PeopleState, Screen, SettingsState,
};
use crate::ui::{IconButton, ScreenHeader, StandIn, Symbol};

/// Whoever is on the path.
#[derive(Clone, Copy)]
struct PathState {
    course: StoredValue<Arc<Path>>,
    people: PeopleState,
    settings: SettingsState,
    navigation: Navigation,
}

impl PathState {
    fn provide(course: Arc<Path>) -> PathState {
        let path = PathState {
            course: StoredValue::new(course),
            people: expect_context(),
            settings: expect_context(),
            navigation: expect_context(),
        };
        provide_context(path);
        path
    }

    fn person(self) -> PersonId {
        self.people.household(|it| it.current().id)
    }

    fn key(self, at: BoardId) -> String {
        self.course.read_value().key(at)
    }

    fn stars(self, at: BoardId) -> u8 {
        let key = self.key(at);
        self.people.household(|it| it.current().stars.of(&key))
    }

    fn award(self, at: BoardId, stars: u8) {
        let key = self.key(at);
        self.people.change_current(|person| person.stars.award(&key, stars));
    }

    fn here(self) -> Option<BoardId> {
        self.course.read_value().first_unsolved(|at| self.stars(at))
    }

    /// Back leads to the map, not through every board.
    fn step_to(self, at: Option<BoardId>) {
        match at.map(|BoardId { stage, board }| PathPlace::Board(stage, board)) {
            Some(place) => self.navigation.amend(|screen| *screen = Screen::Path(place)),
            None => self.navigation.go_up(Screen::learn(Bookmark::Contents)),
        }
    }

    fn step_past(self, at: BoardId) {
        self.step_to(self.course.get_value().after(at));
    }
}

#[component]
pub(crate) fn PathScreen() -> impl IntoView {
    let (navigation, course) =
        (expect_context::<Navigation>(), Download::<Arc<Path>>::json("path"));
    move || {
        match course.get() {
        Fetched::Ready(course) => view! { <Walk course /> }.into_any(),
        fetched => view! {
            <main class="bare">
                <ScreenHeader title=labels::path() on_close=move || navigation.close() />
                <StandIn has_failed=matches!(fetched, Fetched::Failed) on_retry=move || course.retry() />
            </main>
        }
        .into_any(),
    }
    }
}

#[component]
fn Walk(course: Arc<Path>) -> impl IntoView {
    let path @ PathState { navigation, .. } = PathState::provide(course);
    let board = Memo::new(move |before: Option<&Option<(Stage, BoardId)>>| {
        let at = match navigation.screen.get() {
            Screen::Path(PathPlace::Game(stage, ..)) => BoardId { stage, board: 0 },
            Screen::Path(PathPlace::Board(stage, board)) => BoardId { stage, board },
            _ => return before.cloned().flatten(),
        };
        Some((path.course.read_value().stage_of(at)?.clone(), at))
    });
    watch(
        move || board.read().is_none(),
        move |is_lost| is_lost.then(|| path.step_to(path.here())),
        true,
    );
    let title = move || board.get().map_or(labels::path(), |(stage, _)| path::title(&stage));
    view! {
        <main class="path">
            <ScreenHeader title on_close=move || navigation.close()>
                <WhoBadge />
                <IconButton icon=Symbol::List name=path::map() on_press=move || path.step_to(None) />
            </ScreenHeader>
            {move || board.get().map(|(stage, at)| match stage.goal {
                StageGoal::Contest(contest) => view! { <LittleGame contest stage at /> }.into_any(),
                _ => view! { <PathBoard stage at /> }.into_any(),
            })}
        </main>
    }
}
