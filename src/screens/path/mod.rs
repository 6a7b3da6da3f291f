//! The beginner's path: its map, and the boards and little games along it.

mod board;
mod by_link;
mod little;
mod map;
mod panel;
mod progress;
mod send;

use std::sync::Arc;

use kibitz_course::{BoardId, Path, Stage, StageGoal, StageStanding};
use kibitz_game::PersonId;
use kibitz_text::{labels, path};
use leptos::prelude::*;

use self::board::PathBoard;
use self::by_link::{Compose, Solve};
use self::little::LittleGame;
pub(super) use self::map::PathMap;
pub(super) use self::progress::Progress;
use super::who::WhoBadge;
use crate::platform::clock;
use crate::platform::effects::watch;
use crate::state::{
    Bookmark, Download, Links, Navigation, PathPlace, PeopleState, Screen, SettingsState,
};
use crate::ui::{IconButton, ScreenHeader, Symbol};

/// Whoever is on the path.
#[derive(Clone, Copy)]
struct PathState {
    course: StoredValue<Arc<Path>>,
    people: PeopleState,
    settings: SettingsState,
    navigation: Navigation,
}

impl PathState {
    fn provide(course: Arc<Path>) {
        provide_context(PathState {
            course: StoredValue::new(course),
            people: expect_context(),
            settings: expect_context(),
            navigation: expect_context(),
        });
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
        self.people.change_current(|it| it.earn(&self.key(at), stars, clock::time_of_day()));
    }

    fn here(self) -> Option<BoardId> {
        self.people.household(|it| self.course.read_value().next_for(it.current()))
    }

    fn standing(self, stage: usize) -> StageStanding {
        self.people.household(|it| self.course.read_value().standing(stage, it.current()))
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

/// Shows `view` once the path has been fetched.
fn with_path(view: fn() -> AnyView) -> impl IntoView {
    Download::<Arc<Path>>::json("path").show(move |course| {
        PathState::provide(course);
        untrack(view)
    })
}

#[component]
pub(crate) fn PathScreen() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let place = Memo::new(move |before: Option<&PathPlace>| match navigation.screen.get() {
        Screen::Path(place @ PathPlace::Solve(_)) => place,
        // The view stays while its question is typed.
        Screen::Path(PathPlace::Compose(fen, _)) => PathPlace::Compose(fen, String::new()),
        Screen::Path(_) => PathPlace::Onward,
        _ => before.cloned().unwrap_or(PathPlace::Onward),
    });
    let title = RwSignal::new(labels::path());
    provide_context(Title(title));
    let contents = move || {
        let place = place.get();
        title.set(if place == PathPlace::Onward { labels::path() } else { path::exercise() });
        untrack(|| match place {
            PathPlace::Solve(link) => view! { <Solve link /> }.into_any(),
            PathPlace::Compose(fen, _) => view! { <Compose fen /> }.into_any(),
            _ => with_path(walk).into_any(),
        })
    };
    view! {
        <main class="path">
            <ScreenHeader title=move || title.get() on_close=move || navigation.close()>
                <Show when=move || place.get() == PathPlace::Onward>
                    <WhoBadge />
                    <IconButton icon=Symbol::List name=path::map() on_press=move || navigation.go_up(Screen::learn(Bookmark::Contents)) />
                </Show>
            </ScreenHeader>
            {contents}
        </main>
    }
}

/// The screen's title, which is a stage's once that is known.
#[derive(Clone, Copy)]
struct Title(RwSignal<&'static str>);

fn walk() -> AnyView {
    let (path @ PathState { navigation, .. }, Title(title)) = (expect_context(), expect_context());
    let links = expect_context::<Links>();
    let board = Memo::new(move |before: Option<&Option<(Stage, BoardId)>>| {
        let at = match navigation.screen.get() {
            Screen::Path(PathPlace::Board(stage, board)) => BoardId { stage, board },
            Screen::Path(PathPlace::Onward | PathPlace::Stage(_)) => return None,
            _ => return before.cloned().flatten(),
        };
        Some((path.course.read_value().stage_of(at)?.clone(), at))
    });
    let asked_for = move || {
        let Screen::Path(PathPlace::Stage(id)) = navigation.screen.get() else {
            return path.here();
        };
        let stage = path.course.read_value().find(&id);
        (stage.is_none() && !id.is_empty()).then(|| links.tell_unknown(&id));
        stage.map(|stage| BoardId { stage, board: path.standing(stage).weakest })
    };
    let arrive = move |board: &Option<(Stage, BoardId)>| match board {
        Some((stage, _)) => title.set(path::title(stage)),
        None => path.step_to(asked_for()),
    };
    watch(move || board.get(), arrive, true);
    let shown = move || {
        board.get().map(|(stage, at)| match stage.goal {
            Some(StageGoal::Contest(contest)) => {
                view! { <LittleGame contest stage at /> }.into_any()
            }
            _ => view! { <PathBoard stage at /> }.into_any(),
        })
    };
    shown.into_any()
}
