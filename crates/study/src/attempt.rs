use kibitz_review::{EngineLine, GameReview, Judge, Outcome};
use kibitz_rules::{Color, History, Move};
use kibitz_uci::{Answer, Job};

use crate::Sideline;

/// A player's tries at bettering one move of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// The game up to that move.
    history: History,
    best: Move,
    before: EngineLine,
    /// The game's own move, and what followed from it.
    played: (Move, EngineLine),
    /// The try, and then its refutation.
    pub(crate) line: Sideline,
    judge: Option<Judge>,
    outcome: Option<Outcome>,
    hints: u8,
    misses: u8,
    /// The board faces whoever is trying, for as long as they are.
    pub(crate) bottom: Color,
}

impl Attempt {
    /// There is something to try wherever the review names a better move.
    pub(crate) fn new(analysis: &GameReview, ply: usize) -> Option<Attempt> {
        let history = analysis.history().up_to(ply);
        Some(Attempt {
            best: analysis.grades().get(ply)?.better?,
            before: analysis.finding(ply)?.clone(),
            played: (analysis.history().moves()[ply], analysis.finding(ply + 1)?.clone()),
            line: Sideline::new(history.clone()),
            judge: None,
            outcome: None,
            hints: 0,
            misses: 0,
            bottom: history.position().turn(),
            history,
        })
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn best(&self) -> Move {
        self.best
    }

    pub fn tried(&self) -> Option<Move> {
        self.judge.as_ref().map(Judge::mv)
    }

    /// There is none before a try, or while the engine weighs it.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// One hint says what to look for and shows the piece, and two show the move.
    pub fn hints(&self) -> u8 {
        self.hints
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Right { .. }))
    }

    pub(crate) fn is_solved_unaided(&self) -> bool {
        self.is_solved() && self.hints == 0 && self.misses == 0
    }

    pub(crate) fn reset(&mut self) {
        (self.line, self.judge, self.outcome) = (Sideline::new(self.history.clone()), None, None);
    }

    pub(crate) fn hint(&mut self) {
        self.reset();
        self.hints = (self.hints + 1).min(2);
    }

    pub(crate) fn play(&mut self, mv: Move) {
        self.line.branch(mv);
        let (judge, (played, sequel)) =
            (Judge::knowing(&self.history, &self.before, mv), &self.played);
        self.judge = Some(if mv == *played { judge.with_sequel(sequel.clone()) } else { judge });
        self.settle();
    }

    pub(crate) fn question(&self) -> Option<Job> {
        self.judge.as_ref()?.question()
    }

    pub(crate) fn hear(&mut self, job: &Job, answer: &Answer) {
        if self.judge.as_mut().is_some_and(|judge| judge.hear(job, answer).is_ok()) {
            self.settle();
        }
    }

    fn settle(&mut self) {
        self.outcome = self.judge.as_ref().and_then(Judge::outcome);
        if let Some(Outcome::Wrong { reason, reply }) = &self.outcome {
            self.misses = self.misses.saturating_add(1);
            match reason {
                Some(reason) => self.line.prove(reason),
                None => self.line.queue(reply.as_slice()),
            }
        }
    }
}
