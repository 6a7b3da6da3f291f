//! The machine: what each event, and each answer of the engine, does.

use kibitz_board::{Gesture, Hand};
use kibitz_game::UciMove;
use kibitz_rules::Square;
use kibitz_uci::{Answer, Job};

use crate::board::ExerciseBoard;
use crate::{ExerciseCue, Goal, Progress, Task};

/// Enough to defend stubbornly, and to find the way to mate a lone king.
const NODES: u64 = 150_000;
const REPLY_MS: u32 = 500;
const DEMONSTRATED_MOVE_MS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseEvent {
    Board(Gesture),
    Hint,
    /// Takes back a try that has missed, or that the engine is weighing.
    TryAgain,
    /// Takes back the solver's last move, and the reply to it.
    TakeBack,
    Restart,
    /// Restarts, and plays the solution on a copy until the board is tapped.
    Demonstrate,
    /// The [`Pause`] is over. An opponent with a free choice makes it by `chance`.
    Tick {
        chance: u64,
    },
}

/// How much of the next move has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    None,
    Piece,
    Move,
}

/// A wait for [`ExerciseEvent::Tick`]. One that follows another is never equal to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub millis: u32,
    after_plies: usize,
}

/// A move by either side, and the board that it was made on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExerciseTurn {
    pub(crate) before: ExerciseBoard,
    pub(crate) mv: UciMove,
}

/// One go at a [`Task`].
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub(crate) task: Task,
    pub(crate) board: ExerciseBoard,
    pub(crate) turns: Vec<ExerciseTurn>,
    pub(crate) progress: Progress,
    pub(crate) hand: Hand,
    pub(crate) hint: Hint,
    /// The engine's hint, where the task knows no solution.
    pub(crate) suggestion: Option<UciMove>,
    pub(crate) was_helped: bool,
    pub(crate) has_missed: bool,
    /// The last tap, if nothing else shows that it was felt.
    pub(crate) idle_tap: Option<Square>,
    pub(crate) demonstration: Option<Box<Exercise>>,
}

impl Exercise {
    pub fn new(task: Task, mut hand: Hand) -> Exercise {
        hand.clear();
        Exercise {
            board: task.start.clone(),
            task,
            turns: Vec::new(),
            progress: Progress::Going,
            hand,
            hint: Hint::None,
            suggestion: None,
            was_helped: false,
            has_missed: false,
            idle_tap: None,
            demonstration: None,
        }
    }

    /// Plays what [`Exercise::record`] wrote, as far as that is legal.
    pub fn replay(&mut self, record: &str) {
        for mv in record.split(' ').map_while(|word| word.parse().ok()) {
            if self.is_done() || self.board.after(mv).is_none() {
                break;
            }
            self.play(mv);
        }
    }

    pub fn handle(&mut self, event: ExerciseEvent) -> Option<ExerciseCue> {
        let is_try = matches!(event, ExerciseEvent::Board(Gesture::Tap(_) | Gesture::Drag(..)));
        self.cued(is_try, |it| it.apply(event))
    }

    fn apply(&mut self, event: ExerciseEvent) {
        if !matches!(event, ExerciseEvent::Board(Gesture::Press(_) | Gesture::Tap(_))) {
            self.idle_tap = None;
        }
        match event {
            // The finger is aimed at a board that is about to go, so it only ends the show.
            ExerciseEvent::Board(gesture)
                if self.demonstration.as_ref().is_some_and(|it| it.plies() > 0) =>
            {
                self.demonstration.take_if(|_| !matches!(gesture, Gesture::Press(_)));
            }
            ExerciseEvent::Board(Gesture::Tap(square)) => self.tap(square),
            ExerciseEvent::Board(gesture) => self.follow(gesture),
            ExerciseEvent::Hint => self.give_hint(),
            ExerciseEvent::TryAgain if !self.can_try_again() => {}
            ExerciseEvent::TryAgain | ExerciseEvent::TakeBack => self.take_back(),
            ExerciseEvent::Restart => *self = Exercise::new(self.task.clone(), self.hand),
            ExerciseEvent::Demonstrate => {
                self.apply(ExerciseEvent::Restart);
                let guided = self.task.clone().guided(usize::MAX);
                self.demonstration = Some(Box::new(Exercise::new(guided, self.hand)));
            }
            ExerciseEvent::Tick { chance } => self.tick(chance),
        }
    }

    pub fn pause(&self) -> Option<Pause> {
        let (millis, shown) = match &self.demonstration {
            Some(shown) => (DEMONSTRATED_MOVE_MS, &**shown),
            None if self.progress == Progress::Replying => (REPLY_MS, self),
            None => return None,
        };
        Some(Pause { millis, after_plies: shown.plies() })
    }

    /// What the engine should be working on.
    pub fn question(&self) -> Option<Job> {
        match &self.progress {
            Progress::Weighing(judge) => return judge.question(),
            Progress::Thinking => {}
            Progress::Going if self.hint == Hint::Move && self.next_move().is_none() => {}
            _ => return None,
        }
        let mut job = Job::new(self.history()?.clone());
        (job.limits.nodes, job.fresh) = (Some(NODES), true);
        Some(job)
    }

    /// Takes the engine's answer. One to an old question is dropped, and one with no move leaves
    /// the question standing.
    pub fn hear(&mut self, job: &Job, answer: &Answer) -> Option<ExerciseCue> {
        self.cued(false, |it| it.take_answer(job, answer))
    }

    fn take_answer(&mut self, job: &Job, answer: &Answer) {
        let Some(best) = answer.best.filter(|_| self.question().as_ref() == Some(job)) else {
            return;
        };
        match self.progress.clone() {
            Progress::Weighing(mut judge) => {
                if judge.hear(job, answer).is_ok() {
                    self.settle(self.task.goal.weigh(*judge));
                }
            }
            Progress::Thinking => self.play(best.into()),
            _ => self.suggestion = Some(best.into()),
        }
    }

    pub(crate) fn follow(&mut self, gesture: Gesture) {
        self.demonstration = None;
        if !self.takes_moves() {
            // A double tap must not take a try back before its answer has been seen.
            let is_echo = self.turns.last().is_some_and(|it| gesture == Gesture::Tap(it.mv.to));
            if matches!(gesture, Gesture::Tap(_) | Gesture::Cancel) && !is_echo {
                self.apply(ExerciseEvent::TryAgain);
            }
        } else if let Some((arrow, refusal)) = self.refused_arrow() {
            self.follow_refused_arrow(arrow, refusal, gesture);
        } else {
            self.move_by_hand(gesture);
        }
    }

    pub(crate) fn move_by_hand(&mut self, gesture: Gesture) {
        if let Some(mv) = self.board.follow(&mut self.hand, gesture) {
            self.play(mv);
        }
    }

    /// For either side.
    fn play(&mut self, mv: UciMove) {
        let Some(after) = self.board.after(mv) else { return };
        let before = std::mem::replace(&mut self.board, after);
        self.turns.push(ExerciseTurn { before, mv });
        self.hand.clear();
        self.settle(self.judge());
    }

    fn settle(&mut self, verdict: Progress) {
        self.has_missed |= match verdict {
            Progress::Missed(_) => true,
            // A try that leaves the line is wrong already. The engine only looks for the reason.
            Progress::Weighing(_) => matches!(self.task.goal, Goal::Line { .. }),
            _ => false,
        };
        self.progress = if verdict == Progress::Going { self.go_on() } else { verdict };
    }

    fn go_on(&mut self) -> Progress {
        if self.task.goal.turns_the_board() {
            return Progress::Replying;
        }
        if !self.task.is_solvers_turn(&self.board) {
            match self.board.after_pass().filter(|_| self.task.goal.opponent_stands_still()) {
                Some(passed) => self.board = passed,
                None => return Progress::Replying,
            }
        }
        (self.hint, self.suggestion) = (Hint::None, None);
        Progress::Going
    }

    fn tick(&mut self, chance: u64) {
        if let Some(shown) = &mut self.demonstration {
            match (&shown.progress, shown.next_move()) {
                (Progress::Replying, _) => shown.tick(chance),
                (Progress::Going, Some(mv)) => shown.play(mv),
                _ => self.demonstration = None,
            }
        } else if self.progress == Progress::Replying && self.task.goal.turns_the_board() {
            self.progress = Progress::Going;
        } else if self.progress == Progress::Replying {
            match self.reply(chance) {
                Some(mv) => self.play(mv),
                None => self.progress = Progress::Thinking,
            }
        }
    }

    fn take_back(&mut self) {
        let is_solvers = |turn: &ExerciseTurn| self.task.is_solvers_turn(&turn.before);
        let Some(last) = self.turns.iter().rposition(is_solvers) else { return };
        // A hint belongs to the last position in which a move was asked for.
        if self.progress == Progress::Going {
            (self.hint, self.suggestion) = (Hint::None, None);
        }
        self.board = self.turns[last].before.clone();
        self.turns.truncate(last);
        self.progress = Progress::Going;
        self.hand.clear();
    }

    /// A known move is given away in two steps, and the engine's at once.
    fn give_hint(&mut self) {
        self.apply(ExerciseEvent::TryAgain);
        if self.progress == Progress::Going {
            let has_steps = self.next_move().is_some() && !self.task.goal().is_against_engine();
            let is_first_step = self.hint == Hint::None && has_steps;
            self.hint = if is_first_step { Hint::Piece } else { Hint::Move };
            self.was_helped = true;
            self.hand.clear();
        }
    }
}
