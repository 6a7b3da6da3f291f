//! The contents, and a page of the book.

use std::sync::Arc;

use kibitz_course::{Book, BookPage, Passage, PassageKind};
use kibitz_text::{book, labels, path, progress};
use leptos::prelude::*;

use super::BookState;
use super::figure::Figure;
use crate::platform::effects::effect;
use crate::screens::emblem::Emblem;
use crate::screens::path::PathMap;
use crate::screens::who::WhoIsHere;
use crate::state::{Bookmark, PathPlace, Screen};
use crate::ui::{Button, Fold, Icon, Look, Symbol};

/// Words between asterisks are the names of controls, and stand out.
#[component]
fn Prose(text: &'static str) -> impl IntoView {
    let part = |(index, words): (usize, &'static str)| match index % 2 {
        0 => words.into_any(),
        _ => view! { <b>{words}</b> }.into_any(),
    };
    text.split('*').enumerate().map(part).collect_view()
}

#[component]
fn Title(emblem: String, title: &'static str, lead: &'static str) -> impl IntoView {
    view! { <header><Emblem emblem /><h2 tabindex="-1">{title}</h2><p><Prose text=lead /></p></header> }
}

#[component]
pub(super) fn PageTurn(icon: Symbol, to: Bookmark, label: String) -> impl IntoView {
    let reader = expect_context::<BookState>();
    let class = if icon == Symbol::Next { "page-turn onward" } else { "page-turn" };
    view! { <Button look=Look::Bare class icon on_press=move || reader.turn_to(to.clone())><span>{label}</span></Button> }
}

#[component]
pub(super) fn Contents(book: Arc<Book>) -> impl IntoView {
    let reader = expect_context::<BookState>();
    let entry = |page: &BookPage| {
        let (BookPage { id, emblem, .. }, title) = (page.clone(), book::page_title(page));
        let page = id.clone();
        let mark = move || {
            let has_read = reader.people.household(|it| it.current().has_read(&page));
            has_read.then(|| view! { <span class="read" role="img" aria-label=book::read()><Icon symbol=Symbol::Check /></span> })
        };
        view! {
            <div class="entry">
                <Button look=Look::MenuItem on_press=move || reader.turn_to(Bookmark::Page(id.clone()))><Emblem emblem />{title}</Button>
                {mark}
            </div>
        }
    };
    let chapter = |(id, pages): (&str, &[BookPage])| {
        view! { <section><h3>{book::chapter(id)}</h3>{pages.iter().map(entry).collect_view()}</section> }
    };
    view! {
        <div class="front">
            <section class="stack">
                <WhoIsHere />
                <div class="heading">
                    <h2 tabindex="-1">{labels::path()}</h2>
                    <Button look=Look::Primary on_press=move || reader.navigation.go(Screen::Path(PathPlace::Onward))>
                        {move || path::walk_on(reader.people.household(|it| !it.current().stars.is_empty()))}
                    </Button>
                </div>
                <PathMap />
            </section>
            <section class="book">
                <Button class="for-parents" icon=Symbol::Chart on_press=move || reader.turn_to(Bookmark::Progress(reader.people.current().id))>{progress::title()}</Button>
                <Title emblem=book.emblem.clone() title=book::title() lead=book::lead() />
                <nav aria-label=book::contents()>{book.chapters().map(chapter).collect_view()}</nav>
            </section>
        </div>
    }
}

/// `topic` is the code of the notice or ending whose rule is picked out, if there is one.
#[component]
pub(super) fn PageView(book: Arc<Book>, page: BookPage, topic: String) -> impl IntoView {
    let (title, lead) = (book::page_title(&page), book::page_lead(&page));
    let BookPage { id, emblem, boards, passages, .. } = page;
    let [previous, next] = book.neighbours(&id);
    let reader = expect_context::<BookState>();
    effect(move || untrack(|| reader.people.change_current(|it| it.mark_read(&id))));
    let turn = |icon: Symbol, label: fn(&str) -> String, page: &BookPage| {
        view! { <PageTurn icon to=Bookmark::Page(page.id.clone()) label=label(book::page_title(page)) /> }
    };
    let passage = |passage: Passage| {
        let see = passage.see.as_deref().and_then(|id| book.page(id)).cloned();
        view! { <PassageView is_sought=passage.explains(&topic) passage see /> }
    };
    view! {
        <article class="leaf">
            <Title emblem title lead />
            {(!boards.is_empty()).then(|| view! { <Figure boards topic=topic.clone() /> })}
            <div class="passages">{passages.into_iter().map(passage).collect_view()}</div>
            <footer>
                {previous.map(|page| turn(Symbol::Previous, book::previous, page))}
                {next.map(|page| turn(Symbol::Next, book::next, page))}
            </footer>
        </article>
    }
}

#[component]
fn PassageView(is_sought: bool, passage: Passage, see: Option<BookPage>) -> impl IntoView {
    let (reader, kind) = (expect_context::<BookState>(), passage.kind);
    let (head, text) = (book::head(&passage), book::text(&passage));
    let link = see.map(|page| {
let (title, id) = (book::page_title(&page), page.id);
view! { " " <Button look=Look::Link on_press=move || reader.turn_to(Bookmark::Page(id.clone()))>{title}</Button> }
    });
    let words = view! { <p><Prose text />{link}</p> };
    match kind {
        Some(PassageKind::Question) => view! { <Fold title=head>{words}</Fold> }.into_any(),
        _ => view! {
            <section class:numbered=kind.is_some() class:sought=is_sought tabindex=is_sought.then_some("-1")><h3>{head}</h3>{words}</section>
        }
        .into_any(),
    }
}
