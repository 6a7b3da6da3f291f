//! Tasks on a board without kings, where only White moves.

use std::collections::{HashSet, VecDeque};

use kibitz_rules::Color;
use serde::Deserialize;

use crate::field::{Field, Step};
use crate::{Miss, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KinglessGoal {
    /// Collect every star, and never stand where Black could capture.
    Stars,
    /// Capture every black piece. They do not fight back.
    CaptureAll,
    /// In one move, leave Black nothing to capture.
    Rescue,
    /// In one move, capture the most valuable piece that can be taken.
    BestCapture,
}

impl KinglessGoal {
    pub(crate) fn judge(self, before: &Field, step: Step) -> Progress {
        let after = before.after(step);
        let worth = |(_, to): Step| before.at(to).map(|piece| piece.role.points());
        match self {
            KinglessGoal::Stars | KinglessGoal::Rescue if after.threat(Color::Black).is_some() => {
                Progress::Missed(Miss::CanBeTaken)
            }
            KinglessGoal::Rescue => Progress::Done,
            KinglessGoal::Stars if after.stars.is_empty() => Progress::Done,
            KinglessGoal::CaptureAll if after.side(Color::Black).is_empty() => Progress::Done,
            KinglessGoal::Stars | KinglessGoal::CaptureAll
                if after.steps(Color::White).is_empty() =>
            {
                Progress::Missed(Miss::Stuck)
            }
            KinglessGoal::Stars | KinglessGoal::CaptureAll => Progress::Going,
            KinglessGoal::BestCapture
                if before.steps(Color::White).into_iter().all(|it| worth(it) <= worth(step)) =>
            {
                Progress::Done
            }
            KinglessGoal::BestCapture => Progress::Missed(Miss::NotTheTask),
        }
    }

    /// A shortest way, since the search is breadth first.
    pub(crate) fn solve(self, start: Field) -> Option<Vec<Step>> {
        let (mut queue, mut seen) = (VecDeque::from([(start, Vec::new())]), HashSet::from([start]));
        while let Some((field, way)) = queue.pop_front() {
            for step in field.steps(Color::White) {
                let further = || [&way[..], &[step]].concat();
                match self.judge(&field, step) {
                    Progress::Done => return Some(further()),
                    Progress::Going if seen.insert(field.after(step)) => {
                        queue.push_back((field.after(step), further()))
                    }
                    Progress::Going | Progress::Missed(_) => {}
                }
            }
        }
        None
    }
}
