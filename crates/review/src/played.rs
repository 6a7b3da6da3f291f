//! One move between the engine's word before it and after it: its verdict, and which reason to give.

use kibitz_rules::{Color, History, Move, Position, Role};

use crate::board::is_ending;
use crate::features::Weight;
use crate::replay::Replay;
use crate::{Claim, EngineLine, Evaluation, Grade, Motif, Reason, ReasonKind, Verdict, Win, mate};

/// The least loss of material, in pawns, that counts as a lost piece: a knight for a pawn.
pub(crate) const PIECE: i32 = 2;
/// Below this many centipawns either way, the thresholds speak for themselves.
pub(crate) const LOPSIDED: i32 = 400;
/// In a lopsided game, a search can be this many centipawns out.
const NOISE: i32 = 100;
/// A longer mate may be there on both sides of a move, and seen by a short search on only one.
const PLAIN_MATE: u8 = 5;
/// Each pawn's worth that is lost accounts for a fall of this many centipawns at most, until the ending.
const FALL_PER_PAWN: i32 = 400;
/// A queen for less than a rook, or as good as that.
const QUEEN_LOST: i32 = 5;

#[derive(Clone, Copy)]
pub(crate) struct PlayedMove<'a> {
    /// Holds at least the `ply` half-moves that came before.
    pub(crate) game: &'a History,
    pub(crate) ply: usize,
    pub(crate) mv: Move,
    pub(crate) before: &'a EngineLine,
    pub(crate) after: &'a EngineLine,
}

impl PlayedMove<'_> {
    pub(crate) fn position(&self) -> &Position {
        &self.game.positions()[self.ply]
    }

    pub(crate) fn mover(&self) -> Color {
        self.position().turn()
    }

    /// The line in which the opponent gains, or in which the mover could have; and the other one,
    /// seen from the same side.
    pub(crate) fn lines(&self, way: ReasonKind) -> (Replay, Replay) {
        let attacker = if way == ReasonKind::Allows { !self.mover() } else { self.mover() };
        let played = mate::join(self.mv, self.after.line.iter().copied());
        let played = Replay::new(self.position(), &played, attacker);
        let best = Replay::new(self.position(), &self.before.line, attacker);
        if way == ReasonKind::Allows { (played, best) } else { (best, played) }
    }

    /// The mover's centipawns after the best move, and after this one.
    pub(crate) fn scores(&self) -> (i32, i32) {
        let score = |finding: &EngineLine| finding.evaluation.centipawns(self.mover());
        (score(self.before), score(self.after))
    }

    /// How far the mover's chances fell, even if no move was better.
    pub(crate) fn fall(&self) -> f32 {
        self.before.evaluation.chances(self.mover()) - self.after.evaluation.chances(self.mover())
    }

    /// The engine's own choice, or a mate as fast, which nothing can better.
    pub(crate) fn is_best(&self) -> bool {
        let left = self.after.evaluation.mate_by(self.mover());
        let shortest = self.before.evaluation.exact_mate();
        self.before.best() == Some(self.mv)
            || left.is_some_and(|left| left == 0 || Some(left) < shortest)
            || self.is_mated_as_fast_anyway()
    }

    fn is_mated_as_fast_anyway(&self) -> bool {
        let moves = self.after.evaluation.mate_by(!self.mover()).filter(|&it| it <= mate::SEARCHED);
        let after_best = self.before.best().map(|best| self.position().play(best));
        moves.zip(after_best).is_some_and(|(moves, at)| mate::forced(&at, moves).is_some())
    }

    pub(crate) fn loss(&self) -> f32 {
        if self.is_best() { 0.0 } else { self.fall().max(0.0) }
    }

    /// `second` is the worth of the best other move, where that is known.
    pub(crate) fn grade(&self, in_book: bool, second: Option<Evaluation>) -> Grade {
        let mut verdict = self.verdict(in_book);
        let is_exact = self.results().is_some();
        let reason = match verdict {
            Verdict::Book | Verdict::Forced | Verdict::Best => None,
            Verdict::Good => {
                let dropped = self.dropped_piece().filter(|_| !is_exact);
                verdict = if dropped.is_some() { Verdict::Inaccuracy } else { verdict };
                dropped.or_else(|| self.short_mate(ReasonKind::Misses))
            }
            _ => self.reason(),
        };
        if reason.as_ref().is_some_and(loses_the_queen) {
            verdict = verdict.max(Verdict::Mistake);
        }
        let better = self.before.best().filter(|_| verdict.is_fault() || reason.is_some());
        let is_risky = verdict == Verdict::Book && Verdict::of_loss(self.loss()).is_fault();
        let safer = self.before.best().filter(|_| is_risky);
        let merit = if better.is_none() && !is_risky { self.merit(second) } else { None };
        // A won ending can still be thrown away.
        let is_at_stake = is_exact && self.scores().0 >= 0;
        let was_decided = self.before.evaluation.is_decided() && !is_at_stake;
        Grade { verdict, loss: self.loss(), better, safer, reason, merit, was_decided }
    }

    fn verdict(&self, in_book: bool) -> Verdict {
        if self.position().legal_moves().len() == 1 {
            return Verdict::Forced;
        }
        let by_loss = match self.is_best() {
            true => Verdict::Best,
            false if self.results().is_some() => Verdict::of_loss(self.loss()),
            false => Verdict::of_loss(self.loss()).max(self.verdict_by_mate()),
        };
        // Reaching a known position is no excuse for a real mistake on the way.
        if in_book && by_loss < Verdict::Mistake { Verdict::Book } else { by_loss }
    }

    /// Lichess's rule for a mate allowed or lost: the less the game was decided, the worse.
    fn verdict_by_mate(&self) -> Verdict {
        let (us, (before, after)) = (self.mover(), self.scores());
        let mates =
            |side| (self.before.evaluation.mate_by(side), self.after.evaluation.mate_by(side));
        let margin = match (mates(us), mates(!us)) {
            ((Some(..=PLAIN_MATE), None), _) => after,
            (_, (None, Some(..=PLAIN_MATE))) => -before,
            _ => return Verdict::Good,
        };
        match margin {
            1000.. => Verdict::Inaccuracy,
            701.. => Verdict::Mistake,
            _ => Verdict::Blunder,
        }
    }

    /// The plainest true account of what went wrong.
    fn reason(&self) -> Option<Reason> {
        if self.after.line.is_empty() {
            return self.draw(ReasonKind::Allows).or_else(|| self.mate(ReasonKind::Misses));
        }
        let material = self.material();
        let (before, after) = self.scores();
        let fall = before.min(1000) - after.max(-1000);
        let material_if = |test: &dyn Fn(i32, usize) -> bool| {
            material.clone().filter(|it| test(it.gain().unwrap_or(0), it.line.len()))
        };
        let is_enough =
            |gain: i32| gain >= PIECE || fall <= gain * FALL_PER_PAWN || is_ending(self.position());
        // A long mate is harder to learn from than a piece that was given away.
        let is_plain = |reason: &Reason| reason.line.len() <= 2 * usize::from(PLAIN_MATE);
        let (is_exact, by_loss) = (self.results().is_some(), Verdict::of_loss(self.loss()));
        (self.mate(ReasonKind::Allows).filter(is_plain))
            .or_else(|| self.short_mate(ReasonKind::Misses))
            .or_else(|| self.draw(ReasonKind::Allows).filter(|it| !is_exact || it.line.len() <= 2))
            .or_else(|| {
                material_if(&|gain, plies| gain >= PIECE && plies <= if is_exact { 4 } else { 6 })
            })
            .or_else(|| self.ending())
            .or_else(|| self.mate(ReasonKind::Allows))
            .or_else(|| self.mate(ReasonKind::Misses))
            .or_else(|| self.draw(ReasonKind::Misses))
            .or_else(|| material_if(&|gain, _| gain >= PIECE))
            .or_else(|| material_if(&|gain, plies| plies <= 5 && is_enough(gain)))
            .or_else(|| self.feature(Weight::Heavy))
            .or_else(|| material_if(&|gain, _| is_enough(gain)))
            .or_else(|| self.feature(Weight::Middling).filter(|_| by_loss < Verdict::Blunder))
            .or_else(|| self.feature(Weight::Light).filter(|_| by_loss < Verdict::Mistake))
    }

    /// What is wrong with the move itself, saying nothing of a better one.
    pub(crate) fn refutation(&self) -> Option<Reason> {
        (self.mate(ReasonKind::Allows))
            .or_else(|| self.draw(ReasonKind::Allows))
            .or_else(|| self.win(ReasonKind::Allows))
    }

    fn material(&self) -> Option<Reason> {
        let gain = |reason: &Reason| reason.gain().unwrap_or(0);
        match (self.win(ReasonKind::Allows), self.win(ReasonKind::Misses)) {
            (Some(lost), Some(missed)) if gain(&lost) < PIECE && gain(&missed) > gain(&lost) => {
                Some(missed)
            }
            (lost, missed) => lost.or(missed),
        }
    }

    fn short_mate(&self, way: ReasonKind) -> Option<Reason> {
        self.mate(way).filter(|it| matches!(it.point, Claim::Mate(mate) if mate.moves.is_some()))
    }

    /// Whether a piece goes at once, whatever the better move would have done.
    pub(crate) fn sheds_a_piece(&self) -> bool {
        let (line, _) = self.lines(ReasonKind::Allows);
        let is_for_mate = self.after.evaluation.mate_by(self.mover()).is_some();
        !is_for_mate && line.spoils().is_some_and(|plies| plies <= 4 && line.gain(plies) >= PIECE)
    }

    /// A piece given away in a game so lopsided that the chances hardly notice.
    pub(crate) fn dropped_piece(&self) -> Option<Reason> {
        let (before, after) = self.scores();
        let mates = |finding: &EngineLine| finding.evaluation.mate_by(self.mover());
        // A piece given up for a mate as fast is a sacrifice.
        let is_sacrifice = match (mates(self.before), mates(self.after)) {
            (Some(before), Some(after)) => after < before,
            (None, Some(_)) => true,
            _ => false,
        };
        let is_lost_anyway =
            self.before.evaluation.mate_by(!self.mover()).is_some_and(|it| it <= PLAIN_MATE);
        if before.abs() < LOPSIDED || is_sacrifice || is_lost_anyway || after > before + NOISE {
            return None;
        }
        // A losing side's engine line is full of desperate sacrifices, so only the reply counts.
        let is_plain = |win: &Win| {
            win.key == 1 && win.haul.gain >= PIECE && !matches!(win.motif, Motif::MateThreat { .. })
        };
        self.win(ReasonKind::Allows)
            .filter(|it| matches!(&it.point, Claim::Win(win) if is_plain(win)))
    }
}

fn loses_the_queen(reason: &Reason) -> bool {
    let is_queen = |win: &Win| {
        win.key == 1 && win.haul.won.contains(&Role::Queen) && win.haul.gain >= QUEEN_LOST
    };
    reason.way == ReasonKind::Allows && matches!(&reason.point, Claim::Win(win) if is_queen(win))
}
