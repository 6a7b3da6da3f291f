//! One move on its own: for a coach during play, a second try, or a puzzle.

use kibitz_rules::{History, Move};
use kibitz_uci::{Answer, Job};

use crate::engine_line::SearchEffort;
use crate::played::PlayedMove;
use crate::{EngineLine, Grade, Merit, NoLine, Reason, ReasonKind, Verdict, openings};

/// A try that loses fewer points of winning chances than this is accepted.
const TOLERANCE: f32 = 4.0;

/// Weighs one move. Run each [`Judge::question`] until there is none, and then ask for the
/// [`Judge::grade`], the [`Judge::warning`] or the [`Judge::outcome`].
#[derive(Clone, Debug, PartialEq)]
pub struct Judge {
    /// Up to and including the move.
    game: History,
    before: Option<EngineLine>,
    after: Option<EngineLine>,
}

/// How a try at finding the best move went.
#[derive(Clone, Debug, PartialEq)]
pub enum TryOutcome {
    /// The best move, or one as good for any practical purpose.
    Right { is_best: bool, merit: Option<Merit> },
    Wrong {
        /// Never what the try misses, which would give the answer away.
        reason: Option<Reason>,
        /// The opponent's best answer, unless the try ends the game.
        reply: Option<Move>,
    },
}

impl Judge {
    /// `mv` must be legal after `history`.
    pub fn new(history: &History, mv: Move) -> Judge {
        let mut game = history.clone();
        game.push(mv);
        Judge { after: EngineLine::by_the_rules(&game), before: None, game }
    }

    /// For a position whose best line is known. The best move itself then needs no engine.
    pub fn knowing(history: &History, best: &EngineLine, mv: Move) -> Judge {
        let mut judge = Judge::new(history, mv);
        if judge.after.is_none() && best.best() == Some(mv) {
            judge.after = Some(best.after_first_move(history.position().turn()));
        }
        Judge { before: Some(best.clone()), ..judge }
    }

    /// Supplies what is already known about the position after the move.
    pub fn with_sequel(self, after: EngineLine) -> Judge {
        Judge { after: Some(after), ..self }
    }

    pub fn mv(&self) -> Move {
        self.game.moves()[self.ply()]
    }

    /// What to ask the engine next: at most two short searches in all.
    pub fn question(&self) -> Option<Job> {
        match (&self.before, &self.after) {
            (None, _) => Some(SearchEffort::Deep.job(self.game.up_to(self.ply()))),
            (_, None) => Some(SearchEffort::Deep.job(self.game.clone())),
            _ => None,
        }
    }

    /// Takes an answer. One to any job but the open question changes nothing.
    pub fn hear(&mut self, job: &Job, answer: &Answer) -> Result<(), NoLine> {
        if self.question().as_ref() == Some(job) {
            let finding = EngineLine::from_answer(job.history.position(), answer)?;
            if self.before.is_none() { &mut self.before } else { &mut self.after }.replace(finding);
        }
        Ok(())
    }

    /// As the review would grade it. This names the better move.
    pub fn grade(&self) -> Option<Grade> {
        Some(self.played()?.grade(openings::in_book(&self.game, self.ply()), None))
    }

    /// For a mistake or a blunder, its verdict and the reason to give before a second try: what
    /// the move allows where that can be shown, and otherwise what it misses.
    pub fn warning(&self) -> Option<(Verdict, Option<Reason>)> {
        let grade = self.grade().filter(|grade| grade.verdict >= Verdict::Mistake)?;
        let reason = match grade.reason {
            Some(reason) if reason.way == ReasonKind::Allows => Some(reason),
            missed => self.played()?.refutation().or(missed),
        };
        Some((grade.verdict, reason))
    }

    /// As an answer to "find the best move".
    pub fn outcome(&self) -> Option<TryOutcome> {
        let played = self.played()?;
        let grade = played.grade(false, None);
        Some(if grade.better.is_none() && grade.loss < TOLERANCE {
            TryOutcome::Right { is_best: played.is_best(), merit: grade.merit }
        } else {
            let allowed = grade.reason.filter(|reason| reason.way == ReasonKind::Allows);
            let reason = allowed.or_else(|| played.refutation());
            TryOutcome::Wrong { reason, reply: played.after.best() }
        })
    }

    fn ply(&self) -> usize {
        self.game.plies() - 1
    }

    fn played(&self) -> Option<PlayedMove<'_>> {
        let (before, after) = (self.before.as_ref()?, self.after.as_ref()?);
        Some(PlayedMove { game: &self.game, ply: self.ply(), mv: self.mv(), before, after })
    }
}
