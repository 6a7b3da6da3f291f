//! A person's latest games, read from the library as their reviews come in.

use kibitz_game::GameId;
use kibitz_library::{Card, StoredGame};
use kibitz_practice::{GameNotes, RECENT_GAMES};
use kibitz_profile::Person;
use kibitz_rules::Color;
use leptos::prelude::*;

use crate::platform::effects::{effect, resource};
use crate::state::{MatchState, PeopleState, Store};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Played {
    pub(super) id: GameId,
    side: Color,
    pub(super) is_reviewed: bool,
}

/// The finished games of whoever practises, the latest first.
/// While they are wanted, they are listed again when anything that `track` reads changes.
pub(super) fn recent_games(
    is_wanted: Signal<bool>,
    track: impl Fn() + 'static,
) -> Memo<Option<Vec<Played>>> {
    let (store, people) = (expect_context::<Store>(), expect_context::<PeopleState>());
    // Only a change of names changes which games are theirs.
    let names = Memo::new(move |_| {
        people.household(|it| {
            (
                it.current().ids().collect::<Vec<_>>(),
                it.current().names().map(String::from).collect::<Vec<_>>(),
            )
        })
    });
    let listed = resource(move || {
        track();
        let person = is_wanted.get().then(|| names.with(|_| untrack(|| people.current())));
        async move { list(store, person?).await }
    });
    Memo::new(move |_| listed.get().flatten())
}

async fn list(store: Store, person: Person) -> Option<Vec<Played>> {
    let played = |Card { id, summary }| {
        let summary = summary.ok()?;
        Some(Played {
            id,
            side: summary.side_of(&person)?,
            is_reviewed: summary.accuracy.is_some(),
        })
    };
    Some(
        store
            .games_to_practise(&person, RECENT_GAMES)
            .await
            .ok()?
            .into_iter()
            .filter_map(played)
            .collect(),
    )
}

#[derive(Clone, Copy)]
pub(super) struct RecentReviews {
    /// The latest first.
    pub(super) games: Memo<Vec<GameNotes>>,
    /// How many games are reviewed, and how many there are.
    pub(super) progress: Memo<(usize, usize)>,
    /// Whether it has caught up with the reviews that were done when it was opened.
    pub(super) has_read_once: Memo<bool>,
}

impl RecentReviews {
    pub(super) fn new() -> RecentReviews {
        let (store, table) = (expect_context::<Store>(), expect_context::<MatchState>());
        let (recent, read) = (
            recent_games(true.into(), move || store.track()),
            RwSignal::new(Vec::<(Played, Option<GameNotes>)>::new()),
        );
        let reviewed = move || recent.get().into_iter().flatten().filter(|it| it.is_reviewed);
        // One game at a time, since grading it again takes a moment.
        let unread =
            Memo::new(move |_| reviewed().find(|game| read.read().iter().all(|it| it.0 != *game)));
        effect(move || {
            let Some(played) = unread.get() else { return };
            leptos::task::spawn_local(async move {
                let notes = notes_on(table, store, played).await;
                read.try_update(|read| read.push((played, notes)));
            });
        });
        let notes = move |game: Played| read.read().iter().find(|it| it.0 == game)?.1.clone();
        RecentReviews {
            games: Memo::new(move |_| reviewed().filter_map(notes).collect()),
            progress: Memo::new(move |_| {
                (reviewed().count(), recent.read().as_ref().map_or(0, Vec::len))
            }),
            has_read_once: Memo::new(move |before| {
                before == Some(&true) || recent.read().is_some() && unread.get().is_none()
            }),
        }
    }
}

async fn notes_on(
    table: MatchState,
    store: Store,
    Played { id, side, .. }: Played,
) -> Option<GameNotes> {
    let StoredGame { game, review } = table.game(id).await.ok()?;
    let restored = review.as_ref()?.restore(&game)?;
    review?.regraded(&restored).into_iter().for_each(|it| store.save_review(id, it));
    Some(GameNotes::new(&game, &restored, side))
}
