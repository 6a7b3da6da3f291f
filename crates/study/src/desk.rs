//! Analysis: the tools around the [`Notebook`](crate::Notebook), and what each of them does.

use kibitz_game::{Pen, Shape};
use kibitz_rules::Move;
use kibitz_table::Gesture;

use crate::{Action, Correction, Details, Lookout, Mode, Spot, Study};

#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub panel: Panel,
    pub lookout: Lookout,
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
    Visit(Spot),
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
    /// Makes the moves a game of its own, and shows its review.
    Finish(Details),
}

impl Study {
    pub fn desk(&self) -> Option<&Desk> {
        if let Mode::Analysing(desk) = &self.mode { Some(desk) } else { None }
    }

    /// Does nothing outside analysis.
    pub fn edit(&mut self, edit: Edit) {
        let (Mode::Analysing(desk), notebook) = (&mut self.mode, &mut self.notebook) else {
            return;
        };
        self.hand.clear();
        (desk.correction, desk.is_full) = (None, false);
        match edit {
            Edit::Open(panel) if panel.is_scoresheet() && !notebook.owns_moves() => {}
            Edit::Open(Panel::Scoresheet) if desk.panel != Panel::Scoresheet => {
                desk.panel = Panel::Scoresheet;
                notebook.visit(Spot::in_main(notebook.game().plies()));
            }
            Edit::Open(panel) => desk.panel = panel,
            Edit::Visit(spot) if desk.panel.is_scoresheet() && spot.on_main().is_none() => {}
            Edit::Visit(spot) => notebook.visit(spot),
            Edit::Sibling { is_below } => notebook.visit_sibling(is_below),
            Edit::Play(mv) if !notebook.path().position().legal_moves().contains(&mv) => {}
            Edit::Play(mv) if desk.panel.is_scoresheet() => desk.correction = notebook.enter(mv),
            Edit::Play(mv) => desk.is_full = !notebook.play(mv),
            Edit::Promote => notebook.promote(),
            Edit::Delete => notebook.delete(),
            Edit::Undo => notebook.undo(),
            Edit::Comment(text) => notebook.comment(text),
            Edit::Glyph(glyph) => notebook.toggle_glyph(glyph),
            Edit::Draw(shape) => notebook.toggle_shape(shape),
            Edit::Erase => notebook.erase(),
            Edit::Lines(is_on) => desk.lookout.wants_lines = is_on,
            Edit::Threat(is_on) => desk.lookout.wants_threat = is_on,
            Edit::Finish(details) => {
                notebook.finish(details);
                (self.mode, self.cursor) = (Mode::Summary, notebook.game().plies());
            }
        }
        self.catch_up();
    }

    /// Opens on the position shown. Moves that the player was exploring are kept from now on.
    pub(crate) fn open_desk(&mut self) {
        let (base, moves) = match &self.mode {
            Mode::Exploring(line, _) => (line.base, line.path.moves()[line.played()].to_vec()),
            _ => (self.sideline().map_or(self.cursor, |line| line.base), Vec::new()),
        };
        self.notebook.visit(Spot::in_main(base));
        let is_full = !moves.into_iter().all(|mv| self.notebook.play(mv));
        let lookout = Lookout::new(self.notebook.path());
        let desk = Desk { panel: Panel::Moves, lookout, correction: None, is_full };
        (self.mode, self.tour) = (Mode::Analysing(Box::new(desk)), None);
    }

    pub(crate) fn handle_at_desk(&mut self, action: Action) {
        let pen = if let Some(Panel::Pen(pen)) = self.desk().map(|it| it.panel) {
            Some(pen)
        } else {
            None
        };
        let edit = match (action, pen) {
            (Action::Previous, _) => Some(Edit::Visit(self.notebook.previous())),
            (Action::Next, _) => self.notebook.next().map(Edit::Visit),
            (Action::GoTo(0), _) => Some(Edit::Visit(Spot::default())),
            (Action::GoTo(_), _) => Some(Edit::Visit(self.notebook.last())),
            (Action::Board(Gesture::Tap(to)), Some(pen)) => {
                Some(Edit::Draw(Shape { pen, from: to, to }))
            }
            (Action::Board(Gesture::Drag(from, to)), Some(pen)) => {
                Some(Edit::Draw(Shape { pen, from, to }))
            }
            (Action::Board(gesture), None) => {
                self.hand.follow(self.notebook.path(), gesture).map(Edit::Play)
            }
            _ => None,
        };
        if let Some(edit) = edit {
            self.edit(edit);
        }
    }
}
