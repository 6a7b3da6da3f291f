//! The tokens of PGN, and how the short ones are recognised.

use kibitz_rules::Color;

use crate::{Score, glyph, tag, termination};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// A name, and a value that is still escaped.
    Tag(&'a str, &'a str),
    UnclosedTag,
    LongTag,
    /// A position written on its own, outside any tag.
    Fen(&'a str),
    /// What follows a `%` that starts a line.
    Escape(&'a str),
    Comment(&'a str),
    /// What follows a `;`.
    LineComment(&'a str),
    UnclosedComment,
    Open,
    Close(char),
    Number(u32),
    Glyph(u8),
    Result(Option<Score>),
    /// The game's end in words.
    Verdict(&'a str),
    NullMove,
    /// A move, or something that should have been one.
    Word(&'a str),
    /// Space, or a mark that means nothing.
    Nothing,
}

/// A token and the length of its text.
type Scan<'a> = (Token<'a>, usize);

/// The token that `text` starts with, which is not space, a comment or an escape.
pub(crate) fn scan(text: &str, starts_line: bool, in_variation: bool) -> Scan<'_> {
    match text.as_bytes().first() {
        Some(b'$') => {
            let len = 1 + digits(&text[1..]);
            (text[1..len].parse().map_or(Token::Nothing, Token::Glyph), len)
        }
        Some(b'(') => (Token::Open, 1),
        Some(&bracket @ (b')' | b'}')) => (Token::Close(bracket.into()), 1),
        Some(b'[') if text.starts_with("[#]") => (Token::Nothing, 3),
        Some(b'[') => tag::read(text, starts_line).unwrap_or_else(|| word(text)),
        _ => (result(text).map(|(score, len)| (Token::Result(score), len)))
            .or_else(|| number(text, in_variation))
            .or_else(|| termination::phrase(text).map(|words| (Token::Verdict(words), words.len())))
            .unwrap_or_else(|| word(text)),
    }
}

/// As much of the start of `text` as fits in so many bytes.
pub(crate) fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// As much of the end of `text` as fits in so many bytes.
pub(crate) fn tail(text: &str, bytes: usize) -> &str {
    (text.len().saturating_sub(bytes)..=text.len())
        .find_map(|at| text.get(at..))
        .unwrap_or_default()
}

pub(crate) fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// White space, and the punctuation that chats, mails and spreadsheets wrap moves in.
pub(crate) fn is_space(symbol: char) -> bool {
    symbol <= ' '
        || symbol.is_whitespace()
        || matches!(symbol, ',' | '"' | '`' | '>' | '“' | '”')
        || matches!(symbol, '\u{feff}' | '\u{200b}'..='\u{200f}')
}

fn ends_word(symbol: char) -> bool {
    is_space(symbol) || matches!(symbol, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*')
}

fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '‐'..='―' | '−')
}

fn line(text: &str) -> &str {
    &text[..text.find(is_line_end).unwrap_or(text.len())]
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The result that `text` starts with, and its length.
pub(crate) fn result(text: &str) -> Option<(Option<Score>, usize)> {
    fn halves(text: &str) -> Option<(u8, &str)> {
        let points = [("1/2", 1), ("½", 1), ("0.5", 1), ("1", 2), ("0", 0)];
        points.iter().find_map(|&(written, halves)| Some((halves, text.strip_prefix(written)?)))
    }
    if text.starts_with('*') {
        return Some((None, 1));
    }
    let (white, rest) = halves(text)?;
    let dash = rest.strip_prefix(' ').unwrap_or(rest).strip_prefix(|c| is_dash(c) || c == ':');
    let (score, rest) = match (white, dash.and_then(|r| halves(r.strip_prefix(' ').unwrap_or(r)))) {
        (2, Some((0, rest))) => (Score::Win(Color::White), rest),
        (0, Some((2, rest))) => (Score::Win(Color::Black), rest),
        (1, Some((1, rest))) => (Score::Draw, rest),
        (1, None) => (Score::Draw, rest),
        _ => return None,
    };
    let runs_on = rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/');
    (!runs_on).then_some((Some(score), text.len() - rest.len()))
}

/// `12.`, `12...`, `12)`, `12-`, `12:` or a bare `12`.
fn number(text: &str, in_variation: bool) -> Option<Scan<'_>> {
    let (figure, rest) = text.split_at(digits(text));
    let number = figure.parse().ok().filter(|_| !figure.starts_with("00"))?;
    let is_stop = |c: char| matches!(c, '-' | ':') || c == ')' && !in_variation;
    let stopped = rest.strip_prefix(is_stop).filter(|after| number > 0 && digits(after) == 0);
    let after = stopped.unwrap_or(rest).trim_start_matches(['.', '…']);
    let whole = after.len() < rest.len() || rest.chars().next().is_none_or(ends_word);
    whole.then_some((Token::Number(number), text.len() - after.len()))
}

fn word(text: &str) -> Scan<'_> {
    let end = text.char_indices().skip(1).find(|&(_, symbol)| ends_word(symbol));
    let word = &text[..end.map_or(text.len(), |(at, _)| at)];
    let bare = word.trim_start_matches(['.', '…']);
    let is_mark = |c: char| is_dash(c) || "+=/!?#‼⁇⁈⁉±∓⩲⩱∞□→↑⇆⨀∆⌓".chars().any(|mark| mark == c);
    if word.bytes().filter(|&byte| byte == b'/').count() >= 4 && !word.as_bytes().contains(&b':') {
        let line = line(text);
        return (Token::Fen(fen(line)), line.len());
    }
    let token = match bare {
        "--" | "Z0" | "0000" | "@@@@" | "null" => Token::NullMove,
        "e.p." | "e.p" | "ep" => Token::Nothing,
        _ if bare == "N" || bare.chars().all(is_mark) => {
            glyph::from_symbol(&bare.replace(is_dash, "-")).map_or(Token::Nothing, Token::Glyph)
        }
        _ => Token::Word(bare),
    };
    (token, word.len())
}

/// A line without the quotes around it, or the operations that EPD has in place of counters.
fn fen(line: &str) -> &str {
    let line = line.trim_end_matches(is_space);
    let fifth = line.split_whitespace().nth(4);
    match fifth.filter(|field| line.ends_with(';') && digits(field) == 0) {
        Some(field) => &line[..field.as_ptr().addr() - line.as_ptr().addr()],
        None => line,
    }
}
