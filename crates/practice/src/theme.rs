use kibitz_game::named;
use kibitz_review::{Merit, Motif};

named! {
    /// What a puzzle is about, roughly from the simplest.
    Theme {
        Capture = "capture",
        MateInOne = "mate-1",
        MateInTwo = "mate-2",
        LongMate = "mate",
        Fork = "fork",
        Pin = "pin",
        Skewer = "skewer",
        Discovered = "discovered",
        Defender = "defender",
        Combination = "combination",
    }
}

impl Theme {
    pub fn of(merit: &Merit) -> Option<Theme> {
        Some(match merit {
            Merit::Checkmate => Theme::MateInOne,
            Merit::ForcesMate { line, .. } if line.len() == 3 => Theme::MateInTwo,
            Merit::ForcesMate { .. } => Theme::LongMate,
            Merit::Wins { win, .. } => match win.motif {
                Motif::Capture { .. } => Theme::Capture,
                Motif::Fork { .. } => Theme::Fork,
                Motif::Pin { .. } | Motif::PinnedGuard { .. } => Theme::Pin,
                Motif::Skewer { .. } => Theme::Skewer,
                Motif::Discovered { .. } => Theme::Discovered,
                Motif::RemovedGuard { .. } | Motif::Overloaded { .. } | Motif::DrivenOff { .. } => {
                    Theme::Defender
                }
                // Each of these is too rare to fill a theme of its own.
                Motif::Trapped { .. }
                | Motif::Promotion { .. }
                | Motif::InBetween { .. }
                | Motif::MateThreat { .. }
                | Motif::Combination { .. } => Theme::Combination,
            },
            _ => return None,
        })
    }
}
