//! What a study asks the engine. The player's own questions go before the review.

use kibitz_review::{Finding, Probe};
use kibitz_uci::{Answer, Job};

use crate::{Mode, Study};

impl Study {
    /// What the engine should be working on.
    pub fn question(&self) -> Option<Job> {
        match self.probe() {
            Some(Probe::Ask(job)) => Some(job),
            _ => self.analysis.job(),
        }
    }

    /// Takes the engine's answer. One to an old question is dropped.
    pub fn hear(&mut self, job: &Job, answer: &Answer) {
        if matches!(self.probe(), Some(Probe::Ask(asked)) if asked == *job) {
            if let Ok(finding) = Finding::from_answer(job.history.position(), answer) {
                self.learn(finding);
            }
        } else if self.analysis.job().as_ref() == Some(job) {
            // An answer with no line changes nothing, so the question stands.
            _ = self.analysis.hear(answer);
        }
    }

    /// Where the game is over on the board, no engine is needed.
    pub(crate) fn answer_by_the_rules(&mut self) {
        if let Some(Probe::Known(finding)) = self.probe() {
            self.learn(finding);
        }
    }

    /// A look at the position that the player is waiting to hear about.
    fn probe(&self) -> Option<Probe> {
        let is_open = match &self.mode {
            Mode::Exploring(_, finding) => finding.is_none(),
            Mode::Trying(attempt) => attempt.tried().is_some() && attempt.outcome().is_none(),
            _ => false,
        };
        is_open.then(|| Probe::of(&self.shown()))
    }

    fn learn(&mut self, finding: Finding) {
        match &mut self.mode {
            Mode::Exploring(_, slot) => *slot = Some(finding),
            Mode::Trying(attempt) => attempt.judge(&finding),
            _ => {}
        }
    }
}
