//! The text of a comment, on its way in and out.

use crate::command::CommentCommand;
use crate::token::{self, is_line_end};
use crate::{Annotations, MAX_COMMENT_BYTES, shorthand};

/// How far back from a brace its neighbours are looked for.
const NEIGHBOURHOOD: usize = 200;

/// Adds to a comment, after a space. Gives whether all of it fitted.
#[must_use]
pub(crate) fn append(comment: &mut String, text: &str) -> bool {
    let room = MAX_COMMENT_BYTES.saturating_sub(comment.len() + usize::from(!comment.is_empty()));
    let kept = token::head(text, room).trim();
    if !comment.is_empty() && !kept.is_empty() {
        comment.push(' ');
    }
    comment.push_str(kept);
    text.len() <= room
}

/// What stood between two braces, with plain line ends and without the spaces that [`escape`] adds.
pub(crate) fn unescape(written: &str) -> String {
    let text = written.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split_inclusive(is_line_end);
    lines
        .map(|line| line.strip_prefix(' ').filter(|_| needs_indent(line)).unwrap_or(line))
        .collect()
}

/// Moves the commands of `text` into `notes`, and gives the rest.
pub(crate) fn take_commands(text: &str, notes: &mut Annotations) -> String {
    let mut pieces = text.split('[');
    let mut rest = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((command, after)) = CommentCommand::read(piece) {
            command.apply(notes);
            let follows_space = rest.ends_with(char::is_whitespace);
            rest.push_str(if follows_space { after.trim_start() } else { after });
        } else {
            rest.push('[');
            rest.push_str(piece);
        }
    }
    rest
}

/// Keeps text that looks like a command from being read as one.
pub(crate) fn disarm_commands(text: &str) -> String {
    let mut pieces = text.split('[');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |out, it| {
        out + if CommentCommand::read(it).is_some() { "[ " } else { "[" } + it
    })
}

/// Text that can stand between braces. PGN has no way to write `}` there.
pub(crate) fn escape(text: &str) -> String {
    let mut text = text.trim().replace("\r\n", "\n").replace('\r', "\n");
    let mut before_braces = text.rsplit('{').skip(1);
    if text.contains('}') || before_braces.any(ends_like_movetext) {
        text = without_braces(&text);
    }
    // In the first column, other readers take `%` for an escape and `[` for the next game.
    let mut lines = text.split_inclusive(is_line_end);
    let first = lines.next().unwrap_or_default().to_owned();
    lines.fold(first, |out, line| out + if needs_indent(line) { " " } else { "" } + line)
}

pub(crate) fn without_braces(text: &str) -> String {
    text.replace('{', "(").replace('}', ")")
}

fn needs_indent(line: &str) -> bool {
    line.trim_start_matches(' ').starts_with(['%', '['])
}

/// Whether a comment could begin after this text: it ends in a move, a result or a tag.
/// A `{` in such a place inside a comment shows that the comment was never closed.
pub(crate) fn ends_like_movetext(text: &str) -> bool {
    let text = token::tail(text, NEIGHBOURHOOD);
    let mut words = text.split_whitespace().rev();
    let is_result = |word: &str| token::result(word).is_some_and(|(_, len)| len == word.len());
    let castles = |word: &str| word.contains("O-O") || word.contains("0-0");
    // Numbers, glyphs and brackets may stand between a move and its comment.
    let last = words.find(|&it| it.contains(char::is_alphabetic) || is_result(it) || castles(it));
    text.trim_end().ends_with("\"]")
        || last.is_some_and(|it| shorthand::names_square(it) || is_result(it) || castles(it))
}
