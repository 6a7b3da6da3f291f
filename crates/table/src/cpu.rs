//! Asking the engine for a move, a hint or its view of a draw.

use kibitz_game::{Level, Millis, Outcome};
use kibitz_rules::{ByColor, Color, Move};
use kibitz_uci::{Answer, Job, Score};

use crate::{Actor, Aside, Cue, Phase, Table};

/// An instant reply feels like a slap, and is easy to miss.
const SHORTEST_PAUSE: Millis = 500;
const LONGEST_PAUSE: Millis = 2200;
const TOP_LEVEL_THINKS: Millis = 1500;
const ADVICE_NODES: u64 = 60_000;
/// Up to this score, in centipawns, the CPU does not count itself ahead.
const LEVEL_GAME: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CpuQuestion {
    Move,
    Hint,
    Draw,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cpu {
    asked: Option<(CpuQuestion, Job)>,
    asked_at: Millis,
    /// Its move, and the earliest moment to play it.
    chosen: Option<(Move, Millis)>,
    wants_hint: bool,
    is_stalled: bool,
    /// Another tab made the last move, so it is left to play the reply too.
    pub(crate) plays_elsewhere: bool,
}

impl Cpu {
    pub(crate) fn forget(&mut self) {
        *self = Cpu { is_stalled: self.is_stalled, ..Cpu::default() };
    }
}

impl Table {
    /// What the engine should be working on.
    pub fn question(&self) -> Option<&Job> {
        self.cpu.asked.as_ref().map(|(_, job)| job)
    }

    pub fn offers_hints(&self, color: Color) -> bool {
        self.game.cpu().is_some() || self.helps(color).hints && self.game.seats[color].is_here()
    }

    pub fn may_hint(&self, actor: Actor) -> bool {
        self.phase == Phase::Open
            && self.takes_moves()
            && actor.may_be(self.turn())
            && self.offers_hints(self.turn())
    }

    pub(crate) fn hint(&mut self, actor: Actor) {
        if self.may_hint(actor) {
            self.hand.clear();
            match self.aside {
                Some(Aside::Hint { mv, .. }) => self.remark(Aside::Hint { mv, whole: true }),
                _ => self.cpu.wants_hint = true,
            }
        }
    }

    pub(crate) fn stall(&mut self, is_stalled: bool) {
        self.cpu.is_stalled = is_stalled;
        if self.engine_has_failed() {
            self.cue(Cue::Noticed);
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.topic().is_some() && !self.engine_has_failed()
    }

    pub(crate) fn engine_has_failed(&self) -> bool {
        self.cpu.is_stalled && self.cpu.asked.is_some()
    }

    /// Whether the CPU has the move and is not free to make it, which is not charged to its clock.
    pub(crate) fn waits_for_engine(&self) -> bool {
        self.is_cpus_turn() && !self.is_thinking()
    }

    pub(crate) fn is_cpus_turn(&self) -> bool {
        self.game.cpu().is_some_and(|(cpu, _)| cpu == self.turn())
    }

    pub(crate) fn cpu_moves_at(&self) -> Option<Millis> {
        self.cpu.chosen.filter(|_| self.topic() == Some(CpuQuestion::Move)).map(|(_, at)| at)
    }

    fn topic(&self) -> Option<CpuQuestion> {
        match self.phase {
            _ if !self.is_attended || self.game.is_over() => None,
            _ if self.cpu_is_deciding() => Some(CpuQuestion::Draw),
            Phase::Open if self.is_cpus_turn() => {
                Some(CpuQuestion::Move).filter(|_| !self.cpu.plays_elsewhere)
            }
            Phase::Open => self.cpu.wants_hint.then_some(CpuQuestion::Hint),
            _ => None,
        }
    }

    /// Plays a move that is due, and keeps the engine on the question that matters now.
    pub(crate) fn run_cpu(&mut self) {
        let is_due = self.cpu_moves_at().is_some_and(|at| at <= self.now);
        if let Some((mv, _)) = self.cpu.chosen.filter(|_| is_due) {
            self.play(mv);
            self.run_premove();
        }
        let topic =
            self.topic().filter(|&topic| topic != CpuQuestion::Move || self.cpu.chosen.is_none());
        if topic != self.cpu.asked.as_ref().map(|&(topic, _)| topic) {
            self.cpu.asked = topic.map(|topic| (topic, self.job(topic)));
            self.cpu.asked_at = self.now;
        }
    }

    fn job(&self, topic: CpuQuestion) -> Job {
        let mut job = Job::new(self.game.history().clone());
        let Some((_, level)) = self.game.cpu().filter(|_| topic == CpuQuestion::Move) else {
            job.limits.nodes = Some(ADVICE_NODES);
            return job;
        };
        level.limit(&mut job);
        job.seed = self.game.id.0 >> 1;
        let left = self.game.time_left(self.turn());
        // With plenty on its clock, a level that searches in earnest still answers promptly.
        let is_searcher = level == Level::TOP || level.master_rating().is_some();
        if is_searcher && left.is_none_or(|left| left >= TOP_LEVEL_THINKS * 40) {
            job.limits.movetime = Some(TOP_LEVEL_THINKS);
        } else if let Some(time) = self.game.terms.time {
            job.limits.time = ByColor::from_fn(|color| self.game.time_left(color));
            job.limits.increment = ByColor([time.bonus; 2]);
        }
        job
    }

    /// An answer to an old question is dropped.
    pub(crate) fn hear(&mut self, job: &Job, answer: &Answer, effort: Option<u8>) {
        let Some(best) = answer.best else { return };
        let Some((topic, _)) = self.cpu.asked.take_if(|(_, asked)| asked == job) else { return };
        self.cpu.wants_hint = false;
        match (topic, self.phase) {
            (CpuQuestion::Move, _) => {
                self.cpu.chosen = Some((best, self.cpu.asked_at + self.pause_for(effort)))
            }
            (CpuQuestion::Hint, _) => {
                self.change_game().helped = true;
                self.remark(Aside::Hint { mv: best, whole: false });
            }
            (CpuQuestion::Draw, Phase::Asking(offer, by)) => {
                match answer.lines.first().is_some_and(|line| !self.cpu_is_ahead(line.score)) {
                    true => self.end(Outcome::AGREED_DRAW),
                    false => self.decline(offer, by),
                }
            }
            (CpuQuestion::Draw, _) => {}
        }
    }

    fn pause_for(&self, effort: Option<u8>) -> Millis {
        let pause = SHORTEST_PAUSE
            + (LONGEST_PAUSE - SHORTEST_PAUSE) * Millis::from(effort.unwrap_or(0)) / 100;
        self.game.time_left(self.turn()).map_or(pause, |left| pause.min(left / 100))
    }

    fn cpu_is_ahead(&self, movers_score: Score) -> bool {
        let sign = if self.is_cpus_turn() { 1 } else { -1 };
        match movers_score {
            Score::Centipawns(score) => score * sign > LEVEL_GAME,
            Score::Mate(moves) => moves * sign > 0,
        }
    }
}
