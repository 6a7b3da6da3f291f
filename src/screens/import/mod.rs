//! The Import sheet: pasted text, a chosen file or a dropped one.

mod found;

use kibitz_text::{import, labels};
use leptos::html;
use leptos::prelude::*;
use web_sys::{ClipboardEvent, File};

use self::found::FoundGames;
use crate::platform::effects::effect;
use crate::state::import::{ImportState, Source};
use crate::state::{Drops, Navigation};
use crate::ui::{self, Banner, Button, Look};

/// A text box would stall on a paste longer than this, so it is read as a file is.
const LONG_PASTE: usize = 100_000;

#[component]
pub(crate) fn ImportSheet() -> impl IntoView {
    let (import, navigation) = (ImportState::provide(), expect_context::<Navigation>());
    let Drops(dropped) = expect_context();
    effect(move || {
        dropped.track();
        untrack(|| take_files(import, std::mem::take(&mut *dropped.write_untracked())));
    });
    let has_list =
        move || import.found.read().as_ref().is_some_and(|it| it.count() > 1 || it.is_backup());
    let is_working = Memo::new(move |_| import.progress.get().is_some());
    view! {
        <ui::Sheet title=labels::import() on_close=move || navigation.close_sheet()>
            <Show when=move || !has_list()><Form /></Show>
            <Show when=move || is_working.get()>
                <label class="working">
                    <span class="note">{move || import.progress.get().map(|(doing, _)| doing)}</span>
                    <progress max="100" value=move || import.progress.get().map(|(_, percent)| percent)></progress>
                </label>
            </Show>
            <Banner text=import.fault fault=true />
            {move || import.found.get().map(|found| view! { <FoundGames found /> })}
        </ui::Sheet>
    }
}

fn take_files(import: ImportState, mut files: Vec<File>) {
    match files.pop() {
        Some(file) if files.is_empty() => import.read(Source::File(file)),
        Some(_) => import.fault.set(import::one_file().into()),
        None => {}
    }
}

#[component]
fn Form() -> impl IntoView {
    let import = expect_context::<ImportState>();
    let (area, picker) = (NodeRef::<html::Textarea>::new(), NodeRef::<html::Input>::new());
    let paste = move |event: ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok());
        if let Some(text) = text.filter(|text| text.len() > LONG_PASTE) {
            event.prevent_default();
            import.read(Source::Text(text));
        }
    };
    let choose = move |_| {
        let Some(picker) = picker.get_untracked() else { return };
        take_files(import, picker.files().and_then(|files| files.get(0)).into_iter().collect());
        // Otherwise choosing the same file again, after mending it, would be no change.
        picker.set_value("");
    };
    let open = move || {
        import.read(Source::Text(
            area.get().map(|it| it.value().trim_end().into()).unwrap_or_default(),
        ))
    };
    view! {
        <div class="stack import">
            <label class="field">
                <span>{import::text_box()}</span>
                <textarea rows="5" placeholder=import::example() autocapitalize="off" spellcheck="false" node_ref=area on:paste=paste></textarea>
            </label>
            <p class="note">{import::how()}</p>
            <div class="pair">
                <Button on_press=move || _ = picker.get().map(|picker| picker.click())>{import::choose_file()}</Button>
                <Button look=Look::Primary on_press=open>{import::open()}</Button>
            </div>
            // It has no `accept`, because phones grey out the types that they do not know.
            <input type="file" hidden node_ref=picker on:change=choose />
        </div>
    }
}
