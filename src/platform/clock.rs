//! Time and chance.

use gloo_utils::window;
use js_sys::Date;
use kibitz_game::{Day, Millis};
use kibitz_profile::LocalTime;

/// A time that never goes back, even if the phone's clock is changed.
pub(crate) fn now() -> Millis {
    window().performance().map_or(0, |performance| performance.now() as Millis)
}

/// In milliseconds since 1970.
pub(crate) fn time_of_day() -> Millis {
    Date::now() as Millis
}

/// In the player's own time zone.
pub(crate) fn day_of(moment: Millis) -> Day {
    let date = Date::new(&(moment as f64).into());
    let (month, day) = (Some(date.get_month() as u8 + 1), Some(date.get_date() as u8));
    Day { year: date.get_full_year() as u16, month, day }
}

pub(crate) fn local_time() -> LocalTime {
    LocalTime { now: time_of_day(), offset_minutes: -(Date::new_0().get_timezone_offset() as i32) }
}

pub(crate) fn today() -> Day {
    day_of(time_of_day())
}

pub(crate) fn random() -> u64 {
    let mut bytes = [0; 8];
    _ = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    u64::from_le_bytes(bytes)
}
