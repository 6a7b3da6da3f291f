//! A game's end in words, such as `Black resigns` or `White won on time`.

use kibitz_rules::Color;

use crate::{Game, Score};

/// How a game ended off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PgnTermination {
    Resignation,
    Timeout,
    Agreement,
}

const RESIGNS: [&str; 3] = ["resigns", "resigned", "resignation"];
const WINS: [&str; 2] = ["wins", "won"];
const LOSES: [&str; 2] = ["loses", "lost"];
const DRAWS: [&str; 2] = ["draw", "drawn"];
const ON_BOARD: [&str; 3] = ["checkmate", "mate", "stalemate"];
const FILLERS: [&str; 8] = ["white", "black", "and", "by", "on", "time", "agreed", "agreement"];
const MAX_WORDS: usize = 8;
const MAX_WORD_BYTES: usize = 16;

fn is_any(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.trim_end_matches(['.', '!']).eq_ignore_ascii_case(known))
}

fn has(phrase: &str, known: &[&str]) -> bool {
    phrase.split(' ').any(|word| is_any(word, known))
}

/// The verdict that `text` starts with.
pub(crate) fn phrase(text: &str) -> Option<&str> {
    let (mut end, mut decides) = (0, false);
    for _ in 0..MAX_WORDS {
        let start = end + usize::from(text[end..].starts_with(' '));
        let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b".!".contains(byte);
        let len = text[start..].bytes().take(MAX_WORD_BYTES).take_while(in_word).count();
        let word = &text[start..start + len];
        let deciders: [&[&str]; 5] = [&RESIGNS, &WINS, &LOSES, &DRAWS, &ON_BOARD];
        if deciders.iter().any(|known| is_any(word, known)) {
            decides = true;
        } else if !is_any(word, &FILLERS) {
            break;
        }
        end = start + len;
    }
    decides.then(|| &text[..end])
}

/// The result that a verdict gives. A bare `Resigns` stands in place of the mover's move.
pub(crate) fn score(phrase: &str, mover: Color) -> Option<Score> {
    let mut named = None;
    for word in phrase.split(' ') {
        if is_any(word, &["white", "black"]) {
            named = Some(if is_any(word, &["white"]) { Color::White } else { Color::Black });
        } else if is_any(word, &DRAWS) {
            return Some(Score::Draw);
        } else if is_any(word, &WINS) {
            return named.map(Score::Win);
        } else if is_any(word, &LOSES) {
            return named.map(|loser| Score::Win(!loser));
        } else if is_any(word, &RESIGNS) {
            return Some(Score::Win(!named.unwrap_or(mover)));
        }
    }
    None
}

impl Game {
    /// How the game ended off the board, only where its `Termination` or `TerminationDetails` tag
    /// or its last comment says so. A bare result has no known cause.
    pub fn termination(&self) -> Option<PgnTermination> {
        let score = self.score?;
        // Some sites begin the tag with the winner's name, which could be any word.
        let tag = self.tag("TerminationDetails").or(self.tag("Termination"));
        let tag = tag.map(|tag| tag.rsplit(" won ").next().unwrap_or(tag));
        let comment = self.moves.last().map(|node| {
            if node.postscript.is_empty() { node.after.comment.as_str() } else { &node.postscript }
        });
        let verdict = comment.filter(|&comment| phrase(comment) == Some(comment));
        [tag, verdict].into_iter().flatten().find_map(|words| {
            if has(words, &["time", "timeout"]) {
                Some(PgnTermination::Timeout)
            } else if score == Score::Draw {
                has(words, &["agreed", "agreement"]).then_some(PgnTermination::Agreement)
            } else {
                has(words, &RESIGNS).then_some(PgnTermination::Resignation)
            }
        })
    }
}
