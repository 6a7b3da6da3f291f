//! The engine's lines for the position on the analysis board, deeper each time, and the threat.

use kibitz_review::{EngineLine, Evaluation};
use kibitz_rules::{History, Move};
use kibitz_uci::{Answer, Job};

const LINES: u8 = 3;
/// The nodes for each search in turn. The first are over before the next move is likely to come.
const BUDGETS: [u64; 5] = [20_000, 80_000, 200_000, 800_000, 3_000_000];
/// From this many searches on, one that changes nothing is the last.
const LEAST_SEARCHES: usize = 4;
/// A change of fewer points of winning chances than this is none.
const STEADY: f32 = 1.5;
/// A free move is a threat if it gains this many points of winning chances.
const THREAT: f32 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct EngineLines {
    history: History,
    pub(crate) wants_lines: bool,
    pub(crate) wants_threat: bool,
    /// Best first.
    lines: Vec<EngineLine>,
    searches: usize,
    /// What the opponent would do with a free move.
    free_move: Option<EngineLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    /// The side to move is in check, or the game is over.
    OnTheBoard,
    Looking,
    Nothing,
    /// The move is the opponent's, in the position after a pass.
    Move(Move),
}

impl EngineLines {
    pub(crate) fn new(history: &History) -> EngineLines {
        let lines: Vec<EngineLine> = EngineLine::by_the_rules(history).into_iter().collect();
        EngineLines {
            history: history.clone(),
            wants_lines: true,
            wants_threat: false,
            searches: if lines.is_empty() { 0 } else { BUDGETS.len() },
            lines,
            free_move: None,
        }
    }

    pub(crate) fn look_at(&mut self, history: &History) {
        if self.history != *history {
            let EngineLines { wants_lines, wants_threat, .. } = *self;
            *self = EngineLines { wants_lines, wants_threat, ..EngineLines::new(history) };
        }
    }

    pub fn is_on(&self) -> bool {
        self.wants_lines
    }

    /// Up to three, best first. Where the game is over there is one, with no moves.
    pub fn lines(&self) -> &[EngineLine] {
        if self.wants_lines { &self.lines } else { &[] }
    }

    pub fn is_settled(&self) -> bool {
        self.searches >= BUDGETS.len()
    }

    pub(crate) fn evaluation(&self) -> Option<Evaluation> {
        self.lines().first().map(|line| line.evaluation)
    }

    /// `None` unless it was asked for.
    pub fn threat(&self) -> Option<Threat> {
        let them = !self.history.position().turn();
        self.wants_threat.then(|| match (self.lines.first(), &self.free_move) {
            _ if self.passed().is_none() => Threat::OnTheBoard,
            (Some(now), Some(free)) => {
                let gains = free.evaluation.chances(them) - now.evaluation.chances(them) >= THREAT;
                // In a game that is decided, the chances no longer move.
                let mates =
                    matches!(free.evaluation, Evaluation::Mate { winner, .. } if winner == them);
                let takes = |mv| self.passed().is_some_and(|it| it.position().exchange(mv) > 1);
                let is_real =
                    |&mv: &Move| gains || mates || now.evaluation.is_decided() && takes(mv);
                free.best().filter(is_real).map_or(Threat::Nothing, Threat::Move)
            }
            _ => Threat::Looking,
        })
    }

    fn passed(&self) -> Option<History> {
        let passed = self.history.position().pass().filter(|_| self.history.ending().is_none());
        passed.map(History::new)
    }

    pub(crate) fn question(&self) -> Option<Job> {
        let needs_threat = self.threat() == Some(Threat::Looking);
        let (history, lines, nodes) = match self.passed() {
            Some(passed) if needs_threat && self.searches > 1 => (passed, 1, BUDGETS[2]),
            _ if self.wants_lines || needs_threat => {
                (self.history.clone(), LINES, *BUDGETS.get(self.searches)?)
            }
            _ => return None,
        };
        let mut job = Job { lines, ..Job::new(history) };
        job.limits.nodes = Some(nodes);
        Some(job)
    }

    /// Takes the answer to [`EngineLines::question`].
    pub(crate) fn hear(&mut self, job: &Job, answer: &Answer) {
        let read = |line| EngineLine::from_line(job.history.position(), line).ok();
        let lines: Vec<EngineLine> = answer.lines.iter().filter_map(read).collect();
        if job.history != self.history {
            // An opponent with no move threatens nothing.
            let stalemate = EngineLine::by_the_rules(&job.history);
            self.free_move = lines.into_iter().next().or(stalemate);
        } else if let Some(best) = lines.first() {
            let chances =
                |line: &EngineLine| line.evaluation.chances(self.history.position().turn());
            let is_steady = |old: &EngineLine| {
                old.best() == best.best() && (chances(old) - chances(best)).abs() < STEADY
            };
            self.searches += 1;
            if self.searches >= LEAST_SEARCHES && self.lines.first().is_some_and(is_steady) {
                self.searches = BUDGETS.len();
            }
            self.lines = lines;
        }
    }
}
