//! A game in a URL's fragment, such as `moves=e2e4,e7e5&view=review`. `docs/interfaces.md` lists the parts.

use kibitz_rules::{ByColor, Color, FenError, History, Position, Variant};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::play::excerpt;
use crate::{
    Fingerprint, Game, GameId, IllegalMove, MAX_PLIES, Outcome, Termination, replay, tidy_name,
};

/// Room for the longest game, even with every comma percent-encoded.
pub const MAX_LINK_BYTES: usize = 20_000;

pub const MAX_TASK_CHARS: usize = 300;

/// Messengers end a link at a full stop or a bracket, so a name keeps no punctuation but this.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub history: History,
    pub view: View,
    /// The id of the stage, the page of the book or the kind of puzzle that the view opens.
    pub topic: String,
    /// The question of an exercise.
    pub task: String,
    pub game: Option<GameId>,
    /// Empty where none is given.
    pub names: ByColor<String>,
    /// For a game that ended off the board.
    pub declared: Option<Outcome>,
    /// The side that the receiver plays, in a game by link.
    pub seat: Option<Color>,
    /// Whether the sender offers a draw.
    pub offers_draw: bool,
    /// The game of which this is the rematch.
    pub follows: Option<GameId>,
    /// The length of the link whose offer of a draw the sender refuses.
    pub declined: Option<usize>,
    /// Half-points from the earlier games of the match.
    pub earlier_score: ByColor<u32>,
    /// Those earlier games whose endings the receiver may have missed, the oldest first.
    pub before: Vec<Link>,
}

/// The screen that a link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, IntoStaticStr, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum View {
    Board,
    Review,
    Analysis,
    Edit,
    Clock,
    Solve,
    Learn,
    Book,
    Puzzles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// More than [`MAX_LINK_BYTES`].
    TooLarge,
    /// A `%` without its two digits, or bytes that are not text.
    Encoding,
    /// A part, or a value for one, that links do not have.
    UnknownPart(String),
    Fen(FenError),
    TooManyMoves,
    Move(IllegalMove),
    /// The result is not that of the checkmate or stalemate on the board.
    WrongResult,
    /// An exercise has no moves.
    NoSolution,
    /// More than [`MAX_TASK_CHARS`].
    LongTask,
}

/// An address as it was before it ended a sentence.
pub fn without_punctuation(address: &str) -> &str {
    address.trim_end_matches(|c: char| ".,;:!?)]>\"'”’»".contains(c))
}

impl Link {
    /// Only the moves.
    pub fn new(history: History) -> Link {
        let (game, names, declared, seat, follows, declined, earlier_score, before) =
            Default::default();
        Link {
            history,
            view: View::Board,
            topic: String::new(),
            task: String::new(),
            game,
            names,
            declared,
            seat,
            offers_draw: false,
            follows,
            declined,
            earlier_score,
            before,
        }
    }

    /// The fragment that opens a stage, a page of the book or a kind of puzzle.
    pub fn to_topic(view: View, id: &str) -> String {
        format!("view={}&topic={id}", view.into_str())
    }

    /// A game for anyone to look at, or to play on from.
    pub fn to_share(game: &Game) -> Link {
        Link {
            game: Some(game.id),
            names: ByColor::from_fn(|color| game.seats[color].name().unwrap_or("").into()),
            declared: game.declared,
            ..Link::new(game.history().clone())
        }
    }

    /// Reads a fragment, without its `#`. One with no `=` is no link.
    pub fn read(fragment: &str) -> Option<Result<Link, LinkError>> {
        fragment.contains('=').then(|| Link::read_parts(fragment))
    }

    fn read_parts(fragment: &str) -> Result<Link, LinkError> {
        if fragment.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLarge);
        }
        let mut link = Link::new(History::new(Position::start()));
        let (mut fen, mut moves) = (String::new(), String::new());
        let (mut variant, mut winner, mut how) = (Variant::Standard, None, Termination::Recorded);
        for part in fragment.split('&').filter(|part| !part.is_empty()) {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            let value = decode(value).ok_or(LinkError::Encoding)?;
            let unknown = || LinkError::UnknownPart(excerpt(part));
            match (key, value.as_str()) {
                ("fen", _) => fen = value.replace('_', " "),
                ("moves", _) => moves = value.replace('_', " "),
                ("topic", id) => link.topic = excerpt(id),
                ("task", task) if task.chars().count() > MAX_TASK_CHARS => {
                    return Err(LinkError::LongTask);
                }
                ("task", task) => link.task = task.trim().into(),
                ("white", name) => link.names[Color::White] = tidy_name(name),
                ("black", name) => link.names[Color::Black] = tidy_name(name),
                ("view" | "game" | "seat" | "variant" | "result", "") | ("result", "*") => {}
                ("view", name) => link.view = name.parse().map_err(|_| unknown())?,
                ("variant", name) => {
                    variant =
                        Variant::ALL.into_iter().find(|it| it.name() == name).ok_or_else(unknown)?
                }
                ("seat", name) => link.seat = Some(Color::from_name(name).ok_or_else(unknown)?),
                ("game", id) => link.game = Some(read_id(id)),
                ("rematch", id) => link.follows = Some(read_id(id)),
                ("declined", plies) => {
                    link.declined = Some(plies.parse::<u16>().map_err(|_| unknown())?.into())
                }
                ("score", halves) => link.earlier_score = read_score(halves).ok_or_else(unknown)?,
                ("before", inner) if !inner.contains("before") => {
                    link.before.push(Link::read_parts(&inner.replace(';', "&").replace(':', "="))?);
                }
                ("offer", "draw") => link.offers_draw = true,
                ("result", "1-0") => winner = Some(Some(Color::White)),
                ("result", "0-1") => winner = Some(Some(Color::Black)),
                ("result", "1/2-1/2") => winner = Some(None),
                ("by", "resignation") => how = Termination::Resignation,
                ("by", "agreement") => how = Termination::Agreement,
                ("by", "timeout") => how = Termination::Timeout,
                _ => return Err(unknown()),
            }
        }
        if fen.is_empty() {
            fen = Position::start().fen();
        }
        if moves.split([',', ' ']).filter(|text| !text.is_empty()).nth(MAX_PLIES).is_some() {
            return Err(LinkError::TooManyMoves);
        }
        let start = variant.read_fen(&fen).map_err(LinkError::Fen)?;
        link.history = replay(start, &moves).map_err(LinkError::Move)?;
        link.declared = winner.map(|winner| link.declare(winner, how)).transpose()?.flatten();
        if link.view == View::Solve && link.history.plies() == 0 {
            return Err(LinkError::NoSolution);
        }
        Ok(link)
    }

    /// The result to keep beside the moves, which is none if the board shows it.
    fn declare(
        &self,
        winner: Option<Color>,
        how: Termination,
    ) -> Result<Option<Outcome>, LinkError> {
        let ending = Termination::on_the_board(&self.history);
        let mater =
            (ending == Some(Termination::Checkmate)).then(|| !self.history.position().turn());
        let fits =
            how != if winner.is_some() { Termination::Agreement } else { Termination::Resignation };
        match ending {
            Some(_) if winner == mater => Ok(None),
            Some(Termination::Checkmate | Termination::Stalemate) => Err(LinkError::WrongResult),
            _ => Ok(Some(Outcome { winner, how: if fits { how } else { Termination::Recorded } })),
        }
    }

    /// The link in a message, to whose end a sentence's own punctuation may cling.
    pub fn find(message: &str) -> Option<Result<Link, LinkError>> {
        let fragment = message.split_once('#')?.1.split_whitespace().next()?;
        Link::read(without_punctuation(fragment))
    }

    /// The fragment, without its `#`.
    pub fn write(&self) -> String {
        let start = self.history.start();
        let moves: Vec<String> = self.history.moves().iter().map(ToString::to_string).collect();
        let text =
            |text: &str| (!text.is_empty()).then(|| utf8_percent_encode(text, ESCAPED).to_string());
        let how = self.declared.map(|outcome| outcome.how);
        let cause = how.filter(|how| {
            matches!(how, Termination::Resignation | Termination::Agreement | Termination::Timeout)
        });
        let variant = Some(start.variant()).filter(|&variant| variant != Variant::Standard);
        // The moves come last, so that a link which is cut short cannot lose its seat or its id.
        let parts = [
            ("game", self.game.map(String::from)),
            ("seat", self.seat.map(|seat| seat.name().into())),
            ("white", text(&self.names[Color::White])),
            ("black", text(&self.names[Color::Black])),
            ("rematch", self.follows.map(String::from)),
            (
                "score",
                (self.earlier_score != ByColor::default())
                    .then(|| format!("{}-{}", self.earlier_score.0[0], self.earlier_score.0[1])),
            ),
            ("declined", self.declined.map(|plies| plies.to_string())),
            ("offer", self.offers_draw.then(|| "draw".into())),
            ("result", self.declared.map(|outcome| outcome.result().into())),
            ("by", cause.map(|how| how.into_str().into())),
            ("task", text(&self.task)),
            ("variant", variant.map(|variant| variant.name().into())),
            ("fen", (*start != Position::start()).then(|| start.fen().replace(' ', "_"))),
            ("moves", Some(moves.join(","))),
            ("view", (self.view != View::Board).then(|| self.view.into_str().into())),
        ];
        let written =
            parts.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?)));
        let before = self
            .before
            .iter()
            .map(|it| format!("before={}", it.write().replace('&', ";").replace('=', ":")));
        let mut written: Vec<String> = written.collect();
        let after_seat = usize::from(self.game.is_some()) + usize::from(self.seat.is_some());
        written.splice(after_seat..after_seat, before);
        written.join("&")
    }

    /// The same for every link to the same game, whichever screen it opens.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&[&Link { view: View::Board, ..self.clone() }.write()])
    }
}

fn read_score(text: &str) -> Option<ByColor<u32>> {
    let (white, black) = text.split_once('-')?;
    Some(ByColor([white.parse().ok()?, black.parse().ok()?]))
}

/// Any word will do for an id, so that other programs can make links.
fn read_id(text: &str) -> GameId {
    let own = text.parse().ok().filter(|id: &GameId| id.to_string() == text);
    own.unwrap_or(GameId(Fingerprint::of(&[text]).0))
}

fn decode(text: &str) -> Option<String> {
    let starts_with_byte =
        |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    text.split('%').skip(1).all(starts_with_byte).then_some(())?;
    Some(percent_decode_str(&text.replace('+', " ")).decode_utf8().ok()?.into())
}
