use std::fmt;

use serde::{Deserialize, Serialize};

/// A day of the calendar, or as much of one as is known. It displays as PGN writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

impl Day {
    /// Reads `2024.03.15`, `2024-03-??` and the like, as far as that is a date. The year must come first.
    pub fn read(text: &str) -> Option<Day> {
        let mut fields = fields(text);
        let year = fields.next()?.parse().ok().filter(|year| (1000..=9999).contains(year))?;
        let mut up_to = |most: u8| fields.next()?.parse().ok().filter(|n| (1..=most).contains(n));
        let month = up_to(12);
        Some(Day { year, month, day: month.and_then(|month| up_to(days_in(year, month))) })
    }

    /// As [`Day::read`], but there is none if any part that is given is wrong.
    pub fn read_whole(text: &str) -> Option<Day> {
        let given = fields(text).filter(|field| field.chars().any(|c| c != '?')).count();
        Day::read(text).filter(|it| 1 + it.month.iter().chain(&it.day).count() == given)
    }
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.trim().split(['.', '-', '/'])
}

fn days_in(year: u16, month: u8) -> u8 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        [self.month, self.day].into_iter().try_for_each(|part| match part {
            Some(number) => write!(f, ".{number:02}"),
            None => f.write_str(".??"),
        })
    }
}
