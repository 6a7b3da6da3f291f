//! [`GameReader`], for a caller that wants only main lines.

use crate::{Cause, Fault, Flaw, FlawKind, GameReader, Item, Place, Reading, Record};

/// Takes games from PGN one at a time, or in steps for a caller that must not stall.
///
/// It keeps main lines and clocks, reads only standard chess in English, and lets a stated result
/// stand whatever the board shows. [`GameReader`] keeps everything, and says more.
pub struct Reader<'a>(GameReader<'a>);

/// One game of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game, up to its fault if it has one.
    pub record: Record,
    pub fault: Option<Fault>,
    /// Where [`Reader::resume`] finds it again.
    pub place: Place,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Reader::resume(text, Place::default())
    }

    /// Goes on from a place in the same text.
    pub fn resume(text: &'a str, place: Place) -> Self {
        Reader(GameReader::narrow(text, place))
    }

    /// How many bytes of the text have been read.
    pub fn progress(&self) -> usize {
        self.0.progress()
    }

    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// Does a small amount of work, and gives a game if that completed one.
    pub fn step(&mut self) -> Option<Entry> {
        self.0.step().and_then(entry)
    }
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.0.find_map(entry)
    }
}

fn entry(item: Item) -> Option<Entry> {
    let Item::Game(reading) = item else { return None };
    let Reading { mut game, flaw, place, .. } = *reading;
    let fault = flaw.and_then(|Flaw { line, kind }| match kind {
        FlawKind::Text(cause) => Some(Fault { line, cause }),
        FlawKind::LongTag => Some(Fault { line, cause: Cause::UnclosedTag }),
        FlawKind::ResultContradictsBoard { stated, .. } => {
            game.score = Some(stated);
            None
        }
        FlawKind::TwoLanguages(..) => unreachable!("only English letters are tried"),
    });
    Some(Entry { record: Record::main_line(game), fault, place })
}
