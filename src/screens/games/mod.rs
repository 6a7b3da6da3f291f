//! The stored games, and the sheets that send them out.

mod filters;
mod row;
mod selection;
mod share;
mod summary;

use kibitz_game::{GameId, Level};
use kibitz_library::{Change, Listing, Query, Word};
use kibitz_rules::{Color, Role};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_intersection_observer::{
    UseIntersectionObserverOptions, use_intersection_observer_with_options,
};

pub(crate) use share::{PositionSheet, SendSheet, ShareSheet};

use self::filters::Filters;
use self::row::Row;
use self::selection::SelectionBar;
use crate::board::PieceView;
use crate::platform::{clock, page};
use crate::state::backup::Exports;
use crate::state::{GamesPlace, LibraryState, Navigation, PeopleState, Screen, Sheet};
use crate::text::{labels, levels, library as words};
use crate::ui::{Banner, Button, IconButton, Look, ScreenHeader, Symbol, focus};

const ROWS_AT_A_TIME: usize = 20;

/// What the parts of the screen share.
#[derive(Clone, Copy)]
struct Shelf {
    place: Memo<GamesPlace>,
    query: Memo<Query>,
    /// The games that are ticked, while several are being chosen.
    selected: RwSignal<Option<Vec<GameId>>>,
    exports: Exports,
    library: LibraryState,
    navigation: Navigation,
}

impl Shelf {
    fn provide() -> Shelf {
        let (navigation, people) =
            (expect_context::<Navigation>(), expect_context::<PeopleState>());
        let place = Memo::new(move |before: Option<&GamesPlace>| match navigation.screen.get() {
            Screen::Games(place) => place,
            _ => before.cloned().unwrap_or_default(),
        });
        let query = Memo::new(move |_| {
            let GamesPlace { search, person, standing, origin, .. } = place.get();
            let words = Word::split(&search, |level: Level| levels::in_pgn(level));
            Query {
                words,
                person: person.and_then(|id| people.read(|it| it.get(id).cloned())),
                standing,
                origin,
            }
        });
        let shelf = Shelf {
            place,
            query,
            selected: RwSignal::new(None),
            exports: Exports::new(),
            library: expect_context(),
            navigation,
        };
        provide_context(shelf);
        shelf
    }

    fn amend(self, change: impl FnOnce(&mut GamesPlace)) {
        self.navigation.amend(|screen| {
            if let Screen::Games(place) = screen {
                change(place);
            }
        });
    }

    /// Another search starts again with the first rows.
    fn narrow(self, change: impl FnOnce(&mut GamesPlace)) {
        self.amend(|place| {
            change(place);
            place.more = 0;
        });
    }
}

#[component]
pub(crate) fn GamesScreen() -> impl IntoView {
    let shelf @ Shelf { library, navigation, exports, .. } = Shelf::provide();
    let limit = Memo::new(move |_| (shelf.place.read().more + 1) * ROWS_AT_A_TIME);
    let listing = LocalResource::new(move || {
        library.changed.track();
        let (query, limit) = (shelf.query.get(), limit.get());
        async move { library.get().list(&query, limit).await.unwrap_or_default() }
    });
    let listing: Memo<Option<Listing>> = Memo::new(move |_| listing.get());
    let total = Memo::new(move |_| listing.read().as_ref().map(|listing| listing.total));
    let is_empty = Memo::new(move |_| total.get().unwrap_or(0) == 0);
    let is_loaded = Memo::new(move |_| total.get().is_some());
    Effect::new(move || {
        _ = is_loaded.get().then(|| focus::soon(move || navigation.restore_scroll()))
    });
    let enter_game = move || {
        let game = GameId(clock::random());
        navigation.go(Screen::Analysis { game, spot: None, is_scoresheet: true });
    };
    let trouble = move || library.trouble.get().map(words::trouble);
    view! {
        <main class="games" data-games=total>
            <ScreenHeader title=labels::GAMES on_close=move || navigation.close() />
            <div class="games-body">
                <div class="games-tools">
                    <p class="note">{move || words::kept(total.get().unwrap_or(0))}</p>
                    <Button icon=Symbol::Upload on_press=move || navigation.show(Sheet::Import)>{words::IMPORT}</Button>
                    <Button
                        icon=Symbol::Download
                        disabled=Signal::derive(move || is_empty.get() || exports.is_busy.get())
                        on_press=move || spawn_local(exports.back_up())
                    >
                        {words::BACK_UP}
                    </Button>
                </div>
                <p class="banner fault">{trouble}</p>
                <Banner text=exports.news />
                <Show when=move || !is_empty.get()><Filters /></Show>
                <Rows listing />
                <Show when=move || total.get() == Some(0)><NothingYet /></Show>
                <Button look=Look::Quiet icon=Symbol::Pen on_press=enter_game>{words::ENTER_GAME}</Button>
                {page::is_ios_tab().then(|| view! { <p class="note">{labels::HOME_SCREEN}</p> })}
            </div>
            <Show when=move || shelf.selected.read().is_some() fallback=UndoBar><SelectionBar /></Show>
        </main>
    }
}

#[component]
fn Rows(listing: Memo<Option<Listing>>) -> impl IntoView {
    let shelf = expect_context::<Shelf>();
    let cards = move || listing.get().map(|listing| listing.cards).unwrap_or_default();
    let has_none =
        move || listing.read().as_ref().is_some_and(|it| it.cards.is_empty() && it.total > 0);
    view! {
        <ul class="rows">
            <For each=cards key=Clone::clone let:card><Row card /></For>
        </ul>
        <p class="note no-match" role="status">{move || has_none().then_some(words::NO_MATCH)}</p>
        // It is made anew for each length of list, so that it asks again if it is still in view.
        {move || listing.read().as_ref().is_some_and(|it| it.has_more).then(|| view! {
            <ShowMore on_more=move || shelf.amend(|place| place.more += 1) />
        })}
    }
}

/// Asks for more as it is scrolled to, and is a button for those who do not scroll.
#[component]
pub(super) fn ShowMore(#[prop(into)] on_more: Callback<()>) -> impl IntoView {
    let button = NodeRef::<html::Button>::new();
    use_intersection_observer_with_options(
        button,
        move |seen, _| _ = seen.iter().any(|it| it.is_intersecting()).then(|| on_more.try_run(())),
        UseIntersectionObserverOptions::default().root_margin("400px"),
    );
    view! { <Button class="more" node_ref=button on_press=on_more>{words::SHOW_MORE}</Button> }
}

/// The last deletion or import, for as long as it can be undone, in whichever tab it was made.
#[component]
fn UndoBar() -> impl IntoView {
    let Shelf { library, exports, .. } = expect_context();
    let change = LocalResource::new(move || {
        library.changed.track();
        async move { library.get().last_change(clock::time_of_day()).await.unwrap_or_default() }
    });
    let change = Memo::new(move |_| change.get().flatten());
    let undo = move |change: Change| async move {
        let undone = library.wrote(library.get().undo(change).await);
        exports.news.try_set(undone.map(|games| words::undone(change, games)).unwrap_or_default());
    };
    let forget =
        move || spawn_local(async move { _ = library.wrote(library.get().forget_changes().await) });
    move || {
        change.get().map(|change| {
            let button = NodeRef::<html::Button>::new();
            // The row that had the focus has just gone, or is about to.
            let is_adrift = || focus::is_lost() || focus::rests_in("[data-game]");
            Effect::new(move || _ = button.get().filter(|_| is_adrift()).map(|it| it.focus()));
            view! {
                <div class="games-bar" role="group" aria-labelledby="last-change">
                    <p id="last-change">{words::change(change)}</p>
                    <Button icon=Symbol::Undo node_ref=button on_press=move || spawn_local(undo(change))>{words::UNDO}</Button>
                    <IconButton icon=Symbol::Close name=labels::DISMISS on_press=forget />
                </div>
            }
        })
    }
}

#[component]
fn NothingYet() -> impl IntoView {
    view! {
        <div class="nothing-yet stack">
            <div><PieceView piece=Role::Knight.of(Color::White) /> <PieceView piece=Role::Pawn.of(Color::Black) /></div>
            <h2>{words::NO_GAMES}</h2>
            <p class="note">{words::NO_GAMES_NOTE}</p>
        </div>
    }
}
