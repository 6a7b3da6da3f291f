use std::sync::LazyLock;

use kibitz_game::{Named, Termination};
use kibitz_learn::{Goal, Trial};
use kibitz_rules::{History, Position, Role, Square};
use kibitz_table::{Gesture, Notice};
use serde_json::Value;

pub(crate) const SOURCE: &str = include_str!("../../../../assets/learn.json");
pub(crate) static BOOK: LazyLock<Value> = LazyLock::new(|| serde_json::from_str(SOURCE).unwrap());

pub(crate) fn text<'a>(entry: &'a Value, name: &str) -> &'a str {
    entry[name].as_str().unwrap_or_default()
}

pub(crate) fn list<'a>(entry: &'a Value, name: &str) -> &'a [Value] {
    entry[name].as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn pages() -> &'static [Value] {
    list(&BOOK, "pages")
}

pub(crate) fn page(id: &str) -> &'static Value {
    pages().iter().find(|page| page["id"] == id).unwrap_or_else(|| panic!("no page {id}"))
}

/// Every passage or board in the book.
pub(crate) fn all(name: &'static str) -> impl Iterator<Item = &'static Value> {
    pages().iter().flat_map(move |page| list(page, name))
}

pub(crate) fn trial(board: &Value) -> Trial {
    let goal = board["goal"].as_str().map_or(Goal::Follow, |name| Goal::from_name(name).unwrap());
    Trial::new(goal, text(board, "fen"), text(board, "moves"), text(board, "line"))
        .unwrap_or_else(|| panic!("an illegal position or move in {board}"))
}

pub(crate) fn first_board(id: &str) -> Trial {
    trial(&page(id)["boards"][0])
}

pub(crate) fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Drags each move, legal or not.
pub(crate) fn drag(trial: &mut Trial, moves: &str) {
    for uci in moves.split_whitespace() {
        trial.follow(Gesture::Drag(square(&uci[..2]), square(&uci[2..4])));
        if let Some(role) = uci.chars().nth(4).and_then(Role::from_letter) {
            trial.follow(Gesture::Promote(role));
        }
    }
}

/// An empty FEN is the starting position.
pub(crate) fn game(fen: &str, moves: &str) -> History {
    let start = if fen.is_empty() { Position::start() } else { Position::from_fen(fen).unwrap() };
    let mut history = History::new(start);
    for uci in moves.split_whitespace() {
        assert_eq!(history.ending(), None, "{fen} is over before {uci}");
        history.push(history.position().uci_move(uci).unwrap_or_else(|| panic!("{fen}: {uci}")));
    }
    history
}

/// What the rules core makes of the last move: a refusal, an ending, news, "capture" or "move".
pub(crate) fn verdict(fen: &str, moves: &str) -> &'static str {
    let (earlier, last) = moves.rsplit_once(' ').unwrap_or(("", moves));
    let before = game(fen, earlier);
    if let Some(refusal) = before.explain(square(&last[..2]), square(&last[2..4])) {
        return refusal.code();
    }
    let after = game(fen, moves);
    let captures = after.position().occupied().len() < before.position().occupied().len();
    let ending = Termination::on_the_board(&after).map(Termination::name);
    let plain = if captures { "capture" } else { "move" };
    ending.or(Notice::news(&after).map(Notice::code)).unwrap_or(plain)
}
