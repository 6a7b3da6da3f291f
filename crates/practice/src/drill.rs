//! One puzzle on the board, whether it is a person's own mistake or one from the shelf.

use kibitz_review::{Judge, Outcome};
use kibitz_rules::{History, Move};
use kibitz_table::{Gesture, Hand, Mark, Objection, Scene, Tone};
use kibitz_uci::{Answer, Job};

use crate::{Mistake, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Any move that is good enough solves it.
    Mistake(Mistake),
    /// Only its own moves solve it, or a mate.
    Puzzle(Puzzle),
}

impl Task {
    pub fn history(&self) -> &History {
        match self {
            Task::Mistake(mistake) => &mistake.history,
            Task::Puzzle(puzzle) => &puzzle.history,
        }
    }

    pub fn solution(&self) -> &[Move] {
        match self {
            Task::Mistake(mistake) => mistake.best.line.get(..1).unwrap_or_default(),
            Task::Puzzle(puzzle) => puzzle.solution(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Open,
    /// The move was right, and the opponent is about to answer it.
    Replying(Move),
    Weighing(Box<Judge>),
    Judged(Move, Outcome),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    task: Task,
    /// Up to the move that is asked for now.
    history: History,
    stage: Stage,
    hand: Hand,
    /// For this move. The first shows the piece, and the second the move.
    hints: u8,
    was_helped: bool,
    has_missed: bool,
}

impl Drill {
    pub fn new(task: Task, hand: Hand) -> Drill {
        let (history, stage) = (task.history().clone(), Stage::Open);
        Drill { task, history, stage, hand, hints: 0, was_helped: false, has_missed: false }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The moves of the solution that lie behind the one that is asked for.
    pub fn found(&self) -> &[Move] {
        &self.history.moves()[self.task.history().plies()..]
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn objection(&self) -> Option<Objection> {
        self.hand.objection()
    }

    pub fn best(&self) -> Option<Move> {
        self.task.solution().get(self.found().len()).copied()
    }

    pub fn hints(&self) -> u8 {
        self.hints
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Judged(_, Outcome::Right { .. }))
    }

    pub fn has_missed(&self) -> bool {
        self.has_missed
    }

    /// Whether it was solved at the first try and unaided, as soon as that is known.
    pub fn score(&self) -> Option<bool> {
        if self.has_missed || self.was_helped {
            Some(false)
        } else {
            self.is_solved().then_some(true)
        }
    }

    /// After a wrong try, touching the board takes it back.
    pub fn follow(&mut self, gesture: Gesture) {
        if self.stage == Stage::Open {
            if let Some(mv) = self.hand.follow(&self.history, gesture) {
                self.hand.clear();
                self.play(mv);
            }
        } else if matches!(gesture, Gesture::Tap(_) | Gesture::Cancel) {
            self.try_again();
        }
    }

    fn play(&mut self, mv: Move) {
        let mates = self.history.position().play(mv).is_checkmate();
        let is_last = self.found().len() + 1 == self.task.solution().len();
        match &self.task {
            Task::Mistake(mistake) => self.weigh(Judge::knowing(&self.history, &mistake.best, mv)),
            Task::Puzzle(_) if mates || is_last && self.best() == Some(mv) => {
                self.stage = Stage::Judged(mv, Outcome::Right { is_best: true, merit: None });
            }
            Task::Puzzle(_) if self.best() == Some(mv) => self.stage = Stage::Replying(mv),
            Task::Puzzle(_) => {
                self.has_missed = true;
                self.weigh(Judge::new(&self.history, mv));
            }
        }
    }

    pub fn reply(&mut self) {
        if let Stage::Replying(_) = self.stage {
            let pair = self.task.solution().iter().skip(self.found().len()).take(2);
            pair.for_each(|&mv| self.history.push(mv));
            (self.stage, self.hints) = (Stage::Open, 0);
        }
    }

    pub fn may_try_again(&self) -> bool {
        matches!(self.stage, Stage::Weighing(_) | Stage::Judged(_, Outcome::Wrong { .. }))
    }

    pub fn try_again(&mut self) {
        if self.may_try_again() {
            self.stage = Stage::Open;
        }
    }

    pub fn hint(&mut self) {
        self.try_again();
        if self.stage == Stage::Open {
            (self.hints, self.was_helped) = ((self.hints + 1).min(2), true);
            self.hand.clear();
        }
    }

    pub fn question(&self) -> Option<Job> {
        let Stage::Weighing(judge) = &self.stage else { return None };
        judge.question()
    }

    pub fn hear(&mut self, job: &Job, answer: &Answer) {
        if let Stage::Weighing(mut judge) = self.stage.clone()
            && judge.hear(job, answer).is_ok()
        {
            self.weigh(*judge);
        }
    }

    fn weigh(&mut self, judge: Judge) {
        self.stage = match (judge.outcome(), &self.task) {
            (None, _) => Stage::Weighing(Box::new(judge)),
            // A far longer search than this one has shown that the puzzle has one solution.
            (Some(Outcome::Right { .. }), Task::Puzzle(_)) => {
                Stage::Judged(judge.mv(), Outcome::Wrong { reason: None, reply: None })
            }
            (Some(outcome), _) => Stage::Judged(judge.mv(), outcome),
        };
        self.has_missed |= matches!(self.stage, Stage::Judged(_, Outcome::Wrong { .. }));
    }

    pub fn plies_shown(&self) -> usize {
        self.history.plies() + usize::from(self.stage != Stage::Open)
    }

    pub fn scene(&self) -> Scene {
        let mut history = self.history.clone();
        match &self.stage {
            Stage::Open => {}
            Stage::Weighing(judge) => history.push(judge.mv()),
            Stage::Replying(mv) | Stage::Judged(mv, _) => history.push(*mv),
        }
        let mut scene = Scene::after(&history, history.plies());
        scene.bottom = self.history.position().turn();
        match &self.stage {
            Stage::Open => self.draw_task(&mut scene),
            Stage::Judged(_, Outcome::Wrong { reason, reply }) => {
                let shown = reason.as_ref().and_then(|it| it.line.get(1).copied()).or(*reply);
                shown.into_iter().for_each(|reply| scene.move_arrow(reply, Tone::Danger));
            }
            Stage::Replying(_) | Stage::Weighing(_) | Stage::Judged(..) => {}
        }
        scene
    }

    fn draw_task(&self, scene: &mut Scene) {
        self.hand.draw(self.history.position(), scene, true);
        match (self.hints, self.best(), &self.task) {
            (1, Some(best), _) => scene.mark(Mark::Hint, best.from()),
            (2, Some(best), _) => scene.move_arrow(best, Tone::Advice),
            (_, _, Task::Mistake(mistake)) => scene.move_arrow(mistake.played, Tone::Plain),
            (_, _, Task::Puzzle(_)) => {}
        }
    }
}
