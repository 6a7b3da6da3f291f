//! Analysis: the tools around the [`TreeEditor`](crate::Notebook), and what each of them does.

use kibitz_board::Gesture;
use kibitz_game::{Game, Pen, Shape};
use kibitz_rules::Move;

use crate::{Action, Correction, EngineLines, GameDetails, Misread, Mode, Study, TreePath};

#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisTools {
    pub panel: Panel,
    pub engine_lines: EngineLines,
    /// What the last move typed from a scoresheet did to those after it.
    pub correction: Option<Correction>,
    /// The last move could not be kept, because the tree has reached a limit there.
    pub is_full: bool,
}

/// Which tool is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Moves,
    /// Taps and drags on the board draw.
    Pen(Pen),
    Note,
    /// A move replaces the one that stood there, instead of starting a variation.
    Scoresheet,
    /// The names, date and result of a game from a scoresheet.
    Details,
}

impl Panel {
    pub fn is_scoresheet(self) -> bool {
        matches!(self, Panel::Scoresheet | Panel::Details)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Open(Panel),
    Visit(TreePath),
    /// The line below the one on the board, or above it.
    Sibling {
        is_below: bool,
    },
    Play(Move),
    Promote,
    Delete,
    Undo,
    Comment(String),
    /// These two add it, or take it away if it is there.
    Glyph(u8),
    Draw(Shape),
    Erase,
    Lines(bool),
    Threat(bool),
    Describe(GameDetails),
    /// Makes the moves a game of its own, and shows its review.
    Finish,
}

impl Study {
    pub fn tools(&self) -> Option<&AnalysisTools> {
        if let Mode::Analysing(tools) = &self.mode { Some(tools) } else { None }
    }

    /// Does nothing outside analysis.
    pub fn edit(&mut self, edit: Edit) {
        let (Mode::Analysing(tools), editor) = (&mut self.mode, &mut self.editor) else {
            return;
        };
        self.hand.clear();
        (tools.correction, tools.is_full) = (None, false);
        match edit {
            Edit::Open(panel) if panel.is_scoresheet() && !editor.has_scoresheet() => {}
            Edit::Open(Panel::Scoresheet) if tools.panel != Panel::Scoresheet => {
                tools.panel = Panel::Scoresheet;
                editor.is_mending = editor.game().is_from_scoresheet();
                editor.visit_end();
            }
            Edit::Open(panel) => tools.panel = panel,
            Edit::Visit(spot) if tools.panel.is_scoresheet() && spot.on_main().is_none() => {}
            Edit::Visit(spot) => editor.visit(spot),
            Edit::Sibling { is_below } => editor.visit_sibling(is_below),
            Edit::Play(mv) if !editor.path().position().legal_moves().contains(&mv) => {}
            Edit::Play(mv) if tools.panel.is_scoresheet() => {
                tools.correction = editor.enter(mv).inspect(|_| editor.visit_end());
            }
            Edit::Play(mv) => tools.is_full = !editor.play(mv),
            Edit::Promote => editor.promote(),
            Edit::Delete => editor.delete(),
            Edit::Undo => editor.undo(),
            Edit::Comment(text) => editor.comment(text),
            Edit::Glyph(glyph) => editor.toggle_glyph(glyph),
            Edit::Draw(shape) => editor.toggle_shape(shape),
            Edit::Erase => editor.erase(),
            Edit::Lines(is_on) => tools.engine_lines.wants_lines = is_on,
            Edit::Threat(is_on) => tools.engine_lines.wants_threat = is_on,
            Edit::Describe(details) => editor.describe(details),
            Edit::Finish => {
                editor.finish();
                (self.mode, self.cursor) = (Mode::Summary, editor.game().plies());
            }
        }
        self.catch_up();
    }

    /// Takes what is typed into a scoresheet.
    pub fn type_in(&mut self, text: &str) -> Result<(), Misread> {
        let Mode::Analysing(tools) = &mut self.mode else { return Ok(()) };
        self.hand.clear();
        tools.correction = None;
        let typed = if tools.panel.is_scoresheet() {
            self.editor.type_in(text, &mut tools.correction)
        } else {
            Ok(())
        };
        self.catch_up();
        typed
    }

    /// Takes the game as another tab has left it, unless that would change the moves under a review.
    pub fn follow_game(&mut self, game: &Game) -> bool {
        let may_follow = game.history() == self.game().history()
            || self.tools().is_some() && self.editor.owns_moves();
        if may_follow {
            self.editor.follow(game.clone());
            self.catch_up();
        }
        may_follow
    }

    /// Opens on the position shown. Moves that the player was exploring are kept from now on.
    pub(crate) fn open_tools(&mut self) {
        let (base, moves) = match &self.mode {
            Mode::Exploring(line, _) => (line.base, line.path.moves()[line.played()].to_vec()),
            _ => (self.sideline().map_or(self.cursor, |line| line.base), Vec::new()),
        };
        self.editor.is_mending = false;
        self.editor.visit(TreePath::in_main(base));
        let is_full = !moves.into_iter().all(|mv| self.editor.play(mv));
        let engine_lines = EngineLines::new(self.editor.path());
        let tools = AnalysisTools { panel: Panel::Moves, engine_lines, correction: None, is_full };
        (self.mode, self.tour) = (Mode::Analysing(Box::new(tools)), None);
    }

    pub(crate) fn handle_with_tools(&mut self, action: Action) {
        let pen = if let Some(Panel::Pen(pen)) = self.tools().map(|it| it.panel) {
            Some(pen)
        } else {
            None
        };
        let edit = match (action, pen) {
            (Action::Previous, _) => Some(Edit::Visit(self.editor.previous())),
            (Action::Next, _) => self.editor.next().map(Edit::Visit),
            (Action::GoTo(0), _) => Some(Edit::Visit(TreePath::default())),
            (Action::GoTo(_), _) => Some(Edit::Visit(self.editor.last())),
            (Action::Board(Gesture::Tap(to)), Some(pen)) => {
                Some(Edit::Draw(Shape { pen, from: to, to }))
            }
            (Action::Board(Gesture::Drag(from, to)), Some(pen)) => {
                Some(Edit::Draw(Shape { pen, from, to }))
            }
            (Action::Board(gesture), None) => {
                self.hand.follow(self.editor.path(), gesture).map(Edit::Play)
            }
            _ => None,
        };
        if let Some(edit) = edit {
            self.edit(edit);
        }
    }
}
