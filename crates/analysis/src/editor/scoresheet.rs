//! Putting in a game that was played over the board.

use kibitz_game::{Day, MAX_PLIES, Node, Origin, Outcome, Seat, Termination, UciMove, tidy_name};
use kibitz_rules::{ByColor, Color, History, Move, Position};

use super::{TreeEditor, TreePath};

const SUGGESTIONS: usize = 5;

/// A move as it stood before an earlier one was corrected.
#[derive(Clone, Debug)]
pub(super) struct Written {
    node: Node,
    san: String,
}

/// What became of the moves after one that was corrected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub kept: usize,
    /// The first that can no longer be played. Those after it wait for its replacement.
    pub misfit: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub names: ByColor<String>,
    pub date: Option<Day>,
    /// The winner, or `Some(None)` for a draw. A game that ended on the board keeps that result.
    pub winner: Option<Option<Color>>,
}

impl Written {
    /// The same squares, or else the same notation.
    fn fit(&self, history: &History) -> Option<Move> {
        let position = history.position();
        let role = |san: &str| san.chars().next().filter(char::is_ascii_uppercase);
        let same = self
            .node
            .step
            .legal_in(position)
            .filter(|&mv| role(&position.san(mv)) == role(&self.san));
        same.or_else(|| history.read_move(&self.san).ok())
    }
}

impl TreeEditor {
    /// Adds a move at the end, or puts it in place of the next and keeps what follows while legal.
    pub(crate) fn enter(&mut self, mv: Move) -> Option<Correction> {
        let (at, history) =
            (self.spot.on_main().filter(|&at| at < MAX_PLIES)?, self.game.history());
        if history.moves().get(at) == Some(&mv) {
            self.visit(TreePath::in_main(at + 1));
            return None;
        }
        let written = history.steps().zip(&self.game.tree().main).skip(at + 1);
        let mut later: Vec<Written> = written
            .map(|((position, mv), node)| Written { node: node.clone(), san: position.san(mv) })
            .collect();
        if at == history.plies() {
            later.clone_from(&self.waiting);
        }
        let (mut path, mut nodes) = (self.path.clone(), vec![Node::new(mv)]);
        path.push(mv);
        for written in &later {
            let Some(mv) = written.fit(&path) else { break };
            nodes.push(Node {
                step: UciMove::from(mv),
                variations: Vec::new(),
                ..written.node.clone()
            });
            path.push(mv);
        }
        let kept = nodes.len() - 1;
        self.change(|tree, _| {
            tree.main.splice(at.., nodes);
            Some(TreePath::in_main(tree.main.len()))
        });
        self.waiting = later.iter().skip(kept + 1).cloned().collect();
        let misfit = later.get(kept).map(|written| written.san.clone());
        (!later.is_empty()).then_some(Correction { kept, misfit })
    }

    /// From here on it is a game like any other, whose moves stay as they are.
    pub(crate) fn finish(&mut self, Details { names, date, winner }: Details) {
        if !self.owns_moves() {
            return;
        }
        for color in Color::ALL {
            let name = tidy_name(&names[color]);
            if !name.trim().is_empty() {
                self.game.seats[color] = Seat::Name(name.trim().into());
            }
        }
        let declared = winner.map(|winner| Outcome { winner, how: Termination::Recorded });
        self.game.declared = declared.filter(|_| !self.game.is_over());
        (self.game.date, self.game.origin) = (date, Origin::Imported);
        self.earlier.clear();
        self.revision += 1;
    }
}

/// The legal moves whose notation starts as typed, whatever the case and with or without an x.
pub fn suggestions(position: &Position, typed: &str) -> Vec<(Move, String)> {
    let plain = |text: &str| text.trim().replace(['x', '-', '='], "").replace('0', "O");
    let typed = plain(typed);
    let mut found: Vec<_> =
        position.legal_moves().iter().map(|&mv| (mv, position.san(mv))).collect();
    found.retain(|(_, san)| {
        !typed.is_empty() && plain(san).to_lowercase().starts_with(&typed.to_lowercase())
    });
    found.sort_by_key(|(_, san)| (!plain(san).starts_with(&typed), san.clone()));
    found.truncate(SUGGESTIONS);
    found
}
