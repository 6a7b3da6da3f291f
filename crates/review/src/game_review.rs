//! The order of the engine's work: a quick pass, then closer looks where they can tell more.

use kibitz_rules::History;
use kibitz_uci::{Answer, Job};

use crate::engine_line::SearchEffort;
use crate::played::PlayedMove;
use crate::{Claim, EngineLine, Evaluation, Grade, Merit, NoLine, Verdict, openings};

/// A quick look that shows this swing in winning chances is checked by a deep one.
const SUSPECT_SWING: f32 = 5.0;

/// Which questions a review asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewPlan {
    /// As stored in version 1, so that a review that was finished then stays finished.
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
    /// One for each move that has a finding on both sides.
    grades: Vec<Grade>,
    pub(crate) plan: ReviewPlan,
}

impl GameReview {
    pub fn new(history: History) -> GameReview {
        let mut analysis =
            GameReview { history, entries: Vec::new(), grades: Vec::new(), plan: ReviewPlan::Full };
        analysis.judge_the_end();
        analysis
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
                    PositionResult { second: Some(finding.evaluation), ..self.entries[ply].clone() }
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
            Some((ply, PendingSearch::SearchEffort(SearchEffort::Quick))) => 40 * ply / positions,
            Some(_) => {
                let searched = |entry: &PositionResult| {
                    entry.look > SearchEffort::Quick && !entry.finding.line.is_empty()
                        || entry.second.is_some()
                };
                40 + 60 * self.entries.iter().rposition(searched).unwrap_or(0) / positions
            }
        }
    }

    /// What is known about the position after `plies` half-moves.
    pub fn engine_line(&self, plies: usize) -> Option<&EngineLine> {
        self.entries.get(plies).map(|entry| &entry.finding)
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

    /// Notes a finding for the next new position or an earlier one, and regrades around it.
    pub(crate) fn record(&mut self, plies: usize, entry: PositionResult) {
        put(&mut self.entries, plies, entry);
        for ply in plies.saturating_sub(1)..=plies {
            if let Some(played) = self.played(ply) {
                let grade =
                    played.grade(openings::in_book(&self.history, ply), self.entries[ply].second);
                put(&mut self.grades, ply, grade);
            }
        }
    }

    /// The last position needs no engine when the rules have ended the game.
    pub(crate) fn judge_the_end(&mut self) {
        if self.entries.len() == self.history.plies()
            && let Some(finding) = EngineLine::by_the_rules(&self.history)
        {
            self.record(
                self.history.plies(),
                PositionResult { finding, look: SearchEffort::Deepest, second: None },
            );
        }
    }

    fn next(&self) -> Option<(usize, PendingSearch)> {
        if self.entries.len() <= self.history.plies() {
            return Some((self.entries.len(), PendingSearch::SearchEffort(SearchEffort::Quick)));
        }
        // A closer look can make the move beside it suspect, so this starts over each time.
        (0..self.grades.len()).find_map(|ply| {
            let look = self.look_needed(ply);
            match (ply..=ply + 1).find(|&at| self.entries[at].look < look) {
                Some(shallow) => Some((shallow, PendingSearch::SearchEffort(look))),
                None => self.may_be_only_move(ply).then_some((ply, PendingSearch::Second)),
            }
        })
    }

    fn look_needed(&self, ply: usize) -> SearchEffort {
        let (grade, is_full) = (&self.grades[ply], self.plan == ReviewPlan::Full);
        // A rise counts as well as a fall: it shows that a quick look missed something.
        let swing = self.played(ply).map_or(0.0, |played| played.fall().abs());
        let is_suspect = swing >= SUSPECT_SWING || is_full && grade.better.is_some();
        let is_deep =
            self.entries[ply..=ply + 1].iter().all(|entry| entry.look >= SearchEffort::Deep);
        let point = grade.reason.as_ref().map(|reason| &reason.point);
        let is_unexplained =
            grade.verdict >= Verdict::Mistake && matches!(point, None | Some(Claim::Feature(_)));
        match (is_full && is_deep && is_unexplained, is_suspect) {
            (true, _) => SearchEffort::Deepest,
            (_, true) => SearchEffort::Deep,
            _ => SearchEffort::Quick,
        }
    }

    /// The best answer to a threat, in a game that is still open.
    fn may_be_only_move(&self, ply: usize) -> bool {
        let (grade, entry) = (&self.grades[ply], &self.entries[ply]);
        self.plan == ReviewPlan::Full
            && entry.second.is_none()
            && grade.verdict == Verdict::Best
            && matches!(grade.merit, Some(Merit::Saves { .. } | Merit::StopsMate { .. }))
    }
}

/// Replaces an item, or adds the next one.
fn put<T>(list: &mut Vec<T>, index: usize, item: T) {
    match list.get_mut(index) {
        Some(slot) => *slot = item,
        None => list.push(item),
    }
}
