//! One guided pass through a player's mistakes.

use crate::{Mode, Study};

/// More than this in one sitting are not remembered.
const LONGEST_TOUR: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    plies: Vec<usize>,
    /// How many of them lie behind.
    pub done: usize,
    /// For each stop that has been tried, whether that first try was right, with no hint.
    scores: Vec<Option<bool>>,
}

impl Tour {
    pub fn unaided(&self) -> usize {
        self.scores.iter().filter(|&&score| score == Some(true)).count()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.done >= self.stops()
    }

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
        let plies = self.lessons();
        self.tour = Some(Tour { scores: vec![None; plies.len()], plies, done: 0 });
        self.visit();
    }

    pub(crate) fn continue_tour(&mut self) {
        if let Some(tour) = &mut self.tour {
            tour.done += 1;
            self.visit();
        }
    }

    /// The first score at a stop stands, whatever is looked at or tried after it.
    pub(crate) fn score_tour(&mut self) {
        if let (Some(tour), Mode::Trying(retry)) = (&mut self.tour, &self.mode)
            && let Some(stop) = tour.plies.iter().position(|&ply| ply == retry.history.plies())
        {
            tour.scores[stop] = tour.scores[stop].or(retry.exercise.score());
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
