//! Finds the mates, draws and wins of material that one of two lines has and the other lacks.

use kibitz_rules::{Ending, Position, Role, Square, attacks};

use crate::board::{advance, placed, reach};
use crate::played::{LOPSIDED, PIECE, PlayedMove};
use crate::replay::Replay;
use crate::{Claim, Draw, Evaluation, Lapse, Mate, Motif, Placed, Reason, ReasonKind, Win, tricks};

/// The centipawns from which a side would rather not draw.
const BETTER: i32 = 50;
const CLEARLY_BETTER: i32 = 200;
/// The least centipawns that each pawn's worth of a real loss costs.
const FELT: i32 = 50;

impl PlayedMove<'_> {
    pub(crate) fn mate(&self, way: ReasonKind) -> Option<Reason> {
        let (line, _) = self.lines(way);
        let (before, after) = (self.before.evaluation, self.after.evaluation);
        let (now, later) = (before.mate_by(line.attacker), after.mate_by(line.attacker));
        let evaluation = match way {
            ReasonKind::Allows => later.filter(|_| now.is_none()).map(|_| after)?,
            // Two long mates cannot be compared, since neither count is sure.
            ReasonKind::Misses if later.is_some() && before.exact_mate().is_none() => return None,
            ReasonKind::Misses => {
                now.filter(|&now| later.is_none_or(|it| it >= now)).map(|_| before)?
            }
        };
        let mate = mate_in(&line, evaluation)?;
        Some(Reason { way, line: line.moves().to_vec(), point: Claim::Mate(mate) })
    }

    /// A draw that the side that stood worse can force.
    pub(crate) fn draw(&self, way: ReasonKind) -> Option<Reason> {
        let (before, after) = self.scores();
        let is_news = match way {
            ReasonKind::Allows => after == 0 && before >= BETTER,
            ReasonKind::Misses => before == 0 && after <= -BETTER,
        };
        let (line, _) = is_news.then(|| self.lines(way))?;
        let mut game = self.game.up_to(self.ply);
        let (plies, draw) = (1..).zip(line.moves()).find_map(|(plies, &mv)| {
            game.push(mv);
            let repeats = (0..plies).find(|&ply| line.at(ply).repeats(game.position()));
            let mut strikes = line.strikes().take_while(|&ply| ply < plies);
            let checks = strikes.all(|ply| line.at(ply + 1).in_check());
            let draw = match (game.ending(), repeats) {
                (Some(Ending::Checkmate), _) | (None, None) => return None,
                (Some(Ending::Stalemate), _) => Draw::Stalemate,
                (Some(Ending::InsufficientMaterial), _) => Draw::BareBoard,
                (_, Some(_)) if checks => Draw::Perpetual,
                (Some(Ending::Repetition), _) => Draw::Repetition,
                // In a level position, a line that shuffles to and fro means nothing.
                (_, Some(_)) if plies <= 6 && (before - after) >= CLEARLY_BETTER => {
                    Draw::Repetition
                }
                (None, _) => return None,
                _ => Draw::MoveCount,
            };
            Some((plies, draw))
        })?;
        Some(Reason { way, line: line.moves()[..plies].to_vec(), point: Claim::Draw(draw) })
    }

    /// Material that changes hands in one line, unless the other comes to as much.
    pub(crate) fn win(&self, way: ReasonKind) -> Option<Reason> {
        let (line, other) = self.lines(way);
        let (line, mut win) = match (self.outright(way, &line), win_in(&line)) {
            (Some((_, now)), Some(later))
                if later.1.haul.gain > now.haul.gain + 1
                    || later.1.key == 1 && later.1.haul == now.haul =>
            {
                later
            }
            (now, later) => now.or(later.filter(|(line, win)| !self.is_sacrificed(line, win)))?,
        };
        // A side that is lost gives its queen away sooner or later, which is no excuse for now.
        let is_queen = win.key == 1
            && matches!(win.motif, Motif::Capture { piece } if piece.role == Role::Queen);
        // Nor is what the better line gives up later by choice, where the score has felt this loss in full.
        let (before, after) = self.scores();
        let is_felt = way == ReasonKind::Allows
            && line.captured(1).is_some()
            && before - after >= 100 * win.haul.gain;
        let anyway = other.spoils().filter(|&plies| !is_queen && !is_felt || plies <= 4);
        let same = anyway.map_or(0, |plies| other.gain(plies)).min(other.outcome());
        if win.haul.gain <= same {
            return None;
        }
        win.lapse = match way {
            ReasonKind::Allows => lapse(&line, &win),
            ReasonKind::Misses => {
                let takes_too = self.position().winnings(self.mv) >= win.haul.gain;
                match anyway.or_else(|| other.evens_out().filter(|_| takes_too)) {
                    Some(plies) if other.gain(plies) >= win.haul.gain => return None,
                    Some(plies) if other.captured(0).is_some() => {
                        let less = other.up_to(plies);
                        let haul = Some(less.haul()).filter(|haul| haul.adds_up())?;
                        Some(Lapse::TookLess(haul, less.moves().to_vec()))
                    }
                    // The move played takes as much, so whatever is wrong with it lies elsewhere.
                    None if takes_too && line.moves()[0].to() == self.mv.to() => return None,
                    _ => (win.key == 0 && self.takes_back(&line)).then_some(Lapse::NoRecapture),
                }
            }
        };
        Some(Reason { way, line: line.moves().to_vec(), point: Claim::Win(win) })
    }

    /// A piece that the move leaves to be taken at once. What either side gives away further down
    /// the engine's line is another story.
    fn outright(&self, way: ReasonKind, line: &Replay) -> Option<(Replay, Win)> {
        let next = Some(line.at(1)).filter(|_| way == ReasonKind::Allows)?;
        let queen = next.pieces(self.mover(), Role::Queen).first();
        let free_queen =
            queen.and_then(|it| next.winning_capture(it)).filter(|it| it.1 >= Role::Queen.points());
        let line = match free_queen {
            Some((takes, _)) => Replay::new(self.position(), &[self.mv, takes], line.attacker),
            None => line.up_to(line.pause(2)),
        };
        let (haul, (before, after)) = (line.haul(), self.scores());
        let piece = placed(next, line.moves().get(1)?.to())?;
        let pays = next.exchange(line.moves()[1]) - self.position().winnings(self.mv) >= haul.gain;
        // The score must have felt it, unless it was past feeling anything.
        let is_felt = before - after >= haul.gain * FELT
            || before.min(after) >= LOPSIDED
            || before <= -LOPSIDED;
        (haul.gain >= PIECE
            && haul.adds_up()
            && pays
            && is_felt
            && self.after.evaluation.mate_by(self.mover()).is_none())
        .then_some((line, Win { motif: Motif::Capture { piece }, key: 1, haul, lapse: None }))
    }

    /// Whether the side that ends a line short of material stands well for it, by the engine's score.
    fn is_sacrificed(&self, line: &Replay, win: &Win) -> bool {
        let (before, after) = self.scores();
        let score = if line.attacker == self.mover() { -before } else { after };
        let compensation = score - 100 * line.end().lead(!line.attacker);
        let is_prompt = win.key == line.first() && !matches!(win.motif, Motif::Combination { .. });
        let is_behind = line.end().lead(line.attacker) > 0;
        score >= BETTER && (is_behind || !is_prompt && compensation >= CLEARLY_BETTER)
    }

    /// What the opponent's last move took, in pawns.
    pub(crate) fn owed(&self) -> i32 {
        let last = self.ply.checked_sub(1);
        last.map_or(0, |ply| self.game.positions()[ply].winnings(self.game.moves()[ply]))
    }

    /// Whether a line starts by taking a piece that has just taken one.
    pub(crate) fn takes_back(&self, line: &Replay) -> bool {
        self.owed() > 0 && self.game.moves()[self.ply - 1].to() == line.moves()[0].to()
    }
}

/// The attacker's mate, if the line really ends in it.
pub(crate) fn mate_in(line: &Replay, evaluation: Evaluation) -> Option<Mate> {
    let end = line.end();
    if !end.is_checkmate() || end.turn() == line.attacker {
        return None;
    }
    let length = line.strikes().count();
    let was_threatened = line.plies() == 2
        && line.at(0).pass().is_some_and(|again| {
            let mv = line.moves()[1];
            again.legal_moves().contains(&mv) && again.play(mv).is_checkmate()
        });
    let moves = evaluation.exact_mate().filter(|&moves| usize::from(moves) == length);
    Some(Mate { moves, is_back_rank: is_back_rank_mate(end), was_threatened })
}

pub(crate) fn is_back_rank_mate(end: &Position) -> bool {
    let (side, king) = (end.turn(), end.king(end.turn()));
    let mut ahead = attacks::king(king).into_iter().filter(|&it| advance(it, side) == 1);
    let along = |checker: Square| {
        checker.rank() == king.rank() && end.role_at(checker).is_some_and(Role::slides)
    };
    advance(king, side) == 0
        && end.checkers().into_iter().any(along)
        && ahead.all(|square| end.side(side).has(square))
}

/// What the attacker wins in a line, and the line as far as that.
pub(crate) fn win_in(line: &Replay) -> Option<(Replay, Win)> {
    let line = line.up_to(line.spoils()?);
    let haul = Some(line.haul()).filter(|haul| haul.adds_up())?;
    let (motif, key) = tricks::name(&line, &haul)?;
    Some((line, Win { motif, key, haul, lapse: None }))
}

/// How the move that starts a line made the reply possible.
fn lapse(line: &Replay, win: &Win) -> Option<Lapse> {
    let (start, &[mv, reply, ..]) = (line.at(0), line.moves()) else { return None };
    let moved = placed(start, mv.from()).filter(|_| mv.castling().is_none())?;
    let again = start.pass().filter(|again| again.legal_moves().contains(&reply));
    match win.motif {
        Motif::Capture { .. } if reply.to() == mv.to() => {
            Some(placed(start, mv.to()).map_or(Lapse::SteppedIn, Lapse::Miscounted))
        }
        Motif::Capture { piece } => {
            if again.is_some_and(|again| again.exchange(reply) > 0) {
                Some(Lapse::IgnoredThreat)
            } else if attacks::between(reply.from(), piece.square).has(mv.from()) {
                Some(Lapse::OpenedLine(moved))
            } else {
                let guarded = reach(start, mv.from()).has(piece.square)
                    && !reach(line.at(1), mv.to()).has(piece.square);
                guarded.then_some(Lapse::LeftGuard(moved))
            }
        }
        Motif::Fork { targets, by } if win.key == 1 => {
            let forked = again?.play(reply);
            let stood = targets.iter().all(|it| placed(start, it.square) == Some(*it));
            let is_safe = forked.winning_capture(by.square).is_none();
            let hits = targets.iter().all(|it| reach(&forked, by.square).has(it.square));
            let could_take =
                |it: &Placed| it.role == Role::King || it.role.points() > by.role.points();
            (stood && is_safe && hits && targets.iter().all(could_take))
                .then_some(Lapse::IgnoredThreat)
        }
        _ => None,
    }
}
