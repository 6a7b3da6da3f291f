//! What a screen reads of an exercise.

use kibitz_board::{Facing, Mark, Objection, Scene, Tone};
use kibitz_game::{Termination, UciMove};
use kibitz_profile::Seating;
use kibitz_rules::{Bitboard, ByColor, Color, History, Move, Position, Role, Square};

use crate::board::ExerciseBoard;
use crate::goal::ladder_move;
use crate::{Exercise, Goal, Hint, KinglessGoal, Miss, PlayOut, Problem, Progress, Task};

impl Exercise {
    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.progress, Progress::Solved { .. })
    }

    /// Solved, or played to its end.
    pub fn is_done(&self) -> bool {
        matches!(self.progress, Progress::Solved { .. } | Progress::Ended(_))
    }

    /// Whether the board is solving itself.
    pub fn is_demonstrating(&self) -> bool {
        self.demonstration.is_some()
    }

    pub fn has_missed(&self) -> bool {
        self.has_missed
    }

    /// Whether it was solved at the first try and unaided, as soon as that is known.
    pub fn score(&self) -> Option<bool> {
        let is_spoilt = self.has_missed || self.was_helped;
        (is_spoilt || self.is_solved()).then_some(!is_spoilt)
    }

    /// Arrows can be played on from. Anything else stops at its verdict.
    pub fn takes_moves(&self) -> bool {
        match self.task.goal {
            Goal::Arrows | Goal::Free => self.ending().is_none(),
            _ => self.progress == Progress::Going,
        }
    }

    /// For a reply, a hint or a verdict.
    pub fn is_waiting(&self) -> bool {
        self.progress == Progress::Replying || self.question().is_some()
    }

    pub fn can_try_again(&self) -> bool {
        matches!(self.progress, Progress::Weighing(_) | Progress::Missed(_)) && !self.takes_moves()
    }

    pub fn can_take_back(&self) -> bool {
        self.moves_made() > 0
    }

    /// A try that has missed is taken back for the hint.
    pub fn can_hint(&self) -> bool {
        self.can_try_again() || !self.is_done() && !matches!(self.progress, Progress::Missed(_))
    }

    /// The game as it stands on the board. There is none on a board without kings.
    pub fn history(&self) -> Option<&History> {
        self.board.history()
    }

    pub fn ending(&self) -> Option<Termination> {
        Termination::on_the_board(self.history()?)
    }

    pub fn turn(&self) -> Color {
        self.board.turn()
    }

    /// The half-moves since the task was set, by either side.
    pub fn plies(&self) -> usize {
        self.turns.len()
    }

    /// Those half-moves, as in `e2e4 d7d5`.
    pub fn record(&self) -> String {
        self.turns.iter().map(|turn| turn.mv.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// The last of them and the position that it was played in, on a board with kings.
    pub fn last_move(&self) -> Option<(Position, Move)> {
        let turn = self.turns.last()?;
        let position = turn.before.history()?.position();
        Some((*position, turn.mv.legal_in(position)?))
    }

    fn solvers_moves(&self) -> impl Iterator<Item = UciMove> {
        self.turns.iter().filter(|turn| self.task.is_solvers_turn(&turn.before)).map(|turn| turn.mv)
    }

    pub fn moves_made(&self) -> usize {
        self.solvers_moves().count()
    }

    /// There is none once the solver has gone another way.
    pub(crate) fn rest_of_solution(&self) -> Option<&[UciMove]> {
        let (made, rest) = self.task.solution.split_at_checked(self.moves_made())?;
        self.solvers_moves().eq(made.iter().copied()).then_some(rest)
    }

    pub(crate) fn next_move(&self) -> Option<UciMove> {
        let by_method = || match (&self.task.goal, self.history()) {
            (Goal::PlayOut(PlayOut::Ladder), Some(game)) => {
                ladder_move(game.position()).map(Into::into)
            }
            _ => self.rest_of_solution()?.first().copied(),
        };
        self.suggestion.or_else(by_method)
    }

    /// The move to find now, if it is known, on a board with kings.
    pub fn best(&self) -> Option<Move> {
        let position = self.history().filter(|_| self.progress == Progress::Going)?.position();
        self.next_move()?.legal_in(position)
    }

    pub fn hint(&self) -> Hint {
        self.hint
    }

    /// Why the last gesture moved nothing.
    pub fn objection(&self) -> Option<Objection> {
        self.hand.objection()
    }

    /// The kind of piece that the objection is to.
    pub fn refused_role(&self) -> Option<Role> {
        Some(self.board.scene().piece_at(self.objection()?.from)?.role)
    }

    /// Each side's, in a little game where they count.
    pub fn captures(&self) -> Option<ByColor<usize>> {
        match (&self.task.goal, &self.board) {
            (Goal::Contest { contest, .. }, ExerciseBoard::Kingless(board)) => {
                contest.captures(board)
            }
            _ => None,
        }
    }

    pub fn scene(&self) -> Scene {
        if let Some(shown) = &self.demonstration {
            return shown.scene();
        }
        let mut scene = self.board.scene();
        // A board that has been passed on, or has no kings, does not know its last move.
        if let Some(turn) = self.turns.last().filter(|_| scene.marked(Mark::Last).is_empty()) {
            scene.mark_all(Mark::Last, Bitboard::of(turn.mv.from).with(turn.mv.to));
        }
        if self.takes_moves() {
            self.board.draw_hand(&self.hand, &mut scene);
        }
        if let Some(threat) = self.threat() {
            scene.arrow(threat.from, threat.to, Tone::Danger);
        }
        if self.progress == Progress::Going {
            self.draw_task(&mut scene);
        }
        scene.mark_all(Mark::Touched, self.idle_tap.into_iter().collect());
        if self.needs_a_nudge() {
            scene.mark_all(Mark::Hint, scene.movable);
        }
        scene.busy = self.progress == Progress::Replying;
        match self.task.goal {
            Goal::Arrows => scene.bottom = self.task.viewer,
            Goal::Contest { friend: Some(Seating::PassThePhone), .. } => {
                scene.bottom =
                    if self.progress == Progress::Going { scene.turn } else { !scene.turn }
            }
            Goal::Contest { friend: Some(Seating::FaceToFace), .. } => {
                scene.facing = Facing::Owners
            }
            _ => scene.bottom = self.task.solver(),
        }
        scene
    }

    /// The opponent's move that shows what went wrong, or what is to be stopped.
    fn threat(&self) -> Option<UciMove> {
        match (&self.progress, &self.task.goal) {
            (Progress::Missed(Miss::Refuted { reason, reply }), _) => {
                reason.as_ref().and_then(|it| it.punishment()).or(*reply).map(UciMove::from)
            }
            (Progress::Missed(Miss::Answered(reply) | Miss::Mated(reply)), _) => {
                Some((*reply).into())
            }
            (Progress::Missed(Miss::CanBeTaken), _) | (_, Goal::Kingless(KinglessGoal::Rescue)) => {
                self.board.threat()
            }
            _ => None,
        }
    }

    fn draw_task(&self, scene: &mut Scene) {
        // A refusal draws arrows of its own, which these would be mixed up with.
        match &self.task.goal {
            Goal::Arrows if self.objection().is_some() => return,
            Goal::BetterMove(reviewed) if self.objection().is_none() => {
                scene.move_arrow(reviewed.played, Tone::Plain);
            }
            Goal::Problem(Problem::EnPassant) => {
                if let Some(skipped) = self.history().and_then(|it| it.position().en_passant()) {
                    let [from, to] =
                        [6, 4].map(|rank| Square::new(skipped.file(), scene.turn.rank(rank)));
                    scene.mark_all(Mark::Last, Bitboard::of(from).with(to));
                    scene.ghost = Some((from, Role::Pawn.of(!scene.turn)));
                    scene.arrow(from, to, Tone::Plain);
                }
            }
            _ => {}
        }
        let Some(UciMove { from, to, .. }) = self.next_move() else { return };
        let is_only_step = self.hint == Hint::Move && self.task.goal.is_against_engine();
        if self.hint == Hint::Piece || is_only_step || self.suggestion.is_some() {
            scene.mark(Mark::Hint, from);
        }
        if self.hint == Hint::Move || self.moves_made() < self.task.guided_moves {
            scene.arrow(from, to, Tone::Advice);
        }
        // Until it is touched, the piece that is being taught shows where it can go.
        if let (Goal::PlayOut(PlayOut::Clear), Some(history)) = (&self.task.goal, self.history())
            && self.turns.is_empty()
            && self.hand.is_empty()
        {
            let moves = history.position().legal_moves();
            let targets = moves.iter().filter(|mv| mv.from() == from).map(|mv| mv.to());
            scene.mark_all(Mark::Pattern, targets.collect());
        }
    }
}
