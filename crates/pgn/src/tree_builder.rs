//! A move tree, grown in the order that PGN writes it.

use kibitz_rules::{History, Move, Position};

use crate::{Annotations, MAX_COMMENT_BYTES, PgnLine, PgnNode, comment, token};

pub(crate) struct TreeBuilder {
    /// The path to the last move of the innermost line.
    history: History,
    intro: Annotations,
    main: PgnLine,
    /// The open variations, outermost first.
    open: Vec<PgnLine>,
    /// The comment and glyphs that wait for the next move.
    ahead: Annotations,
    /// Whether a number or a bracket has announced a move.
    expects_move: bool,
    variation_plies: usize,
    /// Whether a comment has outgrown its limit.
    pub(crate) trimmed: bool,
}

impl TreeBuilder {
    pub(crate) fn new(start: Position) -> TreeBuilder {
        TreeBuilder {
            history: History::new(start),
            intro: Annotations::default(),
            main: PgnLine::new(),
            open: Vec::new(),
            ahead: Annotations::default(),
            expects_move: false,
            variation_plies: 0,
            trimmed: false,
        }
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn depth(&self) -> usize {
        self.open.len()
    }

    pub(crate) fn main_plies(&self) -> usize {
        self.main.len()
    }

    pub(crate) fn variation_plies(&self) -> usize {
        self.variation_plies
    }

    pub(crate) fn expect_move(&mut self) {
        self.expects_move = true;
    }

    pub(crate) fn play(&mut self, mv: Move) {
        let Annotations { comment, glyphs, .. } = std::mem::take(&mut self.ahead);
        let after = Annotations { glyphs, ..Annotations::default() };
        self.line().push(PgnNode { before: comment, after, ..PgnNode::new(mv) });
        self.history.push(mv);
        self.expects_move = false;
        self.variation_plies += usize::from(!self.open.is_empty());
    }

    pub(crate) fn glyph(&mut self, glyph: u8) {
        let glyphs = &mut self.notes().glyphs;
        if !glyphs.contains(&glyph) {
            glyphs.push(glyph);
        }
    }

    /// Takes a comment as it was written.
    pub(crate) fn comment(&mut self, written: &str) {
        // Commands and padding take room that the text does not.
        let kept = token::head(written, 2 * MAX_COMMENT_BYTES);
        self.trimmed |= kept.len() < written.len();
        let mut text = comment::unescape(kept);
        if !self.expects_move {
            text = comment::take_commands(&text, self.notes());
        }
        self.text(text.trim());
    }

    /// Adds plain text to the comment at this point.
    pub(crate) fn text(&mut self, text: &str) {
        let expects_move = self.expects_move;
        let comment = match self.line().last_mut() {
            Some(node) if !expects_move && !node.alternatives.is_empty() => &mut node.postscript,
            _ => &mut self.notes().comment,
        };
        self.trimmed |= !comment::append(comment, text);
    }

    /// Begins an alternative to the last move. Gives whether there is such a move.
    pub(crate) fn open(&mut self) -> bool {
        if self.line().is_empty() {
            return false;
        }
        self.settle();
        // A comment between two variations leads up to the second.
        self.ahead.comment =
            self.line().last_mut().map(|it| std::mem::take(&mut it.postscript)).unwrap_or_default();
        self.history.truncate(self.history.plies() - 1);
        self.open.push(PgnLine::new());
        self.expects_move = true;
        true
    }

    pub(crate) fn close(&mut self) {
        if !self.line().is_empty() {
            self.settle();
        }
        let Some(line) = self.open.pop() else { return };
        self.history.truncate(self.history.plies() - line.len());
        if let Some(parent) = self.line().last_mut() {
            let mv = parent.mv;
            parent.alternatives.extend((!line.is_empty()).then_some(line));
            self.history.push(mv);
        }
        self.settle();
    }

    /// What waited for a move that did not come goes to the move before.
    pub(crate) fn settle(&mut self) {
        let Annotations { comment, glyphs, .. } = std::mem::take(&mut self.ahead);
        self.expects_move = false;
        self.text(&comment);
        glyphs.into_iter().for_each(|glyph| self.glyph(glyph));
    }

    /// The notes on the start, and the main line. Variations that are still open are left out.
    pub(crate) fn finish(self) -> (Annotations, PgnLine) {
        (self.intro, self.main)
    }

    fn line(&mut self) -> &mut PgnLine {
        self.open.last_mut().unwrap_or(&mut self.main)
    }

    fn notes(&mut self) -> &mut Annotations {
        match self.open.last_mut().unwrap_or(&mut self.main).last_mut() {
            _ if self.expects_move => &mut self.ahead,
            Some(node) => &mut node.after,
            None => &mut self.intro,
        }
    }
}
