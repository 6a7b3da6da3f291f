//! The screens and sheets that a game can do without. The build moves all the code that only a
//! `wasm_split` function reaches into a download of its own, so nothing else may call them.
//!
//! Each is loaded when it is first shown. By then it has usually been fetched, while the page was idle.

use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, join3};
use kibitz_game::GameId;
use kibitz_profile::Opponent;
use kibitz_table::{Actor, Event};
use kibitz_text::{Area, keys, labels};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::platform::{language, page};
use crate::screens;
use crate::state::{Download, Fetched, Links, MatchState, Navigation, Page, SettingsState, Sheet};
use crate::ui::{self, ScreenHeader};

type LaterView = Rc<dyn Fn() -> AnyView>;
type Loaded = Result<LaterView, SplitLoaderError>;

/// Declares a download, and the view that it brings.
macro_rules! download {
    ($name:ident($($argument:ident: $type:ty),*) => $view:expr) => {
        #[wasm_split($name, fallible)]
        fn $name($($argument: $type),*) -> Loaded {
            Ok(Rc::new(move || $view.into_any()))
        }
    };
}

download!(review(id: GameId) => view! { <screens::review::ReviewScreen id /> });
download!(learn(page: Page) => match page {
    Page::Path => screens::path::PathScreen().into_any(),
    _ => screens::learn::LearnScreen().into_any(),
});
download!(practice() => screens::practice::PracticeScreen());
download!(editor() => screens::editor::EditorScreen());
download!(clock() => screens::board_clock::ClockScreen());
download!(games() => screens::games::GamesScreen());
download!(share(sheet: Sheet) => screens::games::share_sheet(sheet));
download!(forms(sheet: Sheet) => form(sheet));
download!(import() => screens::import::ImportSheet());
download!(nearby() => screens::nearby::Nearby());
download!(coach() => screens::coach::Coach());
download!(reviewer() => screens::practice::Reviewer());

/// These are mostly the same controls.
fn form(sheet: Sheet) -> AnyView {
    match sheet {
        Sheet::NewGame(opponent) => {
            view! { <screens::new_game::NewGameSheet opponent /> }.into_any()
        }
        Sheet::People => screens::people::PeopleSheet().into_any(),
        Sheet::Keys => screens::keys::KeysSheet().into_any(),
        Sheet::TypeMove => screens::type_move::TypeMoveSheet().into_any(),
        _ => screens::settings::SettingsSheet().into_any(),
    }
}

/// The messages of the sheets with which a game is begun.
const FORMS: &[Area] = &[Area::NewGame, Area::People, Area::Settings];
/// Those of the screens, which quote each other.
const SCREENS: &[Area] = {
    use Area::*;
    &[Book, Editor, Games, Openings, Path, People, Practice, Reasons, Review, Settings, Share]
};

type Code = LocalBoxFuture<'static, Loaded>;

/// Fetches the code, and beside it the messages and styles. Until they have come, `stand_in` is
/// shown, and is given what says so.
fn lazy(
    areas: &'static [Area],
    code: Box<dyn Fn() -> Code>,
    stand_in: Box<dyn Fn(Download<LaterView>) -> AnyView + Send>,
) -> impl IntoView {
    let download = Download::new(move || {
        let parts = join3(code(), language::load(areas), page::load_styles());
        parts.map(|(code, words, has_styles)| words.ok().and(code.ok()).filter(|_| has_styles))
    });
    move || match download.get() {
        Fetched::Ready(view) => untrack(|| view()),
        _ => stand_in(download),
    }
}

#[component]
pub(crate) fn LazyScreen(page: Page) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let code = move || match page {
        Page::Review(id) => review(id).boxed_local(),
        Page::Learn | Page::Path => learn(page).boxed_local(),
        Page::Practice => practice().boxed_local(),
        Page::Edit => editor().boxed_local(),
        Page::Clock => clock().boxed_local(),
        Page::Games | Page::Play => games().boxed_local(),
    };
    let areas = if page == Page::Clock { &[Area::Clock, Area::NewGame] } else { SCREENS };
    lazy(
        areas,
        Box::new(code),
        Box::new(move |download| {
            view! { <main class="bare"><ScreenHeader title=page.title() on_close=move || navigation.close() />{download.stand_in()}</main> }.into_any()
        }),
    )
}

#[component]
pub(crate) fn LazySheet(sheet: Sheet) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let form = Box::new(move || forms(sheet).boxed_local());
    let (title, areas, code): (_, &[Area], Box<dyn Fn() -> Code>) = match sheet {
        Sheet::NewGame(_) => (labels::new_game(), FORMS, form),
        Sheet::Import => (
            labels::import(),
            &[Area::Games, Area::Import, Area::People, Area::Practice],
            Box::new(|| import().boxed_local()),
        ),
        Sheet::Settings => (labels::settings(), FORMS, form),
        Sheet::Keys => (keys::keys(), FORMS, form),
        Sheet::TypeMove => (keys::type_move(), FORMS, form),
        Sheet::People => (labels::people(), FORMS, form),
        _ => (labels::share(), SCREENS, Box::new(move || share(sheet).boxed_local())),
    };
    lazy(
        areas,
        code,
        Box::new(move |download| {
            let waiting = download.stand_in();
            view! { <ui::Sheet title on_close=move || navigation.close_sheet()>{waiting}</ui::Sheet> }
            .into_any()
        }),
    )
}

#[component]
pub(crate) fn LazyReviewer() -> impl IntoView {
    let (settings, table) = (expect_context::<SettingsState>(), expect_context::<MatchState>());
    let is_wanted = Memo::new(move |_| {
        settings
            .read(|it| !it.pauses_reviews && (it.reviews_games || !table.ended.read().is_empty()))
    });
    move || {
        is_wanted
            .get()
            .then(|| lazy(&[], Box::new(|| reviewer().boxed_local()), Box::new(|_| ().into_any())))
    }
}

/// Each wish to pair starts afresh, and hangs up on any earlier connection.
#[component]
pub(crate) fn LazyNearby() -> impl IntoView {
    let (links, navigation) = (expect_context::<Links>(), expect_context::<Navigation>());
    let stand_in = move |download: Download<LaterView>| {
        let waiting = download.stand_in();
        let sheet = || view! { <ui::Sheet title=labels::opponent(Opponent::Nearby) on_close=move || navigation.close_sheet()>{waiting}</ui::Sheet> };
        (navigation.sheet.get() == Some(Sheet::Pair)).then(sheet).into_any()
    };
    move || {
        links
            .pairing
            .read()
            .is_some()
            .then(|| lazy(&[Area::Nearby], Box::new(|| nearby().boxed_local()), Box::new(stand_in)))
    }
}

/// The game does not wait for a coach who cannot be fetched.
pub(crate) fn lazy_coach() -> AnyView {
    let table = expect_context::<MatchState>();
    lazy(
        &[Area::Reasons],
        Box::new(|| coach().boxed_local()),
        Box::new(move |download| {
            if matches!(download.get(), Fetched::Failed) {
                spawn_local(async move { table.send(Event::No(Actor::Shared)) });
            }
            ().into_any()
        }),
    )
    .into_any()
}
