use kibitz_game::{Game, GameId, Level, Seat};
use kibitz_review::{Analysis, Evaluation, Finding, Grade, Reason, Retry};
use kibitz_rules::{ByColor, Color, History, Move};
use kibitz_table::{Gesture, Hand, Objection};

use crate::sideline::allowed;
use crate::{Attempt, Sideline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Summary,
    /// Shows the game after this many half-moves, or at its end.
    GoTo(usize),
    /// These two follow a sideline when there is one.
    Previous,
    Next,
    /// The next move that has something to be said against it.
    NextFault,
    ShowMe,
    TryAgain,
    Hint,
    /// Leaves a sideline for the game's move where it began.
    Return,
    Flip,
    Board(Gesture),
    /// Time for the next move of a line that [`Study::is_playing`].
    Tick,
}

/// What the screen is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Summary,
    Game,
    /// The line that proves a reason, or that follows the better move.
    Showing(Sideline),
    Trying(Box<Attempt>),
    /// The player's own moves, and what the engine makes of the position on the board.
    Exploring(Sideline, Option<Finding>),
}

/// One game under review.
#[derive(Clone, Debug)]
pub struct Study {
    pub(crate) analysis: Analysis,
    pub(crate) mode: Mode,
    /// The game's half-moves up to the place being studied.
    pub(crate) cursor: usize,
    pub(crate) bottom: Color,
    pub(crate) hand: Hand,
}

impl Study {
    /// Opens on the summary, and goes on from `begun` if the game has been looked at before.
    pub fn new(game: &Game, begun: Option<Analysis>, hand: Hand, bottom: Color) -> Study {
        let analysis = begun.unwrap_or_else(|| Analysis::new(game.history().clone()));
        Study { analysis, mode: Mode::Summary, cursor: game.plies(), bottom, hand }
    }

    pub fn handle(&mut self, action: Action) {
        if !matches!(action, Action::Board(_) | Action::Tick | Action::Flip) {
            self.hand.clear();
        }
        match (action, &mut self.mode) {
            (Action::Summary, _) => self.mode = Mode::Summary,
            (Action::GoTo(plies), _) => self.go_to(plies),
            (Action::Return, _) => self.go_to(self.cursor),
            (Action::Previous, _) => self.step_back(),
            (Action::Next, Mode::Showing(line) | Mode::Exploring(line, _)) => {
                line.is_playing = false;
                line.advance();
            }
            (Action::Next, Mode::Trying(_)) => self.go_to(self.cursor),
            (Action::Next, _) => self.go_to(self.cursor + 1),
            (Action::NextFault, _) => self.go_to(self.next_fault().map_or(self.cursor, |p| p + 1)),
            (Action::ShowMe, _) => self.show(),
            (Action::TryAgain, Mode::Trying(attempt)) => attempt.reset(),
            (Action::TryAgain, _) => self.try_again(),
            (Action::Hint, Mode::Trying(attempt)) => attempt.hint(),
            (Action::Flip, _) => self.bottom = !self.bottom,
            (Action::Board(gesture), _) => self.follow(gesture),
            (Action::Tick, Mode::Showing(line)) if line.is_playing => line.advance(),
            (Action::Tick, Mode::Trying(it)) if it.line.is_playing => it.line.advance(),
            (Action::Hint | Action::Tick, _) => {}
        }
        if let (Action::Previous | Action::Next, Mode::Exploring(_, found)) =
            (action, &mut self.mode)
        {
            *found = None;
        }
        self.answer_by_the_rules();
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The game's half-moves up to the place being studied.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn bottom(&self) -> Color {
        self.bottom
    }

    /// The grade of the move that led to the cursor.
    pub fn grade(&self) -> Option<&Grade> {
        self.analysis.grades().get(self.cursor.checked_sub(1)?)
    }

    /// Why the last gesture moved nothing.
    pub fn objection(&self) -> Option<Objection> {
        self.hand.objection()
    }

    pub(crate) fn sideline(&self) -> Option<&Sideline> {
        match &self.mode {
            Mode::Summary | Mode::Game => None,
            Mode::Showing(line) | Mode::Exploring(line, _) => Some(line),
            Mode::Trying(attempt) => Some(&attempt.line),
        }
    }

    /// Whether a line is waiting for [`Action::Tick`].
    pub fn is_playing(&self) -> bool {
        self.sideline().is_some_and(|line| line.is_playing)
    }

    /// The moves that lead to the position on the board.
    pub fn shown(&self) -> History {
        let (history, plies) = self.place();
        history.up_to(plies)
    }

    /// Who stands better on the board. A line that is shown keeps the value of its start.
    pub fn evaluation(&self) -> Option<Evaluation> {
        match &self.mode {
            Mode::Exploring(_, finding) => finding.as_ref().map(|finding| finding.evaluation),
            _ => self.analysis.evaluation(self.sideline().map_or(self.cursor, |line| line.base)),
        }
    }

    /// The ply of the next move that has a better one; from the summary, of the first.
    fn next_fault(&self) -> Option<usize> {
        let from = if self.mode == Mode::Summary { 0 } else { self.cursor };
        let grades = self.analysis.grades();
        (from..grades.len()).find(|&ply| grades[ply].better.is_some())
    }

    /// Whether an action has anything to do just now.
    pub fn offers(&self, action: Action) -> bool {
        let has_better = self.grade().is_some_and(|grade| grade.better.is_some());
        let (history, plies) = self.place();
        match (action, &self.mode) {
            (Action::Previous, Mode::Summary | Mode::Game) => plies > 0,
            (Action::Next, Mode::Trying(_)) => true,
            (Action::Next, _) => plies < history.plies(),
            (Action::GoTo(to), Mode::Summary | Mode::Game) => to.min(history.plies()) != plies,
            (Action::ShowMe | Action::TryAgain, Mode::Game | Mode::Showing(_)) => has_better,
            (Action::TryAgain, Mode::Trying(it)) => it.tried().is_some() && !it.is_solved(),
            (Action::Hint, Mode::Trying(it)) => !it.is_solved(),
            (Action::ShowMe | Action::TryAgain | Action::Hint, _) => false,
            (Action::NextFault, Mode::Trying(it)) if !it.is_solved() => false,
            (Action::NextFault, Mode::Showing(_) | Mode::Exploring(..)) => false,
            (Action::NextFault, _) => self.next_fault().is_some(),
            (Action::Return, _) => self.sideline().is_some(),
            _ => true,
        }
    }

    /// A new game against the CPU from the position on the board. The person keeps the side they
    /// had in a puzzle or against the CPU, and otherwise has the move. `stranger` sits down if that
    /// side was nobody's, and `level` serves unless the game had one.
    pub fn play_on(&self, id: GameId, reviewed: &Game, stranger: Seat, level: Level) -> Game {
        let history = self.shown();
        let own = match &self.mode {
            Mode::Trying(attempt) => attempt.retry.history().position().turn(),
            _ => reviewed.lone_player().unwrap_or(history.position().turn()),
        };
        let level = reviewed.cpu().map_or(level, |(_, level)| level);
        let seats = ByColor::from_fn(|color| match &reviewed.seats[color] {
            _ if color != own => Seat::Cpu(level),
            seat @ (Seat::Person { .. } | Seat::Name(_)) => seat.clone(),
            _ => stranger.clone(),
        });
        let mut game = Game::from_history(id, seats, history);
        game.inherited = game.plies();
        game
    }

    /// The path that the board is on, and how many half-moves along it.
    pub fn place(&self) -> (&History, usize) {
        self.sideline().map_or((self.analysis.history(), self.cursor), |line| (&line.path, line.at))
    }

    fn go_to(&mut self, plies: usize) {
        self.cursor = plies.min(self.analysis.history().plies());
        self.mode = Mode::Game;
    }

    fn step_back(&mut self) {
        match &mut self.mode {
            Mode::Showing(line) | Mode::Exploring(line, _) if line.at > line.base => {
                line.at -= 1;
                line.is_playing = false;
            }
            Mode::Summary | Mode::Game => self.go_to(self.cursor.saturating_sub(1)),
            _ => self.go_to(self.cursor),
        }
    }

    fn show(&mut self) {
        let Some(grade) = self.grade().filter(|grade| grade.better.is_some()) else { return };
        let (base, tactic) = match (allowed(grade.reason.as_ref()), &grade.reason) {
            (Some(tactic), _) => (self.cursor, Some(tactic)),
            (_, Some(Reason::Misses(tactic))) => (self.cursor - 1, Some(tactic)),
            _ => (self.cursor - 1, None),
        };
        let mut line = Sideline::new(self.analysis.history().up_to(base));
        line.demonstrate(tactic, self.analysis.finding(base).map_or(&[], |it| &it.line));
        self.mode = Mode::Showing(line);
    }

    fn try_again(&mut self) {
        if let Some(retry) = self.cursor.checked_sub(1).and_then(|p| Retry::new(&self.analysis, p))
        {
            self.bottom = retry.history().position().turn();
            self.mode = Mode::Trying(Box::new(Attempt::new(retry)));
        }
    }

    fn follow(&mut self, gesture: Gesture) {
        match &mut self.mode {
            // The line must not move on under a finger.
            Mode::Showing(line) => line.is_playing = false,
            Mode::Trying(attempt) if attempt.tried().is_some() && !attempt.is_solved() => {
                if matches!(gesture, Gesture::Tap(_)) && attempt.outcome().is_some() {
                    attempt.reset();
                }
                return;
            }
            _ => {}
        }
        if let Some(mv) = self.hand.follow(&self.shown(), gesture) {
            self.play(mv);
        }
    }

    fn play(&mut self, mv: Move) {
        let is_the_games = self.analysis.history().moves().get(self.cursor) == Some(&mv);
        match &mut self.mode {
            Mode::Trying(attempt) if !attempt.is_solved() => attempt.play(mv),
            Mode::Summary | Mode::Game if is_the_games => self.go_to(self.cursor + 1),
            _ => {
                let mut line =
                    self.sideline().cloned().unwrap_or_else(|| Sideline::new(self.shown()));
                line.branch(mv);
                self.mode = Mode::Exploring(line, None);
            }
        }
    }
}
