//! What a study asks the engine. The player's own questions go before the review.

use kibitz_review::{EngineLine, GameReview};
use kibitz_uci::{Answer, Job};

use crate::{Mode, Study};

const EXPLORING_NODES: u64 = 80_000;

impl Study {
    /// What the engine should be working on.
    pub fn question(&self) -> Option<Job> {
        // Moves that are still being put in are not worth reviewing yet.
        let is_changing = self.tools().is_some() && self.editor.owns_moves();
        self.own_question().or_else(|| self.review.job().filter(|_| !is_changing))
    }

    /// Takes the engine's answer. One to an old question is dropped, and one with no line changes
    /// nothing, so that the question stands.
    pub fn hear(&mut self, job: &Job, answer: &Answer) {
        if self.own_question().as_ref() == Some(job) {
            match &mut self.mode {
                Mode::Exploring(_, slot) => {
                    *slot = EngineLine::from_answer(job.history.position(), answer).ok();
                }
                Mode::Trying(retry) => retry.change(|it| it.hear(job, answer)),
                Mode::Analysing(tools) => tools.engine_lines.hear(job, answer),
                _ => {}
            }
            self.score_tour();
        } else if self.review.job().as_ref() == Some(job) {
            _ = self.review.hear(answer);
        }
    }

    /// Brings up to date all that follows from the place and the moves, with no engine.
    pub(crate) fn catch_up(&mut self) {
        self.score_tour();
        if self.review.history() != self.game().history() {
            self.review = GameReview::new(self.game().history().clone());
        }
        match &mut self.mode {
            Mode::Exploring(line, slot @ None) => {
                *slot = EngineLine::by_the_rules(&line.path.up_to(line.at))
            }
            Mode::Analysing(tools) => {
                tools.engine_lines.look_at(self.editor.path());
                self.cursor = self.editor.tree_path().main_plies();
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
            Mode::Trying(retry) => retry.exercise.question(),
            Mode::Analysing(tools) if !tools.panel.is_scoresheet() => tools.engine_lines.question(),
            _ => None,
        }
    }
}
