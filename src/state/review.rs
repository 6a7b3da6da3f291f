//! Connects a [`Study`] to the engine, the library, a timer and the screen reader.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use kibitz_game::{Game, GameId, Seat};
use kibitz_library::Review;
use kibitz_review::Analysis;
use kibitz_rules::Color;
use kibitz_study::{Action, Mode, Study};
use kibitz_table::{Gesture, Hand};
use leptos::prelude::*;

use super::engine::Reply;
use super::{
    Engine, LibraryState, MatchState, Navigation, PeopleState, Priority, Screen, SettingsState,
};
use crate::platform::{clock, voice};
use crate::text::review as text;

/// Time to take in each move of a line that is being shown.
const PACE_MS: u32 = 900;

/// The game under review. It is a copy, so the one in progress is never disturbed.
#[derive(Clone, Copy)]
pub(crate) struct ReviewState {
    game: RwSignal<Arc<Game>>,
    study: RwSignal<Study>,
    library: LibraryState,
    table: MatchState,
    people: PeopleState,
    settings: SettingsState,
}

impl ReviewState {
    pub(crate) fn provide(game: Game, begun: Option<Analysis>) -> ReviewState {
        let (table, settings) = (expect_context::<MatchState>(), expect_context::<SettingsState>());
        let (people, navigation) =
            (expect_context::<PeopleState>(), expect_context::<Navigation>());
        let mut study = untrack(|| {
            let hand = Hand::new(settings.read(|settings| settings.rook_castles));
            Study::new(&game, begun, hand, own_side(&game, table, people, navigation))
        });
        if let Screen::Review { plies: Some(plies), .. } = navigation.screen.get_untracked() {
            study.handle(Action::GoTo(plies));
        }
        let (game, study) = (RwSignal::new(Arc::new(game)), RwSignal::new(study));
        let review =
            ReviewState { game, study, library: expect_context(), table, people, settings };
        let question = move || review.read(Study::question);
        expect_context::<Engine>()
            .consult(Priority::Screen, question, move |reply| review.hear(&reply));
        review.pace_lines();
        review.keep_place(navigation);
        provide_context(review);
        review
    }

    pub(crate) fn game(self) -> Arc<Game> {
        self.game.get()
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
        let before = self.spoken();
        self.study.write().handle(action);
        let (words, is_repeat) =
            (self.spoken(), matches!(action, Action::Board(Gesture::Press(_) | Gesture::Slip)));
        if words != before && !is_repeat {
            voice::announce(&words);
        }
    }

    pub(crate) fn play_on(self) {
        let mut game = untrack(|| {
            let plan = self.settings.read(|settings| settings.plan.clone());
            let stranger = Seat::of(&self.people.get(plan.people[0]));
            self.read(|study| {
                study.play_on(GameId(clock::random()), &self.game(), stranger, plan.level)
            })
        });
        game.date = Some(clock::today());
        self.table.open(game, None);
    }

    fn spoken(self) -> String {
        untrack(|| self.read(|study| text::spoken(&self.game(), study)))
    }

    fn hear(self, reply: &Reply) {
        let progress = || self.read(|study| study.analysis().percent_done());
        let (saved, before) = (progress(), self.spoken());
        self.study.write().hear(&reply.job, &reply.answer);
        if progress() != saved {
            let review = self.read(|study| Review::of(study.analysis()));
            self.library.save(|library| library.hand_in_review(self.game().id, review));
        }
        // While the review runs, its revisions would talk over the player.
        let is_awaited = self.read(|study| {
            matches!(study.mode(), Mode::Trying(_) | Mode::Exploring(..))
                || study.analysis().is_done()
        });
        let words = self.spoken();
        if words != before && is_awaited {
            voice::announce(&words);
        }
    }

    fn pace_lines(self) {
        let playing = self.memo(|study| study.is_playing().then(|| study.place().1));
        let timer = StoredValue::new_local(None);
        let tick = move || self.act(Action::Tick);
        Effect::new(move || timer.set_value(playing.get().map(|_| Timeout::new(PACE_MS, tick))));
    }

    fn keep_place(self, navigation: Navigation) {
        let place = self.memo(|study| (*study.mode() != Mode::Summary).then(|| study.cursor()));
        let note = move |&place: &Option<usize>| {
            navigation.amend(|screen| {
                if let Screen::Review { plies, .. } = screen {
                    *plies = place;
                }
            });
        };
        Effect::watch(move || place.get(), move |place, _, _| note(place), false);
    }
}

/// The side of the person whose games are listed, or of the only one here, or as the table had it.
fn own_side(game: &Game, table: MatchState, people: PeopleState, navigation: Navigation) -> Color {
    let listed = navigation.listed_person().map(|id| people.get(id));
    let own = Color::ALL
        .into_iter()
        .find(|&it| listed.as_ref().is_some_and(|person| person.sits_in(&game.seats[it])));
    let on_table = table.read(|table| (table.game().id == game.id).then(|| table.bottom()));
    let known =
        Color::ALL.map(|color| people.read(|people| people.in_seat(&game.seats[color]).is_some()));
    let only_known = (known[0] != known[1]).then(|| Color::ALL[usize::from(known[1])]);
    own.or(game.lone_player()).or(only_known).or(on_table).unwrap_or(game.sitting.near)
}
