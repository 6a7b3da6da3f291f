//! What a reader has to say about a game.

use std::error::Error;
use std::fmt;

use kibitz_rules::{Ending, FenError, MoveTextError};

use crate::{Language, Score};

/// The first thing wrong with a game, which then holds the moves before it and no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// Counted from 1, in the whole text.
    pub line: usize,
    pub kind: FlawKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlawKind {
    /// The text cannot be read any further.
    Text(Cause),
    /// The last position is checkmate or stalemate, and the stated result is another.
    ResultContradictsBoard { stated: Score, ending: Ending },
    /// The piece letters give different legal games in these two languages.
    TwoLanguages(Language, Language),
    /// A tag is longer than [`MAX_TAG_BYTES`](crate::MAX_TAG_BYTES).
    LongTag,
}

/// What is wrong. Quoted text is cut to a length that fits in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// This text cannot be played in the game's last position.
    Move(String, MoveTextError),
    /// The main line passes a turn.
    NullMove,
    /// The game is of this variant.
    Variant(String),
    Fen(FenError),
    /// The moves begin at this number, with no position to begin from.
    MissingStart(u32),
    UnclosedTag,
    UnclosedComment,
    UnclosedVariation,
    /// This closing bracket has no opening one.
    Unopened(char),
    /// The `Result` tag and the end of the moves name different results.
    TwoResults,
    /// More than [`MAX_PLIES`](crate::MAX_PLIES) half-moves.
    TooLong,
    /// Variations nest deeper than [`MAX_DEPTH`](crate::MAX_DEPTH).
    TooDeep,
}

pub(crate) fn quote(text: &str) -> String {
    text.chars().take(32).collect()
}

impl From<Cause> for FlawKind {
    fn from(cause: Cause) -> FlawKind {
        FlawKind::Text(cause)
    }
}

/// For logs. The words that a player reads are the page's.
impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {:?}", self.line, self.kind)
    }
}

impl Error for Flaw {}

/// Something that a person should know about a game that opens all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Counted from 1, in the whole text.
    pub line: usize,
    pub kind: RemarkKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RemarkKind {
    /// The main line's numbers skip this one.
    MissingMove(u32),
    /// A `;` began a comment, and the game seems to go on inside it.
    SemicolonHidesMoves,
    /// The game was read with this language's piece letters.
    Language(Language),
    /// A variation cannot be played from this move on, so its rest is kept as a comment.
    UnplayableVariation(String, MoveTextError),
    /// A variation passes a turn or follows no move, so its rest is kept as a comment.
    VariationAsText,
    /// What lay beyond this limit is left out.
    Trimmed(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`MAX_COMMENT_BYTES`](crate::MAX_COMMENT_BYTES)
    Comment,
    /// [`MAX_TAGS`](crate::MAX_TAGS)
    Tags,
    /// [`MAX_VARIATION_PLIES`](crate::MAX_VARIATION_PLIES), or a variation that goes on past
    /// [`MAX_PLIES`](crate::MAX_PLIES).
    Variations,
}

impl RemarkKind {
    /// Whether telling both would only repeat the news.
    pub(crate) fn is_like(&self, other: &RemarkKind) -> bool {
        match (self, other) {
            (RemarkKind::Trimmed(ours), RemarkKind::Trimmed(theirs)) => ours == theirs,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}
