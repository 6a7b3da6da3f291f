//! Whose practice it is, and under which name their imported games were played.

use kibitz_game::{Origin, Person, Seat};
use kibitz_library::Query;
use leptos::prelude::*;

use super::avatar::everyone;
use crate::state::{LibraryState, PeopleState, SettingsState};
use crate::text::practice as words;
use crate::ui::{Button, Choices};

/// The names come from this many of the latest imported games.
const GAMES_READ: usize = 50;
const NAMES_OFFERED: usize = 4;

#[component]
pub(super) fn WhoPractises() -> impl IntoView {
    let (people, settings) = (expect_context::<PeopleState>(), expect_context::<SettingsState>());
    view! {
        <Choices
            legend=words::WHOSE
            class="chips unlabelled"
            options=everyone()
            chosen=move || people.get(settings.read(|it| it.pupil())).id
            on_choose=move |id| settings.change(|it| it.practising = Some(id))
        />
    }
}

/// Nobody is asked who already has a seat in one of the games. An answer starts their review.
#[component]
pub(super) fn WhichIsYou(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let (library, people) = (expect_context::<LibraryState>(), expect_context::<PeopleState>());
    let settings = expect_context::<SettingsState>();
    let pupil = move || people.get(settings.read(|it| it.pupil()));
    let seats = LocalResource::new(move || async move {
        let query = Query { origin: Some(Origin::Imported), ..Query::default() };
        let cards = library.get().list(&query, GAMES_READ).await.unwrap_or_default().cards;
        cards
            .into_iter()
            .flat_map(|card| card.summary)
            .flat_map(|it| it.seats.0)
            .collect::<Vec<_>>()
    });
    let names = Memo::new(move |_| {
        let seats = seats.get().filter(|seats| !seats.iter().any(|it| pupil().sits_in(it)))?;
        Some(people.read(|people| strangers(&seats, people.all()))).filter(|it| !it.is_empty())
    });
    let claim = move |name: String| {
        let label = name.clone();
        let press = move || {
            people.change(pupil().id, |it| it.aliases.push(name.clone()));
            settings.change(|it| it.practising = Some(it.pupil()));
        };
        view! { <Button on_press=press>{label}</Button> }
    };
    move || {
        names.get().map(|names| {
            view! {
                <section class="practice-card stack">
                    <h2>{words::WHICH_IS_YOU}</h2>
                    {children.as_ref().map(|children| children())}
                    <p class="note">{words::WHY_ASK}</p>
                    <div class="claims">{names.into_iter().map(claim).collect_view()}</div>
                </section>
            }
        })
    }
}

/// The commonest names that are nobody's here.
fn strangers(seats: &[Seat], people: &[Person]) -> Vec<String> {
    let is_free =
        |seat: &&Seat| matches!(seat, Seat::Name(_)) && !people.iter().any(|it| it.sits_in(seat));
    let mut free: Vec<&Seat> = seats.iter().filter(is_free).collect();
    let games = |seat: &Seat| seats.iter().filter(|&it| it == seat).count();
    free.sort_by_key(|&seat| (std::cmp::Reverse(games(seat)), seat.name()));
    free.dedup();
    free.iter().filter_map(|it| it.name()).take(NAMES_OFFERED).map(String::from).collect()
}
