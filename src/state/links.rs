//! Opening the links that arrive, and sending those of a game by link.

use futures_util::future::LocalBoxFuture;
use kibitz_game::{
    Delivery, Game, GameId, Link, LinkError, Objected, Origin, Seat, TimeControl, View,
};
use kibitz_library::{Change, OpenError};
use kibitz_practice::PuzzleTheme;
use kibitz_table::Event;
use kibitz_text::{by_link, faults, labels, storage};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::{
    Bookmark, Lasting, MatchState, Navigation, PathPlace, PeopleState, PracticePlace, PuzzleSet,
    Screen, Sheet, Store, Toasts,
};
use crate::platform::effects::watch;
use crate::platform::exchange::{self, Handed, Shared};
use crate::platform::{clock, page};

pub(crate) type Links = Lasting<LinksParts>;

pub(crate) struct LinksParts {
    table: MatchState,
    store: Store,
    navigation: Navigation,
    people: PeopleState,
    toasts: Toasts,
    /// The latest wish to pair with a phone nearby: to answer the invitation in this text, or else to make one.
    pub(crate) pairing: RwSignal<Option<String>>,
}

/// The way that a link came.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LinkSource {
    Opened,
    /// From a connected phone, with the game's clocks.
    Nearby(Option<TimeControl>),
}

/// What may hold a link.
#[derive(Clone)]
enum LinkText {
    Fragment(String),
    Pasted(String),
}

/// A link cannot be opened without the stored games, so its code comes with theirs.
#[cfg_attr(not(test), wasm_split_helpers::wasm_split(storage, fallible))]
fn reading(links: Links, text: LinkText) -> Result<LocalBoxFuture<'static, ()>, SplitLoaderError> {
    Ok(Box::pin(async move {
        let (link, is_pasted) = match text {
            LinkText::Fragment(fragment) => (Link::read(&fragment), false),
            LinkText::Pasted(message) => (Link::find(&message), true),
        };
        match link {
            Some(Ok(link)) => links.open(link).await,
            Some(Err(error)) => links.toasts.tell(faults::link(&error)),
            None if is_pasted => links.navigation.show(Sheet::Import),
            None => {}
        }
    }))
}

impl Links {
    pub(super) fn new() -> Links {
        let links = Links::from(LinksParts {
            table: expect_context(),
            store: expect_context(),
            navigation: expect_context(),
            people: expect_context(),
            toasts: expect_context(),
            pairing: RwSignal::new(None),
        });
        let addressed = links.navigation.addressed;
        watch(move || addressed.track(), move |_| spawn_local(links.open_address()), false);
        links
    }

    /// The full address of a link.
    pub(crate) fn address(link: &Link) -> String {
        format!("{}#{}", page::address(), link.write())
    }

    /// Opens the link in the address, if there is one, and takes it out so that a reload keeps later moves.
    pub(crate) async fn open_address(self) {
        let fragment = page::fragment();
        self.navigation.rewrite();
        if fragment.starts_with(kibitz_pairing::LINK_PART) {
            return self.pair(fragment);
        }
        if !fragment.is_empty() {
            self.read(LinkText::Fragment(fragment)).await;
        }
    }

    async fn read(self, text: LinkText) {
        let loaded = reading(self, text.clone());
        #[cfg(not(test))]
        let loaded = loaded.await;
        match loaded {
            Ok(reading) => reading.await,
            Err(_) => self.toasts.offer(labels::not_loaded(), labels::try_again(), move || {
                spawn_local(Box::pin(self.read(text.clone())))
            }),
        }
    }

    pub(crate) fn pair(self, invitation: String) {
        self.pairing.set(Some(invitation));
        self.navigation.show(Sheet::Pair);
    }

    /// Opens the link on the clipboard, or else offers the box to paste it in.
    pub(crate) fn paste(self) {
        spawn_local(async move {
            self.read(LinkText::Pasted(exchange::paste().await.unwrap_or_default())).await
        });
    }

    pub(crate) async fn open(self, link: Link) {
        self.arrive(link, LinkSource::Opened).await;
    }

    pub(crate) async fn arrive(self, link: Link, route: LinkSource) {
        self.toasts.dismiss();
        match link.view {
            View::Edit => return self.navigation.go(Screen::edit(link.history.position())),
            View::Clock => return self.navigation.go(Screen::Clock(String::new())),
            View::Solve => return self.navigation.go(Screen::Path(PathPlace::Solve(link.write()))),
            View::Learn => return self.navigation.go(Screen::Path(PathPlace::Stage(link.topic))),
            View::Book => return self.navigation.go(Screen::learn(Bookmark::Page(link.topic))),
            View::Puzzles => return self.open_puzzles(&link.topic),
            View::Board | View::Review | View::Analysis => {}
        }
        self.people.0.read_once().await;
        let fresh = untrack(|| self.new_game(&link));
        if link.view == View::Analysis && link.game.is_none() && fresh.plies() == 0 {
            // A bare position is no game, so it gets a board of its own and leaves the table alone.
            let mut board = fresh;
            (board.origin, board.source) = (Origin::Analysis, None);
            self.navigation.go(Screen::analysis(board.id));
            return self.store.save(Change::Game { base: None, game: board.into() });
        }
        for part in link.unpacked() {
            // Taking the link as it is would set aside all that is known of its game.
            if let Err(error) = self.deliver(&part, route, part.game == link.game).await {
                let again = move || spawn_local(self.arrive(link.clone(), route));
                return self.toasts.offer(storage::not_opened(error), labels::try_again(), again);
            }
        }
        let game = untrack(|| self.table.read(|table| table.game().id));
        match link.view {
            View::Review => self.navigation.go(Screen::Review { game, plies: None }),
            View::Analysis => self.navigation.go(Screen::analysis(game)),
            _ => {}
        }
    }

    fn open_puzzles(self, topic: &str) {
        let set = match (topic, topic.parse::<PuzzleTheme>()) {
            (_, Ok(theme)) => PuzzleSet::Theme(theme as usize),
            ("easy", _) => PuzzleSet::Easy,
            ("daily", _) => PuzzleSet::Daily,
            ("", _) => PuzzleSet::All,
            _ => return self.tell_unknown(topic),
        };
        self.navigation.go(Screen::Practice(PracticePlace::puzzles(set)));
    }

    /// For a topic that this version does not have.
    pub(crate) fn tell_unknown(self, topic: &str) {
        self.toasts.tell(faults::link(&LinkError::UnknownPart(format!("topic={topic}"))));
    }

    /// Brings one game up to date, and puts it on the table. Only the last game of a link is spoken of.
    async fn deliver(self, link: &Link, route: LinkSource, is_last: bool) -> Result<(), OpenError> {
        let fresh = untrack(|| self.new_game(link));
        let stored = self.stored(link, &fresh).await?;
        let earlier = match link.follows {
            Some(id) => self.find(id).await?,
            None => None,
        };
        let (mut game, delivery) =
            link.deliver(stored.clone(), earlier.as_ref(), fresh, clock::today());
        match delivery {
            Delivery::News if game.is_played_here() => {
                Box::pin(self.deliver(&Link { game: None, ..link.clone() }, route, false)).await?;
                self.toasts.mention(by_link::opened_as_copy());
                return Ok(());
            }
            Delivery::NewGame => self.welcome(&mut game),
            Delivery::Same | Delivery::Objected(Objected::Old) if route != LinkSource::Opened => {}
            _ if is_last => self.report(delivery, &game, link),
            _ => {}
        }
        match route {
            LinkSource::Nearby(time) if stored.is_none() => {
                (game.terms.time, game.sitting.post.is_nearby) = (time, true)
            }
            LinkSource::Opened
                if delivery != Delivery::Same && !matches!(delivery, Delivery::Objected(_)) =>
            {
                game.go_by_link()
            }
            _ => {}
        }
        self.table.open(game, stored.as_ref());
        Ok(())
    }

    async fn carry_on(self, link: Link) {
        let fresh = untrack(|| self.new_game(&link));
        if let Ok(Some(stored)) = self.stored(&link, &fresh).await {
            let mut game = stored.clone();
            game.carry_on_from(&link, &fresh);
            if game.history().start() != stored.history().start() {
                self.store.add_game(stored.copy(GameId(clock::random())));
            }
            self.table.open(game, Some(&stored));
        }
    }

    /// The game that a link is about, if it is here. One that is only shown needs no storage.
    async fn stored(self, link: &Link, fresh: &Game) -> Result<Option<Game>, OpenError> {
        let Some(id) = link.game else {
            return Ok(self.store.twin_of(fresh.clone()).await.unwrap_or_default());
        };
        self.find(id).await.or_else(|error| if link.seat.is_none() { Ok(None) } else { Err(error) })
    }

    async fn find(self, id: GameId) -> Result<Option<Game>, OpenError> {
        match self.table.game(id).await {
            Ok(stored) => Ok(Some(stored.game)),
            Err(OpenError::Missing | OpenError::Unreadable(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// A link that invites a name which nobody here has seats only that name, until someone says
    /// that it is theirs. On a device that nobody has used, it can only be its first person's.
    fn welcome(self, game: &mut Game) {
        let (Some(side), current) = (game.lone_player(), untrack(|| self.people.current())) else {
            return;
        };
        let Seat::Name(name) = game.seats[side].clone() else { return };
        if current.is_blank() {
            self.people.change_current(|it| it.rename(&name));
            game.seats[side] = untrack(|| self.people.current()).seat();
        } else {
            let (question, answer) = by_link::invited(&name, &current);
            self.toasts.offer(question, answer, move || {
                self.people.change(current.id, |it| it.claim(&name))
            });
        }
    }

    fn new_game(self, link: &Link) -> Game {
        let receiver = self.people.household(|household| {
            match link.seat.map(|seat| link.names[seat].clone()) {
                Some(name) if !name.is_empty() => {
                    let invited = Seat::Name(name);
                    household.people.in_seat(&invited).map_or(invited, |person| person.seat())
                }
                _ => household.current().seat(),
            }
        });
        let mut game = link.new_game(GameId(clock::random()), &receiver);
        // A game that came finished may have been played on any day.
        game.date = (!game.is_over()).then(clock::today);
        game
    }

    fn report(self, delivery: Delivery, game: &Game, link: &Link) {
        let why = match delivery {
            Delivery::Rematch => return self.toasts.mention(by_link::rematch(game)),
            Delivery::Declined => return self.toasts.mention(by_link::draw_declined(game)),
            Delivery::Same if game.away().is_some() => Objected::Old,
            Delivery::NewGame | Delivery::News | Delivery::Same => return,
            Delivery::Objected(why) => why,
        };
        let link = link.clone();
        if game.away().is_none() && (link.seat.is_none() || game.is_played_here()) {
            let open = move || spawn_local(self.open(Link { game: None, ..link.clone() }));
            return self.toasts.offer(by_link::objection(why, game), by_link::open_copy(), open);
        }
        match link.difference(game).filter(|_| why != Objected::Old) {
            Some(difference) => {
                let carry_on = move || spawn_local(self.carry_on(link.clone()));
                self.toasts.offer(
                    by_link::disagreement(why, game, difference),
                    by_link::carry_on(),
                    carry_on,
                );
            }
            None => self.toasts.tell(by_link::objection(why, game)),
        }
    }

    /// Hands the game on the table to the share sheet or the clipboard, or failing both shows its link.
    pub(crate) fn send(self) {
        let game = untrack(|| self.table.read(|table| table.game().clone()));
        spawn_local(async move {
            let handed =
                exchange::share(Shared::Address, &Links::address(&Link::to_send(&game))).await;
            let is_current = untrack(|| self.table.read(|table| *table.game() == game));
            match handed {
                Handed::Shared | Handed::Copied if is_current => self.table.send(Event::Sent),
                Handed::Failed => self.navigation.show(Sheet::Send),
                _ => {}
            }
            if handed == Handed::Copied {
                self.toasts.mention(by_link::copied(&game));
            }
        });
    }
}
