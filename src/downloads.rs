//! The screens and sheets that a game can do without. The build moves all the code that only a
//! `wasm_split` function reaches into a download of its own, so nothing else may call them.
//!
//! Each is fetched when it is first shown. By then the service worker usually has it.

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, join};
use kibitz_profile::Opponent;
use kibitz_table::{Actor, Event};
use kibitz_text::{Area, labels};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::platform::language;
use crate::screens;
use crate::state::{Download, Fetched, Links, MatchState, Navigation, Page, SettingsState, Sheet};
use crate::ui::{self, ScreenHeader, StandIn};

/// Something to show whose code comes later.
#[derive(Clone, Copy)]
enum Later {
    Screen(Page),
    Sheet(Sheet),
    Coach,
    Reviewer,
    Nearby,
}

type Views = fn(Later) -> AnyView;

/// Most screens share one download, since each further one compresses worse.
#[wasm_split(extras, fallible)]
fn extras() -> Result<Views, SplitLoaderError> {
    use screens::games::{GamesScreen, PositionSheet, SendSheet, ShareSheet};
    Ok(|later| match later {
        Later::Screen(Page::Review(id)) => {
            view! { <screens::review::ReviewScreen id /> }.into_any()
        }
        Later::Screen(Page::Learn) => view! { <screens::learn::LearnScreen /> }.into_any(),
        Later::Screen(Page::Path) => view! { <screens::path::PathScreen /> }.into_any(),
        Later::Screen(Page::Practice) => view! { <screens::practice::PracticeScreen /> }.into_any(),
        Later::Screen(Page::Edit) => view! { <screens::editor::EditorScreen /> }.into_any(),
        Later::Screen(Page::Clock) => view! { <screens::board_clock::ClockScreen /> }.into_any(),
        Later::Screen(Page::Games | Page::Play) => view! { <GamesScreen /> }.into_any(),
        Later::Sheet(Sheet::Share(id)) => view! { <ShareSheet id /> }.into_any(),
        Later::Sheet(Sheet::SharePosition) => view! { <PositionSheet /> }.into_any(),
        Later::Sheet(Sheet::Send) => view! { <SendSheet /> }.into_any(),
        Later::Sheet(Sheet::People) => view! { <screens::people::PeopleSheet /> }.into_any(),
        Later::Sheet(_) => view! { <screens::settings::SettingsSheet /> }.into_any(),
        Later::Reviewer => view! { <screens::practice::Reviewer /> }.into_any(),
        Later::Coach | Later::Nearby => view! { <screens::coach::Coach /> }.into_any(),
    })
}

/// Apart from the rest, so that a game against the CPU waits for as little as possible.
#[wasm_split(new_game, fallible)]
fn new_game() -> Result<Views, SplitLoaderError> {
    Ok(|later| match later {
        Later::Sheet(Sheet::NewGame(opponent)) => {
            view! { <screens::new_game::NewGameSheet opponent /> }.into_any()
        }
        _ => ().into_any(),
    })
}

/// Apart from the rest, because the tables of text encodings are large.
#[wasm_split(import, fallible)]
fn import() -> Result<Views, SplitLoaderError> {
    Ok(|_| view! { <screens::import::ImportSheet /> }.into_any())
}

#[wasm_split(nearby, fallible)]
fn nearby() -> Result<Views, SplitLoaderError> {
    Ok(|_| view! { <screens::nearby::Nearby /> }.into_any())
}

/// Fetches the code, and beside it the messages that it shows.
async fn fetch(later: Later) -> Option<Views> {
    use Area::{
        Book, Clock, Editor, Games, Import, Nearby, NewGame, Openings, Path, People, Practice,
        Reasons, Review, Settings, Share,
    };
    let (code, areas): (LocalBoxFuture<_>, &[Area]) = match later {
        Later::Sheet(Sheet::NewGame(_)) => (new_game().boxed_local(), &[NewGame, People, Settings]),
        Later::Sheet(Sheet::Import) => (import().boxed_local(), &[Games, Import, People, Practice]),
        Later::Nearby => (nearby().boxed_local(), &[Nearby]),
        Later::Screen(Page::Clock) => (extras().boxed_local(), &[Clock, NewGame]),
        _ => (
            extras().boxed_local(),
            &[
                Book, Editor, Games, Openings, Path, People, Practice, Reasons, Review, Settings,
                Share,
            ],
        ),
    };
    let (code, words) = join(code, language::load(areas)).await;
    words.ok().and(code.ok())
}

/// Until its code has come, `stand_in` is shown, and is given what says so.
fn lazy(
    later: Later,
    stand_in: impl Fn(Download<Views>) -> AnyView + Send + 'static,
) -> impl IntoView {
    let download = Download::new(move || fetch(later));
    move || match download.get() {
        Fetched::Ready(view) => untrack(|| view(later)),
        _ => stand_in(download),
    }
}

fn waiting(download: Download<Views>) -> impl IntoView {
    view! { <StandIn has_failed=matches!(download.get(), Fetched::Failed) on_retry=move || download.retry() /> }
}

#[component]
pub(crate) fn LazyScreen(page: Page) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    lazy(Later::Screen(page), move |download| {
        view! { <main class="bare"><ScreenHeader title=page.title() on_close=move || navigation.close() />{waiting(download)}</main> }.into_any()
    })
}

#[component]
pub(crate) fn LazySheet(sheet: Sheet) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let title = match sheet {
        Sheet::NewGame(_) => labels::new_game(),
        Sheet::Import => labels::import(),
        Sheet::Settings => labels::settings(),
        Sheet::People => labels::people(),
        _ => labels::share(),
    };
    lazy(Later::Sheet(sheet), move |download| {
        let waiting = waiting(download);
        view! { <ui::Sheet title on_close=move || navigation.close_sheet()>{waiting}</ui::Sheet> }
            .into_any()
    })
}

#[component]
pub(crate) fn LazyReviewer() -> impl IntoView {
    let (settings, table) = (expect_context::<SettingsState>(), expect_context::<MatchState>());
    let is_wanted = Memo::new(move |_| {
        settings
            .read(|it| !it.pauses_reviews && (it.reviews_games || !table.ended.read().is_empty()))
    });
    move || is_wanted.get().then(|| lazy(Later::Reviewer, |_| ().into_any()))
}

/// Each wish to pair starts afresh, and hangs up on any earlier connection.
#[component]
pub(crate) fn LazyNearby() -> impl IntoView {
    let (links, navigation) = (expect_context::<Links>(), expect_context::<Navigation>());
    let stand_in = move |download| {
        let waiting = waiting(download);
        let sheet = || view! { <ui::Sheet title=labels::opponent(Opponent::Nearby) on_close=move || navigation.close_sheet()>{waiting}</ui::Sheet> };
        (navigation.sheet.get() == Some(Sheet::Pair)).then(sheet).into_any()
    };
    move || links.pairing.read().is_some().then(|| lazy(Later::Nearby, stand_in))
}

/// The game does not wait for a coach who cannot be fetched.
pub(crate) fn lazy_coach() -> AnyView {
    let table = expect_context::<MatchState>();
    lazy(Later::Coach, move |download| {
        if matches!(download.get(), Fetched::Failed) {
            spawn_local(async move { table.send(Event::No(Actor::Shared)) });
        }
        ().into_any()
    })
    .into_any()
}
