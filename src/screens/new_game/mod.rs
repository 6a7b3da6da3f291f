//! Setting up a game. The last set-up is already chosen, so `Start` is all it takes.

mod draft;
mod opponents;
mod players;
mod start;

use kibitz_profile::{Opponent, Seating, Side};
use kibitz_text::{labels, new_game, people, settings};
use leptos::prelude::*;
use strum::VariantArray;

use self::draft::Draft;
use self::opponents::Opponents;
use self::players::Players;
use self::start::{OddsFold, VariantFold};
use super::time_control::{ClockDetails, ClockPresets};
use crate::state::Navigation;
use crate::ui::{self, Button, Choice, Choices, Fold, Look, Switch};

#[component]
pub(crate) fn NewGameSheet(opponent: Opponent) -> impl IntoView {
    let (draft, navigation) = (Draft::provide(opponent), expect_context::<Navigation>());
    let is = move |opponent: Opponent| move || draft.opponent.get() == opponent;
    let fault = Memo::new(move |_| draft.fault());
    let score = Memo::new(move |_| draft.score());
    let unusual = move || {
        let mut plan = draft.plan.get();
        let side = if is(Opponent::Here)() { *plan.side(Opponent::Here) } else { Side::White };
        let start = draft.from.is_none().then_some((plan.variant, plan.terms.odds.is_some()));
        new_game::unusual(side, start)
    };
    let footer = move || {
        view! {
            <p class="note error" role="alert">{move || fault.get()}</p>
            <Button look=Look::Primary autofocus=true disabled=Signal::derive(move || fault.read().is_some()) on_press=move || draft.start()>
                {new_game::start()}
            </Button>
        }
    };
    view! {
        <ui::Sheet title=labels::new_game() on_close=move || navigation.close_sheet() footer>
            <Choices
                legend=new_game::opponent()
                class="unlabelled"
                options=Choice::each(Opponent::VARIANTS, labels::opponent)
                chosen=move || draft.opponent.get()
                on_choose=move |opponent| draft.opponent.set(opponent)
            />
            <Show when=is(Opponent::Cpu)><Opponents /></Show>
            <Show when=is(Opponent::Away)><p class="note">{new_game::by_link_note()}</p></Show>
            <Show when=is(Opponent::Nearby)><p class="note">{new_game::nearby_note()}</p></Show>
            <Players />
            <Show when=is(Opponent::Here) fallback=Sides>
                <Choices
                    legend=settings::seating()
                    class="unlabelled"
                    options=Choice::each(Seating::VARIANTS, settings::seating_name)
                    chosen=move || draft.seating.get()
                    on_choose=move |seating| draft.seating.set(seating)
                />
            </Show>
            <Show when=move || !is(Opponent::Away)()>
                <ClockPresets draft=draft.time />
                <Show when=move || draft.time.is_custom()>
                    <ClockDetails draft=draft.time names=Signal::derive(move || [0, 1].map(|chair| draft.name(chair))) />
                </Show>
            </Show>
            <Fold title=new_game::more() value=unusual>
                <Show when=is(Opponent::Here)><Sides /></Show>
                <Show when=move || draft.from.is_none()><VariantFold /><OddsFold /></Show>
            </Fold>
            {draft.from.map(|_| view! { <p class="note">{new_game::from_set_up()}</p> })}
            {move || score.get().map(|label| view! {
                <Switch label on=draft.keeps_score on_switch=move |on| draft.keeps_score.set(on) />
            })}
        </ui::Sheet>
    }
}

#[component]
fn Sides() -> impl IntoView {
    let draft = expect_context::<Draft>();
    view! {
        <Choices
            legend=move || people::plays(draft.opponent.get(), &draft.name(0))
            class="sides"
            options=Choice::each(Side::VARIANTS, new_game::side)
            chosen=move || *draft.plan.get().side(draft.opponent.get())
            on_choose=move |side| *draft.plan.write().side(draft.opponent.get()) = side
        />
    }
}
