//! Moving the end of a game without losing what was written beyond it.
//!
//! PGN cannot go on past a game's last move, so such a line is kept as a variation of that move
//! which begins with the same move. It is called a *sequel*.

use std::mem::take;

use crate::{MoveLine, Node, Tree};

impl Tree {
    /// Plays a move. A sequel that begins with it gives it its notes, and any other becomes its variation.
    pub fn push(&mut self, mut node: Node) {
        let (mut others, mut onward) = (self.take_sequels(), MoveLine::new());
        if let Some(index) = others.iter().position(|line| line[0].step == node.step) {
            onward = others.remove(index);
            node.notes = onward.remove(0).notes;
        }
        node.variations.extend(others);
        self.main.push(node);
        self.add_sequel(onward);
    }

    /// Keeps the first `plies` half-moves. The others become a sequel, as far as they are annotated.
    pub fn truncate(&mut self, plies: usize) {
        if plies >= self.main.len() {
            return;
        }
        let beyond = self.take_sequels();
        let mut line = self.main.split_off(plies);
        if beyond.is_empty() {
            line.truncate(line.iter().rposition(Node::is_annotated).map_or(0, |last| last + 1));
        }
        line.extend(joined(beyond));
        self.add_sequel(line);
    }

    /// Each line that goes on from the end. None has variations of its first move.
    fn take_sequels(&mut self) -> Vec<MoveLine> {
        let mut lines = take(&mut self.unplayed);
        if let Some(Node { step, variations, .. }) = self.main.last_mut() {
            let is_sequel = |line: &mut MoveLine| line[0].step == *step && !line[0].is_annotated();
            let sequels = variations.extract_if(.., is_sequel).map(|mut line| line.split_off(1));
            lines.extend(sequels.filter(|line| !line.is_empty()));
        }
        let mut index = 0;
        while let Some(line) = lines.get_mut(index) {
            let siblings = take(&mut line[0].variations);
            lines.extend(siblings);
            index += 1;
        }
        lines
    }

    pub(crate) fn add_sequel(&mut self, mut line: MoveLine) {
        match self.main.last_mut() {
            _ if line.is_empty() => {}
            Some(last) => {
                line.insert(0, Node::bare(last.step));
                last.variations.push(line);
            }
            None => self.unplayed.push(line),
        }
    }
}

/// The first of these lines, with the others as variations of its first move.
fn joined(lines: Vec<MoveLine>) -> MoveLine {
    let mut lines = lines.into_iter();
    let mut first = lines.next().unwrap_or_default();
    if let Some(node) = first.first_mut() {
        node.variations.extend(lines);
    }
    first
}
