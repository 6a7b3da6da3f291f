//! A review as a short string, to keep with its game.
//!
//! Words are separated by spaces: the version, a fingerprint of the game, then one word for each
//! position searched. Such a word is `q` (quick), `d` (deep), `e` (deepest) or `x` (exact), a score, a colon and
//! the line, and then perhaps a colon and the score of the second best move. A score is White's
//! centipawns, or `w`/`b` and the moves to mate. A move is one character for each of its two
//! squares, then `=` and a letter if it promotes. Grades are not stored; they follow from these.
//!
//! Version `r2` has no `x`, and `r1` neither `e` nor second scores.

use kibitz_rules::{Color, History, Move, Position, Role, Square};

use crate::engine_line::{LONGEST_LINE, SearchEffort};
use crate::game_review::{PositionResult, ReviewPlan};
use crate::{EngineLine, Evaluation, GameReview};

const VERSIONS: [(&str, ReviewPlan); 3] =
    [("r2", ReviewPlan::TwoLooks), ("r3", ReviewPlan::Full), ("r1", ReviewPlan::TwoLooks)];
const LOOKS: [(char, SearchEffort); 4] = [
    ('q', SearchEffort::Quick),
    ('d', SearchEffort::Deep),
    ('e', SearchEffort::Deepest),
    ('x', SearchEffort::Exact),
];
const SQUARES: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Why a stored review cannot be used. The game can always be reviewed afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredError {
    UnknownVersion,
    /// It was made for other moves, as after a take-back.
    OtherGame,
    /// The word for the position after this many half-moves is unreadable, illegal or extra.
    Damaged {
        plies: usize,
    },
}

impl std::fmt::Display for StoredError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            StoredError::UnknownVersion => formatter.write_str("the review's version is unknown"),
            StoredError::OtherGame => formatter.write_str("the review is of another game"),
            StoredError::Damaged { plies } => {
                write!(formatter, "the review is damaged after {plies} half-moves")
            }
        }
    }
}

impl std::error::Error for StoredError {}

impl GameReview {
    /// The results so far, in printable ASCII that needs no escaping in JSON.
    pub fn store(&self) -> String {
        let version = VERSIONS[self.plan as usize].0;
        let mut text = format!("{version} {}", fingerprint(self.history()));
        for PositionResult { finding, look, second } in self.entries() {
            if finding.line.is_empty() {
                continue;
            }
            text += &format!(" {}{}:", LOOKS[*look as usize].0, write_score(finding.evaluation));
            for mv in &finding.line {
                text.extend([mv.from(), mv.to()].map(|square| char::from(SQUARES[square.index()])));
                if let Some(role) = mv.promotion() {
                    text.extend(['=', role.letter()]);
                }
            }
            text.extend(second.map(|second| format!(":{}", write_score(second))));
        }
        text
    }

    /// Picks up where [`GameReview::store`] left off, replaying every line through the rules.
    pub fn restore(history: History, text: &str) -> Result<GameReview, StoredError> {
        let mut words = text.split(' ');
        let version = words.next();
        let known = VERSIONS.into_iter().find(|(name, _)| Some(*name) == version);
        let (_, plan) = known.ok_or(StoredError::UnknownVersion)?;
        if words.next().and_then(|word| word.parse().ok()) != Some(fingerprint(&history)) {
            return Err(StoredError::OtherGame);
        }
        let mut analysis = GameReview::new(history);
        analysis.plan = plan;
        for (plies, word) in words.enumerate() {
            let position = analysis.history().positions().get(plies);
            let unknown = position.filter(|_| analysis.engine_line(plies).is_none());
            let read = unknown.and_then(|position| read_word(position, word));
            analysis.record(plies, read.ok_or(StoredError::Damaged { plies })?);
            analysis.judge_the_end();
        }
        Ok(analysis)
    }
}

/// FNV-1a over the starting position and the moves.
fn fingerprint(history: &History) -> u32 {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let start = history.start().fen().bytes().fold(0x811c_9dc5, mix);
    history.moves().iter().fold(start, |hash, mv| {
        let promotion = mv.promotion().map_or(0, |role| role as u8);
        mix(mix(mix(hash, mv.from().index() as u8), mv.to().index() as u8), promotion)
    })
}

fn write_score(evaluation: Evaluation) -> String {
    match evaluation {
        Evaluation::Centipawns(cp) => cp.to_string(),
        Evaluation::Mate { winner, moves } => format!("{}{moves}", winner.pick("w", "b")),
    }
}

fn read_score(score: &str) -> Option<Evaluation> {
    Some(match score.split_at_checked(1)? {
        ("w", moves) => Evaluation::Mate { winner: Color::White, moves: moves.parse().ok()? },
        ("b", moves) => Evaluation::Mate { winner: Color::Black, moves: moves.parse().ok()? },
        _ => Evaluation::Centipawns(score.parse().ok()?),
    })
}

fn read_word(position: &Position, word: &str) -> Option<PositionResult> {
    let (rest, look) =
        LOOKS.into_iter().find_map(|(letter, look)| Some((word.strip_prefix(letter)?, look)))?;
    let mut parts = rest.splitn(3, ':');
    let evaluation = read_score(parts.next()?)?;
    let line = read_line(*position, parts.next()?.as_bytes())?;
    let second = match parts.next() {
        Some(score) => Some(read_score(score)?),
        None => None,
    };
    Some(PositionResult {
        finding: EngineLine { evaluation, line }.with_mate_checked(position),
        look,
        second,
    })
}

fn read_line(mut position: Position, mut text: &[u8]) -> Option<Vec<Move>> {
    let square = |byte: &u8| SQUARES.iter().position(|it| it == byte).map(Square::from_index);
    let mut line = Vec::new();
    while let [from, to, rest @ ..] = text {
        let promotion;
        (promotion, text) = match rest {
            [b'=', letter, rest @ ..] => (Some(Role::from_letter(char::from(*letter))?), rest),
            _ => (None, rest),
        };
        let mv = position.find_move(square(from)?, square(to)?, promotion)?;
        position = position.play(mv);
        line.push(mv);
    }
    (text.is_empty() && (1..=LONGEST_LINE).contains(&line.len())).then_some(line)
}
