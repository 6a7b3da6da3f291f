//! The match in progress: it sends the [`Table`] its events and carries out its effects.

use gloo_timers::callback::{Interval, Timeout};
use kibitz_game::{Game, GameId, Millis, PersonId, Seat};
use kibitz_library::{Change, OpenError, StoredGame};
use kibitz_profile::{CpuResult, Opponent};
use kibitz_rules::{ByColor, Color, Position};
use kibitz_table::{Cue, Effect as Work, Event, LiveMessage, MatchOptions, Table};
use kibitz_text::{labels, storage};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_media_query::use_media_query;

use super::store::{GameCopy, GameNews};
use super::{
    EngineState, Lasting, Navigation, Page, PeopleState, Priority, Screen, SettingsState, Sheet,
    Store, Toasts, cues,
};
use crate::platform::clock;
use crate::platform::effects::{effect, watch};

/// How often a running clock is saved, so that another tab or a crash gives no time back.
const CHECKPOINT_MS: u32 = 1000;
/// After this many half-moves of a game, nobody here is new to chess.
const A_FEW_PLIES: usize = 4;

pub(crate) type MatchState = Lasting<MatchParts>;

pub(crate) struct MatchParts {
    table: RwSignal<Table>,
    /// The players have put the result card away to see the board.
    pub(crate) card_closed: RwSignal<bool>,
    /// The games that have come to their end on this table since the page was loaded.
    pub(crate) ended: RwSignal<Vec<GameId>>,
    /// The player's wish for less movement.
    pub(crate) is_still: Signal<bool>,
    /// Where messages for a connected phone go.
    pub(crate) post: StoredValue<Option<Callback<LiveMessage>>>,
    alarm: StoredValue<Option<Timeout>, LocalStorage>,
    copy: GameCopy,
    store: Store,
    settings: SettingsState,
    people: PeopleState,
    navigation: Navigation,
    toasts: Toasts,
}

impl MatchState {
    pub(super) fn new(last_game: Option<Result<Game, OpenError>>) -> MatchState {
        let (store, people) = (expect_context::<Store>(), expect_context::<PeopleState>());
        let stored = last_game.clone().and_then(Result::ok);
        let game =
            stored.clone().unwrap_or_else(|| untrack(|| planned(people, Opponent::Here, None)));
        let is_still = use_media_query("(prefers-reduced-motion: reduce)");
        let state = MatchState::from(MatchParts {
            table: RwSignal::new(untrack(|| lay(people, game, is_still))),
            card_closed: RwSignal::new(false),
            ended: RwSignal::default(),
            is_still,
            post: StoredValue::new(None),
            alarm: StoredValue::new_local(None),
            copy: GameCopy::new(store, stored),
            store,
            settings: expect_context(),
            people,
            navigation: expect_context(),
            toasts: expect_context(),
        });
        if let Some(Err(OpenError::Unreadable(_))) = last_game {
            state.toasts.tell(storage::last_game_unreadable());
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
        self.finish(work, now);
    }

    pub(super) fn receive(self, message: LiveMessage) {
        let now = clock::now();
        let work = self.table.write().receive(message, now);
        self.finish(work, now);
    }

    fn finish(self, work: Vec<Work>, now: Millis) {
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
            Work::Save(game) => self.save(*game),
            Work::Send(message) => _ = self.post.get_value().map(|post| post.try_run(message)),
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

    fn save(self, game: Game) {
        let id = game.id;
        self.settings.change(|it| it.has_played |= game.plies() >= A_FEW_PLIES);
        self.people.0.keep_chairs();
        self.copy.save(game);
        self.store.save(Change::Table(id));
    }

    fn note_result(self) {
        self.card_closed.set(false);
        self.settings.ask_to_persist();
        let game = self.read(|table| table.game().clone());
        self.ended.write().push(game.id);
        let result = CpuResult::of(&game, clock::time_of_day());
        if let Some((result, person)) = result.zip(game.seats.0.iter().find_map(Seat::person)) {
            self.people.change(person, |person| person.cpu_results.record(result));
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
        self.copy.rebase(stored.cloned().map(Into::into));
        self.save(game.clone());
        self.table.set(untrack(|| lay(self.people, game, self.is_still)));
        self.card_closed.set(false);
        self.send(Event::Attended(self.navigation.page.get_untracked() == Page::Play));
    }

    /// Puts a stored game on the table, unless it is there already.
    pub(crate) async fn resume(self, id: GameId) {
        if self.table.read_untracked().game().id == id {
            self.navigation.go(Screen::Play);
        } else {
            match self.game(id).await {
                Ok(StoredGame { game, .. }) => self.open(game.clone(), Some(&game)),
                Err(error) => self.toasts.tell(storage::not_opened(error)),
            }
        }
    }

    /// Any game with its review, under the names that people have now. The one on the table is as it
    /// stands there, whatever becomes of storage.
    pub(crate) async fn game(self, id: GameId) -> Result<StoredGame, OpenError> {
        let stored = self.store.open(id).await;
        let table = self.table.read_untracked();
        if table.game().id == id {
            return Ok(StoredGame {
                game: table.game().clone(),
                review: stored.ok().and_then(|it| it.review),
            });
        }
        stored.map(|mut stored| {
            stored.game.seats = untrack(|| self.people.household(|it| it.seats_at(&stored.game)));
            stored
        })
    }

    /// Starts a game with the set-up in the settings, from a position of its own if one is given.
    pub(crate) fn start(self, opponent: Opponent, from: Option<Position>, keeps_score: bool) {
        let mut game = untrack(|| planned(self.people, opponent, from));
        if keeps_score {
            game.earlier_score = untrack(|| self.score_between(&game.seats)).unwrap_or_default();
        }
        self.open(game, None);
    }

    /// For a game that `begin` starts from another screen, where the one under way is out of sight.
    pub(crate) fn set_aside(self, begin: impl FnOnce()) {
        let under_way =
            untrack(|| self.in_progress().filter(|_| self.read(|it| it.game().plies() > 0)));
        begin();
        if let Some(id) = under_way {
            self.toasts.offer(labels::set_aside(), labels::back_to_it(), move || {
                spawn_local(self.resume(id))
            });
        }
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
        // Word of a game by link is no longer true of the next.
        self.read(|table| table.game().away()).inspect(|_| self.toasts.dismiss());
        let mut next = self.table.read_untracked().game().rematch(clock::today());
        if next.away().is_none() {
            next.id = GameId(clock::random());
            return self.open(next, None);
        }
        // The other player may have asked first.
        spawn_local(async move {
            let begun = self.game(next.id).await.ok().map(|it| it.game);
            self.open(begun.clone().unwrap_or(next), begun.as_ref());
        });
    }

    /// The game in progress, which is the only one that a change of names in the chairs can reach.
    pub(crate) fn in_progress(self) -> Option<GameId> {
        self.read(|table| (!table.game().is_over()).then(|| table.game().id))
    }

    /// Gives whatever seat one person has in the game in progress to another, or to the same one
    /// if the game came without names.
    pub(crate) fn hand_over(self, from: PersonId, to: PersonId) {
        untrack(|| {
            let (mut game, chairs) =
                (self.read(|it| it.game().clone()), self.settings.read(|it| it.plan.people));
            let is_theirs = |seat: &&mut Seat| match seat {
                Seat::Guest(chair) => chairs[*chair as usize] == from,
                seat => seat.person() == Some(from),
            };
            if self.in_progress().is_some() {
                game.seats
                    .0
                    .iter_mut()
                    .filter(is_theirs)
                    .for_each(|seat| *seat = self.people.get(to).seat());
                self.send(Event::Seats(game.seats.clone()));
                self.save(game);
            }
        });
    }

    fn follow_the_page(self) {
        let options = self.memo(move |table| options(self.people, table.game(), self.is_still));
        watch(move || options.get(), move |&it| self.send(Event::MatchOptions(it)), false);
        let renamed = self.memo(move |table| {
            Some(self.people.household(|it| it.seats_at(table.game())))
                .filter(|seats| *seats != table.game().seats)
        });
        effect(move || _ = renamed.get().map(|seats| self.send(Event::Seats(seats))));
        effect(move || self.send(Event::Attended(self.navigation.page.get() == Page::Play)));
        // No flag may fall behind a sheet. Typing a move is playing, though.
        effect(move || {
            if self.navigation.sheet.get().is_some_and(|sheet| sheet != Sheet::TypeMove) {
                self.send(Event::Pause);
            }
        });
    }

    /// Takes in what another tab or screen has done to the game.
    pub(super) async fn refresh(self) {
        match self.copy.news().await {
            Some(GameNews::Changed(game)) => {
                self.copy.rebase(Some(game.clone()));
                self.send(Event::Follow(Box::new(Game::clone(&game))));
            }
            Some(GameNews::Deleted) => self.clear(),
            None => {}
        }
    }

    /// Storage that is read late still brings its game back, unless another has begun.
    async fn come_back_to(self, id: GameId) {
        if let Ok(StoredGame { game, .. }) = self.game(id).await
            && self.table.read_untracked().game().is_blank()
            && !self.copy.is_saved()
        {
            self.replace(game.clone(), Some(&game));
        }
    }

    fn follow_storage(self) {
        self.store.on_news(move || self.refresh());
        effect(move || {
            _ = self.people.0.late_table.get().map(|id| spawn_local(self.come_back_to(id)))
        });
        effect(move || {
            let id = self.table.read_untracked().game().id;
            if let Some(fork) = self.store.forks.get().into_iter().find(|fork| fork.from == id) {
                self.copy.renumber(fork.to);
                self.send(Event::Renumber(fork.to));
            }
        });
        let is_running = self.memo(Table::clock_runs);
        let checkpoint =
            move || self.copy.save(self.table.read_untracked().checkpoint(clock::now()));
        Effect::new(move |_: Option<Option<Interval>>| {
            is_running.get().then(|| Interval::new(CHECKPOINT_MS, checkpoint))
        });
    }

    /// Lays a new game in place of one that has been deleted.
    pub(super) fn clear(self) {
        let game = untrack(|| planned(self.people, Opponent::Here, None));
        self.table.set(Table::new(game.clone(), MatchOptions::default()));
        self.replace(game, None);
    }

    fn consult(self, engine: EngineState) {
        let question = move || self.read(|table| table.question().cloned());
        engine.consult(Priority::Move, question, move |reply| {
            self.send(Event::Answer {
                job: Box::new(reply.job),
                answer: reply.answer,
                effort: reply.effort,
            });
        });
        let is_stalled = self.memo(move |table| engine.is_down() && table.question().is_some());
        watch(move || is_stalled.get(), move |&is_so| self.send(Event::Stalled(is_so)), false);
    }
}

fn planned(people: PeopleState, opponent: Opponent, from: Option<Position>) -> Game {
    let mut game = people
        .household(|it| it.new_game(opponent, from, GameId(clock::random()), clock::random()));
    game.date = Some(clock::today());
    game
}

fn lay(people: PeopleState, mut game: Game, is_still: Signal<bool>) -> Table {
    game.seats = people.household(|it| it.seats_at(&game));
    let options = options(people, &game, is_still);
    Table::new(game, options)
}

fn options(people: PeopleState, game: &Game, is_still: Signal<bool>) -> MatchOptions {
    people.household(|household| MatchOptions::new(household, game, is_still.get()))
}
