//! What is worth remembering of one side of one reviewed game.

use kibitz_game::{Day, Fingerprint, Game, GameId, Millis};
use kibitz_review::{
    Claim, EngineLine, GameReview, Lapse, Motif, Reason, ReasonKind, Verdict, opening,
};
use kibitz_rules::{Color, GameResult, History, Move, Position, Role};

const SHORT_OF_TIME: Millis = 30_000;
const OPENING_MOVES: u16 = 10;
/// An ending has at most this many pieces that are neither kings nor pawns.
const ENDING_PIECES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weakness {
    LeftPiece,
    LeftPawn,
    IgnoredThreat,
    BadTrade,
    AllowedFork,
    AllowedTactic,
    AllowedMate,
    AllowedDraw,
    MissedCapture,
    MissedTactic,
    MissedMate,
}

impl Weakness {
    pub const ALL: [Weakness; 11] = [
        Weakness::LeftPiece,
        Weakness::LeftPawn,
        Weakness::IgnoredThreat,
        Weakness::BadTrade,
        Weakness::AllowedFork,
        Weakness::AllowedTactic,
        Weakness::AllowedMate,
        Weakness::AllowedDraw,
        Weakness::MissedCapture,
        Weakness::MissedTactic,
        Weakness::MissedMate,
    ];

    pub fn examples(self, games: &[GameNotes]) -> impl Iterator<Item = &Mistake> {
        games.iter().flat_map(|game| &game.puzzles).filter(move |it| it.weakness == self)
    }

    /// The id of the stage that teaches it. A tactic goes by the commonest trick in the examples.
    pub fn lesson(self, games: &[GameNotes]) -> &'static str {
        let trick = |it: &Mistake| match &it.reason.point {
            Claim::Win(win) => {
                Some(win.motif.code()).filter(|it| !["capture", "combination"].contains(it))
            }
            _ => None,
        };
        let tricks = || self.examples(games).filter_map(trick);
        match self {
            Weakness::LeftPiece | Weakness::LeftPawn => "safe",
            Weakness::IgnoredThreat => "threat",
            Weakness::BadTrade => "count",
            Weakness::AllowedFork => "fork",
            Weakness::AllowedMate => "stop-mate",
            Weakness::AllowedDraw => "stalemate",
            Weakness::MissedCapture => "free-piece",
            Weakness::MissedMate => "back-rank-mate",
            Weakness::AllowedTactic | Weakness::MissedTactic => tricks()
                .max_by_key(|&one| tricks().filter(|&it| it == one).count())
                .unwrap_or("safe-check"),
        }
    }

    fn of(reason: &Reason) -> Option<Weakness> {
        Some(match (reason.way, &reason.point) {
            (ReasonKind::Allows, Claim::Mate(_)) => Weakness::AllowedMate,
            (ReasonKind::Misses, Claim::Mate(_)) => Weakness::MissedMate,
            (ReasonKind::Allows, Claim::Draw(_)) => Weakness::AllowedDraw,
            (ReasonKind::Allows, Claim::Win(win)) => match (&win.lapse, &win.motif) {
                (Some(Lapse::Miscounted(_)), _) => Weakness::BadTrade,
                (_, Motif::Capture { piece }) if piece.role == Role::Pawn => Weakness::LeftPawn,
                (_, Motif::Capture { .. }) => Weakness::LeftPiece,
                (_, Motif::Fork { .. }) => Weakness::AllowedFork,
                (Some(Lapse::IgnoredThreat), _) => Weakness::IgnoredThreat,
                _ => Weakness::AllowedTactic,
            },
            (ReasonKind::Misses, Claim::Win(win)) => match win.motif {
                Motif::Capture { .. } => Weakness::MissedCapture,
                _ => Weakness::MissedTactic,
            },
            (ReasonKind::Misses, Claim::Draw(_)) => Weakness::MissedTactic,
            (_, Claim::Feature(_) | Claim::Ending(_)) => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePhase {
    Opening,
    Middlegame,
    Ending,
}

impl GamePhase {
    pub const ALL: [GamePhase; 3] = [GamePhase::Opening, GamePhase::Middlegame, GamePhase::Ending];

    fn of(position: &Position) -> GamePhase {
        let pieces = position.occupied() & !position.role(Role::Pawn) & !position.role(Role::King);
        match position.move_number() {
            _ if pieces.len() <= ENDING_PIECES => GamePhase::Ending,
            ..=OPENING_MOVES => GamePhase::Opening,
            _ => GamePhase::Middlegame,
        }
    }
}

/// A mistake whose reason is a mate, a draw or material, and so has a clear answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The same for one position, whichever game it stood in.
    pub id: Fingerprint,
    pub game: GameId,
    pub date: Option<Day>,
    /// Up to the mistake.
    pub history: History,
    pub played: Move,
    pub reason: Reason,
    pub weakness: Weakness,
    pub(crate) best: EngineLine,
}

/// The circumstances of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MoveNote {
    pub(crate) part: GamePhase,
    /// Not known without clocks.
    pub(crate) is_hurried: Option<bool>,
    pub(crate) is_mistake: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameNotes {
    pub id: GameId,
    pub date: Option<Day>,
    pub accuracy: Option<u8>,
    pub puzzles: Vec<Mistake>,
    pub(crate) side: Color,
    /// The opening's family, without its variation.
    pub(crate) opening: Option<&'static str>,
    pub(crate) result: Option<GameResult>,
    pub(crate) moves: Vec<MoveNote>,
}

impl GameNotes {
    pub fn new(game: &Game, analysis: &GameReview, side: Color) -> GameNotes {
        let history = game.history();
        let graded = analysis.grades().len().min(history.plies());
        let own = (0..graded).filter(|&ply| history.positions()[ply].turn() == side);
        let is_mistake = |ply: usize| analysis.verdict(ply) >= Some(Verdict::Mistake);
        let note = |ply: usize| MoveNote {
            part: GamePhase::of(&history.positions()[ply]),
            is_hurried: game.tree().main[ply].clock.map(|left| left < SHORT_OF_TIME),
            is_mistake: is_mistake(ply),
        };
        let mistakes = own.clone().filter(|&ply| is_mistake(ply));
        GameNotes {
            id: game.id,
            date: game.date,
            accuracy: analysis.summary(side).accuracy.map(|percent| percent.round() as u8),
            puzzles: mistakes.filter_map(|ply| puzzle(game, analysis, ply)).collect(),
            side,
            opening: opening(history).and_then(|it| it.name.split(':').next()),
            result: game.outcome().map(|outcome| GameResult::of(outcome.winner)),
            moves: own.map(note).collect(),
        }
    }

    pub fn mistakes(&self) -> usize {
        self.moves.iter().filter(|it| it.is_mistake).count()
    }
}

fn puzzle(game: &Game, analysis: &GameReview, ply: usize) -> Option<Mistake> {
    let grade = &analysis.grades()[ply];
    let (reason, history) = (grade.better.and(grade.reason.clone())?, game.history().up_to(ply));
    let fen = history.position().fen();
    Some(Mistake {
        id: Fingerprint::of(&fen.split(' ').take(4).collect::<Vec<_>>()),
        game: game.id,
        date: game.date,
        history,
        played: game.history().moves()[ply],
        weakness: Weakness::of(&reason)?,
        reason,
        best: analysis.engine_line(ply)?.clone(),
    })
}
