//! Turns the table's cues into sound, touch and speech.

use kibitz_profile::Settings;
use kibitz_table::{Cue, Table};
use kibitz_text::spoken;

use crate::platform::sound::{self, Sound};
use crate::platform::voice;

pub(super) fn give(cue: Cue, table: &Table, settings: &Settings) {
    if let Some(sound) = sound_for(table, cue) {
        if settings.sound {
            sound::play(sound);
        }
        if settings.haptics {
            sound::tick();
        }
    }
    let words = spoken::cue(table, cue);
    voice::announce(&words);
    if settings.speech && matches!(cue, Cue::Moved | Cue::Ended) {
        voice::speak(&words);
    }
}

fn sound_for(table: &Table, cue: Cue) -> Option<Sound> {
    let game = table.game();
    let captured = game.history().steps().next_back().and_then(|(before, mv)| before.captured(mv));
    Some(match cue {
        Cue::Noticed => return None,
        Cue::LowTime => Sound::LowTime,
        _ if game.is_over() => Sound::End,
        _ if game.position().in_check() => Sound::Check,
        _ if captured.is_some() => Sound::Capture,
        _ => Sound::Move,
    })
}
