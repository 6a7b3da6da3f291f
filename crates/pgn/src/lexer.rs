//! Cuts text into tokens, a bounded piece of work at a time whatever the text holds.

use crate::token::{self, Token, head, is_line_end, is_space};
use crate::{MAX_TAG_BYTES, comment};

/// How much of a long comment, line or run of spaces is looked at in one go.
const STRETCH: usize = 8 << 10;

/// A point between two games. Keeping one costs far less than keeping the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub(crate) byte: usize,
    lines_before: usize,
    /// Whether something other than space stands before it on its line.
    mid_line: bool,
}

impl Place {
    pub(crate) fn line(self) -> usize {
        self.lines_before + 1
    }

    pub(crate) fn starts_line(self) -> bool {
        !self.mid_line
    }
}

/// A token and where it begins.
#[derive(Clone, Copy)]
pub(crate) struct Lexeme<'a> {
    pub(crate) token: Token<'a>,
    pub(crate) place: Place,
}

pub(crate) struct Lexer<'a> {
    text: &'a str,
    /// How far lines have been counted.
    place: Place,
    /// The end of the last token.
    end: usize,
    /// How far the end of a long token has been looked for.
    searched: usize,
    /// The byte after the last `{` that this search passed.
    after_brace: usize,
    /// No comment that opens before this byte is closed.
    unclosed_until: usize,
    /// How many bytes have been looked at.
    work: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str, place: Place) -> Self {
        let (end, searched) = (place.byte, place.byte);
        Lexer { text, place, end, searched, after_brace: 0, unclosed_until: 0, work: 0 }
    }

    pub(crate) fn work(&self) -> usize {
        self.work
    }

    /// The furthest byte looked at.
    pub(crate) fn reach(&self) -> usize {
        self.end.max(self.searched).max(self.unclosed_until)
    }

    /// The next token, which is [`Token::Nothing`] while a long one is under way.
    pub(crate) fn next(&mut self, in_variation: bool) -> Option<Lexeme<'a>> {
        self.count_lines();
        let place = self.place;
        if place.byte < self.end {
            return Some(Lexeme { token: Token::Nothing, place });
        }
        let rest = self.text.get(place.byte..)?;
        let first = rest.chars().next()?;
        let scanned = match first {
            _ if is_space(first) => {
                let stretch = head(rest, STRETCH);
                let spaces = &stretch[..stretch.find(|c| !is_space(c)).unwrap_or(stretch.len())];
                self.place.mid_line &= !spaces.contains(is_line_end);
                Some((Token::Nothing, spaces.len()))
            }
            '{' => self.comment(),
            ';' => self.rest_of_line().map(|line| (Token::LineComment(line), 1 + line.len())),
            '%' if place.starts_line() => {
                self.rest_of_line().map(|line| (Token::Escape(line), 1 + line.len()))
            }
            _ => {
                let window = head(rest, MAX_TAG_BYTES);
                match token::scan(window, place.starts_line(), in_variation) {
                    (Token::UnclosedTag, len) if len == window.len() && len < rest.len() => {
                        Some((Token::LongTag, len))
                    }
                    scanned => Some(scanned),
                }
            }
        };
        let Some((token, len)) = scanned else {
            return Some(Lexeme { token: Token::Nothing, place });
        };
        self.place.mid_line |= token != Token::Nothing;
        self.end = place.byte + len;
        self.searched = self.end;
        self.work += len.min(MAX_TAG_BYTES);
        Some(Lexeme { token, place })
    }

    fn count_lines(&mut self) {
        let Some(uncounted) = self.text.get(self.place.byte..self.end) else { return };
        let stretch = head(uncounted, STRETCH);
        let mut after_return = self.text[..self.place.byte].ends_with('\r');
        for symbol in stretch.chars() {
            let is_new = is_line_end(symbol) && !(after_return && symbol == '\n');
            self.place.lines_before += usize::from(is_new);
            after_return = symbol == '\r';
        }
        self.place.byte += stretch.len();
        self.work += stretch.len();
    }

    /// The next part of the text to search for the end of a long token, and where it begins.
    fn next_stretch(&mut self) -> (usize, &'a str) {
        let from = self.searched.max(self.place.byte + 1);
        let stretch = head(&self.text[from..], STRETCH);
        self.searched = from + stretch.len();
        (from, stretch)
    }

    /// Gives `None` while the search goes on.
    fn rest_of_line(&mut self) -> Option<&'a str> {
        let (from, stretch) = self.next_stretch();
        let end = stretch.find(is_line_end).or(stretch.is_empty().then_some(0));
        self.work += end.unwrap_or(stretch.len());
        Some(&self.text[self.place.byte + 1..from + end?])
    }

    /// Gives `None` while the search goes on. Of a comment that is never closed only the brace is
    /// taken, so that its game's end, and every later game, is still found.
    fn comment(&mut self) -> Option<(Token<'a>, usize)> {
        let start = self.place.byte;
        if start < self.unclosed_until {
            return Some((Token::UnclosedComment, 1));
        }
        self.after_brace = self.after_brace.max(start + 1);
        let (from, stretch) = self.next_stretch();
        let mut stop = stretch.is_empty().then_some(from);
        for (at, byte) in (from..).zip(stretch.bytes()) {
            self.work += 1;
            let is_unclosed = match byte {
                b'}' => return Some((Token::Comment(&self.text[start + 1..at]), at + 1 - start)),
                b'{' => {
                    let since = std::mem::replace(&mut self.after_brace, at + 1);
                    comment::ends_like_movetext(&self.text[since..at])
                }
                b'[' => {
                    self.text[at..].starts_with("[Event \"")
                        && self.text[..at].ends_with(is_line_end)
                }
                _ => false,
            };
            if is_unclosed {
                stop = Some(at);
                break;
            }
        }
        self.unclosed_until = stop?;
        Some((Token::UnclosedComment, 1))
    }
}
