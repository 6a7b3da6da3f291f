use std::ops::RangeInclusive;

/// The ratings that `UCI_Elo` can choose.
pub const ELO_RANGE: RangeInclusive<u16> = 800..=3400;
/// Those of them that are modelled on people.
pub const MODELLED_ELO: RangeInclusive<u16> = 800..=2200;

/// The ratings above those are set by matches, this far apart.
pub const MASTER_STEP: u16 = 150;

/// How strong a level is. Numbers are estimates on Lichess's scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// Weaker than anyone in the games that it was measured against, who begin at this rating.
    Under(u16),
    /// It errs as people of this rating do, or above those, scores as such a player would.
    About(u16),
    FullStrength,
}

impl Rating {
    /// Levels run from 1 to [`TOP_LEVEL`](crate::TOP_LEVEL).
    pub fn of_level(level: u8) -> Rating {
        match level {
            ..=3 => Rating::Under(*ELO_RANGE.start()),
            4..crate::TOP_LEVEL => Rating::About(ELO_RANGE.start() + 200 * u16::from(level - 4)),
            _ => Rating::FullStrength,
        }
    }
}
