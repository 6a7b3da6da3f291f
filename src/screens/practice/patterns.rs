//! What a person keeps getting wrong. Every bar has its figures beside it in words.

use kibitz_practice::{GameNotes, Mistake, MistakeRate, Patterns, ResultCounts, Weakness};
use kibitz_text::practice;
use leptos::prelude::*;

use super::PracticeState;
use super::chart::Chart;
use crate::state::{PathPlace, PracticePlace, Screen};
use crate::ui::{Button, Fold, Look, Symbol};

const EXAMPLES: usize = 5;
const GAMES_FOR_A_TREND: usize = 6;

#[component]
pub(super) fn PatternsView() -> impl IntoView {
    let practice = expect_context::<PracticeState>();
    move || {
        let games = practice.recent_reviews.games.read();
        let Patterns { games: count, weaknesses, by_part, by_time, results } = Patterns::of(&games);
        let weakness = |(kind, shown_in)| {
            let examples = Weakness::examples(kind, &games).take(EXAMPLES).cloned().collect();
            view! { <Habit kind title=practice::weakness(kind, shown_in, count) examples lesson=kind.lesson(&games) /> }
        };
        let parts = by_part.into_iter().map(|(part, rate)| (practice::part(part), rate));
        let rates: Vec<_> = parts
            .chain(
                [practice::short_of_time(), practice::with_time()]
                    .into_iter()
                    .zip(by_time.into_iter().flatten()),
            )
            .collect();
        let results = results.into_iter().map(|(side, opening, results)| view! { <ResultsBar label=practice::side_and_opening(side, opening) results /> });
        (count > 0).then(|| view! {
            <section class="practice-card stack">
                <h2>{practice::patterns()}</h2>
                {weaknesses.is_empty().then(|| view! { <p class="note">{practice::no_pattern()}</p> })}
                {weaknesses.into_iter().map(weakness).collect_view()}
            </section>
            {(count >= GAMES_FOR_A_TREND).then(|| trends(&games))}
            {(!rates.is_empty()).then(|| view! { <Rates rates /> })}
            {(results.len() > 0).then(|| view! { <section class="practice-card stack"><h2>{practice::results()}</h2>{results.collect_view()}</section> })}
        })
    }
}

/// One kind of mistake, which opens on its latest examples.
#[component]
fn Habit(
    kind: Weakness,
    title: String,
    examples: Vec<Mistake>,
    lesson: &'static str,
) -> impl IntoView {
    let practice = expect_context::<PracticeState>();
    let example = move |mistake: &Mistake| {
        let label = practice::example(mistake);
        view! { <Button look=Look::MenuItem icon=Symbol::Review on_press=practice.game_opener(mistake)>{label}</Button> }
    };
    view! {
        <Fold title>
            <div class="examples">{examples.iter().map(example).collect_view()}</div>
            <div class="pair">
                <Button icon=Symbol::Target on_press=move || practice.go(PracticePlace::mistakes(Some(kind as usize)))>{practice::drill()}</Button>
                <Button icon=Symbol::Book on_press=move || practice.navigation.go(Screen::Path(PathPlace::Stage(lesson.into())))>{practice::lesson()}</Button>
            </div>
        </Fold>
    }
}

fn trends(games: &[GameNotes]) -> AnyView {
    let accuracy: Vec<usize> =
        games.iter().rev().filter_map(|it| it.accuracy).map(usize::from).collect();
    let mistakes: Vec<usize> = games.iter().rev().map(GameNotes::mistakes).collect();
    let most = mistakes.iter().copied().max().unwrap_or(0).max(1);
    view! {
        <section class="practice-card stack">
            <h2>{practice::over_time()}</h2>
            <Chart caption=practice::accuracy_trend(&accuracy) values=accuracy scale=(0, 100) />
            <Chart caption=practice::mistakes_trend(&mistakes) values=mistakes scale=(0, most) />
        </section>
    }
    .into_any()
}

fn percent(part: usize, whole: usize) -> String {
    format!("{}%", 100 * part / whole.max(1))
}

#[component]
fn Rates(rates: Vec<(&'static str, MistakeRate)>) -> impl IntoView {
    let share = |rate: MistakeRate| 1000 * rate.mistakes / rate.moves;
    let top = rates.iter().map(|&(_, rate)| share(rate)).max().unwrap_or(0);
    let bar = |(label, rate): (_, MistakeRate)| {
        view! {
            <div class="measure">
                <span>{label}</span><span class="note">{practice::rate(rate.mistakes, rate.moves)}</span>
                <div aria-hidden="true"><i class="lost" style:width=percent(share(rate), top)></i></div>
            </div>
        }
    };
    view! { <section class="practice-card stack"><h2>{practice::when()}</h2>{rates.into_iter().map(bar).collect_view()}</section> }
}

#[component]
fn ResultsBar(label: String, results: ResultCounts) -> impl IntoView {
    let ResultCounts { won, drawn, lost } = results;
    let part = |(class, games): (&'static str, usize)| view! { <i class=class style:width=percent(games, won + drawn + lost)></i> };
    view! {
        <div class="measure">
            <span>{label}</span><span class="note">{practice::tally(won, drawn, lost)}</span>
            <div aria-hidden="true">{[("won", won), ("drawn", drawn), ("lost", lost)].map(part)}</div>
        </div>
    }
}
