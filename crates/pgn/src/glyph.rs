//! The symbols that stand for Numeric Annotation Glyphs.

#[rustfmt::skip]
const SYMBOLS: [(&str, u8); 31] = [
    ("!", 1), ("?", 2), ("!!", 3), ("‼", 3), ("??", 4), ("⁇", 4), ("!?", 5), ("⁉", 5),
    ("?!", 6), ("⁈", 6), ("□", 7), ("=", 10), ("∞", 13), ("⩲", 14), ("+=", 14), ("⩱", 15),
    ("=+", 15), ("±", 16), ("+/-", 16), ("∓", 17), ("-/+", 17), ("+-", 18), ("-+", 19),
    ("⨀", 22), ("↑", 36), ("→", 40), ("⇆", 132), ("∆", 140), ("⌓", 142), ("N", 146), ("+/=", 14),
];

pub(crate) fn from_symbol(symbol: &str) -> Option<u8> {
    SYMBOLS.iter().find(|(known, _)| *known == symbol).map(|&(_, glyph)| glyph)
}

/// The glyphs that are joined to a move, as in `Nf3!?±`.
pub(crate) fn suffixes(word: &str) -> impl Iterator<Item = u8> {
    let only = |marks: &str| word.chars().filter(|&c| marks.contains(c)).collect::<String>();
    [only("!?‼⁇⁈⁉"), only("±∓⩲⩱∞")].into_iter().filter_map(|symbol| from_symbol(&symbol))
}
