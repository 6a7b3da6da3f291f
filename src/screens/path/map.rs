//! Every stage, with its stars. Nothing is locked.

use std::ops::Range;

use kibitz_game::{Level, Terms};
use kibitz_profile::{Helps, Opponent, Side};
use kibitz_rules::Variant;
use kibitz_text::{labels, levels, path};
use leptos::prelude::*;

use super::{PathState, with_path};
use crate::screens::emblem::Emblem;
use crate::screens::exercise::Stars;
use crate::screens::menu::PlayActions;
use crate::state::{MatchState, PathPlace, Screen, picture_address, portrait_address};
use crate::ui::{Button, Icon, Look, Symbol};

/// How many stops the path passes before it turns back.
const ACROSS: usize = 4;

#[component]
pub(crate) fn PathMap() -> impl IntoView {
    with_path(|| Map().into_any())
}

/// Puts a stop in its place, with the stretch of path that leads on from it.
fn wind(index: usize, stop: AnyView) -> impl IntoView {
    let (row, step) = (index / ACROSS, index % ACROSS);
    let (column, way) = if row % 2 == 0 { (step + 1, "right") } else { (ACROSS - step, "left") };
    view! { <li style:grid-area=format!("{}/{column}", row + 1) data-way=way class:bend={step + 1 == ACROSS}>{stop}</li> }
}

#[component]
fn Map() -> impl IntoView {
    let path @ PathState { people, settings, navigation, .. } = expect_context();
    let here = Memo::new(move |_| path.here().map(|at| at.stage));
    let walker = move || view! { <img class="walker" src=move || picture_address(people.current().picture) alt="" /> };
    let course = path.course.get_value();
    let stop = |index: usize| {
        let stage = &course.stages[index];
        let (emblem, title) = (stage.emblem.clone(), path::title(stage));
        let standing = Memo::new(move |_| path.standing(index));
        let open =
            move || navigation.go(Screen::Path(PathPlace::Board(index, standing.get().weakest)));
        view! {
            <Button look=Look::Bare class="stop" current=Signal::derive(move || here.get() == Some(index)) on_press=open>
                <Emblem emblem />{walker()}{title}<Stars count=Signal::derive(move || standing.get().rating()) />
                <small>{move || path::boards_done(standing.get())}</small>
            </Button>
        }
        .into_any()
    };
    let (table, actions) = (expect_context::<MatchState>(), PlayActions::new());
    let play = move |level: Level| {
        settings.change(|it| {
            (it.plan.level, it.plan.side) = (level, Side::White);
            (it.plan.terms, it.plan.variant) = (Terms::default(), Variant::Standard);
        });
        table.set_aside(|| table.start(Opponent::Cpu, None, false));
    };
    let play_first = move || {
        people.change_current(|it| {
            it.helps = Helps { dots: true, threats: true, careful: true, hints: true, ..it.helps }
        });
        play(Level::FIRST);
    };
    let has_won =
        Memo::new(move |_| people.get(path.person()).cpu_results.has_beaten(Level::FIRST));
    let is_next = Signal::derive(move || here.get().is_none() && !has_won.get());
    let next_opponent = Level::FIRST.above().map(|level| {
        view! {
            <Button look=Look::Bare class="stop" on_press=move || play(level)>
                <img class="emblem" src=portrait_address(level) alt="" />{levels::name(level)}
            </Button>
        }
    });
    let first_game = move || {
        view! {
        <Button look=Look::Bare class="stop" current=is_next on_press=play_first>
            <img class="emblem" src=portrait_address(Level::FIRST) alt="" />{walker()}{path::first_game()}
            {move || has_won.get().then(|| view! { <Stars count=3 /> })}
        </Button>
    }.into_any()
    };
    let chapter = |(id, stages): (&str, Range<usize>)| {
        let game = (stages.end == course.first_lesson()).then(first_game);
        let stops = stages.map(stop).chain(game).enumerate();
        view! { <h3>{path::chapter(id)}</h3><ol>{stops.map(|(index, stop)| wind(index, stop)).collect_view()}</ol> }
    };
    let chapters = course.chapters().map(chapter).collect_view();
    view! {
        <nav class="map stack" aria-label=path::map()>
            {chapters}
            <h3>{path::afterwards()}</h3>
            <div class="pair">
                {next_opponent}
                <Button look=Look::Bare class="stop" on_press=move || actions.easy_puzzles(path.person())>
                    <span class="emblem"><Icon symbol=Symbol::Puzzle /></span>{labels::easy_puzzles()}
                </Button>
            </div>
        </nav>
    }
}
