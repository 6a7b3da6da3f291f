//! The features that a browser may lack. web-sys takes each for granted, so here they are `Option`s.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Clipboard, MediaDevices, SpeechSynthesis, StorageManager, UserActivation};

#[wasm_bindgen]
extern "C" {
    pub(super) type Navigator;
    #[wasm_bindgen(thread_local_v2, js_name = navigator)]
    pub(super) static NAVIGATOR: Navigator;
    #[wasm_bindgen(method, getter)]
    pub(super) fn clipboard(this: &Navigator) -> Option<Clipboard>;
    #[wasm_bindgen(method, getter, js_name = mediaDevices)]
    pub(super) fn media_devices(this: &Navigator) -> Option<MediaDevices>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn share(this: &Navigator) -> Option<Function>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn storage(this: &Navigator) -> Option<StorageManager>;
    #[wasm_bindgen(method, getter)]
    pub(super) fn vibrate(this: &Navigator) -> Option<Function>;
    #[wasm_bindgen(method, getter, js_name = userActivation)]
    pub(super) fn user_activation(this: &Navigator) -> Option<UserActivation>;
    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    pub(super) fn wake_lock(this: &Navigator) -> Option<WakeLock>;
    #[wasm_bindgen(method, getter, js_name = audioSession)]
    pub(super) fn audio_session(this: &Navigator) -> Option<AudioSession>;
    /// Only on iOS: whether the page was opened from the Home Screen.
    #[wasm_bindgen(method, getter)]
    pub(super) fn standalone(this: &Navigator) -> Option<bool>;

    pub(super) type Window;
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    pub(super) static WINDOW: Window;
    #[wasm_bindgen(method, getter, js_name = speechSynthesis)]
    pub(super) fn speech_synthesis(this: &Window) -> Option<SpeechSynthesis>;

    pub(super) type WakeLock;
    #[wasm_bindgen(method, catch)]
    pub(super) async fn request(this: &WakeLock, kind: &str) -> Result<WakeLockSentinel, JsValue>;

    pub(super) type WakeLockSentinel;
    #[wasm_bindgen(method, catch)]
    pub(super) fn release(this: &WakeLockSentinel) -> Result<Promise, JsValue>;

    pub(super) type AudioSession;
    #[wasm_bindgen(method, setter = type)]
    pub(super) fn set_type(this: &AudioSession, kind: &str);
}

/// Whether the browser takes what happens now as the player's own doing.
pub(super) fn in_gesture() -> bool {
    NAVIGATOR.with(Navigator::user_activation).is_some_and(|it| it.is_active())
}

/// Lets a promise run on, whose failure would change nothing.
pub(super) fn ignore(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        wasm_bindgen_futures::spawn_local(async {
            _ = wasm_bindgen_futures::JsFuture::from(promise).await
        });
    }
}
