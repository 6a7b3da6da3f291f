//! Quiet sounds made from sine waves, and a haptic tick.

use std::cell::RefCell;

use gloo_utils::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::features::{NAVIGATOR, Navigator, ignore, in_gesture};

#[derive(Clone, Copy)]
pub(crate) enum Sound {
    Move,
    Capture,
    Check,
    LowTime,
    End,
    Success,
    Refusal,
    Miss,
}

/// Pitch in hertz, start and length in seconds, and loudness.
type Beep = (f32, f32, f32, f32);

impl Sound {
    /// Two short, clashing pitches sound like wood on wood.
    fn notes(self) -> &'static [Beep] {
        match self {
            Sound::Success => {
                &[(523.0, 0.1, 0.2, 0.12), (659.0, 0.22, 0.2, 0.12), (784.0, 0.34, 0.4, 0.12)]
            }
            Sound::Refusal => &[(165.0, 0.0, 0.12, 0.22)],
            Sound::Miss => &[(392.0, 0.1, 0.2, 0.12), (311.0, 0.26, 0.35, 0.12)],
            Sound::Move => &[(220.0, 0.0, 0.09, 0.30), (590.0, 0.0, 0.04, 0.12)],
            Sound::Capture => {
                &[(760.0, 0.0, 0.04, 0.16), (185.0, 0.04, 0.12, 0.34), (500.0, 0.04, 0.05, 0.14)]
            }
            Sound::Check => {
                &[(220.0, 0.0, 0.09, 0.30), (660.0, 0.03, 0.22, 0.10), (880.0, 0.11, 0.26, 0.08)]
            }
            Sound::LowTime => &[(990.0, 0.0, 0.09, 0.10), (990.0, 0.16, 0.09, 0.10)],
            Sound::End => {
                &[(392.0, 0.0, 0.5, 0.12), (494.0, 0.12, 0.5, 0.11), (587.0, 0.24, 0.8, 0.11)]
            }
        }
    }
}

thread_local! {
    static AUDIO: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// Opens the audio device, which blocks for a moment. It stays silent until [`wake`].
pub(crate) fn prepare() -> Option<AudioContext> {
    AUDIO.with_borrow_mut(|audio| {
        if audio.is_none() {
            // An ambient session leaves music playing and obeys the silent switch.
            if let Some(session) = NAVIGATOR.with(Navigator::audio_session) {
                session.set_type("ambient");
            }
            *audio = AudioContext::new().ok();
            // The first oscillator builds the wave tables that the rest share.
            _ = audio.as_ref().map(AudioContext::create_oscillator);
        }
        audio.clone()
    })
}

fn is_running(audio: &AudioContext) -> bool {
    audio.state() == AudioContextState::Running
}

/// Starts or resumes audio. It works only inside a gesture.
pub(crate) fn wake() {
    if let Some(audio) = prepare().filter(|audio| !is_running(audio) && in_gesture()) {
        ignore(audio.resume());
    }
}

/// A phone stops the audio of a page in the background. Once it has run, it needs no new gesture.
pub(crate) fn resume() {
    AUDIO.with_borrow(|audio| {
        if let Some(audio) = audio.as_ref().filter(|it| !is_running(it) && it.current_time() > 0.0)
        {
            ignore(audio.resume());
        }
    });
}

pub(crate) fn play(sound: Sound) {
    // The first drag makes its move before the gesture has bubbled up to wake the audio.
    wake();
    // Notes given to a stopped clock would all sound together when it starts.
    if let Some(audio) = prepare().filter(|audio| is_running(audio) || in_gesture()) {
        for &note in sound.notes() {
            _ = play_note(&audio, note);
        }
    }
}

fn play_note(audio: &AudioContext, (pitch, start, length, loudness): Beep) -> Result<(), JsValue> {
    let start = audio.current_time() + f64::from(start);
    let end = start + f64::from(length);
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.frequency().set_value(pitch);
    volume
        .gain()
        .set_value_at_time(loudness, start)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

/// A desktop browser offers `vibrate` too, with nothing behind it.
pub(crate) fn has_haptics() -> bool {
    NAVIGATOR.with(Navigator::vibrate).is_some() && window().navigator().max_touch_points() > 0
}

pub(crate) fn tick() {
    // Before any gesture the browser refuses, and complains in the console.
    let is_allowed =
        NAVIGATOR.with(Navigator::user_activation).is_some_and(|it| it.has_been_active());
    if is_allowed && has_haptics() {
        window().navigator().vibrate_with_duration(8);
    }
}
