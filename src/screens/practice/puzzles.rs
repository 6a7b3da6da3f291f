//! The puzzles that come with Kibitz.

use std::sync::Arc;

use kibitz_game::{Fingerprint, Named};
use kibitz_practice::{Drill, Entry, PuzzleRating, Selection, Shelf, Theme};
use kibitz_profile::Try;
use kibitz_text::{labels, puzzles};
use leptos::prelude::*;

use super::Pupil;
use super::drill::DrillView;
use crate::downloads::StandIn;
use crate::platform::clock;
use crate::state::{Download, Fetched, PracticePlace, PuzzleSet, Screen};
use crate::ui::{Button, Fold, Look, Symbol};

fn rating(pupil: Pupil) -> Memo<Option<u16>> {
    Memo::new(move |_| PuzzleRating::after(&pupil.person().tries).shown())
}

#[component]
pub(super) fn PuzzlesCard() -> impl IntoView {
    let pupil = expect_context::<Pupil>();
    let open = move |set: PuzzleSet| move || pupil.go(PracticePlace::puzzles(set));
    let theme = move |(index, &theme): (usize, &Theme)| {
        view! { <Button on_press=open(PuzzleSet::Theme(index))>{puzzles::theme(theme)}</Button> }
    };
    let rating = rating(pupil);
    view! {
        <section class="practice-card stack">
            <h2>{puzzles::title()}</h2>
            <p>{move || puzzles::standing(&pupil.person().tries, rating.get())}</p>
            <Button look=Look::Primary icon=Symbol::Puzzle on_press=open(PuzzleSet::All)>{puzzles::puzzles()}</Button>
            <div class="pair">
                <Button on_press=open(PuzzleSet::Daily)>{puzzles::daily()}</Button>
                <Button on_press=open(PuzzleSet::Easy)>{labels::easy_puzzles()}</Button>
            </div>
            <Fold title=puzzles::by_theme()>
                <div class="themes">{Theme::ALL.iter().enumerate().map(theme).collect_view()}</div>
            </Fold>
        </section>
    }
}

fn selection(set: PuzzleSet) -> Selection {
    match set {
        PuzzleSet::All | PuzzleSet::Daily => Selection::All,
        PuzzleSet::Easy => Selection::Easy,
        PuzzleSet::Theme(index) => {
            Theme::ALL.get(index).map_or(Selection::All, |&it| Selection::Theme(it))
        }
    }
}

pub(super) fn title(set: PuzzleSet) -> &'static str {
    if set == PuzzleSet::Daily { puzzles::daily() } else { puzzles::selection(selection(set)) }
}

#[component]
pub(super) fn Puzzles() -> impl IntoView {
    let shelf = Download::<Arc<Shelf>>::json("puzzles");
    move || {
        match shelf.get() {
        Fetched::Ready(shelf) => view! { <Solving shelf /> }.into_any(),
        fetched => view! { <StandIn has_failed=matches!(fetched, Fetched::Failed) on_retry=move || shelf.retry() /> }.into_any(),
    }
    }
}

/// The puzzle in view is part of the place, so that a reload finds it again.
#[component]
fn Solving(shelf: Arc<Shelf>) -> impl IntoView {
    let (pupil, shelf) = (expect_context::<Pupil>(), StoredValue::new(shelf));
    let passed = StoredValue::new(Vec::<Fingerprint>::new());
    let show_next = move |set: PuzzleSet| {
        let shelf = shelf.get_value();
        let next = match set {
            PuzzleSet::Daily => shelf.daily(clock::today()),
            _ => shelf.next(selection(set), &pupil.person().tries, &passed.read_value()),
        };
        let place = PracticePlace::Puzzles { set, shown: next.map(Entry::id) };
        pupil.navigation.amend(|screen| *screen = Screen::Practice(place));
    };
    let place = Memo::new(move |_| match pupil.place.get() {
        PracticePlace::Puzzles { set, shown } => {
            Some((set, shown.and_then(|id| shelf.read_value().find(id).cloned())))
        }
        _ => None,
    });
    Effect::new(move || {
        if let Some((set, None)) = place.get() {
            untrack(|| show_next(set));
        }
    });
    let rating = rating(pupil);
    move || {
        let (set, entry) = place.get()?;
        let entry = entry?;
        let (puzzle, difficulty) = (entry.id(), entry.difficulty());
        let is_repeat = untrack(|| pupil.person().tries.of(puzzle).is_some());
        let score = move |solved: bool| {
            pupil.change(|it| {
                it.tries.record(Try { puzzle, difficulty, solved, at: clock::time_of_day() })
            })
        };
        let next = move || {
            passed.write_value().push(puzzle);
            show_next(if set == PuzzleSet::Daily { PuzzleSet::All } else { set });
        };
        let drill = Drill::Puzzle(entry.open()?);
        Some(view! {
            <DrillView drill is_repeat on_score=score on_next=next>
                {move || rating.get().map(|rating| view! { <p class="puzzle-rating"><b>{rating}</b>" "{puzzles::your_rating()}</p> })}
            </DrillView>
        })
    }
}
