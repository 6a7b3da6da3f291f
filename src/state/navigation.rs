//! Where the player is, how they got there, and the browser's Back button.
//!
//! Each entry of the browser's history holds the whole trail, so a reload finds its place. Closing
//! something only rewrites the present entry, which leaves spare ones behind it; Back takes one
//! step along the trail whichever entry it lands on. So nothing is ever pushed inside `popstate`.

use kibitz_game::PersonId;
use kibitz_rules::Position;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_fn_debounce_throttle::use_throttle_fn;
use serde::{Deserialize, Serialize};

use super::{Lasting, Page, Screen, Sheet};
use crate::platform::effects::watch;
use crate::platform::{history, page};

const LONGEST_TRAIL: usize = 40;
/// Safari refuses a page that rewrites its history more often than about this.
const AMEND_EVERY_MS: f64 = 300.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Stop {
    screen: Screen,
    scroll: u32,
    /// The moves made in the exercise there.
    #[serde(default)]
    moves: String,
}

impl Stop {
    fn new(screen: Screen) -> Stop {
        Stop { screen, scroll: 0, moves: String::new() }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct HistoryEntry {
    /// How many of this page's entries lie behind it.
    index: usize,
    /// What lies over the play screen, topmost last.
    trail: Vec<Stop>,
}

pub(crate) type Navigation = Lasting<NavigationParts>;

pub(crate) struct NavigationParts {
    entry: RwSignal<HistoryEntry>,
    open_sheet: RwSignal<Option<Sheet>>,
    amended: Trigger,
    /// Fires when the player has gone to an address with a fragment.
    pub(super) addressed: Trigger,
    pub(crate) screen: Memo<Screen>,
    pub(crate) page: Memo<Page>,
    pub(crate) sheet: Memo<Option<Sheet>>,
}

impl Navigation {
    pub(super) fn new() -> Navigation {
        history::take_over_scrolling();
        let entry = RwSignal::new(history::entry::<HistoryEntry>().unwrap_or_default());
        let screen = Memo::new(move |_| {
            entry.read().trail.last().map_or(Screen::Play, |it| it.screen.clone())
        });
        let open_sheet = RwSignal::new(None);
        let navigation = Navigation::from(NavigationParts {
            entry,
            open_sheet,
            amended: Trigger::new(),
            addressed: Trigger::new(),
            screen,
            page: Memo::new(move |_| screen.read().page()),
            sheet: Memo::new(move |_| open_sheet.get()),
        });
        let write = use_throttle_fn(move || navigation.rewrite(), AMEND_EVERY_MS);
        watch(move || navigation.amended.track(), move |_| _ = write(), false);
        window_event_listener(ev::popstate, move |_| untrack(|| navigation.traverse()));
        window_event_listener(ev::scroll, move |_| untrack(|| navigation.note_scroll()));
        navigation
    }

    /// Shows a screen over this one.
    pub(crate) fn go(self, screen: Screen) {
        self.change(|trail, sheet| {
            *sheet = None;
            if screen == Screen::Play {
                trail.clear();
            } else if trail.last().is_none_or(|last| last.screen != screen) {
                trail.drain(..(trail.len() + 1).saturating_sub(LONGEST_TRAIL));
                trail.push(Stop::new(screen));
            }
        });
    }

    /// Leaves the present screen for the one that it is a part of, wherever the player came from.
    pub(crate) fn go_up(self, screen: Screen) {
        self.change(|trail, _| {
            trail.pop();
            if trail.last().is_none_or(|last| last.screen != screen) {
                trail.push(Stop::new(screen));
            }
        });
    }

    /// Changes the place on the present screen, without making a step for Back.
    pub(crate) fn amend(self, change: impl FnOnce(&mut Screen)) {
        if let Some(stop) = self.entry.write().trail.last_mut() {
            change(&mut stop.screen);
        }
        self.amended.notify();
    }

    /// A review returns to where it was opened from, and anything else to the board.
    pub(crate) fn close(self) {
        let is_review = matches!(self.page.get_untracked(), Page::Review(_));
        self.change(|trail, _| trail.truncate(if is_review { trail.len() - 1 } else { 0 }));
    }

    pub(crate) fn show(self, shown: Sheet) {
        self.change(|_, sheet| *sheet = Some(shown));
    }

    pub(crate) fn close_sheet(self) {
        self.change(|_, sheet| *sheet = None);
    }

    /// Scrolls to where the screen was left. It calls this once it has its content.
    pub(crate) fn restore_scroll(self) {
        page::scroll_to(self.entry.read_untracked().trail.last().map_or(0, |stop| stop.scroll));
    }

    pub(super) fn exercise_moves(self) -> String {
        self.entry.read_untracked().trail.last().map(|it| it.moves.clone()).unwrap_or_default()
    }

    pub(super) fn keep_exercise_moves(self, moves: &str) {
        if let Some(stop) = self.entry.write_untracked().trail.last_mut() {
            moves.clone_into(&mut stop.moves);
        }
        self.amended.notify();
    }

    /// The person whose games were listed, if the player came here from Games.
    pub(super) fn listed_person(self) -> Option<PersonId> {
        self.entry.read_untracked().trail.iter().rev().find_map(|stop| match &stop.screen {
            Screen::Games(place) => place.person,
            _ => None,
        })
    }

    /// What is on the board, if the player is setting up a position.
    pub(crate) fn set_up_fen(self) -> Option<String> {
        match &*self.screen.read() {
            Screen::Edit { fen } => Some(fen.clone()),
            _ => None,
        }
    }

    pub(crate) fn set_up_position(self) -> Option<Position> {
        Position::from_fen(&self.set_up_fen()?).ok()
    }

    /// Whether the player has come from another screen, rather than straight to this one.
    pub(crate) fn has_moved(self) -> bool {
        self.entry.read_untracked().index > 0
    }

    fn note_scroll(self) {
        // A screen that is still loading is too short to scroll, which is not the player's doing.
        if let Some(stop) =
            self.entry.write_untracked().trail.last_mut().filter(|_| page::can_scroll())
        {
            stop.scroll = page::scroll();
            self.amended.notify();
        }
    }

    pub(crate) fn rewrite(self) {
        history::replace(&*self.entry.read_untracked());
    }

    fn change(self, change: impl FnOnce(&mut Vec<Stop>, &mut Option<Sheet>)) {
        let (mut entry, mut sheet) = (self.entry.get_untracked(), self.open_sheet.get_untracked());
        change(&mut entry.trail, &mut sheet);
        if entry.index < entry.trail.len() + usize::from(sheet.is_some()) {
            entry.index += 1;
            history::push(&entry);
        } else {
            history::replace(&entry);
        }
        self.entry.set(entry);
        self.open_sheet.set(sheet);
    }

    fn traverse(self) {
        let mut entry = self.entry.get_untracked();
        let has_sheet = self.open_sheet.write().take().is_some();
        let Some(landed) = history::entry::<HistoryEntry>().filter(|_| page::fragment().is_empty())
        else {
            self.entry.write().index += 1;
            return self.addressed.notify();
        };
        let (steps_back, depth) = (entry.index.saturating_sub(landed.index), entry.trail.len());
        if steps_back == 0 {
            return self.entry.set(landed);
        }
        entry.index = landed.index;
        entry.trail.truncate(depth.saturating_sub(steps_back - usize::from(has_sheet)));
        self.entry.set(entry);
        self.rewrite();
        // The entry outlived what it was there for, so this Back meant to leave.
        if depth == 0 && !has_sheet {
            history::back();
        }
    }
}
