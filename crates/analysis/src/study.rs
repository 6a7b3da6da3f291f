use kibitz_board::{Gesture, Hand, Objection};
use kibitz_exercise::ExerciseEvent;
use kibitz_game::Game;
use kibitz_review::{EngineLine, Evaluation, GameReview, Grade, ReasonKind};
use kibitz_rules::{Color, History, Move};

use crate::{AnalysisTools, Retry, Sideline, SidelineTopic, Tour, TreeEditor};

/// With no tactic to end it, this much of an engine's line is enough to see its idea.
const PLAIN_LINE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Summary,
    /// Shows the game after this many half-moves, or at its end.
    GoTo(usize),
    /// These two follow a sideline or a variation when there is one.
    Previous,
    Next,
    /// The next move that has something to be said against it.
    NextFault,
    ShowMe,
    /// The position before the move, with the better one drawn on it.
    ShowBetter,
    TryAgain,
    Hint,
    StartTour,
    ContinueTour,
    /// Leaves a sideline, or analysis, for the game's move where it began.
    Return,
    Analyse,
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
    Showing(Sideline, SidelineTopic),
    Trying(Box<Retry>),
    /// The player's own moves, which are not kept, and what the engine makes of the board.
    Exploring(Sideline, Option<EngineLine>),
    /// The [`TreeEditor`] is open, and moves are kept in it.
    Analysing(Box<AnalysisTools>),
}

/// Who is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    /// The side that they played, unless it may be either.
    pub own: Option<Color>,
    pub bottom: Color,
}

/// One game under review.
#[derive(Clone, Debug)]
pub struct Study {
    pub(crate) editor: TreeEditor,
    pub(crate) review: GameReview,
    pub(crate) mode: Mode,
    /// The game's half-moves up to the place being studied.
    pub(crate) cursor: usize,
    pub(crate) own: Option<Color>,
    pub(crate) tour: Option<Tour>,
    pub(crate) hand: Hand,
    bottom: Color,
}

impl Study {
    /// Opens on the summary, and goes on from `begun` if the game has been looked at before.
    pub fn new(game: Game, begun: Option<GameReview>, hand: Hand, viewer: Viewer) -> Study {
        let review =
            begun.map_or_else(|| GameReview::new(game.history().clone()), GameReview::reopened);
        let (cursor, Viewer { own, bottom }) = (game.plies(), viewer);
        let editor = TreeEditor::new(game);
        Study { editor, review, mode: Mode::Summary, cursor, own, tour: None, hand, bottom }
    }

    pub fn handle(&mut self, action: Action) {
        if !matches!(action, Action::Board(_) | Action::Tick | Action::Flip) {
            self.hand.clear();
        }
        match (action, &mut self.mode) {
            (Action::Flip, Mode::Trying(retry)) => retry.bottom = !retry.bottom,
            (Action::Flip, _) => self.bottom = !self.bottom,
            (Action::Summary, _) => {
                self.go_to(self.cursor);
                (self.mode, self.tour) = (Mode::Summary, None);
            }
            (Action::Return, _) => self.go_to(self.cursor),
            (_, Mode::Analysing(_)) => self.handle_with_tools(action),
            (Action::Analyse, _) => self.open_tools(),
            (Action::GoTo(plies), _) => self.go_to(plies),
            (Action::Previous, _) => self.step_back(),
            (Action::Next, Mode::Showing(line, _) | Mode::Exploring(line, _)) => {
                line.is_playing = false;
                line.advance();
            }
            (Action::Next, Mode::Trying(_)) => self.go_to(self.cursor),
            (Action::Next, _) => self.go_to(self.cursor + 1),
            (Action::NextFault, _) => self.go_to(self.next_fault().map_or(self.cursor, |p| p + 1)),
            (Action::ShowMe, _) => self.show_reason(),
            (Action::ShowBetter, _) => self.show_better(false),
            (Action::TryAgain, Mode::Trying(retry)) => {
                retry.change(|it| it.handle(ExerciseEvent::TryAgain));
            }
            (Action::TryAgain, _) => self.try_again(),
            (Action::Hint, Mode::Trying(retry)) => {
                retry.change(|it| it.handle(ExerciseEvent::Hint))
            }
            (Action::StartTour, _) => self.start_tour(),
            (Action::ContinueTour, _) => self.continue_tour(),
            (Action::Board(gesture), _) => self.follow(gesture),
            (Action::Tick, Mode::Showing(line, _)) if line.is_playing => line.advance(),
            (Action::Tick, Mode::Trying(it)) if it.line.is_playing => it.line.advance(),
            (Action::Hint | Action::Tick, _) => {}
        }
        if let (Action::Previous | Action::Next, Mode::Exploring(_, found)) =
            (action, &mut self.mode)
        {
            *found = None;
        }
        self.catch_up();
    }

    pub fn game(&self) -> &Game {
        self.editor.game()
    }

    pub fn editor(&self) -> &TreeEditor {
        &self.editor
    }

    pub fn review(&self) -> &GameReview {
        &self.review
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The game's half-moves up to the place being studied.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn own(&self) -> Option<Color> {
        self.own
    }

    pub fn bottom(&self) -> Color {
        if let Mode::Trying(retry) = &self.mode { retry.bottom } else { self.bottom }
    }

    /// The grade of the move that led to the cursor.
    pub fn grade(&self) -> Option<&Grade> {
        self.review.grades().get(self.cursor.checked_sub(1)?)
    }

    /// Why the last gesture moved nothing.
    pub fn objection(&self) -> Option<Objection> {
        self.unsolved().map_or(self.hand.objection(), |retry| retry.exercise.objection())
    }

    /// While a move is being tried for, the exercise has the board.
    pub fn unsolved(&self) -> Option<&Retry> {
        match &self.mode {
            Mode::Trying(retry) if !retry.exercise.is_solved() => Some(retry),
            _ => None,
        }
    }

    pub(crate) fn sideline(&self) -> Option<&Sideline> {
        match &self.mode {
            Mode::Summary | Mode::Game | Mode::Analysing(_) => None,
            Mode::Showing(line, _) | Mode::Exploring(line, _) => Some(line),
            Mode::Trying(retry) => Some(&retry.line),
        }
    }

    /// Whether a line is waiting for [`Action::Tick`].
    pub fn is_playing(&self) -> bool {
        self.sideline().is_some_and(|line| line.is_playing)
    }

    /// The path that the board is on, and how many half-moves along it.
    pub fn place(&self) -> (&History, usize) {
        match (self.tools(), self.sideline()) {
            (Some(_), _) => (self.editor.path(), self.editor.path().plies()),
            (_, Some(line)) => (&line.path, line.at),
            _ => (self.review.history(), self.cursor),
        }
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
            Mode::Analysing(tools) => tools.engine_lines.evaluation(),
            Mode::Showing(line, _)
                if line.reason.as_ref().is_some_and(|it| it.way == ReasonKind::Allows) =>
            {
                self.review.evaluation(self.cursor)
            }
            _ => self.review.evaluation(self.sideline().map_or(self.cursor, |line| line.base)),
        }
    }

    pub(crate) fn go_to(&mut self, plies: usize) {
        self.cursor = plies.min(self.review.history().plies());
        self.mode = Mode::Game;
        self.tour.take_if(|tour| tour.is_over());
    }

    fn step_back(&mut self) {
        match &mut self.mode {
            Mode::Showing(line, _) | Mode::Exploring(line, _) if line.at > line.base => {
                line.at -= 1;
                line.is_playing = false;
            }
            Mode::Summary | Mode::Game => self.go_to(self.cursor.saturating_sub(1)),
            _ => self.go_to(self.cursor),
        }
    }

    fn show_reason(&mut self) {
        // A line that ends with the move itself has nothing more to show.
        let reason = self.grade().and_then(|grade| grade.reason.as_ref());
        let Some(reason) = reason.filter(|it| it.way == ReasonKind::Misses || it.line.len() > 1)
        else {
            return self.show_better(true);
        };
        let mut line = Sideline::new(self.review.history().up_to(self.cursor - 1));
        line.prove(reason);
        if reason.way == ReasonKind::Allows {
            line.advance();
        }
        self.mode = Mode::Showing(line, SidelineTopic::Reason);
    }

    fn show_better(&mut self, plays: bool) {
        if self.offers(Action::ShowBetter) {
            let mut line = Sideline::new(self.review.history().up_to(self.cursor - 1));
            let best = self.review.engine_line(self.cursor - 1).map_or(&[][..], |it| &it.line);
            line.queue(&best[..best.len().min(PLAIN_LINE)]);
            line.is_playing = plays;
            self.mode = Mode::Showing(line, SidelineTopic::Better);
        }
    }

    pub(crate) fn try_again(&mut self) {
        if let Some(retry) =
            self.cursor.checked_sub(1).and_then(|ply| Retry::new(&self.review, ply, self.hand))
        {
            self.mode = Mode::Trying(Box::new(retry));
        }
    }

    fn follow(&mut self, gesture: Gesture) {
        match &mut self.mode {
            // The line must not move on under a finger.
            Mode::Showing(line, _) => line.is_playing = false,
            Mode::Trying(retry) if !retry.exercise.is_solved() => {
                return retry.change(|it| it.handle(ExerciseEvent::Board(gesture)));
            }
            _ => {}
        }
        if let Some(mv) = self.hand.follow(&self.shown(), gesture) {
            self.play(mv);
        }
    }

    fn play(&mut self, mv: Move) {
        let is_the_games = self.review.history().moves().get(self.cursor) == Some(&mv);
        match &mut self.mode {
            Mode::Summary | Mode::Game if is_the_games => self.go_to(self.cursor + 1),
            mode => {
                if *mode == Mode::Summary {
                    self.tour = None;
                }
                let mut line =
                    self.sideline().cloned().unwrap_or_else(|| Sideline::new(self.shown()));
                line.branch(mv);
                self.mode = Mode::Exploring(line, None);
            }
        }
    }
}
