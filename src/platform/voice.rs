//! Words for a screen reader, and words spoken aloud.

use std::cell::Cell;

use gloo_utils::document;
use web_sys::SpeechSynthesisUtterance;

use super::features::{WINDOW, Window, in_gesture};

/// Has a screen reader say something once. A new element makes it repeat the same words too.
pub(crate) fn announce(words: &str) {
    let region = document().get_element_by_id("announcer").filter(|_| !words.is_empty());
    if let (Some(region), Ok(sentence)) = (region, document().create_element("p")) {
        sentence.set_text_content(Some(words));
        region.replace_children_with_node_1(&sentence);
    }
}

pub(crate) fn can_speak() -> bool {
    WINDOW.with(Window::speech_synthesis).is_some()
}

/// iOS stays silent until it has once been asked to speak inside a tap. Call this in one.
pub(crate) fn wake() {
    thread_local!(static IS_AWAKE: Cell<bool> = const { Cell::new(false) });
    if in_gesture() && !IS_AWAKE.replace(true) {
        speak("");
    }
}

pub(crate) fn speak(words: &str) {
    let speech = WINDOW.with(Window::speech_synthesis);
    if let (Some(speech), Ok(utterance)) = (speech, SpeechSynthesisUtterance::new_with_text(words))
    {
        utterance.set_lang(&super::language::tag());
        speech.speak(&utterance);
    }
}
