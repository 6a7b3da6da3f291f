//! The match in progress: it sends the [`Table`] its events and carries out its effects.

use gloo_timers::callback::{Interval, Timeout};
use kibitz_game::{CpuResult, Game, GameId, Opponent, Person, Seat};
use kibitz_library::Unreadable;
use kibitz_rules::{ByColor, Color, Position};
use kibitz_table::{Cue, Effect as Work, Event, MatchOptions, Table};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_media_query::use_media_query;

use super::{
    Engine, LibraryState, Navigation, Page, PeopleState, Priority, Screen, SettingsState, Sheet,
    Toasts, cues,
};
use crate::platform::clock;
use crate::text::library as words;

/// How often a running clock is saved, so that another tab or a crash gives no time back.
const CHECKPOINT_MS: u32 = 1000;

#[derive(Clone, Copy)]
pub(crate) struct MatchState {
    table: RwSignal<Table>,
    /// The players have put the result card away to see the board.
    pub(crate) card_closed: RwSignal<bool>,
    /// The games that have come to their end on this table since the page was loaded.
    pub(crate) ended: RwSignal<Vec<GameId>>,
    /// The player's wish for less movement.
    pub(crate) is_still: Signal<bool>,
    alarm: StoredValue<Option<Timeout>, LocalStorage>,
    library: LibraryState,
    settings: SettingsState,
    people: PeopleState,
    navigation: Navigation,
    toasts: Toasts,
}

impl MatchState {
    pub(super) fn new(last_game: Option<(GameId, Result<Game, Unreadable>)>) -> MatchState {
        let (library, settings, people) =
            (expect_context::<LibraryState>(), expect_context(), expect_context());
        let stored = last_game.as_ref().and_then(|(_, game)| game.clone().ok());
        let is_stored = stored.is_some();
        let game =
            stored.unwrap_or_else(|| untrack(|| planned(settings, people, Opponent::Here, None)));
        library.get().put_on_table(&game, is_stored);
        let is_still = use_media_query("(prefers-reduced-motion: reduce)");
        let options = untrack(|| options(settings, people, &game, is_still));
        let state = MatchState {
            table: RwSignal::new(Table::new(game, options)),
            card_closed: RwSignal::new(false),
            ended: RwSignal::default(),
            is_still,
            alarm: StoredValue::new_local(None),
            library,
            settings,
            people,
            navigation: expect_context(),
            toasts: expect_context(),
        };
        if let Some((id, Err(why))) = last_game {
            state.toasts.tell(words::LAST_GAME_UNREADABLE);
            spawn_local(
                async move { _ = library.wrote(library.get().mark_unreadable(id, why).await) },
            );
        }
        state.follow_the_page();
        state.follow_storage();
        state.consult(expect_context());
        state
    }

    /// In a view, this also subscribes to the table.
    pub(crate) fn read<T>(self, read: impl FnOnce(&Table) -> T) -> T {
        read(&self.table.read())
    }

    /// Something about the table, which wakes its readers only when it changes.
    pub(crate) fn memo<T>(self, read: impl Fn(&Table) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.read(&read))
    }

    pub(crate) fn send(self, event: Event) {
        let now = clock::now();
        let work = self.table.write().handle(event, now);
        untrack(|| {
            work.into_iter().for_each(|work| self.carry_out(work));
            let wait =
                self.read(Table::next_tick).map(|at| at.saturating_sub(now).min(i32::MAX as u64));
            self.alarm.set_value(
                wait.map(|wait| Timeout::new(wait as u32, move || self.send(Event::Tick))),
            );
        });
    }

    fn carry_out(self, work: Work) {
        match work {
            Work::Save(game) => self.library.save(|library| {
                // Taking back in a finished game makes a copy.
                library.put_on_table(&game, false);
                library.hand_in(*game);
            }),
            Work::Cue(cue) => {
                if matches!(cue, Cue::Moved | Cue::Ended)
                    && self.read(|table| table.game().is_over())
                {
                    self.note_result();
                }
                self.read(|table| self.settings.read(|settings| cues::give(cue, table, settings)));
            }
        }
    }

    fn note_result(self) {
        self.card_closed.set(false);
        self.settings.ask_to_persist();
        let game = self.read(|table| table.game().clone());
        self.ended.write().push(game.id);
        if let Some((bout, person)) =
            CpuResult::of(&game).zip(game.seats.0.iter().find_map(Seat::person))
        {
            self.people.change(person, |person| person.bouts.record(bout));
        }
    }

    /// Shelves the game in progress, puts this one on the table and shows it. `stored` is the same
    /// game as it was read from the library, if it was.
    pub(crate) fn open(self, game: Game, stored: Option<&Game>) {
        self.navigation.go(Screen::Play);
        self.replace(game, stored);
    }

    fn replace(self, game: Game, stored: Option<&Game>) {
        // Pausing saves the clocks of the game that is being put away.
        self.send(Event::Pause);
        self.library.save(|library| {
            library.put_on_table(stored.unwrap_or(&game), stored.is_some());
            library.hand_in(game.clone());
        });
        let options = untrack(|| options(self.settings, self.people, &game, self.is_still));
        self.table.set(Table::new(game, options));
        self.card_closed.set(false);
        self.send(Event::Attended(self.navigation.page.get_untracked() == Page::Play));
    }

    /// Puts a stored game on the table, unless it is there already.
    pub(crate) async fn resume(self, id: GameId) {
        if self.table.read_untracked().game().id == id {
            self.navigation.go(Screen::Play);
        } else if let Some(game) = self.game(id).await {
            self.open(game.clone(), Some(&game));
        }
    }

    /// A game from the table, or else from the library. One that cannot be read is marked so.
    pub(crate) async fn game(self, id: GameId) -> Option<Game> {
        if self.table.read_untracked().game().id == id {
            return Some(self.table.read_untracked().game().clone());
        }
        match self.library.get().game(id).await.ok()?? {
            Ok(game) => Some(game),
            Err(why) => {
                self.library.wrote(self.library.get().mark_unreadable(id, why).await).and(None)
            }
        }
    }

    /// Starts a game with the set-up in the settings, from a position of its own if one is given.
    pub(crate) fn start(self, opponent: Opponent, from: Option<Position>, keeps_score: bool) {
        let mut game = untrack(|| planned(self.settings, self.people, opponent, from));
        if keeps_score {
            game.earlier_score = untrack(|| self.score_between(&game.seats)).unwrap_or_default();
        }
        self.open(game, None);
    }

    /// The score of the match on the table, if it has one and these are its players.
    pub(crate) fn score_between(self, seats: &ByColor<Seat>) -> Option<ByColor<u32>> {
        let is_same =
            |a: &Seat, b: &Seat| a == b || a.person().is_some() && a.person() == b.person();
        let (score, playing) =
            self.read(|table| (table.game().score(), table.game().seats.clone()));
        let fits = |white: &Color| {
            is_same(&playing[*white], &seats[Color::White])
                && is_same(&playing[!*white], &seats[Color::Black])
        };
        let white = Color::ALL.into_iter().find(fits).filter(|_| score != ByColor::default())?;
        Some(ByColor([score[white], score[!white]]))
    }

    pub(crate) fn rematch(self) {
        let mut next = self.table.read_untracked().game().rematch(clock::today());
        if next.away().is_none() {
            next.id = GameId(clock::random());
            return self.open(next, None);
        }
        // The other player may have asked first.
        spawn_local(async move {
            let begun = self.game(next.id).await;
            self.open(begun.clone().unwrap_or(next), begun.as_ref());
        });
    }

    /// Gives someone's new name to their seat, or to their chair in a game that came without names.
    pub(crate) fn rename(self, person: &Person) {
        for color in Color::ALL {
            let is_theirs =
                untrack(|| match self.read(|table| table.game().seats[color].clone()) {
                    Seat::Guest(chair) => {
                        self.settings.read(|it| it.plan.people[chair as usize]) == person.id
                    }
                    seat => seat.person() == Some(person.id),
                });
            if is_theirs {
                self.send(Event::Seat(color, Seat::of(person)));
            }
        }
    }

    fn follow_the_page(self) {
        let options = self
            .memo(move |table| options(self.settings, self.people, table.game(), self.is_still));
        Effect::watch(
            move || options.get(),
            move |&options, _, _| self.send(Event::MatchOptions(options)),
            false,
        );
        Effect::new(move || self.send(Event::Attended(self.navigation.page.get() == Page::Play)));
        // No flag may fall behind a sheet. Typing a move is playing, though.
        Effect::new(move || {
            if self.navigation.sheet.get().is_some_and(|sheet| sheet != Sheet::TypeMove) {
                self.send(Event::Pause);
            }
        });
    }

    fn follow_storage(self) {
        let library = self.library;
        library.on_outside_change(move || async move {
            match library.get().news().await {
                Ok(Some(Some(game))) => self.send(Event::Follow(Box::new(game))),
                Ok(Some(None)) if !self.table.read_untracked().game().is_blank() => self.clear(),
                _ => {}
            }
        });
        Effect::new(move || {
            let id = self.table.read_untracked().game().id;
            if let Some(fork) = library.forks.get().into_iter().find(|fork| fork.from == id) {
                self.toasts.tell(if fork.was_unreadable {
                    words::SAVED_APART
                } else {
                    words::TWO_TABS
                });
                self.send(Event::Renumber(fork.to));
            }
        });
        let is_running = self.memo(Table::clock_runs);
        let checkpoint = move || {
            library.save(|it| it.hand_in(self.table.read_untracked().checkpoint(clock::now())))
        };
        Effect::new(move |_: Option<Option<Interval>>| {
            is_running.get().then(|| Interval::new(CHECKPOINT_MS, checkpoint))
        });
    }

    /// Lays a new game in place of one that has been deleted.
    pub(crate) fn clear(self) {
        let game = untrack(|| planned(self.settings, self.people, Opponent::Here, None));
        self.table.set(Table::new(game.clone(), MatchOptions::default()));
        self.replace(game, None);
    }

    fn consult(self, engine: Engine) {
        let question = move || self.read(|table| table.question().cloned());
        engine.consult(Priority::Move, question, move |reply| {
            self.send(Event::Answer {
                job: Box::new(reply.job),
                answer: reply.answer,
                effort: reply.effort,
            });
        });
        let is_stalled = self.memo(move |table| engine.is_down() && table.question().is_some());
        Effect::watch(
            move || is_stalled.get(),
            move |&is_so, _, _| self.send(Event::Stalled(is_so)),
            false,
        );
    }
}

fn planned(
    settings: SettingsState,
    people: PeopleState,
    opponent: Opponent,
    from: Option<Position>,
) -> Game {
    let (plan, id) = (settings.read(|settings| settings.plan.clone()), GameId(clock::random()));
    let mut game = people.read(|people| plan.game(opponent, people, from, id, clock::random()));
    game.date = Some(clock::today());
    game
}

fn options(
    settings: SettingsState,
    people: PeopleState,
    game: &Game,
    is_still: Signal<bool>,
) -> MatchOptions {
    settings.read(|settings| {
        people.read(|people| MatchOptions::new(settings, people, game, is_still.get()))
    })
}
