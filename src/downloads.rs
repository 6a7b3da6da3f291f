//! The screens and sheets that a game can do without. The build moves all the code that only a
//! `wasm_split` function reaches into a download of its own, so nothing else may call them.

use futures_util::future::join;
use kibitz_game::GameId;
use kibitz_rules::Color;
use kibitz_table::{Actor, Event};
use kibitz_text::{Area, labels};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::platform::language;
use crate::screens::coach::Coach;
use crate::screens::editor::EditorScreen;
use crate::screens::games::{GamesScreen, PositionSheet, SendSheet, ShareSheet};
use crate::screens::import::ImportSheet;
use crate::screens::learn::LearnScreen;
use crate::screens::new_game::NewGameSheet;
use crate::screens::path::PathScreen;
use crate::screens::people::PeopleSheet;
use crate::screens::practice::{PracticeScreen, Reviewer};
use crate::screens::review::ReviewScreen;
use crate::screens::settings::SettingsSheet;
use crate::state::{Download, Fetched, MatchState, Navigation, Page, SettingsState, Sheet};
use crate::ui::{self, Loading, NotLoaded, ScreenHeader};

#[derive(Clone, Copy)]
struct Extras {
    screen: fn(Page) -> AnyView,
    sheet: SheetView,
    coach: fn() -> AnyView,
    reviewer: fn(Signal<Vec<GameId>>) -> AnyView,
}

#[wasm_split(extras, fallible)]
fn extras() -> Result<Extras, SplitLoaderError> {
    Ok(Extras {
        screen: |page| match page {
            Page::Review(id) => view! { <ReviewScreen id /> }.into_any(),
            Page::Learn => view! { <LearnScreen /> }.into_any(),
            Page::Practice => view! { <PracticeScreen /> }.into_any(),
            Page::Path => view! { <PathScreen /> }.into_any(),
            Page::Edit => view! { <EditorScreen /> }.into_any(),
            Page::Games | Page::Play => view! { <GamesScreen /> }.into_any(),
        },
        sheet: |sheet| match sheet {
            Sheet::Share(id) => view! { <ShareSheet id /> }.into_any(),
            Sheet::SharePosition => view! { <PositionSheet /> }.into_any(),
            Sheet::Send => view! { <SendSheet /> }.into_any(),
            Sheet::People => view! { <PeopleSheet /> }.into_any(),
            _ => view! { <SettingsSheet /> }.into_any(),
        },
        reviewer: |ended| view! { <Reviewer ended /> }.into_any(),
        coach: || view! { <Coach /> }.into_any(),
    })
}

const EXTRAS_AREAS: &[Area] = {
    use Area::*;
    &[Book, Editor, Games, Openings, Path, People, Practice, Reasons, Review, Settings, Share]
};

/// Fetches code, and beside it the messages that it shows.
async fn with_words<T>(
    code: impl Future<Output = Result<T, SplitLoaderError>>,
    areas: &[Area],
) -> Option<T> {
    let (code, words) = join(code, language::load(areas)).await;
    words.ok().and(code.ok())
}

type SheetView = fn(Sheet) -> AnyView;

/// Apart from the rest, so that a game against the CPU waits for as little as possible.
#[wasm_split(new_game, fallible)]
fn new_game() -> Result<SheetView, SplitLoaderError> {
    Ok(|sheet| match sheet {
        Sheet::NewGame(opponent) => view! { <NewGameSheet opponent /> }.into_any(),
        _ => ().into_any(),
    })
}

/// Apart from the rest, because the tables of text encodings are large.
#[wasm_split(import, fallible)]
fn import() -> Result<SheetView, SplitLoaderError> {
    Ok(|_| view! { <ImportSheet /> }.into_any())
}

#[derive(Clone, Copy)]
pub(crate) struct Downloads {
    extras: Download<Extras>,
    new_game: Download<SheetView>,
    import: Download<SheetView>,
}

impl Downloads {
    /// Code is fetched as soon as it is a tap away, so that there is seldom a wait.
    pub(crate) fn provide() {
        let (navigation, table) = (expect_context::<Navigation>(), expect_context::<MatchState>());
        let settings = expect_context::<SettingsState>();
        let is_near = move || {
            let is_over = table.read(|table| table.game().is_over());
            let has_coach = table.read(|it| Color::ALL.into_iter().any(|side| it.is_coached(side)));
            has_coach
                || navigation.page.get() != Page::Play
                || navigation.sheet.get().is_some()
                || is_over
        };
        let is_importing = move || navigation.sheet.get() == Some(Sheet::Import);
        provide_context(Downloads {
            new_game: Download::when(is_near, || {
                with_words(new_game(), &[Area::NewGame, Area::People, Area::Settings])
            }),
            extras: Download::when(
                move || is_near() || is_reviewing(settings),
                || with_words(extras(), EXTRAS_AREAS),
            ),
            import: Download::when(is_importing, || {
                with_words(import(), &[Area::Import, Area::People])
            }),
        });
    }
}

#[component]
pub(crate) fn LazyScreen(page: Page) -> impl IntoView {
    let (extras, navigation) =
        (expect_context::<Downloads>().extras, expect_context::<Navigation>());
    let (close, retry) = (move || navigation.close(), move || extras.retry());
    move || match extras.get() {
        Fetched::Ready(extras) => untrack(|| (extras.screen)(page)),
        fetched => view! {
            <main class="bare">
                <ScreenHeader title=page.title() on_close=close />
                <StandIn has_failed=matches!(fetched, Fetched::Failed) on_retry=retry />
            </main>
        }
        .into_any(),
    }
}

#[component]
pub(crate) fn LazySheet(sheet: Sheet) -> impl IntoView {
    let Downloads { extras, new_game, import } = expect_context();
    let navigation = expect_context::<Navigation>();
    let title = match sheet {
        Sheet::NewGame(_) => labels::new_game(),
        Sheet::Import => labels::import(),
        Sheet::Settings => labels::settings(),
        Sheet::People => labels::people(),
        _ => labels::share(),
    };
    let own = match sheet {
        Sheet::NewGame(_) => Some(new_game),
        Sheet::Import => Some(import),
        _ => None,
    };
    let retry = move || own.map_or_else(|| extras.retry(), Download::retry);
    move || {
        let fetched = own.map_or_else(|| extras.get().map(|extras| extras.sheet), Download::get);
        let has_failed = matches!(fetched, Fetched::Failed);
        match fetched {
            Fetched::Ready(view) => untrack(|| view(sheet)),
            _ => view! {
                <ui::Sheet title on_close=move || navigation.close_sheet()>
                    <StandIn has_failed on_retry=retry />
                </ui::Sheet>
            }
            .into_any(),
        }
    }
}

fn is_reviewing(settings: SettingsState) -> bool {
    settings.read(|it| it.reviews_games && !it.pauses_reviews)
}

#[component]
pub(crate) fn LazyReviewer() -> impl IntoView {
    let (extras, table) = (expect_context::<Downloads>().extras, expect_context::<MatchState>());
    let (settings, ended) = (expect_context::<SettingsState>(), table.ended.into());
    let is_wanted = Memo::new(move |_| {
        is_reviewing(settings)
            || !table.ended.read().is_empty() && !settings.read(|it| it.pauses_reviews)
    });
    move || match extras.get() {
        Fetched::Ready(extras) if is_wanted.get() => Some(untrack(|| (extras.reviewer)(ended))),
        _ => None,
    }
}

/// The game does not wait for a coach who cannot be fetched.
#[component]
pub(crate) fn LazyCoach() -> impl IntoView {
    let (extras, table) = (expect_context::<Downloads>().extras, expect_context::<MatchState>());
    move || match extras.get() {
        Fetched::Ready(extras) => Some(untrack(extras.coach)),
        Fetched::Pending => None,
        Fetched::Failed => {
            spawn_local(async move { table.send(Event::No(Actor::Shared)) });
            None
        }
    }
}

#[component]
pub(crate) fn StandIn(has_failed: bool, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    match has_failed {
        true => view! { <NotLoaded on_retry /> }.into_any(),
        false => view! { <Loading /> }.into_any(),
    }
}
