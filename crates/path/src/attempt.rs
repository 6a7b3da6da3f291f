//! One go at one board.

use kibitz_rules::{Color, History, Position, Role};
use kibitz_table::{Gesture, Hand, Objection, Scene, Tone};

use crate::field::{self, Field, Grip, Step};
use crate::{Goal, KinglessGoal, PROMOTION, Problem, problem};

/// This many moves more than the fewest still earn two stars.
const SPARE_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Going,
    Done,
    Missed(Miss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    CanBeTaken,
    Stuck,
    Stalemate,
    NotTheTask,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refused {
    Shape(Role),
    Blocked,
    ByTheRules(Objection),
}

#[derive(Clone, Debug, PartialEq)]
enum World {
    KinglessGoal { errand: KinglessGoal, field: Field, grip: Grip, last: Option<Step> },
    Problem { problem: Problem, history: History, hand: Hand },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    world: World,
    solution: Vec<Step>,
    moves: usize,
    progress: Progress,
}

impl Attempt {
    pub(crate) fn new(goal: Goal, board: &str) -> Option<Attempt> {
        let field = Field::read(board)?;
        let (world, solution) = match goal {
            Goal::KinglessGoal(errand) => (
                World::KinglessGoal { errand, field, grip: Grip::default(), last: None },
                errand.solve(field)?,
            ),
            Goal::Problem(problem) => {
                let start = problem::position(&field)?;
                let solution =
                    problem.solve(start)?.iter().map(|mv| (mv.from(), mv.to())).collect();
                (
                    World::Problem { problem, history: History::new(start), hand: Hand::default() },
                    solution,
                )
            }
            Goal::Contest(_) => return None,
        };
        Some(Attempt { world, solution, moves: 0, progress: Progress::Going })
    }

    /// With the player's own setting for castling by the rook.
    #[must_use]
    pub fn with_hand(mut self, own: Hand) -> Attempt {
        if let World::Problem { hand, .. } = &mut self.world {
            *hand = own;
        }
        self
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    /// A shortest one, from the board's start.
    pub fn solution(&self) -> &[Step] {
        &self.solution
    }

    pub fn stars(&self) -> u8 {
        match self.moves.saturating_sub(self.solution.len()) {
            _ if self.progress != Progress::Done => 0,
            0 => 3,
            1..=SPARE_MOVES => 2,
            _ => 1,
        }
    }

    /// There is none on a board without kings.
    pub fn position(&self) -> Option<&Position> {
        let World::Problem { history, .. } = &self.world else { return None };
        Some(history.position())
    }

    pub fn refused(&self) -> Option<Refused> {
        match &self.world {
            World::KinglessGoal { grip, .. } => grip.refused,
            World::Problem { hand, .. } => hand.objection().map(Refused::ByTheRules),
        }
    }

    pub fn awaits_reply(&self) -> bool {
        self.progress == Progress::Going
            && self.position().is_some_and(|it| it.turn() == Color::Black)
    }

    fn takes_moves(&self) -> bool {
        self.progress == Progress::Going && !self.awaits_reply()
    }

    pub fn follow(&mut self, gesture: Gesture) {
        if !self.takes_moves() {
            return;
        }
        self.progress = match &mut self.world {
            World::KinglessGoal { errand, field, grip, last } => {
                let Some(step) = grip.follow(field, Color::White, gesture) else { return };
                let progress = errand.judge(field, step);
                (*field, *last) = (field.after(step), Some(step));
                progress
            }
            World::Problem { problem, history, hand } => {
                let Some(mv) = hand.follow(history, gesture) else { return };
                hand.clear();
                history.push(mv);
                problem.judge(history)
            }
        };
        self.moves += 1;
    }

    /// Plays Black's answer, if one is due.
    pub fn reply(&mut self) {
        if self.awaits_reply()
            && let World::Problem { problem, history, .. } = &mut self.world
            && let Some(mv) = problem.reply(history.position())
        {
            history.push(mv);
            if history.ending().is_some() {
                self.progress = Progress::Missed(Miss::NotTheTask);
            }
        }
    }

    /// Plays the next move of the solution, for either side. No other move may have been made.
    pub fn demonstrate(&mut self) {
        match self.solution.get(self.moves) {
            _ if self.awaits_reply() => self.reply(),
            Some(&(from, to)) => {
                let moves = self.moves;
                self.follow(Gesture::Drag(from, to));
                if self.moves == moves {
                    self.follow(Gesture::Promote(PROMOTION));
                }
            }
            None => {}
        }
    }

    /// `points_the_way` draws the solution's next move.
    pub fn scene(&self, points_the_way: bool) -> Scene {
        let (mut scene, threat) = match &self.world {
            World::KinglessGoal { field, grip, last, .. } => {
                let mut scene = field::scene(field, Color::White, *last);
                if self.takes_moves() {
                    grip.draw(field, Color::White, &mut scene);
                }
                (scene, field.threat(Color::Black))
            }
            World::Problem { history, hand, .. } => {
                let mut scene = Scene::after(history, history.plies());
                if self.takes_moves() {
                    hand.draw(history.position(), &mut scene, true);
                }
                (scene, problem::free_capture(history.position()).map(|mv| (mv.from(), mv.to())))
            }
        };
        let is_rescue =
            matches!(self.world, World::KinglessGoal { errand: KinglessGoal::Rescue, .. });
        if let Some((from, to)) =
            threat.filter(|_| is_rescue || self.progress == Progress::Missed(Miss::CanBeTaken))
        {
            scene.arrow(from, to, Tone::Danger);
        }
        if let Some(&(from, to)) =
            self.solution.get(self.moves).filter(|_| points_the_way && self.takes_moves())
        {
            scene.arrow(from, to, Tone::Advice);
        }
        scene.busy = self.awaits_reply();
        scene
    }
}
