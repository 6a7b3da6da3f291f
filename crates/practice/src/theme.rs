use kibitz_review::{Merit, Motif};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// What a puzzle is about, roughly from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[derive(EnumString, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleTheme {
    Capture,
    #[serde(rename = "mate-1")]
    MateInOne,
    #[serde(rename = "mate-2")]
    MateInTwo,
    #[serde(rename = "mate")]
    LongMate,
    Fork,
    Pin,
    Skewer,
    Discovered,
    Defender,
    Combination,
}

impl PuzzleTheme {
    pub fn of(merit: &Merit) -> Option<PuzzleTheme> {
        Some(match merit {
            Merit::Checkmate => PuzzleTheme::MateInOne,
            Merit::ForcesMate { line, .. } if line.len() == 3 => PuzzleTheme::MateInTwo,
            Merit::ForcesMate { .. } => PuzzleTheme::LongMate,
            Merit::Wins { win, .. } => match win.motif {
                Motif::Capture { .. } => PuzzleTheme::Capture,
                Motif::Fork { .. } => PuzzleTheme::Fork,
                Motif::Pin { .. } | Motif::PinnedGuard { .. } => PuzzleTheme::Pin,
                Motif::Skewer { .. } => PuzzleTheme::Skewer,
                Motif::Discovered { .. } => PuzzleTheme::Discovered,
                Motif::RemovedGuard { .. }
                | Motif::Overloaded { .. }
                | Motif::DrivenOff { .. }
                | Motif::Deflected { .. } => PuzzleTheme::Defender,
                // Each of these is too rare to fill a theme of its own.
                Motif::Trapped { .. }
                | Motif::Promotion { .. }
                | Motif::InBetween { .. }
                | Motif::MateThreat { .. }
                | Motif::BackRank { .. }
                | Motif::TwoThreats { .. }
                | Motif::Pressure { .. }
                | Motif::CheckFirst { .. }
                | Motif::CostlyPawn { .. }
                | Motif::Combination { .. } => PuzzleTheme::Combination,
            },
            _ => return None,
        })
    }
}
