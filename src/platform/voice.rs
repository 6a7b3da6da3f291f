//! Words for a screen reader, and words spoken aloud.

use std::cell::Cell;

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::features::{WINDOW, Window, in_gesture};

/// Has a screen reader say something once. A new element makes it repeat the same words too.
pub(crate) fn announce(words: &str) {
    let region = document().get_element_by_id("announcer").filter(|_| !words.is_empty());
    if let (Some(region), Ok(sentence)) = (region, document().create_element("p")) {
        sentence.set_text_content(Some(words));
        region.replace_children_with_node_1(&sentence);
    }
}

/// Any other voice may send the words to a server.
fn local_voice() -> Option<(SpeechSynthesis, SpeechSynthesisVoice)> {
    let (speech, language) = (WINDOW.with(Window::speech_synthesis)?, super::language::tag());
    let voices = speech.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    let local = voices.filter(|it| it.local_service() && it.lang().starts_with(&language));
    Some((speech, local.min_by_key(|it| !it.default())?))
}

pub(crate) fn can_speak() -> bool {
    local_voice().is_some()
}

/// Some browsers list their voices only a while after they are first asked.
pub(crate) fn prepare() {
    local_voice();
}

pub(crate) fn hush() {
    WINDOW.with(Window::speech_synthesis).inspect(|speech| speech.cancel());
}

/// iOS stays silent until it has once been asked to speak inside a tap. Call this in one.
pub(crate) fn wake() {
    thread_local!(static IS_AWAKE: Cell<bool> = const { Cell::new(false) });
    if in_gesture() && !IS_AWAKE.replace(true) {
        speak("");
    }
}

pub(crate) fn speak(words: &str) {
    if let (Some((speech, voice)), Ok(utterance)) =
        (local_voice(), SpeechSynthesisUtterance::new_with_text(words))
    {
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        speech.speak(&utterance);
    }
}
