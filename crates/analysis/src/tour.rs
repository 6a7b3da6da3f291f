//! One guided pass through a player's mistakes.

use crate::{Mode, Study};

/// More than this in one sitting are not remembered.
const LONGEST_TOUR: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    plies: Vec<usize>,
    /// How many of them lie behind.
    pub done: usize,
    /// How many were solved at the first try, with no hint.
    pub unaided: usize,
}

impl Tour {
    pub fn stops(&self) -> usize {
        self.plies.len()
    }
}

impl Study {
    /// The tour under way, or on the summary the one just finished.
    pub fn tour(&self) -> Option<&Tour> {
        self.tour.as_ref()
    }

    /// The moves that a tour would stop at: the viewer's own, or both sides' between two people.
    pub fn lessons(&self) -> Vec<usize> {
        let sides = self.own.as_ref().map_or(&kibitz_rules::Color::ALL[..], std::slice::from_ref);
        self.review.lessons(sides, LONGEST_TOUR)
    }

    pub(crate) fn start_tour(&mut self) {
        self.tour = Some(Tour { plies: self.lessons(), done: 0, unaided: 0 });
        self.visit();
    }

    pub(crate) fn continue_tour(&mut self) {
        if let Some(tour) = &mut self.tour {
            tour.unaided += usize::from(
                matches!(&self.mode, Mode::Trying(it) if it.exercise.score() == Some(true)),
            );
            tour.done += 1;
            self.visit();
        }
    }

    fn visit(&mut self) {
        self.mode = Mode::Summary;
        if let Some(&ply) = self.tour.as_ref().and_then(|tour| tour.plies.get(tour.done)) {
            self.cursor = ply + 1;
            self.try_again();
        }
    }
}
