//! What the boards and the little games share.

use leptos::prelude::*;

use super::PathState;
use crate::platform::sound::{self, Sound};
use crate::platform::voice;
use crate::text::path as words;
use crate::ui::{Button, Icon, IconButton, Look, Symbol};

#[component]
pub(super) fn Stars(#[prop(into)] count: Signal<u8>) -> impl IntoView {
    let star = |number: u8| view! { <i class:won=move || number <= count.get()></i> };
    view! { <span class="stars" role="img" aria-label=move || words::stars(count.get())>{[1, 2, 3].map(star)}</span> }
}

/// The sentence, the tools and the way on. It keeps the stars, and says and sounds what changes.
#[component]
pub(super) fn Panel(
    at: (usize, usize),
    said: Memo<String>,
    stars: Memo<u8>,
    children: Children,
) -> impl IntoView {
    let walker @ PathState { settings, .. } = expect_context();
    Effect::new(move || {
        let sentence = said.get();
        untrack(|| settings.read(|it| it.speech).then(|| voice::speak(&sentence)));
    });
    Effect::new(move || {
        if stars.get() > 0 {
            walker.award(at, stars.get());
            untrack(|| settings.read(|it| it.sound).then(|| sound::play(Sound::Success)));
        }
    });
    let is_done = move || stars.get() > 0;
    view! {
        <div class="drill-panel stack" class:done=is_done>
            <div class="lesson-note" data-state=move || is_done().then_some("done")>
                <p role="status">{said}</p>
                {voice::can_speak().then(|| view! {
                    <IconButton icon=Symbol::Speaker name=words::READ_ALOUD on_press=move || voice::speak(&said.get()) />
                })}
            </div>
            <div class="drill-tools">
                {children()}
                <Stars count=stars />
            </div>
            <Button look=Look::Primary class="next" on_press=move || walker.step_past(at)>{words::NEXT}<Icon symbol=Symbol::Next /></Button>
        </div>
    }
}
