use kibitz_game::{Fingerprint, UciMove};
use kibitz_profile::Seating;
use kibitz_rules::{Color, History, Move, Position};

use crate::board::ExerciseBoard;
use crate::{Contest, Goal, KinglessBoard, KinglessGoal, PlayOut, Problem, ReviewedMove};

/// What is asked. Each constructor pairs a [`Goal`] with the kind of board that it judges.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub(crate) start: ExerciseBoard,
    pub(crate) goal: Goal,
    pub(crate) solution: Vec<UciMove>,
    /// How many of the solution's moves are drawn as arrows without being asked for.
    pub(crate) guided_moves: usize,
    /// The side at the bottom of a board of arrows.
    pub(crate) viewer: Color,
}

impl Task {
    fn on_chessboard(history: History, goal: Goal, solution: Vec<UciMove>) -> Task {
        Task {
            start: ExerciseBoard::Chess(history),
            goal,
            solution,
            guided_moves: 0,
            viewer: Color::White,
        }
    }

    fn without_kings(board: KinglessBoard, goal: Goal, solution: Vec<UciMove>) -> Task {
        Task {
            start: ExerciseBoard::Kingless(board),
            goal,
            solution,
            guided_moves: 0,
            viewer: Color::White,
        }
    }

    pub fn arrows(history: History, arrows: Vec<UciMove>) -> Task {
        Task::on_chessboard(history, Goal::Arrows, arrows).guided(usize::MAX)
    }

    /// `solution` is empty where the engine gives the hints.
    pub fn play_out(goal: PlayOut, history: History, solution: Vec<UciMove>) -> Task {
        Task::on_chessboard(history, Goal::PlayOut(goal), solution)
    }

    /// There is none if it cannot be solved.
    pub fn problem(problem: Problem, start: Position) -> Option<Task> {
        let solution = problem.solve(start)?.into_iter().map(UciMove::from).collect();
        Some(Task::on_chessboard(History::new(start), Goal::Problem(problem), solution))
    }

    /// There is none if it cannot be solved.
    pub fn kingless(goal: KinglessGoal, start: KinglessBoard) -> Option<Task> {
        Some(Task::without_kings(start, Goal::Kingless(goal), goal.solve(start)?))
    }

    /// Against a friend who sits so, or else against a gentle CPU.
    pub fn contest(contest: Contest, friend: Option<Seating>) -> Task {
        Task::without_kings(contest.start(), Goal::Contest { contest, friend }, Vec::new())
    }

    /// `line` has the solver's moves, with the replies between them.
    pub fn line(history: History, line: &[Move]) -> Task {
        Task::of_line(history, line, true)
    }

    /// The same for moves that a person has chosen, which need not be the best.
    pub fn set_line(history: History, line: &[Move]) -> Task {
        Task::of_line(history, line, false)
    }

    /// A board on which such a line is made.
    pub fn free(start: Position) -> Task {
        Task::on_chessboard(History::new(start), Goal::Free, Vec::new())
    }

    fn of_line(history: History, line: &[Move], is_best: bool) -> Task {
        let every_other = |skip| line.iter().skip(skip).step_by(2).map(|&mv| mv.into()).collect();
        Task::on_chessboard(
            history,
            Goal::Line { replies: every_other(1), is_best },
            every_other(0),
        )
    }

    /// `history` ends before the move that was played.
    pub fn better_move(history: History, reviewed: ReviewedMove) -> Task {
        let solution = reviewed.before.best().into_iter().map(UciMove::from).collect();
        Task::on_chessboard(history, Goal::BetterMove(Box::new(reviewed)), solution)
    }

    /// Draws this many of the solution's moves as arrows, each in its turn.
    #[must_use]
    pub fn guided(self, guided_moves: usize) -> Task {
        Task { guided_moves, ..self }
    }

    /// Draws one of several solutions.
    #[must_use]
    pub fn suggesting(self, solution: Vec<UciMove>) -> Task {
        Task { solution, guided_moves: usize::MAX, ..self }
    }

    #[must_use]
    pub fn seen_from(self, viewer: Color) -> Task {
        Task { viewer, ..self }
    }

    /// Tells it from the other tasks of a screen.
    pub fn fingerprint(&self) -> Fingerprint {
        let solution: String = self.solution.iter().map(UciMove::to_string).collect();
        let players = if self.goal.takes_both_sides() { "2" } else { "1" };
        Fingerprint::of(&[&self.start.scene().fen, &solution, players])
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The solver's own moves in a shortest solution, where one is known.
    pub fn solution(&self) -> &[UciMove] {
        &self.solution
    }

    pub fn solver(&self) -> Color {
        self.start.turn()
    }

    pub(crate) fn is_solvers_turn(&self, board: &ExerciseBoard) -> bool {
        self.goal.takes_both_sides() || board.turn() == self.solver()
    }
}
