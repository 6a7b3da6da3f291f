//! Learn: a little book with live boards. `docs/lessons.md` describes its data.

mod figure;
mod pages;

use std::sync::Arc;

use kibitz_course::Book;
use kibitz_text::{book, labels};
use leptos::html;
use leptos::prelude::*;

use self::pages::{Contents, PageTurn, PageView};
use super::frame::Tabs;
use super::path::Progress;
use super::who::WhoBadge;
use crate::state::{Bookmark, Download, Links, Navigation, PeopleState, Screen};
use crate::ui::{ScreenHeader, Symbol, focus};

/// The way from page to page, which keeps the book facing whoever opened it.
#[derive(Clone, Copy)]
struct BookState {
    place: Memo<(Bookmark, bool)>,
    navigation: Navigation,
    people: PeopleState,
}

impl BookState {
    fn turn_to(self, bookmark: Bookmark) {
        self.navigation.go(Screen::Learn { bookmark, is_turned: self.place.read_untracked().1 });
    }
}

#[component]
pub(crate) fn LearnScreen() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let place = Memo::new(move |before: Option<&(Bookmark, bool)>| {
        let before = before.cloned().unwrap_or((Bookmark::Contents, false));
        match (navigation.screen.get(), &before.0) {
            // The parents' page stays while one child after another is chosen on it.
            (Screen::Learn { bookmark: Bookmark::Progress(_), .. }, Bookmark::Progress(_)) => {
                before
            }
            (Screen::Learn { bookmark, is_turned }, _) => (bookmark, is_turned),
            _ => before,
        }
    });
    provide_context(BookState { place, navigation, people: expect_context() });
    let (book, screen) = (Download::<Arc<Book>>::json("learn"), NodeRef::<html::Main>::new());
    let links = expect_context::<Links>();
    let leaf = move |book: Arc<Book>| {
        let sought = if place.read().0 == Bookmark::Book { ".book h2" } else { ".sought" };
        focus::soon(move || {
            let Some(screen) = screen.try_get_untracked().flatten() else { return };
            screen.set_scroll_top(0);
            if !focus::first_in(&screen, sought) {
                focus::first_in(&screen, "h2");
                navigation.restore_scroll();
            }
        });
        let (page, topic) = match place.get().0 {
            Bookmark::Contents | Bookmark::Book => (None, String::new()),
            Bookmark::Progress(_) => return view! { <Progress book /> }.into_any(),
            Bookmark::Page(id) => {
                (book.page(&id).is_none() && !id.is_empty()).then(|| links.tell_unknown(&id));
                (book.page(&id).cloned(), String::new())
            }
            Bookmark::Rule(code) => (book.page_about(&code).cloned(), code),
        };
        match page {
            Some(page) => view! { <PageView book page topic /> }.into_any(),
            None => view! { <Contents book /> }.into_any(),
        }
    };
    let is_front =
        Memo::new(move |_| matches!(place.read().0, Bookmark::Contents | Bookmark::Book));
    let in_book = || view! { <WhoBadge /><PageTurn icon=Symbol::List to=Bookmark::Book label=book::contents().into() /> };
    view! {
        <main class="learn section-page" class:turned=move || place.read().1 node_ref=screen>
            <ScreenHeader title=labels::learn() on_close=move || navigation.close()>
                <Show when=move || is_front.get() fallback=in_book><Tabs /></Show>
            </ScreenHeader>
            <div class="leaves">{book.show(leaf)}</div>
        </main>
    }
}
