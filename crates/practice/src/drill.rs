//! One puzzle on the board.

use kibitz_review::{Judge, Outcome};
use kibitz_rules::Move;
use kibitz_table::{Gesture, Hand, Mark, Objection, Scene, Tone};
use kibitz_uci::{Answer, Job};

use crate::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Open,
    Weighing(Box<Judge>),
    Judged(Move, Outcome),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    puzzle: Puzzle,
    stage: Stage,
    hand: Hand,
    /// The first shows the piece, and the second the move.
    hints: u8,
    has_missed: bool,
}

impl Drill {
    pub fn new(puzzle: Puzzle, hand: Hand) -> Drill {
        Drill { puzzle, stage: Stage::Open, hand, hints: 0, has_missed: false }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn objection(&self) -> Option<Objection> {
        self.hand.objection()
    }

    pub fn best(&self) -> Option<Move> {
        self.puzzle.best.best()
    }

    pub fn hints(&self) -> u8 {
        self.hints
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Judged(_, Outcome::Right { .. }))
    }

    /// Whether it was solved at the first try and unaided, as soon as that is known.
    pub fn score(&self) -> Option<bool> {
        if self.has_missed || self.hints > 0 {
            Some(false)
        } else {
            self.is_solved().then_some(true)
        }
    }

    /// A tap on the board takes a wrong try back.
    pub fn follow(&mut self, gesture: Gesture) {
        if self.stage == Stage::Open {
            if let Some(mv) = self.hand.follow(&self.puzzle.history, gesture) {
                self.hand.clear();
                self.weigh(Judge::knowing(&self.puzzle.history, &self.puzzle.best, mv));
            }
        } else if matches!(gesture, Gesture::Tap(_) | Gesture::Cancel) {
            self.try_again();
        }
    }

    pub fn try_again(&mut self) {
        if !self.is_solved() {
            self.stage = Stage::Open;
        }
    }

    pub fn hint(&mut self) {
        if !self.is_solved() {
            (self.stage, self.hints) = (Stage::Open, (self.hints + 1).min(2));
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
        self.stage = match judge.outcome() {
            Some(outcome) => Stage::Judged(judge.mv(), outcome),
            None => Stage::Weighing(Box::new(judge)),
        };
        self.has_missed |= matches!(self.stage, Stage::Judged(_, Outcome::Wrong { .. }));
    }

    pub fn scene(&self) -> Scene {
        let mut history = self.puzzle.history.clone();
        match &self.stage {
            Stage::Open => {}
            Stage::Weighing(judge) => history.push(judge.mv()),
            Stage::Judged(mv, _) => history.push(*mv),
        }
        let mut scene = Scene::after(&history, history.plies());
        scene.bottom = self.puzzle.history.position().turn();
        match &self.stage {
            Stage::Open => self.draw_task(&mut scene),
            Stage::Judged(_, Outcome::Wrong { reason, reply }) => {
                let shown = reason.as_ref().and_then(|it| it.line.get(1).copied()).or(*reply);
                shown.into_iter().for_each(|reply| scene.move_arrow(reply, Tone::Danger));
            }
            Stage::Weighing(_) | Stage::Judged(..) => {}
        }
        scene
    }

    fn draw_task(&self, scene: &mut Scene) {
        self.hand.draw(self.puzzle.history.position(), scene, true);
        match (self.hints, self.best()) {
            (0, _) | (_, None) => scene.move_arrow(self.puzzle.played, Tone::Plain),
            (1, Some(best)) => scene.mark(Mark::Hint, best.from()),
            (_, Some(best)) => scene.move_arrow(best, Tone::Advice),
        }
    }
}
