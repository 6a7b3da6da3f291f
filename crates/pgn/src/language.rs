//! The piece letters of European languages.

use kibitz_rules::{History, Move, Position};

use crate::shorthand;

/// A set of piece letters, named after the most spoken language that uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// Also Danish, Norwegian, Swedish, Croatian and Slovene.
    German,
    French,
    /// Also Italian and Catalan.
    Spanish,
    Portuguese,
    Dutch,
    Polish,
    /// Also Slovak.
    Czech,
    Hungarian,
    Romanian,
    Finnish,
    Estonian,
    Icelandic,
    Turkish,
    Greek,
    Russian,
    Ukrainian,
}

const ENGLISH: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];

impl Language {
    pub(crate) const ALL: [Language; 16] = {
        use Language::*;
        [
            German, French, Spanish, Portuguese, Dutch, Polish, Czech, Hungarian, Romanian,
            Finnish, Estonian, Icelandic, Turkish, Greek, Russian, Ukrainian,
        ]
    };

    /// The letters for king, queen, rook, bishop and knight.
    pub const fn letters(self) -> [&'static str; 5] {
        match self {
            Language::German => ["K", "D", "T", "L", "S"],
            Language::French => ["R", "D", "T", "F", "C"],
            Language::Spanish => ["R", "D", "T", "A", "C"],
            Language::Portuguese => ["R", "D", "T", "B", "C"],
            Language::Dutch => ["K", "D", "T", "L", "P"],
            Language::Polish => ["K", "H", "W", "G", "S"],
            Language::Czech => ["K", "D", "V", "S", "J"],
            Language::Hungarian => ["K", "V", "B", "F", "H"],
            Language::Romanian => ["R", "D", "T", "N", "C"],
            Language::Finnish => ["K", "D", "T", "L", "R"],
            Language::Estonian => ["K", "L", "V", "O", "R"],
            Language::Icelandic => ["K", "D", "H", "B", "R"],
            Language::Turkish => ["Ş", "V", "K", "F", "A"],
            Language::Greek => ["Ρ", "Β", "Π", "Α", "Ι"],
            Language::Russian => ["Кр", "Ф", "Л", "С", "К"],
            Language::Ukrainian => ["Кр", "Ф", "Т", "С", "К"],
        }
    }

    /// The move with English letters, unless it has a capital that this language lacks.
    pub(crate) fn translate(self, word: &str) -> Option<String> {
        if !word.contains(|c| matches!(c, '1'..='8')) && word.starts_with(['O', '0']) {
            return Some(word.into());
        }
        let (mut english, mut rest) = (String::new(), word);
        while let Some(symbol) = rest.chars().next() {
            let mut pieces = self.letters().into_iter().zip(ENGLISH);
            let (len, letter) = match pieces.find(|(letter, _)| rest.starts_with(letter)) {
                Some((letter, piece)) => (letter.len(), piece),
                None if symbol.is_uppercase() => return None,
                None => (symbol.len_utf8(), latin_twin(symbol)),
            };
            english.push(letter);
            rest = &rest[len..];
        }
        Some(english)
    }
}

/// People with a Cyrillic keyboard type the letters that look the same.
fn latin_twin(symbol: char) -> char {
    match symbol {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' => 'x',
        other => other,
    }
}

/// The search for the language of a main line that English letters do not read.
pub(crate) struct LanguageSearch<'a> {
    start: Position,
    words: Vec<&'a str>,
    /// How many of the words English letters read.
    english: usize,
    /// Each language tried, and the moves that it reads.
    readings: Vec<(Language, Vec<Move>)>,
}

pub(crate) enum LanguageMatch {
    None,
    One(Language),
    Two(Language, Language),
}

/// A language that reads this many half-moves more than English is meant, even if the game has a
/// wrong move later.
const CONVINCING_LEAD: usize = 6;

impl<'a> LanguageSearch<'a> {
    /// There is none without a letter foreign to English: `Re2` alone is a slip, not French.
    pub(crate) fn new(start: Position, words: Vec<&'a str>, english: usize) -> Option<Self> {
        let is_foreign = |c: char| c.is_uppercase() && !ENGLISH.contains(&c);
        let has_foreign = |word: &&str| !word.starts_with("O-") && word.contains(is_foreign);
        words.iter().any(has_foreign).then(|| LanguageSearch {
            start,
            words,
            english,
            readings: Vec::new(),
        })
    }

    /// Tries one more language, and gives the best match after the last.
    pub(crate) fn step(&mut self) -> Option<LanguageMatch> {
        let Some(&language) = Language::ALL.get(self.readings.len()) else {
            return Some(self.best_match());
        };
        let mut history = History::new(self.start);
        for word in &self.words {
            let Ok(mv) = shorthand::read(&history, word, Some(language)) else { break };
            history.push(mv);
        }
        self.readings.push((language, history.moves().to_vec()));
        None
    }

    fn best_match(&self) -> LanguageMatch {
        let most = self.readings.iter().map(|(_, moves)| moves.len()).max().unwrap_or(0);
        let is_whole = most == self.words.len();
        let mut best = self.readings.iter().filter(|(_, moves)| moves.len() == most);
        let Some((first, moves)) = best.next() else { return LanguageMatch::None };
        match best.find(|(_, other)| other != moves) {
            Some((second, _)) if is_whole => LanguageMatch::Two(*first, *second),
            None if is_whole || most >= self.english + CONVINCING_LEAD => {
                LanguageMatch::One(*first)
            }
            _ => LanguageMatch::None,
        }
    }
}
