//! Names the opening by position, so that transpositions count.
//!
//! `openings.txt` is a tree. Each row holds moves, an ECO code and a name, and continues the
//! nearest row above it that is indented one space less.

use std::sync::OnceLock;

use kibitz_rules::{History, Move, Position, Role, Wing};

/// No line of the table is reached later than this, even by a roundabout way.
const LAST_BOOK_PLY: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, such as `C50`.
    pub eco: &'static str,
    pub name: &'static str,
}

/// The last named position that a game passed through.
pub fn opening(history: &History) -> Option<Opening> {
    let early = history.positions().iter().take(LAST_BOOK_PLY + 1);
    early.rev().find_map(|position| {
        book().iter().find_map(|(known, opening)| opening.filter(|_| known.repeats(position)))
    })
}

/// Every opening in the table with its position, for checking against other lists.
pub fn opening_lines() -> impl Iterator<Item = (Opening, &'static Position)> {
    book().iter().filter_map(|(position, opening)| Some(((*opening)?, position)))
}

/// The table's first move here other than `mv`, which is its main line.
pub fn usual_move(position: &Position, mv: Move) -> Option<Move> {
    let others = position.legal_moves();
    let next: Vec<_> =
        others.iter().filter(|&&it| it != mv).map(|&it| (it, position.play(it))).collect();
    book().iter().find_map(|(known, _)| Some(next.iter().find(|it| known.repeats(&it.1))?.0))
}

fn is_known_move(position: &Position, mv: Move) -> bool {
    let next = position.play(mv);
    book().iter().any(|(known, _)| known.repeats(&next))
}

/// Whether move `ply` reaches, for the first time, a position on a line of the table.
pub(crate) fn in_book(history: &History, ply: usize) -> bool {
    let (earlier, position) = (&history.positions()[..=ply], &history.positions()[ply + 1]);
    ply < LAST_BOOK_PLY
        && is_known_move(&earlier[ply], history.moves()[ply])
        && !earlier.iter().any(|it| it.repeats(position))
}

/// Every position on every line, with a name where a line ends.
fn book() -> &'static [(Position, Option<Opening>)] {
    static BOOK: OnceLock<Vec<(Position, Option<Opening>)>> = OnceLock::new();
    BOOK.get_or_init(|| read(include_str!("openings.txt")).unwrap_or_default())
}

fn read(table: &'static str) -> Option<Vec<(Position, Option<Opening>)>> {
    let mut book = Vec::new();
    let mut ancestors = vec![Position::start()];
    for row in table.split('\n').filter(|row| !row.is_empty()) {
        let depth = row.bytes().take_while(|&byte| byte == b' ').count();
        let (moves, label) = row[depth..].split_once('|')?;
        let (eco, name) = label.split_once(' ')?;
        let mut position = *ancestors.get(depth)?;
        for san in moves.split(' ') {
            position = position.play(find(&position, san)?);
            book.push((position, None));
        }
        book.last_mut()?.1 = Some(Opening { eco, name });
        ancestors.truncate(depth + 1);
        ancestors.push(position);
    }
    Some(book)
}

/// Writing each move's notation to compare it would hold up the first move of a game.
fn find(position: &Position, san: &str) -> Option<Move> {
    let (san, moves) = (san.trim_end_matches('+'), position.legal_moves());
    if san == "O-O" {
        return position.castling_move(Wing::King);
    }
    let (lead, to) = san.split_at_checked(san.len().checked_sub(2)?)?;
    let (to, letter) = (to.parse().ok()?, lead.chars().next().filter(char::is_ascii_uppercase));
    let role = letter.map_or(Some(Role::Pawn), |it| Role::from_letter(it.to_ascii_lowercase()));
    let file = lead.chars().find(|it| ('a'..='h').contains(it));
    let fits = |mv: &Move| {
        mv.to() == to
            && position.role_at(mv.from()) == role
            && file.is_none_or(|it| it == mv.from().file_letter())
    };
    moves.iter().copied().find(fits)
}
