use kibitz_game::{Termination, UciMove};
use kibitz_rules::{Color, History, Move, Position};
use kibitz_table::{Aside, Gesture, Hand, Mark, Notice, Scene, Tone};
use kibitz_uci::{Answer, Job};

use crate::{Goal, Progress};

/// Enough to defend stubbornly, and to find the way to mate a lone king.
const NODES: u64 = 150_000;

/// What there is to tell the reader, apart from their [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Notice(Notice),
    Ended(Termination),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cpu {
    Ready,
    AskedForHint,
    Hinting(Move),
}

/// One go at a diagram or an exercise.
#[derive(Clone, Debug)]
pub struct Trial {
    goal: Goal,
    history: History,
    /// How many half-moves were played before the reader came.
    opening: usize,
    /// The arrows still to follow, the next one last; `None` once the reader has gone another way.
    line: Option<Vec<UciMove>>,
    /// Kept apart from the history, which starts afresh whenever Black stands still.
    last: Option<(Position, Move)>,
    hand: Hand,
    cpu: Cpu,
}

impl Trial {
    /// The position after `moves` from `fen`, or from the start if that is empty.
    /// `moves` and `line` are UCI, separated by spaces.
    pub fn new(goal: Goal, fen: &str, moves: &str, line: &str) -> Option<Trial> {
        let start =
            if fen.is_empty() { Position::start() } else { Position::from_fen(fen).ok()? };
        let mut history = History::new(start);
        for uci in moves.split_whitespace() {
            history.push(history.position().uci_move(uci)?);
        }
        let mut steps = Vec::new();
        for uci in line.split_whitespace() {
            steps.insert(0, uci.parse().ok()?);
        }
        let (opening, hand) = (history.plies(), Hand::default());
        Some(Trial { goal, history, opening, line: Some(steps), last: None, hand, cpu: Cpu::Ready })
    }

    /// With the player's own setting for castling by the rook.
    #[must_use]
    pub fn with_hand(self, hand: Hand) -> Trial {
        Trial { hand, ..self }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The latest move since the reader came, and the position it was played in.
    pub fn last_move(&self) -> Option<(Position, Move)> {
        self.last
    }

    fn next_step(&self) -> Option<UciMove> {
        self.line.as_ref()?.last().copied()
    }

    pub fn progress(&self) -> Progress {
        if self.goal != Goal::Follow {
            return self.goal.judge(&self.history);
        }
        let Some(step) = self.next_step() else {
            return if self.line.is_some() { Progress::Done } else { Progress::Missed };
        };
        // Castling onto the rook is refused in the same way, and counts as well.
        let refused = self.hand.objection().is_some_and(|objection| {
            objection.from == step.from
                && Some(objection.refusal) == self.history.explain(step.from, step.to)
        });
        if refused { Progress::Done } else { Progress::Going }
    }

    fn is_cpus_turn(&self) -> bool {
        self.goal.is_against_cpu() && self.position().turn() == Color::Black
    }

    /// A diagram can be played on from; an exercise stops at its verdict.
    pub fn takes_moves(&self) -> bool {
        match self.goal {
            Goal::Follow => Termination::on_the_board(&self.history).is_none(),
            _ => self.progress() == Progress::Going && !self.is_cpus_turn(),
        }
    }

    pub fn follow(&mut self, gesture: Gesture) {
        if !self.takes_moves() {
            return;
        }
        let Some(gesture) = self.as_meant(gesture) else { return };
        let Some(mv) = self.hand.follow(&self.history, gesture) else { return };
        self.play(mv);
        if self.goal == Goal::Clear && self.progress() == Progress::Going {
            match self.position().pass() {
                Some(position) => self.history = History::new(position),
                // Not even a sleeping king may stay in check.
                None => self.play(self.position().legal_moves()[0]),
            }
        }
    }

    /// However the reader follows an arrow that is refused, its refusal shows, and stays.
    fn as_meant(&self, gesture: Gesture) -> Option<Gesture> {
        let is_refused = |step: &UciMove| self.history.explain(step.from, step.to).is_some();
        let arrow = self.next_step().filter(|step| self.goal == Goal::Follow && is_refused(step));
        let Some(UciMove { from, to, .. }) = arrow else { return Some(gesture) };
        let is_ours = self.position().side(self.position().turn()).has(from);
        let is_held = self.scene().marked(Mark::Selected).has(from);
        match gesture {
            Gesture::Press(at) if at == to && is_held => None,
            Gesture::Press(at) | Gesture::Tap(at)
                if at == to && self.progress() == Progress::Done =>
            {
                None
            }
            Gesture::Tap(at) if at == to && is_held => Some(Gesture::Drag(from, to)),
            Gesture::Drag(start, _) if start == from && !is_ours => Some(Gesture::Tap(from)),
            _ => Some(gesture),
        }
    }

    fn play(&mut self, mv: Move) {
        if !self.line.as_mut().and_then(Vec::pop).is_some_and(|step| step == mv.into()) {
            self.line = None;
        }
        self.last = Some((*self.position(), mv));
        self.history.push(mv);
        self.hand.clear();
        self.cpu = Cpu::Ready;
    }

    pub fn may_take_back(&self) -> bool {
        self.goal.is_against_cpu() && self.history.plies() > self.opening
    }

    /// Undoes the reader's last move, and the CPU's reply.
    pub fn take_back(&mut self) {
        if self.may_take_back() {
            self.history.truncate(self.history.plies() - self.position().turn().pick(2, 1));
            self.last = None;
            self.hand.clear();
            self.cpu = Cpu::Ready;
        }
    }

    pub fn ask_for_hint(&mut self) {
        self.hand.clear();
        self.cpu = Cpu::AskedForHint;
    }

    /// What the engine should be working on.
    pub fn question(&self) -> Option<Job> {
        let is_due = self.cpu == Cpu::AskedForHint || self.cpu == Cpu::Ready && self.is_cpus_turn();
        (is_due && self.progress() == Progress::Going).then(|| {
            let mut job = Job::new(self.history.clone());
            (job.limits.nodes, job.fresh) = (Some(NODES), true);
            job
        })
    }

    /// Takes the engine's answer. One to an old question is dropped.
    pub fn hear(&mut self, job: &Job, answer: &Answer) {
        match answer.best.filter(|_| self.question().as_ref() == Some(job)) {
            Some(mv) if self.is_cpus_turn() => self.play(mv),
            Some(mv) => self.cpu = Cpu::Hinting(mv),
            None => {}
        }
    }

    pub fn remark(&self) -> Option<Remark> {
        if let Some(how) = Termination::on_the_board(&self.history) {
            return Some(Remark::Ended(how));
        }
        Some(Remark::Notice(match (self.hand.objection(), self.cpu) {
            (Some(objection), _) => Notice::Refused(objection),
            (_, Cpu::Hinting(mv)) => Notice::Aside(Aside::Hint { mv, whole: true }),
            _ if self.question().is_some() => Notice::Thinking,
            _ => self.last.and(Notice::news(&self.history))?,
        }))
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::after(&self.history, self.history.plies());
        if let Some((_, mv)) = self.last {
            scene.mark(Mark::Last, mv.from());
            scene.mark(Mark::Last, mv.to());
        }
        if let Cpu::Hinting(mv) = self.cpu {
            scene.move_arrow(mv, Tone::Advice);
            scene.mark(Mark::Hint, mv.from());
        }
        if let Some(UciMove { from, to, .. }) = self.next_step() {
            if self.goal == Goal::Follow && self.hand.objection().is_none() {
                scene.arrow(from, to, Tone::Advice);
            } else if self.last.is_none() && self.hand.is_empty() {
                for mv in self.position().legal_moves().iter().filter(|mv| mv.from() == from) {
                    scene.mark(Mark::Pattern, mv.to());
                }
            }
        }
        if self.takes_moves() {
            self.hand.draw(self.position(), &mut scene, true);
        }
        scene
    }
}
