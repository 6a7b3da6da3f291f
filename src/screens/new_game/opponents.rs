//! The characters that the CPU plays as.

use kibitz_game::Level;
use kibitz_profile::CpuResults;
use kibitz_text::{levels, new_game};
use leptos::prelude::*;

use super::Draft;
use crate::state::portrait_address;
use crate::ui::{Button, Choice, Choices, Look};

#[component]
pub(super) fn Opponents() -> impl IntoView {
    let draft = expect_context::<Draft>();
    let results: Memo<CpuResults> =
        Memo::new(move |_| draft.person(0).map(|person| person.cpu_results).unwrap_or_default());
    let level = Memo::new(move |_| draft.plan.read().level);
    let choose = move |level: Level| draft.plan.write().level = level;
    let options = Signal::derive(move || {
        let choice = |level: Level| {
            let is_done = results.read().has_beaten(level);
            let (name, picture) =
                (Some(new_game::level_title(level, is_done)), Some(portrait_address(level)));
            (level, Choice { label: new_game::level_label(level), name, picture, is_done })
        };
        Level::all().map(choice).collect()
    });
    let suggestion =
        Memo::new(move |_| results.read().suggestion().filter(|&next| next != level.get()));
    view! {
        <Choices legend=new_game::level() class="levels unlabelled" options chosen=move || level.get() on_choose=choose />
        <div class="character">
            <img src=move || portrait_address(level.get()) alt="" />
            <p><b>{move || levels::name(level.get())}</b> <span class="note">{move || new_game::level_rating(level.get())}</span></p>
            <p class="note">{move || new_game::level_description(level.get())}</p>
        </div>
        {move || suggestion.get().map(|next| view! {
            <Button look=Look::Quiet class="suggestion" on_press=move || choose(next)>{levels::suggestion(next)}</Button>
        })}
        {move || results.read().rating().map(|rating| view! { <p class="note">{new_game::your_rating(rating)}</p> })}
    }
}
