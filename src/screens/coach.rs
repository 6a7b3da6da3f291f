//! The coach: weighs the move just played, and after a real mistake offers a second try.

use kibitz_review::Judge;
use kibitz_table::{Actor, Event, Table};
use kibitz_text::reasons::{Commentator, Reader};
use kibitz_text::{coach, words};
use leptos::prelude::*;

use crate::platform::effects::effect;
use crate::platform::voice::announce;
use crate::state::{EngineState, MatchState, Priority};
use crate::ui::{Button, Guard, Look, focus};

#[component]
pub(crate) fn Coach() -> impl IntoView {
    let (table, engine) = (expect_context::<MatchState>(), expect_context::<EngineState>());
    let history = untrack(|| table.read(|table| table.game().history().clone()));
    let before = history.up_to(history.plies().saturating_sub(1));
    let judge = RwSignal::new(Judge::new(&before, *history.moves().last()?));
    engine.consult(
        Priority::Move,
        move || judge.read().question(),
        move |reply| _ = judge.write().hear(&reply.job, &reply.answer),
    );
    let warning = Memo::new(move |_| judge.read().warning());
    effect(move || match warning.get() {
        Some((_, reason)) => {
            table.send(Event::Advised(reason.and_then(|it| it.punishment())));
        }
        None if judge.read().question().is_none() || engine.is_down() => {
            table.send(Event::No(Actor::Shared));
        }
        None => {}
    });
    let position = *before.position();
    Some(move || {
        let (verdict, reason) = warning.get()?;
        let sentence = Commentator::new(&position, Reader::Mover).warning(reason.as_ref());
        Some(view! { <Advice title=coach::title(verdict) sentence /> })
    })
}

#[component]
fn Advice(title: &'static str, sentence: String) -> impl IntoView {
    let table = expect_context::<MatchState>();
    let pupil = untrack(|| table.read(Table::pupil)).map_or(Actor::Shared, Actor::Seat);
    expect_context::<Guard>().cover_all();
    announce(&words::sentences(&[&words::full_stop(title), &sentence]));
    view! {
        <div class="result advice" role="group" aria-label=coach::coach()>
            <div class="result-words" tabindex="0">
                <h2>{title}</h2>
                <p>{sentence}</p>
            </div>
            <div class="actions">
                <Button look=Look::Primary node_ref=focus::on_arrival() on_press=move || table.send(Event::Yes(pupil))>{coach::try_again()}</Button>
                <Button on_press=move || table.send(Event::No(pupil))>{coach::keep()}</Button>
            </div>
        </div>
    }
}
