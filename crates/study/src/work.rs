//! What a study asks the engine. The player's own questions go before the review.

use kibitz_review::{Analysis, Finding};
use kibitz_uci::{Answer, Job};

use crate::{Mode, Study};

const EXPLORING_NODES: u64 = 80_000;

impl Study {
    /// What the engine should be working on.
    pub fn question(&self) -> Option<Job> {
        // Moves that are still being put in are not worth reviewing yet.
        let is_changing = self.desk().is_some() && self.notebook.owns_moves();
        self.own_question().or_else(|| self.analysis.job().filter(|_| !is_changing))
    }

    /// Takes the engine's answer. One to an old question is dropped, and one with no line changes
    /// nothing, so that the question stands.
    pub fn hear(&mut self, job: &Job, answer: &Answer) {
        if self.own_question().as_ref() == Some(job) {
            match &mut self.mode {
                Mode::Exploring(_, slot) => {
                    *slot = Finding::from_answer(job.history.position(), answer).ok();
                }
                Mode::Trying(attempt) => attempt.hear(job, answer),
                Mode::Analysing(desk) => desk.lookout.hear(job, answer),
                _ => {}
            }
        } else if self.analysis.job().as_ref() == Some(job) {
            _ = self.analysis.hear(answer);
        }
    }

    /// Brings up to date all that follows from the place and the moves, with no engine.
    pub(crate) fn catch_up(&mut self) {
        if self.analysis.history() != self.game().history() {
            self.analysis = Analysis::new(self.game().history().clone());
        }
        match &mut self.mode {
            Mode::Exploring(line, slot @ None) => {
                *slot = Finding::by_the_rules(&line.path.up_to(line.at))
            }
            Mode::Analysing(desk) => {
                desk.lookout.look_at(self.notebook.path());
                self.cursor = self.notebook.spot().main_plies();
            }
            _ => {}
        }
    }

    fn own_question(&self) -> Option<Job> {
        match &self.mode {
            Mode::Exploring(_, None) => {
                let mut job = Job::new(self.shown());
                (job.limits.nodes, job.fresh) = (Some(EXPLORING_NODES), true);
                Some(job)
            }
            Mode::Trying(attempt) => attempt.question(),
            Mode::Analysing(desk) if !desk.panel.is_scoresheet() => desk.lookout.question(),
            _ => None,
        }
    }
}
