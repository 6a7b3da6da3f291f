//! Keeps the browser around the page in step with the table, and the other way about.

use gloo_timers::callback::Timeout;
use kibitz_profile::Seating;
use kibitz_table::{Event, Phase, Table};
use kibitz_text::labels;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use serde::Serialize;
use web_sys::{DragEvent, VisibilityState};

use super::{MatchState, Navigation, Page, SettingsState, Sheet, Store, Toasts};
use crate::platform::effects::effect;
use crate::platform::{local, page, sound, voice, wake_lock};

/// Long enough for the board to be painted first.
const BEFORE_AUDIO_MS: u32 = 50;

pub(super) fn connect() {
    let (table, settings) = (expect_context(), expect_context());
    dress_page(table, settings);
    follow_visibility(table);
    offer_updates(table);
    wake_in_gestures(settings);
    provide_context(Drops::accept());
}

/// What `platform/boot.js` needs to paint the right board before the app runs.
#[derive(Clone, Copy, PartialEq, Serialize)]
struct Appearance {
    attributes: Attributes,
    /// For a game that arrives by link.
    seating: Seating,
    /// Whether the pieces will stand anywhere but at the start.
    resuming: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
struct Attributes {
    theme: &'static str,
    colors: &'static str,
    coordinates: &'static str,
    seating: &'static str,
}

fn dress_page(table: MatchState, settings: SettingsState) {
    let look = table.memo(move |table| {
        settings.read(|settings| Appearance {
            attributes: Attributes {
                theme: settings.theme.into_str(),
                colors: settings.board.into_str(),
                coordinates: if settings.coordinates { "true" } else { "false" },
                seating: table.seating().unwrap_or(Seating::SideBySide).into_str(),
            },
            seating: settings.seating,
            resuming: table.game().plies() > 0
                || *table.game().position() != kibitz_rules::Position::start()
                || table.game().sitting.near != kibitz_rules::Color::White,
        })
    });
    effect(move || {
        let Attributes { theme, colors, coordinates, seating } = look.get().attributes;
        page::dress("data-theme", theme);
        page::dress("data-colors", colors);
        page::dress("data-coordinates", coordinates);
        page::dress("data-seating", seating);
        local::set("kibitz.look", &serde_json::to_string(&look.get()).unwrap_or_default());
    });
}

fn is_mid_game(table: &Table) -> bool {
    table.game().plies() > 0 && !table.game().is_over()
}

fn follow_visibility(table: MatchState) {
    let (store, navigation) = (expect_context::<Store>(), expect_context::<Navigation>());
    let leave = move || {
        table.send(Event::Pause);
        store.leave_note();
    };
    window_event_listener(ev::visibilitychange, move |_| {
        if document().hidden() {
            leave();
        }
    });
    window_event_listener(ev::pagehide, move |_| leave());
    // A tab in the background may have been frozen, and missed what the others said.
    let come_back = move || {
        store.retry();
        table.send(Event::Attended(navigation.page.get_untracked() == Page::Play));
    };
    window_event_listener(ev::focus, move |_| come_back());
    window_event_listener(ev::pageshow, move |_| come_back());

    let visibility = use_document_visibility();
    let is_playing = table.memo(|table| {
        is_mid_game(table)
            && table.phase() != Phase::Paused
            && (table.game().away().is_none() || table.is_live())
    });
    effect(move || {
        let is_watched = match navigation.page.get() {
            Page::Play => is_playing.get() || navigation.sheet.get() == Some(Sheet::Pair),
            page => page == Page::Clock,
        };
        wake_lock::hold(is_watched && visibility.get() == VisibilityState::Visible);
    });
}

/// A new version is offered between games, and the offer is withdrawn when one starts.
fn offer_updates(table: MatchState) {
    let (toasts, is_waiting) = (expect_context::<Toasts>(), RwSignal::new(page::has_update()));
    window_event_listener_untyped(page::UPDATE_READY, move |_| is_waiting.set(true));
    let is_due = table.memo(move |table| is_waiting.get() && !is_mid_game(table));
    Effect::new(move |was_due: Option<bool>| {
        match is_due.get() {
            true => toasts.offer(labels::update_ready(), labels::update(), page::upgrade),
            false if was_due == Some(true) => toasts.dismiss(),
            false => {}
        }
        is_due.get()
    });
}

/// Browsers only let these start inside a gesture, and a drag is no click.
fn wake_in_gestures(settings: SettingsState) {
    let wants = move || untrack(|| settings.read(|settings| (settings.sound, settings.speech)));
    for gesture in ["pointerup", "touchend", "keydown"] {
        window_event_listener_untyped(gesture, move |_| {
            let (wants_sound, wants_speech) = wants();
            wants_sound.then(sound::wake);
            wants_speech.then(voice::wake);
            wake_lock::retry();
        });
    }
    // Opening the audio device blocks for a moment, which the first move should not wait for.
    Timeout::new(BEFORE_AUDIO_MS, move || {
        wants().0.then(sound::prepare);
        voice::prepare();
    })
    .forget();
    window_event_listener_untyped("visibilitychange", move |_| _ = wants().0.then(sound::resume));
}

/// Files dropped anywhere on the page, until the Import sheet takes them.
#[derive(Clone, Copy)]
pub(crate) struct Drops(pub(crate) RwSignal<Vec<web_sys::File>, LocalStorage>);

impl Drops {
    /// Otherwise the browser would leave the page to show the file.
    fn accept() -> Drops {
        let (drops, navigation) =
            (Drops(RwSignal::new_local(Vec::new())), expect_context::<Navigation>());
        let with_files = |event: &DragEvent| {
            let data =
                event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0));
            data.inspect(|_| event.prevent_default())
        };
        window_event_listener(ev::dragover, move |event| _ = with_files(&event));
        window_event_listener(ev::drop, move |event| {
            if let Some(files) = with_files(&event).and_then(|data| data.files()) {
                drops.0.set((0..files.length()).filter_map(|index| files.get(index)).collect());
                navigation.show(Sheet::Import);
            }
        });
        drops
    }
}
