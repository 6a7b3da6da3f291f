//! Clocks are timestamps: each event charges the time since the one before.

use kibitz_game::{Game, Millis, Offer, Outcome, TENTHS_BELOW, Termination};
use kibitz_rules::Color;

use crate::{Cue, LiveMessage, Phase, Table};

/// One side's clock, from which its reading at any moment follows without asking the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockReading {
    Stopped(Millis),
    /// It shows `full` until a delay, or the turning of the board, is over.
    Running {
        full: Millis,
        flag_at: Millis,
    },
}

impl ClockReading {
    pub fn left(self, now: Millis) -> Millis {
        match self {
            ClockReading::Stopped(left) => left,
            ClockReading::Running { full, flag_at } => full.min(flag_at.saturating_sub(now)),
        }
    }

    /// When its reading next changes.
    pub fn changes_at(self, now: Millis) -> Option<Millis> {
        let ClockReading::Running { flag_at, .. } = self else { return None };
        let left = self.left(now);
        let step = if left <= TENTHS_BELOW { 100 } else { 1000 };
        (left > 0).then(|| flag_at - left + left % step + 1)
    }
}

impl Table {
    /// The clocks start with the first move and stop for good at the end. By link they stand still.
    pub fn clocks_started(&self) -> bool {
        (self.game.away().is_none() || self.live.is_some())
            && self.game.terms.time.is_some()
            && self.game.plies() > 0
            && !self.game.is_over()
    }

    /// Only a pause, or a question to the opponent, stops a clock.
    pub fn clock_runs(&self) -> bool {
        let is_own_time =
            matches!(self.phase, Phase::Open | Phase::Unsure(..) | Phase::Asking(Offer::Resign, _));
        // The other phone's clock is not stopped by an offer, so neither is this one's.
        let is_own_time = is_own_time
            || self.live.is_some() && matches!(self.phase, Phase::Asking(Offer::Draw, _));
        self.clocks_started() && is_own_time && !self.waits_for_engine()
    }

    pub fn reading(&self, color: Color) -> Option<ClockReading> {
        let left = self.game.time_left(color)?;
        if color != self.turn() || !self.clock_runs() {
            return Some(ClockReading::Stopped(left));
        }
        let (free, spent) = (self.game.terms.time?.free(), self.game.sitting.spent);
        let runs_from = self.now.max(self.settles_at).saturating_add(free.saturating_sub(spent));
        let full = left.saturating_add(spent.saturating_sub(free));
        Some(ClockReading::Running { full, flag_at: runs_from.saturating_add(left) })
    }

    /// The game as it should be stored if the page were to vanish at `now`.
    pub fn checkpoint(&self, now: Millis) -> Game {
        let mut game = self.game.clone();
        game.sitting.spent = self.spent_by(now);
        game
    }

    fn spent_by(&self, now: Millis) -> Millis {
        let elapsed = now.saturating_sub(self.now.max(self.settles_at));
        self.game.sitting.spent.saturating_add(if self.clock_runs() { elapsed } else { 0 })
    }

    pub(crate) fn pass_time(&mut self, now: Millis) {
        let before = self.game.time_left(self.turn());
        self.game.sitting.spent = self.spent_by(now);
        self.now = self.now.max(now);
        if self.turns_at.is_some_and(|at| at <= self.now) {
            (self.holder, self.turns_at) = (self.turn(), None);
        }
        let left = self.game.time_left(self.turn());
        if self.clock_runs() && left == Some(0) && self.keeps_movers_time() {
            let opponent = !self.turn();
            let winner = Some(opponent).filter(|&side| !self.game.position().cannot_mate(side));
            self.end(Outcome { winner, how: Termination::Timeout });
        } else if left < Some(TENTHS_BELOW) && before >= Some(TENTHS_BELOW) {
            self.cue(Cue::LowTime);
        }
    }

    /// Each of two phones says when its own flag has fallen, since only it knows when a move was made.
    fn keeps_movers_time(&self) -> bool {
        self.game.away() != Some(self.turn())
    }

    pub(crate) fn resume(&mut self) {
        if self.phase == Phase::Paused {
            self.phase = self.standing_phase();
            self.tell(LiveMessage::Resume);
        }
    }

    pub(crate) fn pause(&mut self) {
        if self.clocks_started() && self.phase != Phase::Paused {
            self.enter(Phase::Paused);
            self.tell(LiveMessage::Pause);
            self.change_game();
        }
    }

    /// When the table next needs an [`Event::Tick`](crate::Event::Tick). The passing of a second needs none.
    pub fn next_tick(&self) -> Option<Millis> {
        let settles = (self.settles_at > self.now).then_some(self.settles_at);
        let alarm = match self.reading(self.turn()).filter(|_| self.keeps_movers_time()) {
            Some(reading @ ClockReading::Running { flag_at, .. })
                if reading.left(self.now) >= TENTHS_BELOW =>
            {
                Some(flag_at - TENTHS_BELOW + 1)
            }
            Some(ClockReading::Running { flag_at, .. }) => Some(flag_at),
            _ => None,
        };
        [self.turns_at, settles, alarm, self.cpu_moves_at()].into_iter().flatten().min()
    }
}
