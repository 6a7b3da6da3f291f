//! Times, as shown and as typed.

use kibitz_game::{Millis, TENTHS_BELOW};

const MINUTE: Millis = 60_000;

/// "9:41", or "0:09.3" when time is short.
pub fn clock(left: Millis) -> String {
    let seconds = left / 1000 % 60;
    let whole = format!("{}:{}{}", left / MINUTE, seconds / 10, seconds % 10);
    if left < TENTHS_BELOW { format!("{whole}.{}", left / 100 % 10) } else { whole }
}

/// "5" or "2.5".
pub fn minutes(time: Millis) -> String {
    let hundredths = time % MINUTE / 600;
    let text = format!("{}.{}{}", time / MINUTE, hundredths / 10, hundredths % 10);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// Reads "5", "2.5", "2,5" or "2:30".
pub fn read_minutes(typed: &str) -> Option<Millis> {
    let number = |text: &str| {
        if text.is_empty() { Some(0) } else { text.parse::<u16>().ok().map(Millis::from) }
    };
    let typed = typed.trim();
    let (whole, part) = typed.split_once(['.', ',', ':']).unwrap_or((typed, ""));
    let extra = match typed.contains(':') {
        true => number(part).filter(|&seconds| seconds < 60)? * 1000,
        false => number(part)? * MINUTE / Millis::checked_pow(10, part.len() as u32)?,
    };
    Some(number(whole)? * MINUTE + extra).filter(|time| (MINUTE / 10..=600 * MINUTE).contains(time))
}

pub fn read_seconds(typed: &str) -> Option<Millis> {
    let seconds = if typed.trim().is_empty() { 0 } else { typed.trim().parse::<u16>().ok()? };
    (seconds <= 600).then(|| Millis::from(seconds) * 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_tenths_under_ten_seconds() {
        assert_eq!(
            [600_000, 61_900, 10_000, 9_990, 0].map(clock),
            ["10:00", "1:01", "0:10", "0:09.9", "0:00.0"]
        );
    }

    #[test]
    fn minutes_are_read_however_they_are_typed() {
        for typed in ["2.5", "2,5", " 2.50 ", "2:30"] {
            assert_eq!(read_minutes(typed).map(minutes).as_deref(), Some("2.5"), "{typed}");
        }
        for typed in ["", "0", "-1", "601", "five", "1:75", "1.2.3", "99999999999"] {
            assert_eq!(read_minutes(typed), None, "{typed}");
        }
    }
}
