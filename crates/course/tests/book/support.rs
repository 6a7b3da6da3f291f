use std::sync::LazyLock;

use kibitz_board::{Gesture, Hand};
use kibitz_course::Diagram;
use kibitz_exercise::{Exercise, ExerciseEvent};
use kibitz_game::Termination;
use kibitz_rules::{History, Position, Role, Square};
use kibitz_table::Notice;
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

pub(crate) fn diagram(board: &Value) -> Diagram {
    serde_json::from_value(board.clone()).unwrap()
}

pub(crate) fn begin(board: &Value) -> Exercise {
    let task = diagram(board).to_task();
    Exercise::new(
        task.unwrap_or_else(|| panic!("an illegal position or move in {board}")),
        Hand::default(),
    )
}

pub(crate) fn first_board(id: &str) -> Exercise {
    begin(&page(id)["boards"][0])
}

pub(crate) fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub(crate) fn touch(exercise: &mut Exercise, gesture: Gesture) {
    exercise.handle(ExerciseEvent::Board(gesture));
}

pub(crate) fn position(exercise: &Exercise) -> Position {
    *exercise.history().unwrap().position()
}

/// Drags each move, legal or not, and waits out the pause after it.
pub(crate) fn drag(exercise: &mut Exercise, moves: &str) {
    for uci in moves.split_whitespace() {
        touch(exercise, Gesture::Drag(square(&uci[..2]), square(&uci[2..4])));
        if let Some(role) = uci.chars().nth(4).and_then(Role::from_letter) {
            touch(exercise, Gesture::Promote(role));
        }
        exercise.handle(ExerciseEvent::Tick { chance: 0 });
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
    let ending = Termination::on_the_board(&after).map(|it| it.into_str());
    let plain = if captures { "capture" } else { "move" };
    ending.or(Notice::news(&after).map(Notice::code)).unwrap_or(plain)
}
