//! The stored games, and the sheets that send them out.

mod acts;
mod filters;
mod row;
mod selection;
mod share;
mod summary;

use kibitz_game::{GameId, Level};
use kibitz_library::{Listing, Query, Summary};
use kibitz_rules::{Color, Role};
use kibitz_text::{games, labels, levels, settings, storage};
use leptos::prelude::*;
use leptos::task::spawn_local;
pub(crate) use share::share_sheet;

use self::acts::{RecentActs, UndoBar};
use self::filters::Filters;
use self::row::Row;
use self::selection::SelectionBar;
use crate::board::PieceView;
use crate::platform::effects::{effect, resource};
use crate::platform::{clock, page};
use crate::screens::frame::Tabs;
use crate::state::backup::Exports;
use crate::state::{GamesPlace, Navigation, PeopleState, Screen, Sheet, Store};
use crate::ui::{Banner, Button, Each, Look, ScreenHeader, ShowMore, Symbol, focus};

const ROWS_AT_A_TIME: usize = 20;

/// What the parts of the screen share.
#[derive(Clone, Copy)]
struct Shelf {
    place: Memo<GamesPlace>,
    query: Memo<Query>,
    /// The games that are ticked, while several are being chosen.
    selected: RwSignal<Option<Vec<GameId>>>,
    exports: Exports,
    store: Store,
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
            Query {
                search,
                people: people.read(Clone::clone),
                cpu_names: Level::all().map(|level| (level, levels::in_pgn(level))).collect(),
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
            store: expect_context(),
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

    /// Another search starts again with the first rows. No game stays ticked that it might hide.
    fn narrow(self, change: impl FnOnce(&mut GamesPlace)) {
        self.selected.update(|ticked| ticked.iter_mut().for_each(Vec::clear));
        self.amend(|place| {
            change(place);
            place.more = 0;
        });
    }
}

#[component]
pub(crate) fn GamesScreen() -> impl IntoView {
    let shelf @ Shelf { store, navigation, exports, .. } = Shelf::provide();
    let limit = Memo::new(move |_| (shelf.place.read().more + 1) * ROWS_AT_A_TIME);
    let read = resource(move || {
        store.track();
        store.list(shelf.query.get(), limit.get())
    });
    let is_unread = Memo::new(move |_| matches!(*read.read(), Some(Err(_))));
    // A list that could not be read again is still the best that is known.
    let listing = Memo::new(move |before: Option<&Option<Listing>>| {
        read.get().and_then(Result::ok).or_else(|| before.cloned()?)
    });
    let awaits_link = Memo::new(move |_| {
        let cards = listing.read();
        cards.iter().flat_map(|it| &it.cards).flat_map(|it| &it.summary).any(Summary::awaits_link)
    });
    let acts = acts::follow(store);
    let total = Memo::new(move |_| listing.read().as_ref().map(|listing| listing.total));
    let is_empty = Memo::new(move |_| total.get().unwrap_or(0) == 0);
    let is_loaded = Memo::new(move |_| total.get().is_some());
    effect(move || _ = is_loaded.get().then(|| focus::soon(move || navigation.restore_scroll())));
    let enter_game = move || {
        let game = GameId(clock::random());
        navigation.go(Screen::Analysis { game, spot: None, is_scoresheet: true });
    };
    let trouble = move || {
        store
            .write_error
            .get()
            .map(storage::trouble)
            .or(is_unread.get().then_some(storage::not_read()))
    };
    view! {
        <main class="games section-page" data-games=total>
            <ScreenHeader title=labels::games() on_close=move || navigation.close()><Tabs /></ScreenHeader>
            <div class="games-body">
                <div class="games-tools">
                    <p class="note">{move || games::kept(total.get().unwrap_or(0))}</p>
                    <Button icon=Symbol::Upload on_press=move || navigation.show(Sheet::Import)>{labels::import()}</Button>
                    <Button
                        icon=Symbol::Download
                        disabled=exports.is_busy
                        on_press=move || spawn_local(exports.back_up())
                    >
                        {games::back_up()}
                    </Button>
                </div>
                <p class="banner fault">{trouble}</p>
                <Show when=move || is_unread.get()><Button icon=Symbol::Retry on_press=move || store.retry()>{labels::try_again()}</Button></Show>
                <Banner text=exports.news />
                <Show when=move || !is_empty.get()><Filters /></Show>
                <Show when=move || awaits_link.get()><share::PasteLink /></Show>
                <Rows listing />
                <Show when=move || total.get() == Some(0) && !is_unread.get()><NothingYet /></Show>
                <Button look=Look::Quiet icon=Symbol::Pen on_press=enter_game>{games::enter_game()}</Button>
                <RecentActs acts />
                {page::is_ios_tab().then(|| view! { <p class="note">{settings::home_screen()}</p> })}
            </div>
            <Show when=move || shelf.selected.read().is_some() fallback=move || view! { <UndoBar acts /> }><SelectionBar /></Show>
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
            <Each each=cards key=Clone::clone let:card><Row card /></Each>
        </ul>
        <p class="note no-match" role="status">{move || has_none().then_some(games::no_match())}</p>
        // It is made anew for each length of list, so that it asks again if it is still in view.
        {move || listing.read().as_ref().is_some_and(|it| it.has_more).then(|| view! {
            <ShowMore label=games::show_more() on_more=move || shelf.amend(|place| place.more += 1) />
        })}
    }
}

#[component]
fn NothingYet() -> impl IntoView {
    view! {
        <div class="nothing-yet stack">
            <div><PieceView piece=Role::Knight.of(Color::White) /> <PieceView piece=Role::Pawn.of(Color::Black) /></div>
            <h2>{games::no_games()}</h2>
            <p class="note">{games::no_games_note()}</p>
        </div>
    }
}
