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
    /// Reads `2024.03.15`, `2024-03-??` and the like. The year must come first.
    pub fn read(text: &str) -> Option<Day> {
        let mut fields = text.trim().split(['.', '-', '/']);
        let year = fields.next()?.parse().ok().filter(|year| (1000..=9999).contains(year))?;
        let mut up_to = |most: u8| fields.next()?.parse().ok().filter(|n| (1..=most).contains(n));
        let month = up_to(12);
        Some(Day { year, month, day: month.and(up_to(31)) })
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
