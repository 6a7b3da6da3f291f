//! Putting in a game that was played over the board.

use kibitz_game::{
    Day, MAX_PLIES, Node, Origin, Outcome, Seat, Termination, WrittenMove, tidy_name,
};
use kibitz_rules::{ByColor, Color, History, Move, MoveTextError, Position};

use super::{TreeEditor, TreePath};

const SUGGESTIONS: usize = 5;

/// What became of the moves after one that was corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    pub kept: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameDetails {
    pub names: ByColor<String>,
    pub date: Option<Day>,
    /// Only a checkmate or a stalemate on the board outranks it.
    pub result: Option<Outcome>,
}

/// Typed text that is no move here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misread {
    /// From that word on.
    pub rest: String,
    pub error: MoveTextError,
}

/// The same squares, or else the same notation.
fn fit(written: &WrittenMove, history: &History) -> Option<Move> {
    let position = history.position();
    let role = |san: &str| san.chars().next().filter(char::is_ascii_uppercase);
    let same = written
        .node
        .step
        .legal_in(position)
        .filter(|&mv| role(&position.san(mv)) == role(&written.san));
    same.or_else(|| history.read_move(&written.san).ok())
}

/// A result with no known cause.
pub fn recorded(winner: Option<Color>) -> Outcome {
    Outcome { winner, how: Termination::Recorded }
}

fn read_result(word: &str) -> Option<Outcome> {
    match word.replace(['–', '—', ':'], "-").replace("1/2", "½").as_str() {
        "1-0" => Some(recorded(Some(Color::White))),
        "0-1" => Some(recorded(Some(Color::Black))),
        "½-½" | "½" => Some(recorded(None)),
        _ => None,
    }
}

/// The moves and results in a text, without their numbers or a loose "e.p.".
fn words(text: &str) -> Vec<String> {
    let text =
        ["e.p.", "e.p", "E.P."].iter().fold(text.to_owned(), |text, mark| text.replace(mark, " "));
    let is_number = |word: &str| {
        word.chars().all(|c| c.is_ascii_digit() || c == ')') && !matches!(word, "00" | "000")
    };
    let words = text.split(|c: char| c.is_whitespace() || ".…,".contains(c));
    words
        .filter(|word| !is_number(word) && !matches!(*word, "ep" | "*"))
        .map(String::from)
        .collect()
}

impl TreeEditor {
    /// Takes one or several moves, each after the one before. `correction` hears what they did to later ones.
    pub(crate) fn type_in(
        &mut self,
        text: &str,
        correction: &mut Option<Correction>,
    ) -> Result<(), Misread> {
        let words = words(text);
        for (index, word) in words.iter().enumerate() {
            match (read_result(word), self.path.read_move(word)) {
                (Some(result), _) => {
                    self.describe(GameDetails { result: Some(result), ..self.details() })
                }
                (_, Ok(mv)) => *correction = self.enter(mv).or(*correction),
                (_, Err(error)) => return Err(Misread { rest: words[index..].join(" "), error }),
            }
        }
        // A space says that another move is coming.
        if !text.ends_with(' ') {
            self.visit_end();
        }
        Ok(())
    }

    pub(crate) fn visit_end(&mut self) {
        self.visit(TreePath::in_main(self.game.plies()));
    }

    /// Adds a move at the end, or puts it in place of the next and keeps what follows while legal.
    /// The rest wait, as part of the game, for the first of them to be entered again.
    pub(crate) fn enter(&mut self, mv: Move) -> Option<Correction> {
        let (at, history) =
            (self.spot.on_main().filter(|&at| at < MAX_PLIES)?, self.game.history());
        if history.moves().get(at) == Some(&mv) {
            self.visit(TreePath::in_main(at + 1));
            return None;
        }
        let tree = self.game.tree();
        let written = history.steps().zip(&tree.main).map(|((position, mv), node)| WrittenMove {
            node: Node { variations: Vec::new(), ..node.clone() },
            san: position.san(mv),
        });
        let mut later: Vec<WrittenMove> =
            written.chain(tree.waiting.iter().cloned()).skip(at + 1).collect();
        let (is_correction, mut path, mut nodes) =
            (!later.is_empty(), self.path.clone(), vec![Node::new(mv)]);
        path.push(mv);
        for written in later.iter().take(MAX_PLIES - at - 1) {
            let Some(mv) = fit(written, &path) else { break };
            nodes.push(Node { step: mv.into(), ..written.node.clone() });
            path.push(mv);
        }
        let kept = nodes.len() - 1;
        self.change(|tree, _| {
            // These notes go with their moves. Any others stay, on the old line.
            tree.main.iter_mut().skip(at + 1).for_each(|node| node.notes = Default::default());
            tree.truncate(at);
            nodes.into_iter().for_each(|node| tree.push(node));
            tree.waiting = later.split_off(kept);
            Some(TreePath::in_main(at + 1))
        });
        is_correction.then_some(Correction { kept })
    }

    pub fn details(&self) -> GameDetails {
        let names = ByColor::from_fn(|color| self.game.seats[color].name().unwrap_or("").into());
        GameDetails {
            names,
            date: self.game.date,
            result: self.game.outcome().map(|it| recorded(it.winner)),
        }
    }

    /// Whether the last position leaves any doubt about the result. A repetition may have gone unclaimed.
    pub fn is_result_open(&self) -> bool {
        !self.game.position().legal_moves().is_empty()
    }

    pub(crate) fn describe(&mut self, GameDetails { names, date, result }: GameDetails) {
        if !self.owns_moves() {
            return;
        }
        self.game.seats = ByColor::from_fn(|color| match tidy_name(&names[color]) {
            name if name.is_empty() => Seat::guests()[color].clone(),
            name => Seat::Name(name),
        });
        (self.game.date, self.game.declared) = (date, None);
        let on_the_board = self.game.outcome().map(|it| it.winner);
        self.game.declared =
            result.filter(|it| self.is_result_open() && Some(it.winner) != on_the_board);
        self.revision += 1;
    }

    /// From here on it is a game like any other, whose moves change only if its scoresheet is opened again.
    pub(crate) fn finish(&mut self) {
        if self.owns_moves() {
            self.describe(self.details());
            (self.game.origin, self.is_mending) = (Origin::Imported, false);
            self.earlier.clear();
        }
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
