//! Opening the links that arrive, and sending those of a game by link.

use kibitz_game::{Delivery, Game, GameId, Link, Objected, Origin, Seat, View};
use kibitz_library::{Change, OpenError};
use kibitz_table::Event;
use kibitz_text::{by_link, faults, labels, storage};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{MatchState, Navigation, PeopleState, Screen, Sheet, Store, Toasts};
use crate::platform::exchange::{self, Handed, Shared};
use crate::platform::{clock, page};

#[derive(Clone, Copy)]
pub(crate) struct Links {
    table: MatchState,
    store: Store,
    navigation: Navigation,
    people: PeopleState,
    toasts: Toasts,
}

impl Links {
    pub(super) fn new() -> Links {
        let links = Links {
            table: expect_context(),
            store: expect_context(),
            navigation: expect_context(),
            people: expect_context(),
            toasts: expect_context(),
        };
        let addressed = links.navigation.addressed;
        Effect::watch(
            move || addressed.track(),
            move |_, _, _| spawn_local(links.open_address()),
            false,
        );
        links
    }

    /// The full address of a link.
    pub(crate) fn address(link: &Link) -> String {
        format!("{}#{}", page::address(), link.write())
    }

    /// Opens the link in the address, if there is one, and takes it out so that a reload keeps later moves.
    pub(crate) async fn open_address(self) {
        let link = Link::read(&page::fragment());
        self.navigation.rewrite();
        match link {
            Some(Ok(link)) => self.open(link).await,
            Some(Err(error)) => self.toasts.tell(faults::link(&error)),
            None => {}
        }
    }

    pub(crate) async fn open(self, link: Link) {
        self.toasts.dismiss();
        if link.view == View::Edit {
            return self.navigation.go(Screen::edit(link.history.position()));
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
        let stored = match self.stored(&link, &fresh).await {
            Ok(stored) => stored,
            // Taking the link as it is would set aside all that is known of its game.
            Err(error) => {
                let again = move || spawn_local(self.open(link.clone()));
                return self.toasts.offer(storage::not_opened(error), labels::try_again(), again);
            }
        };
        let mut game = stored.clone().unwrap_or(fresh);
        if stored.is_some() {
            let delivery = game.receive(&link);
            if delivery == Delivery::News && game.is_played_here() {
                Box::pin(self.open(Link { game: None, ..link })).await;
                return self.toasts.mention(by_link::opened_as_copy());
            }
            self.report(delivery, &game, &link);
        } else if let Some(rematch) = self.rematch(&link).await {
            self.toasts.mention(by_link::rematch(&rematch));
            game = rematch;
        } else {
            self.welcome(&mut game);
        }
        let id = game.id;
        self.table.open(game, stored.as_ref());
        match link.view {
            View::Board | View::Edit => {}
            View::Review => self.navigation.go(Screen::Review { game: id, plies: None }),
            View::Analysis => self.navigation.go(Screen::analysis(id)),
        }
    }

    /// The game that a link is about, if it is here. One that is only shown needs no storage.
    async fn stored(self, link: &Link, fresh: &Game) -> Result<Option<Game>, OpenError> {
        let Some(id) = link.game else {
            return Ok(self.store.twin_of(fresh.clone()).await.unwrap_or_default());
        };
        match self.table.game(id).await {
            Ok(stored) => Ok(Some(stored.game)),
            Err(OpenError::Storage(_)) if link.seat.is_none() => Ok(None),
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

    /// The game that a link begins, if it follows one that was played here and so has a score.
    async fn rematch(self, link: &Link) -> Option<Game> {
        let earlier = self
            .table
            .game(link.follows?)
            .await
            .ok()
            .map(|it| it.game)
            .filter(|game| game.away().is_some())?;
        let mut game =
            Some(earlier.rematch(clock::today())).filter(|game| Some(game.id) == link.game)?;
        game.sitting.sent = true;
        (!matches!(game.receive(link), Delivery::Objected(_))).then_some(game)
    }

    fn report(self, delivery: Delivery, game: &Game, link: &Link) {
        match delivery {
            Delivery::Same if game.away().is_some() => {
                self.toasts.tell(by_link::objection(Objected::Old, game))
            }
            Delivery::News | Delivery::Same => {}
            Delivery::Objected(why) if game.away().is_some() => {
                self.toasts.tell(by_link::objection(why, game))
            }
            Delivery::Objected(why) => {
                let copy = Link { game: None, ..link.clone() };
                let open = move || spawn_local(self.open(copy.clone()));
                self.toasts.offer(by_link::objection(why, game), by_link::open_copy(), open);
            }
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
