//! The puzzles that come with Kibitz.

use std::sync::Arc;

use kibitz_game::Fingerprint;
use kibitz_practice::{
    Drill, EASY_SET, PuzzleCollection, PuzzleEntry, PuzzleFilter, PuzzleRating, PuzzleTheme,
    easy_drill, easy_filter, easy_place, easy_solved, easy_stars, record_easy_try,
};
use kibitz_profile::Try;
use kibitz_text::{labels, practice, puzzles};
use leptos::prelude::*;
use strum::VariantArray;

use super::PracticeState;
use super::chart::Chart;
use super::drill::{DrillView, Preview};
use crate::platform::clock;
use crate::platform::effects::watch;
use crate::screens::exercise::Stars;
use crate::state::{Download, Fetched, PracticePlace, PuzzleSet, Round, Screen};
use crate::ui::{Button, Fold, Look, Symbol, focus};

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
        PuzzleSet::Easy => PuzzleFilter::Easy(PuzzleTheme::Capture),
        PuzzleSet::Theme(index) => PuzzleTheme::VARIANTS
            .get(index)
            .map_or(PuzzleFilter::All, |&it| PuzzleFilter::Theme(it)),
    }
}

pub(super) fn title(set: PuzzleSet) -> &'static str {
    if set == PuzzleSet::Daily { puzzles::daily() } else { puzzles::selection(selection(set)) }
}

#[component]
pub(super) fn Puzzles(set: PuzzleSet) -> impl IntoView {
    Download::<Arc<PuzzleCollection>>::json("puzzles")
        .show(move |collection| view! { <Solving collection set /> }.into_any())
}

/// The puzzle in view is part of the place, so that a reload finds it again.
#[component]
fn Solving(collection: Arc<PuzzleCollection>, set: PuzzleSet) -> impl IntoView {
    let (practice, collection) = (expect_context::<PracticeState>(), StoredValue::new(collection));
    let (passed, is_easy) = (StoredValue::new(Vec::<Fingerprint>::new()), set == PuzzleSet::Easy);
    let shown = Memo::new(move |_| {
        let Round { open, passed, .. } = practice.round();
        (passed, open.and_then(|id| collection.read_value().find(id).cloned()))
    });
    let is_over = move |place: usize| is_easy && place >= EASY_SET;
    let choose = move || {
        let (collection, person) = (collection.get_value(), practice.person());
        let filter = if is_easy { easy_filter(&person) } else { selection(set) };
        let next = match set {
            PuzzleSet::Daily => collection.daily(clock::today()),
            _ => collection.next(filter, &person.tries, &passed.read_value()),
        };
        let (open, passed) = (next.map(PuzzleEntry::id), easy_place(&person));
        practice.change_round(|it| *it = Round { open, passed, ..Round::default() });
    };
    // A set is one person's own.
    let who = Memo::new(move |_| practice.person().id);
    watch(move || who.get(), move |_| is_easy.then(choose), false);
    watch(
        move || shown.get(),
        move |(place, entry)| (entry.is_none() && !is_over(*place)).then(choose),
        true,
    );
    let rating = rating(practice);
    move || {
        let (place, entry) = shown.get();
        if is_over(place) {
            return Some(SetDone().into_any());
        }
        let entry = entry?;
        let (puzzle, difficulty) = (entry.id(), entry.difficulty());
        let is_repeat = untrack(|| practice.person().tries.of(puzzle).is_some());
        let score = move |solved: bool| {
            let (is_new, at) = (practice.round().tried == 0, clock::time_of_day());
            practice.change_round(|it| it.score(puzzle, solved));
            practice.change(|it| {
                it.tries.record(Try { puzzle, difficulty, solved, at });
                (is_easy && is_new).then(|| record_easy_try(it, puzzle, solved, at));
            });
        };
        let next = move || {
            passed.write_value().push(puzzle);
            let ends_set = practice.round().tried > 0 && easy_place(&practice.person()) == 0;
            let set = if set == PuzzleSet::Daily { PuzzleSet::All } else { set };
            let round = Round { passed: if ends_set { EASY_SET } else { 0 }, ..Round::default() };
            practice
                .navigation
                .amend(|it| *it = Screen::Practice(PracticePlace::Puzzles { set, round }));
        };
        let drill =
            if is_easy { easy_drill(place, entry.open()?) } else { Drill::Puzzle(entry.open()?) };
        let standing = move || match is_easy {
            true => Some((practice::count(place + 1, EASY_SET), "")),
            false => rating.get().map(|it| (it.to_string(), puzzles::your_rating())),
        };
        Some(view! {
            <DrillView drill is_repeat on_score=score on_next=next>
                {move || standing().map(|(figure, label)| view! { <p class="puzzle-rating"><b>{figure}</b>" "{label}</p> })}
            </DrillView>
        }.into_any())
    }
}

#[component]
fn SetDone() -> impl IntoView {
    let practice = expect_context::<PracticeState>();
    let stars = Memo::new(move |_| easy_stars(&practice.person()));
    view! {
        <div class="finished stack">
            <Stars count=stars />
            <h2 tabindex="-1" node_ref=focus::on_arrival()>{move || puzzles::set_done(easy_solved(&practice.person()), EASY_SET)}</h2>
            <Button look=Look::Primary on_press=move || practice.change_round(|it| *it = Round::default())>{puzzles::another_set()}</Button>
        </div>
    }
}
