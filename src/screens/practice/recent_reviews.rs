//! A person's latest games, read from the library as their reviews come in.

use kibitz_game::{GameId, Person};
use kibitz_library::{Card, Query};
use kibitz_practice::{GameNotes, RECENT_GAMES};
use kibitz_rules::Color;
use leptos::prelude::*;

use crate::state::{LibraryState, PeopleState, SettingsState};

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
    let (library, people) = (expect_context::<LibraryState>(), expect_context::<PeopleState>());
    let settings = expect_context::<SettingsState>();
    // Only a change of names changes which games are theirs.
    let names = Memo::new(move |_| {
        let Person { id, name, picture, aliases, .. } = people.get(settings.read(|it| it.pupil()));
        Person { aliases, ..Person::new(id, &name, picture) }
    });
    let listed = LocalResource::new(move || {
        track();
        let person = is_wanted.get().then(|| names.get());
        async move { Some(list(library, person?).await) }
    });
    Memo::new(move |_| listed.get().flatten())
}

async fn list(library: LibraryState, person: Person) -> Vec<Played> {
    let query = Query { person: Some(person), ..Query::default() };
    let listing = library.get().list(&query, 2 * RECENT_GAMES).await.unwrap_or_default();
    let played = |Card { id, summary }| {
        let summary = summary.ok().filter(|it| it.outcome.is_some() && it.plies >= 2)?;
        let side = summary.side_of(query.person.as_ref())?;
        Some((summary.date, Played { id, side, is_reviewed: summary.accuracy.is_some() }))
    };
    let mut games: Vec<_> = listing.cards.into_iter().filter_map(played).collect();
    games.sort_by_key(|&(date, _)| std::cmp::Reverse(date));
    games.into_iter().map(|(_, played)| played).take(RECENT_GAMES).collect()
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
        let library = expect_context::<LibraryState>();
        let (recent, read) = (
            recent_games(true.into(), move || library.changed.track()),
            RwSignal::new(Vec::<(Played, Option<GameNotes>)>::new()),
        );
        let reviewed = move || recent.get().into_iter().flatten().filter(|it| it.is_reviewed);
        // One game at a time, since grading it again takes a moment.
        let unread =
            Memo::new(move |_| reviewed().find(|game| read.read().iter().all(|it| it.0 != *game)));
        Effect::new(move || {
            let Some(played) = unread.get() else { return };
            leptos::task::spawn_local(async move {
                let notes = notes_on(library, played).await;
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

async fn notes_on(library: LibraryState, Played { id, side, .. }: Played) -> Option<GameNotes> {
    let (game, analysis) = library.get().game_and_analysis(id).await?;
    Some(GameNotes::new(&game, &analysis?, side))
}
