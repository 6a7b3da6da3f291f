//! Connects a [`Study`] to the engine, the library, a timer and the screen reader.

use gloo_timers::callback::Timeout;
use kibitz_analysis::{Action, Edit, Misread, Mode, Panel, Study, TreePath, Viewer};
use kibitz_board::Gesture;
use kibitz_game::{Game, GameId, Origin, Seat};
use kibitz_library::Review;
use kibitz_review::GameReview;
use kibitz_rules::{Color, History, Position};
use kibitz_text::review;
use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use web_sys::VisibilityState;

use super::engine::Reply;
use super::store::{GameCopy, GameNews};
use super::{
    EngineState, MatchState, Navigation, PeopleState, Priority, Screen, SettingsState, Store,
};
use crate::platform::effects::watch;
use crate::platform::{clock, voice};

/// Time to take in each move of a line that is being shown.
const PACE_MS: u32 = 900;
/// A comment is saved after a pause this long.
const TYPING_MS: u32 = 500;

/// The game under review. It is a copy, so the one in progress is never disturbed.
#[derive(Clone, Copy)]
pub(crate) struct ReviewState {
    study: RwSignal<Study>,
    copy: GameCopy,
    /// While this runs, what has been typed is not saved yet.
    typing: StoredValue<Option<Timeout>, LocalStorage>,
    store: Store,
    table: MatchState,
    people: PeopleState,
    settings: SettingsState,
    navigation: Navigation,
}

/// A board of its own to analyse on, whose main line is whatever is played there.
pub(crate) fn analysis_board(id: GameId, start: Position) -> Game {
    let mut game = Game::from_history(id, Seat::guests(), History::new(start));
    (game.origin, game.date) = (Origin::Analysis, Some(clock::today()));
    game
}

impl ReviewState {
    pub(crate) fn provide(game: Game, begun: Option<GameReview>) -> ReviewState {
        let store = expect_context::<Store>();
        let copy = GameCopy::new(store, Some(game.clone()));
        let (table, settings) = (expect_context::<MatchState>(), expect_context::<SettingsState>());
        let (people, navigation) =
            (expect_context::<PeopleState>(), expect_context::<Navigation>());
        let mut study = untrack(|| {
            let viewer = viewer(&game, table, people, navigation);
            Study::new(game, begun, settings.hand(), viewer)
        });
        take_up(&mut study, navigation.screen.get_untracked());
        let study = RwSignal::new(study);
        let typing = StoredValue::new_local(None);
        let review =
            ReviewState { study, copy, typing, store, table, people, settings, navigation };
        let visibility = use_document_visibility();
        // A review may finish unseen, but lines that nobody is looking at only drain the battery.
        let is_wanted = move |study: &Study| {
            study.tools().is_none() || visibility.get() == VisibilityState::Visible
        };
        let question = move || review.read(|study| study.question().filter(|_| is_wanted(study)));
        expect_context::<EngineState>()
            .consult(Priority::Screen, question, move |reply| review.hear(&reply));
        store.on_news(move || review.refresh());
        // The same game may be on the table.
        on_cleanup(move || leptos::task::spawn_local(table.refresh()));
        review.save_on_leaving();
        review.pace_lines();
        review.keep_place();
        provide_context(review);
        review
    }

    fn save(self) {
        self.typing.set_value(None);
        self.copy.save(self.study.read_untracked().game().clone());
    }

    fn finish_typing(self) {
        if self.typing.try_with_value(Option::is_some) == Some(true) {
            self.save();
        }
    }

    fn save_on_leaving(self) {
        let listeners = ["pagehide", "visibilitychange", "focusout"].map(|name| {
            window_event_listener_untyped(name, move |_| {
                self.finish_typing();
                (name != "focusout").then(|| self.store.leave_note());
            })
        });
        on_cleanup(move || {
            self.finish_typing();
            listeners.into_iter().for_each(WindowListenerHandle::remove);
        });
    }

    async fn refresh(self) {
        self.finish_typing();
        if let Some(GameNews::Changed(game)) = self.copy.news().await
            && self.typing.read_value().is_none()
            && self.study.write().follow_game(&game)
        {
            self.copy.rebase(Some(game));
        }
    }

    /// The side of a player with a beginner's helps, if the review is at its summary.
    pub(crate) fn beginner(self) -> Option<Color> {
        let study = self.study.read();
        let is_beginner = |&side: &Color| {
            let seat = &study.game().seats[side];
            self.people.read(|it| it.in_seat(seat).is_some_and(|it| it.helps.are_a_beginners()))
        };
        let mut sides = [study.bottom(), !study.bottom()].into_iter();
        sides
            .find(is_beginner)
            .filter(|&side| *study.mode() == Mode::Summary && study.own() != Some(!side))
    }

    /// In a view, this also subscribes to the study.
    pub(crate) fn read<T>(self, read: impl FnOnce(&Study) -> T) -> T {
        read(&self.study.read())
    }

    pub(crate) fn memo<T>(self, read: impl Fn(&Study) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.read(&read))
    }

    pub(crate) fn act(self, action: Action) {
        // A game with no moves has nothing to hang a variation on.
        if action == Action::Analyse
            && untrack(|| self.read(|it| it.game().plies() == 0 && !it.editor().owns_moves()))
        {
            return self.move_to_new_board(*self.study.read_untracked().shown().position(), false);
        }
        let is_repeat = matches!(action, Action::Board(Gesture::Press(_) | Gesture::Slip));
        self.change(!is_repeat, |study| study.handle(action));
    }

    pub(crate) fn edit(self, edit: Edit) {
        self.change(!matches!(edit, Edit::Comment(_) | Edit::Describe(_)), |study| {
            study.edit(edit)
        });
    }

    pub(crate) fn type_in(self, text: &str) -> Result<(), Misread> {
        let mut typed = Ok(());
        self.change(true, |study| typed = study.type_in(text));
        typed
    }

    /// Opens the scoresheet, on a new board if this one's moves are those of a game.
    pub(crate) fn enter_game(self) {
        match untrack(|| self.read(|study| study.editor().has_scoresheet())) {
            true => self.edit(Edit::Open(Panel::Scoresheet)),
            false => self.move_to_new_board(Position::start(), true),
        }
    }

    pub(crate) fn play_on(self) {
        let mut game = untrack(|| {
            let plan = self.settings.read(|settings| settings.plan.clone());
            let stranger = self.people.current().seat();
            self.read(|study| study.play_on(GameId(clock::random()), stranger, plan.level))
        });
        game.date = Some(clock::today());
        let is_same = self.table.in_progress() == Some(self.read(|study| study.game().id));
        let open = || self.table.open(game, None);
        if is_same { open() } else { self.table.set_aside(open) }
    }

    fn move_to_new_board(self, start: Position, is_scoresheet: bool) {
        let game = GameId(clock::random());
        self.store.add_game(analysis_board(game, start));
        self.navigation
            .amend(|screen| *screen = Screen::Analysis { game, spot: None, is_scoresheet });
    }

    fn change(self, is_spoken: bool, change: impl FnOnce(&mut Study)) {
        let versions =
            || self.study.with_untracked(|it| (it.editor().revision(), it.editor().layout()));
        let (before, (revision, layout)) = (self.spoken(), versions());
        change(&mut self.study.write());
        match versions() {
            (same, _) if same == revision => {}
            // Saving a big tree takes longer than typing a letter.
            (_, same) if same == layout => {
                self.typing.set_value(Some(Timeout::new(TYPING_MS, move || self.save())))
            }
            _ => self.save(),
        }
        let words = self.spoken();
        if is_spoken && words != before {
            voice::announce(&words);
        }
    }

    fn spoken(self) -> String {
        review::spoken(&self.study.read_untracked())
    }

    fn hear(self, reply: &Reply) {
        let progress = || self.read(|study| study.review().percent_done());
        let (saved, before) = (progress(), self.spoken());
        self.study.write().hear(&reply.job, &reply.answer);
        if progress() != saved {
            let (id, review) = self.read(|study| (study.game().id, Review::of(study.review())));
            self.store.save_review(id, review);
        }
        // While the review runs, its revisions would talk over the player.
        let is_awaited = self.read(|study| {
            !matches!(study.mode(), Mode::Summary | Mode::Game) || study.review().is_done()
        });
        let words = self.spoken();
        if words != before && is_awaited && untrack(|| self.beginner()).is_none() {
            voice::announce(&words);
        }
    }

    fn pace_lines(self) {
        let playing = self.memo(|study| study.is_playing().then(|| study.place().1));
        let tick = move || self.act(Action::Tick);
        Effect::new(move |_: Option<Option<Timeout>>| {
            playing.get().map(|_| Timeout::new(PACE_MS, tick))
        });
    }

    fn keep_place(self) {
        let (place, page) = (self.memo(place), self.navigation.page.get_untracked());
        let note = move |place: &Screen| {
            if self.navigation.page.get_untracked() == page {
                self.navigation.amend(|screen| screen.clone_from(place));
            }
        };
        watch(move || place.get(), move |place| note(place), false);
    }
}

fn place(study: &Study) -> Screen {
    let game = study.game().id;
    match study.tools() {
        Some(tools) => {
            let spot = Some(study.editor().tree_path().to_numbers());
            Screen::Analysis { game, spot, is_scoresheet: tools.panel.is_scoresheet() }
        }
        None => {
            Screen::Review { game, plies: (*study.mode() != Mode::Summary).then(|| study.cursor()) }
        }
    }
}

/// Goes to where the player was. A board that was made for analysis has no summary to lead with.
fn take_up(study: &mut Study, screen: Screen) {
    let is_half_corrected = study.editor().owns_moves() && !study.game().tree().waiting.is_empty();
    match screen {
        Screen::Review { .. } if is_half_corrected => {
            study.handle(Action::Analyse);
            study.edit(Edit::Open(Panel::Scoresheet));
        }
        Screen::Analysis { spot, is_scoresheet, .. } => {
            study.handle(Action::Analyse);
            spot.inspect(|spot| study.edit(Edit::Visit(TreePath::from_numbers(spot))));
            study.edit(Edit::Open(if is_scoresheet { Panel::Scoresheet } else { Panel::Moves }));
        }
        Screen::Review { plies: Some(plies), .. } => study.handle(Action::GoTo(plies)),
        _ if study.editor().owns_moves() => study.handle(Action::Analyse),
        _ => {}
    }
}

/// The side of the person whose games are listed, or of the only one here, or as the table had it.
fn viewer(game: &Game, table: MatchState, people: PeopleState, navigation: Navigation) -> Viewer {
    let listed = navigation.listed_person().map(|id| people.get(id));
    let own = Color::ALL
        .into_iter()
        .find(|&it| listed.as_ref().is_some_and(|person| person.sits_in(&game.seats[it])));
    let on_table = table.read(|table| (table.game().id == game.id).then(|| table.bottom()));
    let known =
        Color::ALL.map(|color| people.read(|people| people.in_seat(&game.seats[color]).is_some()));
    let only_known = (known[0] != known[1]).then(|| Color::ALL[usize::from(known[1])]);
    let own = own.or(game.lone_player()).or(only_known);
    Viewer { own, bottom: game.orientation().or(own).or(on_table).unwrap_or(game.sitting.near) }
}
