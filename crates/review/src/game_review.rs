//! The order of the engine's work: a quick pass, then closer looks where they can tell more.

use kibitz_rules::{Color, History};
use kibitz_uci::{Answer, Job};

use crate::engine_line::SearchEffort;
use crate::played::PlayedMove;
use crate::{Claim, EngineLine, Evaluation, Grade, Merit, NoLine, Verdict, openings};

/// A quick look that shows this swing in winning chances is checked by a deep one.
const SUSPECT_SWING: f32 = 5.0;

/// An inaccuracy that loses this much often proves to be more.
const NEAR_MISTAKE: f32 = 7.5;

/// Which questions a review asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewPlan {
    /// For one stored by an earlier release, which stays finished until it is opened.
    TwoLooks,
    Full,
}

/// What the engine has said about one position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PositionResult {
    pub(crate) finding: EngineLine,
    pub(crate) look: SearchEffort,
    /// The worth of the best move other than the one played, if that was asked.
    pub(crate) second: Option<Evaluation>,
}

#[derive(Clone, Copy)]
enum PendingSearch {
    SearchEffort(SearchEffort),
    /// Would any other move have done?
    Second,
}

/// The review of one game, finished or not.
///
/// Moves count from 0: move `ply` leads from position `ply` to position `ply + 1`.
#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    history: History,
    /// One for each position looked at so far, from the start.
    entries: Vec<PositionResult>,
    /// Their findings, put right wherever the game went on to show them wrong.
    settled: Vec<EngineLine>,
    /// One for each move that has a finding on both sides.
    grades: Vec<Grade>,
    pub(crate) plan: ReviewPlan,
}

impl GameReview {
    pub fn new(history: History) -> GameReview {
        let mut analysis = GameReview {
            history,
            entries: Vec::new(),
            settled: Vec::new(),
            grades: Vec::new(),
            plan: ReviewPlan::Full,
        };
        analysis.judge_the_end();
        analysis
    }

    /// Lets a review from an earlier release ask what it did not ask then.
    pub fn reopened(self) -> GameReview {
        GameReview { plan: ReviewPlan::Full, ..self }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// What to ask the engine next, or nothing when the review is done.
    /// It stays the same until [`GameReview::hear`] takes its answer.
    pub fn job(&self) -> Option<Job> {
        let (ply, question) = self.next()?;
        let history = self.history.up_to(ply);
        Some(match question {
            PendingSearch::SearchEffort(look) => look.job(history),
            PendingSearch::Second => {
                let mut others = history.position().legal_moves().to_vec();
                others.retain(|&mv| mv != self.history.moves()[ply]);
                let mut job = SearchEffort::Deep.job(history);
                job.limits.search_moves = others;
                job
            }
        })
    }

    /// Takes the answer to [`GameReview::job`]. An unusable answer changes nothing.
    pub fn hear(&mut self, answer: &Answer) -> Result<(), NoLine> {
        if let Some((ply, question)) = self.next() {
            let finding = EngineLine::from_answer(&self.history.positions()[ply], answer)?;
            let entry = match question {
                PendingSearch::SearchEffort(look) => PositionResult { finding, look, second: None },
                PendingSearch::Second => {
                    let (first, second) = (self.entries[ply].clone(), Some(finding.evaluation));
                    let worth = |it: &EngineLine| {
                        it.evaluation.chances(self.history.positions()[ply].turn())
                    };
                    let is_better =
                        self.is_refuted(ply) && worth(&finding) > worth(&self.settled[ply + 1]);
                    PositionResult {
                        finding: if is_better { finding } else { first.finding },
                        second,
                        ..first
                    }
                }
            };
            self.record(ply, entry);
            self.judge_the_end();
        }
        Ok(())
    }

    pub fn is_done(&self) -> bool {
        self.next().is_none()
    }

    /// From 0 to 100, and never falling.
    pub fn percent_done(&self) -> usize {
        let positions = self.history.positions().len();
        match self.next() {
            None => 100,
            Some(_) if self.entries.len() < positions => 40 * self.entries.len() / positions,
            Some(_) => {
                let searched = |entry: &PositionResult| {
                    matches!(entry.look, SearchEffort::Deep | SearchEffort::Deepest)
                        || entry.second.is_some()
                };
                40 + 60 * self.entries.iter().rposition(searched).unwrap_or(0) / positions
            }
        }
    }

    /// What is known about the position after `plies` half-moves.
    pub fn engine_line(&self, plies: usize) -> Option<&EngineLine> {
        self.settled.get(plies)
    }

    /// Who stands better after `plies` half-moves.
    pub fn evaluation(&self, plies: usize) -> Option<Evaluation> {
        self.engine_line(plies).map(|finding| finding.evaluation)
    }

    /// The grades of the moves looked at so far, from the first. The deep look may revise them.
    pub fn grades(&self) -> &[Grade] {
        &self.grades
    }

    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        self.grades.get(ply).map(|grade| grade.verdict)
    }

    pub(crate) fn entries(&self) -> &[PositionResult] {
        &self.entries
    }

    pub(crate) fn played(&self, ply: usize) -> Option<PlayedMove<'_>> {
        Some(PlayedMove {
            after: self.engine_line(ply + 1)?,
            before: self.engine_line(ply)?,
            game: &self.history,
            ply,
            mv: self.history.moves()[ply],
        })
    }

    /// Notes a finding for the next new position or an earlier one, and regrades what it bears on.
    pub(crate) fn record(&mut self, plies: usize, entry: PositionResult) {
        put(&mut self.entries, plies, entry);
        for at in (0..=plies).rev() {
            let settled = self.settle(at);
            let is_news = at == plies || self.settled[at] != settled;
            put(&mut self.settled, at, settled);
            if let Some(played) = self.played(at) {
                let grade =
                    played.grade(openings::in_book(&self.history, at), self.entries[at].second);
                put(&mut self.grades, at, grade);
            }
            if !is_news {
                break;
            }
        }
    }

    /// The search after a move sees further than the one before it. So it has the last word on a
    /// move that did better than the engine's own, and on the engine's own when that went wrong.
    fn settle(&self, ply: usize) -> EngineLine {
        let entry = &self.entries[ply];
        let is_checked = |it: &PositionResult| it.look >= SearchEffort::Deep;
        let is_sure = is_checked(entry) && self.entries.get(ply + 1).is_some_and(is_checked);
        match is_sure && (self.fall(ply) <= -SUSPECT_SWING || self.is_refuted(ply)) {
            true => self.settled[ply + 1]
                .led_by(self.history.moves()[ply], self.history.positions()[ply].turn()),
            false => entry.finding.clone(),
        }
    }

    /// How far the mover's chances fell from what the engine had expected.
    fn fall(&self, ply: usize) -> f32 {
        let mover = self.history.positions()[ply].turn();
        self.entries[ply].finding.evaluation.chances(mover)
            - self.settled[ply + 1].evaluation.chances(mover)
    }

    /// Whether the engine's own choice was played, and turned out worse than it thought.
    fn is_refuted(&self, ply: usize) -> bool {
        self.entries[ply].finding.best() == Some(self.history.moves()[ply])
            && self.fall(ply) >= SUSPECT_SWING
    }

    /// The last position needs no engine when the rules have ended the game.
    pub(crate) fn judge_the_end(&mut self) {
        if self.entries.len() == self.history.plies()
            && let Some(finding) = EngineLine::by_the_rules(&self.history)
        {
            self.record(
                self.history.plies(),
                PositionResult { finding, look: SearchEffort::Exact, second: None },
            );
        }
    }

    fn next(&self) -> Option<(usize, PendingSearch)> {
        let is_full = self.plan == ReviewPlan::Full;
        let first = |at: usize| SearchEffort::first(&self.history.positions()[at]);
        if self.entries.len() <= self.history.plies() {
            return Some((
                self.entries.len(),
                PendingSearch::SearchEffort(first(self.entries.len())),
            ));
        }
        // A closer look can make the move beside it suspect, so this starts over each time.
        (0..self.grades.len()).find_map(|ply| {
            let needed = self.look_needed(ply);
            let look = |at| if is_full { needed.max(first(at)) } else { needed };
            match (ply..=ply + 1).find(|&at| self.entries[at].look < look(at)) {
                Some(shallow) => Some((shallow, PendingSearch::SearchEffort(look(shallow)))),
                None => (is_full && self.needs_second(ply)).then_some((ply, PendingSearch::Second)),
            }
        })
    }

    fn look_needed(&self, ply: usize) -> SearchEffort {
        let (grade, is_full) = (&self.grades[ply], self.plan == ReviewPlan::Full);
        let [before, after] =
            [ply, ply + 1].map(|at| self.entries[at].finding.evaluation.chances(Color::White));
        // A rise counts as well as a fall: it shows that a quick look missed something.
        let is_suspect = (before - after).abs() >= SUSPECT_SWING
            || is_full && (grade.better.is_some() || self.fall(ply).abs() >= SUSPECT_SWING);
        let is_deep =
            self.entries[ply..=ply + 1].iter().all(|entry| entry.look >= SearchEffort::Deep);
        let point = grade.reason.as_ref().map(|reason| &reason.point);
        let is_unexplained =
            grade.verdict >= Verdict::Mistake && matches!(point, None | Some(Claim::Feature(_)));
        let may_be_worse = grade.verdict == Verdict::Inaccuracy && grade.loss >= NEAR_MISTAKE;
        match (is_full && is_deep && (is_unexplained || may_be_worse), is_suspect) {
            (true, _) => SearchEffort::Deepest,
            (_, true) => SearchEffort::Deep,
            _ => SearchEffort::Quick,
        }
    }

    /// For a choice that was refuted, or the best answer to a threat in a game that is still open.
    fn needs_second(&self, ply: usize) -> bool {
        let grade = &self.grades[ply];
        let meets_threat =
            matches!(grade.merit, Some(Merit::Saves { .. } | Merit::StopsMate { .. }));
        self.entries[ply].second.is_none()
            && grade.verdict != Verdict::Forced
            && (self.is_refuted(ply) || grade.verdict == Verdict::Best && meets_threat)
    }
}

/// Replaces an item, or adds the next one.
fn put<T>(list: &mut Vec<T>, index: usize, item: T) {
    match list.get_mut(index) {
        Some(slot) => *slot = item,
        None => list.push(item),
    }
}
