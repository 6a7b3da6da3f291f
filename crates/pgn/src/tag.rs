//! Tag pairs, which real files often escape wrongly or not at all.

use crate::token::{Token, is_line_end};

/// Reads the tag that `text` starts with, and gives its length.
/// Only a tag that starts a line may leave out the quotes.
pub(crate) fn read(text: &str, starts_line: bool) -> Option<(Token<'_>, usize)> {
    let inside = text[1..].trim_start_matches(is_blank);
    let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
    let (name, rest) = inside.split_at(inside.bytes().take_while(is_name).count());
    let rest = rest.trim_start_matches(is_blank);
    let first = rest.chars().next()?;
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let (body, quotes) = match first {
        '"' => (&rest[1..], "\""),
        '“' | '”' | '„' => (&rest[first.len_utf8()..], "“”\""),
        _ if starts_line => {
            let end = rest.find(|c: char| c == ']' || is_line_end(c))?;
            let after = rest[end..].strip_prefix(']')?;
            let value = rest[..end].trim_matches('\'');
            return Some((Token::Tag(name, value), text.len() - after.len()));
        }
        _ => return None,
    };
    let (value, after) = close(body, quotes);
    let token = value.map_or(Token::UnclosedTag, |value| Token::Tag(name, value));
    Some((token, text.len() - after.len()))
}

/// Splits at the first quote that a bracket follows, so that bare quotes may stand inside.
fn close<'a>(body: &'a str, quotes: &str) -> (Option<&'a str>, &'a str) {
    let (mut escaped, mut fallback) = (false, None);
    for (at, symbol) in body.char_indices() {
        if is_line_end(symbol) {
            return (fallback, &body[at..]);
        } else if quotes.chars().any(|quote| quote == symbol) {
            let after = body[at + symbol.len_utf8()..].trim_start_matches(is_blank);
            match after.strip_prefix(']') {
                Some(after) if !escaped => return (Some(&body[..at]), after),
                // `[Event "Cup \"]` ends in a backslash that was meant as itself.
                Some(_) => fallback = Some(&body[..at]),
                None => {}
            }
        }
        escaped = symbol == '\\' && !escaped;
    }
    (fallback, "")
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() && !is_line_end(symbol)
}

pub(crate) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut symbols = value.trim().chars().peekable();
    while let Some(symbol) = symbols.next() {
        let escaped = symbols.next_if(|&next| symbol == '\\' && matches!(next, '"' | '\\'));
        text.push(escaped.unwrap_or(symbol));
    }
    text
}

/// Writes a tag on a line of its own, whatever the value holds.
pub(crate) fn write(out: &mut String, name: &str, value: &str) {
    out.push('[');
    out.push_str(name);
    out.push_str(" \"");
    for symbol in value.chars() {
        if matches!(symbol, '"' | '\\') {
            out.push('\\');
        }
        out.push(if symbol < ' ' || is_line_end(symbol) { ' ' } else { symbol });
    }
    out.push_str("\"]\n");
}

/// A tag's value, unless it is missing or only says that it is unknown.
pub(crate) fn find<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let (_, value) = tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    value.bytes().any(|byte| !b"?. ".contains(&byte)).then_some(value)
}
