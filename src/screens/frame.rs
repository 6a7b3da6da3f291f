//! What is around every screen: the way to the others, and messages.

use kibitz_text::{labels, storage};
use leptos::prelude::*;

use crate::state::{
    Bookmark, GamesPlace, Navigation, Page, PracticePlace, Screen, Store, Toast, Toasts,
};
use crate::ui::{Button, IconButton, Look, Symbol};

/// The app's main parts, in the order shown.
pub(super) fn sections() -> [(Symbol, Page, Screen); 4] {
    [
        (Symbol::Board, Page::Play, Screen::Play),
        (Symbol::Target, Page::Practice, Screen::Practice(PracticePlace::Overview)),
        (Symbol::Book, Page::Learn, Screen::learn(Bookmark::Contents)),
        (Symbol::Games, Page::Games, Screen::Games(GamesPlace::default())),
    ]
}

/// A bar across the top, where there is room.
#[component]
pub(crate) fn Sections() -> impl IntoView {
    view! {
        <nav class="sections" aria-label=labels::app_name()>
            <Brand />
            <SectionButtons class="section" />
        </nav>
    }
}

/// The same buttons for a phone, where they stand in each section's own header.
#[component]
pub(crate) fn Tabs() -> impl IntoView {
    view! { <div class="tabs"><SectionButtons class="tool" /></div> }
}

#[component]
pub(super) fn SectionButtons(class: &'static str) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    sections().map(|(icon, page, screen)| {
        let current = Signal::derive(move || navigation.page.get().section() == page);
        view! {
            <Button look=Look::Bare class icon current on_press=move || navigation.go(screen.clone())>
                {page.title()}
            </Button>
        }
    })
}

#[component]
pub(super) fn Brand() -> impl IntoView {
    view! { <span class="brand" aria-hidden="true"><span class="piece black knight"></span>{labels::app_name()}</span> }
}

/// In view for as long as anything is not saved.
#[component]
pub(crate) fn UnsavedMark() -> impl IntoView {
    let (trouble, toasts) = (expect_context::<Store>().write_error, expect_context::<Toasts>());
    move || {
        trouble.get().map(|trouble| view! {
            <Button look=Look::Bare class="unsaved" icon=Symbol::Warning on_press=move || toasts.tell(storage::trouble(trouble))>
                {storage::not_saved()}
            </Button>
        })
    }
}

/// It takes room of its own, so that it covers no control.
#[component]
pub(crate) fn ToastView() -> impl IntoView {
    let toasts = expect_context::<Toasts>();
    let toast = move |Toast { message, action }| {
        let action = action.map(|(label, act)| {
            let press = move || {
                toasts.dismiss();
                act();
            };
            view! { <Button on_press=press>{label}</Button> }
        });
        view! {
            <div class="toast">
                <p>{message}</p>
                {action}
                <IconButton icon=Symbol::Close name=labels::dismiss() on_press=move || toasts.dismiss() />
            </div>
        }
    };
    view! { <div class="toasts" role="alert">{move || toasts.shown.get().map(toast)}</div> }
}
