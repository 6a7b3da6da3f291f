//! The puzzles that come with Kibitz.

use std::sync::Arc;

use kibitz_game::Fingerprint;
use kibitz_practice::{
    Drill, PuzzleCollection, PuzzleEntry, PuzzleFilter, PuzzleRating, PuzzleTheme,
};
use kibitz_profile::Try;
use kibitz_text::{labels, puzzles};
use leptos::prelude::*;
use strum::VariantArray;

use super::PracticeState;
use super::chart::Chart;
use super::drill::{DrillView, Preview};
use crate::platform::clock;
use crate::platform::effects::effect;
use crate::state::{Download, Fetched, PracticePlace, PuzzleSet, Screen};
use crate::ui::{Button, Fold, Look, StandIn, Symbol};

/// How many of the latest tries the rating's curve shows.
const CURVE: usize = 100;

fn rating(practice: PracticeState) -> Memo<Option<u16>> {
    Memo::new(move |_| PuzzleRating::after(&practice.person().tries).shown())
}

#[component]
pub(super) fn PuzzlesCard() -> impl IntoView {
    let practice = expect_context::<PracticeState>();
    let open = move |set: PuzzleSet| move || practice.go(PracticePlace::puzzles(set));
    let theme = move |(index, &theme): (usize, &PuzzleTheme)| {
        view! { <Button on_press=open(PuzzleSet::Theme(index))>{puzzles::theme(theme)}</Button> }
    };
    let rating = rating(practice);
    let collection = Download::<Arc<PuzzleCollection>>::json("puzzles");
    let next = move || {
        let Fetched::Ready(collection) = collection.get() else { return None };
        let entry = collection.next(PuzzleFilter::All, &practice.person().tries, &[])?;
        Some(*entry.open()?.history.position())
    };
    let curve = move || {
        let shown = PuzzleRating::history(&practice.person().tries)
            .filter_map(|it| it.shown().map(usize::from))
            .collect::<Vec<_>>();
        let values = shown[shown.len().saturating_sub(CURVE)..].to_vec();
        let scale = (values.iter().min()? / 100 * 100, (values.iter().max()? / 100 + 1) * 100);
        (values.len() > 1)
            .then(|| view! { <Chart caption=puzzles::curve(values.len()) values scale /> })
    };
    view! {
        <section class="practice-card stack">
            <div class="opener">
                <Preview position=Signal::derive(next) />
                <h2>{puzzles::title()}</h2>
                <p>{move || puzzles::standing(&practice.person().tries, rating.get())}</p>
                <Button look=Look::Primary icon=Symbol::Puzzle on_press=open(PuzzleSet::All)>{puzzles::puzzles()}</Button>
            </div>
            {curve}
            <div class="pair">
                <Button on_press=open(PuzzleSet::Daily)>{puzzles::daily()}</Button>
                <Button on_press=open(PuzzleSet::Easy)>{labels::easy_puzzles()}</Button>
            </div>
            <Fold title=puzzles::by_theme()>
                <div class="themes">{PuzzleTheme::VARIANTS.iter().enumerate().map(theme).collect_view()}</div>
            </Fold>
        </section>
    }
}

fn selection(set: PuzzleSet) -> PuzzleFilter {
    match set {
        PuzzleSet::All | PuzzleSet::Daily => PuzzleFilter::All,
        PuzzleSet::Easy => PuzzleFilter::Easy,
        PuzzleSet::Theme(index) => PuzzleTheme::VARIANTS
            .get(index)
            .map_or(PuzzleFilter::All, |&it| PuzzleFilter::Theme(it)),
    }
}

pub(super) fn title(set: PuzzleSet) -> &'static str {
    if set == PuzzleSet::Daily { puzzles::daily() } else { puzzles::selection(selection(set)) }
}

#[component]
pub(super) fn Puzzles() -> impl IntoView {
    let collection = Download::<Arc<PuzzleCollection>>::json("puzzles");
    move || {
        match collection.get() {
        Fetched::Ready(collection) => view! { <Solving collection /> }.into_any(),
        fetched => view! { <StandIn has_failed=matches!(fetched, Fetched::Failed) on_retry=move || collection.retry() /> }.into_any(),
    }
    }
}

/// The puzzle in view is part of the place, so that a reload finds it again.
#[component]
fn Solving(collection: Arc<PuzzleCollection>) -> impl IntoView {
    let (practice, collection) = (expect_context::<PracticeState>(), StoredValue::new(collection));
    let passed = StoredValue::new(Vec::<Fingerprint>::new());
    let show_next = move |set: PuzzleSet| {
        let collection = collection.get_value();
        let next = match set {
            PuzzleSet::Daily => collection.daily(clock::today()),
            _ => collection.next(selection(set), &practice.person().tries, &passed.read_value()),
        };
        let place = PracticePlace::Puzzles { set, shown: next.map(PuzzleEntry::id) };
        practice.navigation.amend(|screen| *screen = Screen::Practice(place));
    };
    let place = Memo::new(move |_| match practice.place.get() {
        PracticePlace::Puzzles { set, shown } => {
            Some((set, shown.and_then(|id| collection.read_value().find(id).cloned())))
        }
        _ => None,
    });
    effect(move || {
        if let Some((set, None)) = place.get() {
            untrack(|| show_next(set));
        }
    });
    let rating = rating(practice);
    move || {
        let (set, entry) = place.get()?;
        let entry = entry?;
        let (puzzle, difficulty) = (entry.id(), entry.difficulty());
        let is_repeat = untrack(|| practice.person().tries.of(puzzle).is_some());
        let score = move |solved: bool| {
            practice.change(|it| {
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
