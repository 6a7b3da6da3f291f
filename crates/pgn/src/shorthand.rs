//! One move of a game score, including the short forms that the rules crate does not read.

use kibitz_rules::{History, Move, MoveTextError, Role};

use crate::Language;

/// No move is longer, whatever marks it carries.
const MAX_MOVE_BYTES: usize = 64;

/// Reads `word` in the last position, with English letters unless a language is given.
pub(crate) fn read(
    history: &History,
    word: &str,
    language: Option<Language>,
) -> Result<Move, MoveTextError> {
    if word.len() > MAX_MOVE_BYTES {
        return Err(MoveTextError::Unreadable);
    }
    if let Some(language) = language {
        let english = language.translate(word).ok_or(MoveTextError::Unreadable)?;
        return read(history, &english, None);
    }
    history.read_move(word).or_else(|error| match word.as_bytes() {
        [file @ b'a'..=b'h', again, b'1'..=b'8', ..] if file == again => {
            history.read_move(&word[1..])
        }
        _ => capture_by_files(history, word).ok_or(error),
    })
}

/// `ed`, `exd` or `ba=Q`, where only one pawn can make such a capture.
fn capture_by_files(history: &History, word: &str) -> Option<Move> {
    let mut letters = word.chars().filter(|&c| !"x:=+#!?".contains(c));
    let (from, to) = (letters.next()?, letters.next()?);
    let promotion = match (letters.next(), letters.next()) {
        (None, _) => None,
        (Some(letter), None) => Some(Role::from_letter(letter)?),
        _ => return None,
    };
    let position = history.position();
    let moves = position.legal_moves();
    let mut captures = moves.iter().copied().filter(|mv| {
        (mv.from().file_letter(), mv.to().file_letter(), mv.promotion()) == (from, to, promotion)
            && from != to
            && position.role_at(mv.from()) == Some(Role::Pawn)
    });
    captures.next().filter(|_| captures.next().is_none())
}

/// Whether the word could be a move in some position and language.
pub(crate) fn names_square(word: &str) -> bool {
    let head = &word.as_bytes()[..word.len().min(MAX_MOVE_BYTES)];
    head.windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
}
