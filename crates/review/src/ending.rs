//! With four men or fewer the result is known, so a fault is a move that changes it.

use kibitz_rules::{Bitboard, Color, Move, Position, Role, Square, attacks};
use kibitz_uci::{EXACT_MEN, EXACT_WIN, Score};

use crate::board::{advance, officers};
use crate::played::PlayedMove;
use crate::{Claim, Evaluation, Reason, ReasonKind, mate};

/// How a game ends with best play, for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExactResult {
    Loss,
    Draw,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndingFault {
    pub before: ExactResult,
    pub after: ExactResult,
    pub idea: Option<EndingIdea>,
}

/// What stands on the board where the reason's line ends. The *gainer* is the side that it helps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingIdea {
    /// The other side's king is outside the square of the gainer's pawn.
    OutsideSquare { pawn: Square },
    /// The gainer's king is inside the square of this pawn, which would otherwise have run through.
    InsideSquare { pawn: Square },
    /// The move pushes a pawn whose spare move could have passed the turn.
    SpareMove { pawn: Square },
    /// The kings face each other, an odd number of squares apart, and the gainer has just moved.
    Opposition,
    /// The gainer's king stands on one of its pawn's key squares.
    KeySquare { king: Square },
    /// A rook's pawn, with a bishop that cannot guard its corner.
    WrongBishop { corner: Square },
    /// A rook's pawn alone.
    RookPawn { corner: Square },
    /// The gainer's rook or queen guards a line that lies between the other king and the pawn.
    CutOff { by: Square },
    /// The better move takes the king toward the pawn, and the one played does not.
    KingToPawn { pawn: Square },
}

impl EndingIdea {
    pub(crate) fn code(self) -> &'static str {
        match self {
            EndingIdea::OutsideSquare { .. } | EndingIdea::InsideSquare { .. } => "pawn-square",
            EndingIdea::SpareMove { .. } => "spare-move",
            EndingIdea::Opposition => "opposition",
            EndingIdea::KeySquare { .. } => "key-square",
            EndingIdea::WrongBishop { .. } => "wrong-bishop",
            EndingIdea::RookPawn { .. } => "rook-pawn",
            EndingIdea::CutOff { .. } => "cut-off",
            EndingIdea::KingToPawn { .. } => "active-king",
        }
    }

    pub(crate) fn squares(self) -> Bitboard {
        match self {
            EndingIdea::Opposition => Bitboard::EMPTY,
            EndingIdea::OutsideSquare { pawn: square }
            | EndingIdea::InsideSquare { pawn: square }
            | EndingIdea::SpareMove { pawn: square }
            | EndingIdea::KingToPawn { pawn: square }
            | EndingIdea::KeySquare { king: square }
            | EndingIdea::WrongBishop { corner: square }
            | EndingIdea::RookPawn { corner: square }
            | EndingIdea::CutOff { by: square } => Bitboard::of(square),
        }
    }
}

/// Where one of the two lines has got to, with the other side to move.
struct Outlook {
    start: Position,
    /// Before the gainer's move, and after it.
    before: Position,
    after: Position,
    /// After the first move of the other line.
    otherwise: Position,
    gainer: Color,
    way: ReasonKind,
}

/// From the plainest to see.
const IDEAS: [fn(&Outlook) -> Option<EndingIdea>; 8] = [
    Outlook::square_of_the_pawn,
    Outlook::wrong_bishop,
    Outlook::spare_move,
    Outlook::key_square,
    Outlook::rook_pawn,
    Outlook::opposition,
    Outlook::cut_off,
    Outlook::king_to_pawn,
];

impl PlayedMove<'_> {
    /// Before the move and after it, if the engine knew them.
    pub(crate) fn results(&self) -> Option<(ExactResult, ExactResult)> {
        let won = Evaluation::from_score(Score::Centipawns(EXACT_WIN), Color::White)
            .centipawns(Color::White);
        let result = |score: i32| match score {
            0 => Some(ExactResult::Draw),
            _ if score >= won => Some(ExactResult::Win),
            _ => (score <= -won).then_some(ExactResult::Loss),
        };
        let (before, after) = self.scores();
        result(before).zip(result(after)).filter(|_| self.position().occupied().len() <= EXACT_MEN)
    }

    pub(crate) fn ending(&self) -> Option<Reason> {
        let (before, after) = self.results().filter(|(before, after)| after < before)?;
        let (start, best) = (*self.position(), self.before.best()?);
        let outlook = |way, line: Vec<Move>, other: Move| {
            let before = line[..line.len() - 1].iter().fold(start, |at, &mv| at.play(mv));
            let after = before.play(line[line.len() - 1]);
            (
                Outlook {
                    start,
                    before,
                    after,
                    otherwise: start.play(other),
                    gainer: before.turn(),
                    way,
                },
                line,
            )
        };
        let allowed = self
            .after
            .best()
            .map(|reply| outlook(ReasonKind::Allows, mate::join(self.mv, [reply]), best));
        let outlooks: Vec<_> =
            allowed.into_iter().chain([outlook(ReasonKind::Misses, vec![best], self.mv)]).collect();
        let found = IDEAS.iter().find_map(|test| {
            outlooks.iter().find_map(|(it, line)| Some((it.way, line.clone(), Some(test(it)?))))
        });
        let (way, line, idea) = found.or_else(|| {
            // A piece that is won, or a mate, says more than the bare result.
            let has_story =
                self.win(ReasonKind::Allows).is_some() || self.win(ReasonKind::Misses).is_some();
            (!has_story).then(|| (ReasonKind::Misses, vec![best], None))
        })?;
        Some(Reason { way, line, point: Claim::Ending(EndingFault { before, after, idea }) })
    }
}

impl Outlook {
    /// The only pawn of `position`, and its owner.
    fn pawn(position: &Position) -> Option<(Square, Color)> {
        let pawn = Some(position.role(Role::Pawn)).filter(|it| it.len() == 1)?.first()?;
        Some((pawn, position.piece_at(pawn)?.color))
    }

    fn square_of_the_pawn(&self) -> Option<EndingIdea> {
        let runner = |at: &Position, side: Color| {
            let pawns = at.pieces(side, Role::Pawn).into_iter();
            pawns
                .filter(|&pawn| runs_through(at, pawn, side))
                .max_by_key(|&pawn| advance(pawn, side))
        };
        let own = runner(&self.after, self.gainer)
            .filter(|_| runner(&self.otherwise, self.gainer).is_none());
        let caught = runner(&self.otherwise, !self.gainer)
            .filter(|_| runner(&self.after, !self.gainer).is_none())
            .filter(|_| self.after.king(self.gainer) != self.before.king(self.gainer))
            .and_then(|_| self.after.pieces(!self.gainer, Role::Pawn).first());
        own.map(|pawn| EndingIdea::OutsideSquare { pawn })
            .or(caught.map(|pawn| EndingIdea::InsideSquare { pawn }))
    }

    /// The corner of a rook's pawn, while the gainer's king heads for it or stands there.
    fn corner(&self) -> Option<(Square, Color)> {
        let (pawn, owner) = Outlook::pawn(&self.after).filter(|it| matches!(it.0.file(), 0 | 7))?;
        let corner = promotion_square(pawn, owner);
        let [from, to] = [&self.before, &self.after].map(|at| at.king(!owner).distance(corner));
        (owner != self.gainer
            && officers(&self.after, self.gainer).is_empty()
            && (to < from || to <= 1))
            .then_some((corner, owner))
    }

    fn wrong_bishop(&self) -> Option<EndingIdea> {
        let (corner, owner) = self.corner()?;
        let bishop = self.after.pieces(owner, Role::Bishop).first()?;
        let shade = |it: Square| (it.file() + it.rank()) % 2;
        (shade(bishop) != shade(corner)).then_some(EndingIdea::WrongBishop { corner })
    }

    fn rook_pawn(&self) -> Option<EndingIdea> {
        let (corner, _) = self.corner().filter(|_| self.after.occupied().len() == 3)?;
        Some(EndingIdea::RookPawn { corner })
    }

    fn spare_move(&self) -> Option<EndingIdea> {
        let (was, owner) =
            Outlook::pawn(&self.start).filter(|_| self.start.occupied().len() == 3)?;
        let (pawn, _) = Outlook::pawn(&self.before).filter(|_| self.way == ReasonKind::Allows)?;
        let king = self.start.king(owner);
        let has_room = |pawn: Square| advance(king, owner) >= advance(pawn, owner) + 2;
        let is_ahead = king.file().abs_diff(was.file()) <= 1;
        (is_ahead && has_room(was) && !has_room(pawn)).then_some(EndingIdea::SpareMove { pawn })
    }

    fn key_square(&self) -> Option<EndingIdea> {
        let holds = |at: &Position| {
            let own =
                Outlook::pawn(at).filter(|it| it.1 == self.gainer && at.occupied().len() == 3);
            own.is_some_and(|(pawn, owner)| is_key_square(at.king(owner), pawn, owner))
        };
        let king = self.after.king(self.gainer);
        (holds(&self.after) && !holds(&self.before) && king != self.before.king(self.gainer))
            .then_some(EndingIdea::KeySquare { king })
    }

    fn opposition(&self) -> Option<EndingIdea> {
        let [ours, theirs] = [self.gainer, !self.gainer].map(|side| self.after.king(side));
        let in_line = ours.file() == theirs.file() || ours.rank() == theirs.rank();
        let is_pawns = Color::ALL.iter().all(|&side| officers(&self.after, side).is_empty());
        let pawns = self.after.role(Role::Pawn);
        // Kings with a pawn between them do not face each other.
        let face = in_line && (attacks::between(ours, theirs) & pawns).is_empty();
        (is_pawns && pawns.any() && face && ours.distance(theirs) % 2 == 0)
            .then_some(EndingIdea::Opposition)
    }

    fn cut_off(&self) -> Option<EndingIdea> {
        let cuts = |at: &Position| {
            let ((pawn, _), king) = (Outlook::pawn(at)?, at.king(!self.gainer));
            let by = (at.pieces(self.gainer, Role::Rook) | at.pieces(self.gainer, Role::Queen))
                .first()?;
            let parts = |line: fn(Square) -> u8| {
                let (king, pawn, by) = (line(king), line(pawn), line(by));
                by != king && (king.min(pawn)..=king.max(pawn)).contains(&by)
            };
            (parts(Square::file) && by.file() != pawn.file() || parts(Square::rank)).then_some(by)
        };
        let is_new = cuts(&self.before).is_none() && cuts(&self.otherwise).is_none();
        cuts(&self.after).filter(|_| is_new).map(|by| EndingIdea::CutOff { by })
    }

    fn king_to_pawn(&self) -> Option<EndingIdea> {
        let (pawn, owner) =
            Outlook::pawn(&self.after).filter(|_| self.way == ReasonKind::Misses)?;
        let target = if owner == self.gainer { pawn } else { promotion_square(pawn, owner) };
        let [now, better, played] = [&self.start, &self.after, &self.otherwise]
            .map(|at| at.king(self.gainer).distance(target));
        let is_away = self.start.king(self.gainer).distance(pawn) > 1;
        (is_away && better < now && played >= now).then_some(EndingIdea::KingToPawn { pawn })
    }
}

fn promotion_square(pawn: Square, owner: Color) -> Square {
    Square::new(pawn.file(), owner.rank(7))
}

/// Whether the other side has only its king to stop a pawn, and that is too far away.
fn runs_through(position: &Position, pawn: Square, owner: Color) -> bool {
    let steps = (7 - advance(pawn, owner)).min(5);
    let head_start = u8::from(position.turn() != owner);
    let way = Bitboard::file(pawn.file()) & position.occupied();
    officers(position, !owner).is_empty()
        && way.into_iter().all(|it| advance(it, owner) <= advance(pawn, owner))
        && position.king(!owner).distance(promotion_square(pawn, owner)) > steps + head_start
}

/// A king that stands on one sees its pawn through, whoever is to move.
fn is_key_square(king: Square, pawn: Square, owner: Color) -> bool {
    let (files, rank, ahead) =
        (king.file().abs_diff(pawn.file()), advance(king, owner), advance(pawn, owner));
    match pawn.file() {
        0 | 7 => files == 1 && rank >= 6,
        _ if ahead < 4 => files <= 1 && rank == ahead + 2,
        _ => files <= 1 && (ahead + 1..=ahead + 2).contains(&rank),
    }
}
