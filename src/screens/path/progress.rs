//! For a parent or a teacher: everyone at a glance, one person's page, and links to send.

use std::sync::Arc;

use kibitz_course::Book;
use kibitz_game::{Link, PersonId, View};
use kibitz_library::Query;
use kibitz_practice::PuzzleTheme;
use kibitz_profile::{Person, Week};
use kibitz_text::{book, labels, path, progress, puzzles, words};
use leptos::prelude::*;
use strum::VariantArray;

use super::send::Sender;
use super::{PathState, with_path};
use crate::platform::clock;
use crate::platform::effects::resource;
use crate::state::{Bookmark, PathPlace, Screen, Store};
use crate::ui::{Button, Fold, Look, Symbol, focus};

/// Nobody plays more games than this in a week.
const MOST_GAMES: usize = 500;

#[component]
pub(crate) fn Progress(book: Arc<Book>) -> impl IntoView {
    provide_context(book);
    with_path(|| {
        let (PathState { people, navigation, .. }, book) =
            (expect_context(), expect_context::<Arc<Book>>());
        let chosen = Memo::new(move |_| match navigation.screen.get() {
            Screen::Learn { bookmark: Bookmark::Progress(id), .. } => id,
            _ => people.current().id,
        });
        let page = move || person_page(people.get(chosen.get()));
        view! { <div class="progress">{move || everyone(chosen.get())}<section class="stack">{page}{links(&book)}</section></div> }.into_any()
    })
}

fn everyone(chosen: PersonId) -> AnyView {
    let PathState { course, people, navigation, .. } = expect_context();
    let row = |person: &Person| {
        let (id, name) = (person.id, words::person(person));
        let show = move || {
            navigation.amend(|it| *it = Screen::learn(Bookmark::Progress(id)));
            // On a phone their page lies under the whole table.
            focus::soon(|| {
                _ = document().body().map(|it| focus::first_in(&it, ".practice-card h2"))
            });
        };
        let cells = progress::row(&course.read_value(), person, clock::time_of_day());
        view! {
            <tr>
                <th scope="row"><Button look=Look::Link current={id == chosen} on_press=show>{name}</Button></th>
                {Vec::from(cells.map(|cell| view! { <td>{cell}</td> }))}
            </tr>
        }
    };
    view! {
        <section class="stack">
            <h2 tabindex="-1">{progress::title()}</h2>
            <table>
                <thead><tr>{Vec::from(progress::columns().map(|head| view! { <th scope="col">{head}</th> }))}</tr></thead>
                <tbody>{people.read(|it| it.all().iter().map(row).collect_view())}</tbody>
            </table>
        </section>
    }
    .into_any()
}

fn person_page(person: Person) -> AnyView {
    let (PathState { course, people, navigation, .. }, store) =
        (expect_context(), expect_context::<Store>());
    let (course, id, now) = (course.get_value(), person.id, clock::time_of_day());
    let query = Query {
        person: Some(person.clone()),
        people: people.read(Clone::clone),
        ..Query::default()
    };
    let listing = resource(move || store.list(query.clone(), MOST_GAMES));
    let (week, since) = (Week::of(&person, now), clock::day_of(Week::start(now)));
    let this_week = move || {
        let cards = listing.get().and_then(Result::ok).map(|it| it.cards).unwrap_or_default();
        let games = cards
            .iter()
            .flat_map(|it| &it.summary)
            .filter(|it| it.plies > 0 && it.date >= Some(since));
        progress::week(week, games.count())
    };
    let next = course.next_for(&person).map(|at| &course.stages[at.stage]);
    let onward = next.map_or(Screen::learn(Bookmark::Contents), |it| {
        Screen::Path(PathPlace::Stage(it.id.clone()))
    });
    let go = move || {
        people.choose(id);
        navigation.go(onward.clone());
    };
    let label = next.map_or(path::map(), path::title);
    view! {
        <section class="practice-card stack">
            <h2 tabindex="-1"><bdi>{words::person(&person)}</bdi></h2>
            <h3>{progress::learned_title()}</h3><p>{progress::learned(&course, &person)}</p>
            <h3>{progress::week_title()}</h3><p>{this_week}</p>
            <h3>{progress::next_title()}</h3><p>{progress::next(next, &person)}</p>
            <Button look=Look::Primary on_press=go>{label}</Button>
        </section>
    }
    .into_any()
}

fn links(book: &Book) -> AnyView {
    let (course, sender) = (expect_context::<PathState>().course.get_value(), Sender::new());
    let stages = course.stages.iter().map(|it| (path::title(it), &*it.id)).collect();
    let pages = book.pages.iter().map(|it| (book::page_title(it), &*it.id)).collect();
    let themes = PuzzleTheme::VARIANTS.iter().map(|&it| (puzzles::theme(it), it.into()));
    let themes = [(labels::easy_puzzles(), "easy")].into_iter().chain(themes).collect();
    let fold = |(title, view, topics): (&'static str, View, Vec<(&'static str, &str)>)| {
        let button = |(label, id): (&'static str, &str)| {
            let fragment = Link::to_topic(view, id);
            view! { <Button icon=Symbol::Link on_press=move || sender.send(&fragment)>{label}</Button> }
        };
        let buttons = topics.into_iter().map(button).collect_view();
        view! { <Fold title><div class="themes">{buttons}</div></Fold> }
    };
    let kinds = [
        (path::map(), View::Learn, stages),
        (book::title(), View::Book, pages),
        (puzzles::puzzles(), View::Puzzles, themes),
    ];
    let folds = kinds.into_iter().map(fold).collect_view();
    view! { <h3>{progress::links()}</h3><p class="note">{progress::links_note()}</p>{folds} }
        .into_any()
}
