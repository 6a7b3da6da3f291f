//! Web addresses among the text that is pasted into Import.

use kibitz_game::{Link, LinkError, MAX_LINK_BYTES, without_punctuation};
use percent_encoding::percent_decode_str;

/// What the address in a short message holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Pasted {
    Link(Box<Result<Link, LinkError>>),
    /// A position or some moves, to be read as PGN.
    Text(String),
    /// Nothing: it only points at a game on another site.
    Address,
}

impl Pasted {
    /// There is none in a text with tags, where an address says only where the game was played.
    pub fn find(text: &str) -> Option<Pasted> {
        let is_message =
            text.len() <= 2 * MAX_LINK_BYTES && !text.contains('{') && !text.contains("\"]")
                || text.starts_with("http");
        let is_address = |word: &&str| {
            word.contains("://") || word.contains("lichess.org/") || word.contains("chess.com/")
        };
        let head = is_message.then(|| text.chars().take(2 * MAX_LINK_BYTES).collect::<String>())?;
        let address = without_punctuation(head.split_whitespace().find(is_address)?);
        let path = address.split_once('#').map_or(address, |(path, _)| path);
        Some(
            Link::find(address)
                .map(|link| Pasted::Link(Box::new(link)))
                .or_else(|| inner(path).map(Pasted::Text))
                .unwrap_or(Pasted::Address),
        )
    }
}

/// The FEN or the moves in the address of an analysis board or a position editor.
fn inner(address: &str) -> Option<String> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let in_query = || {
        query.split('&').find_map(|part| part.strip_prefix("fen=").or(part.strip_prefix("pgn=")))
    };
    let in_path = || {
        let (_, rest) = path.split_once("/analysis/").or(path.split_once("/editor/"))?;
        let position = ["standard/", "fromPosition/", "chess960/"]
            .iter()
            .find_map(|it| rest.strip_prefix(it))
            .unwrap_or(rest);
        rest.strip_prefix("pgn/").or(Some(position).filter(|fen| fen.matches('/').count() == 7))
    };
    let spaced = in_query()
        .map(|value| value.replace('+', " "))
        .or(in_path().map(String::from))?
        .replace('_', " ");
    let tag = if path.contains("/chess960") { "[Variant \"Chess960\"]\n" } else { "" };
    Some(format!("{tag}{}", percent_decode_str(&spaced).decode_utf8().ok()?))
}
