//! What was wrong with a move. Each sentence states only what its typed value holds.

mod endgames;
mod features;
mod line;
mod material;
mod merits;

use kibitz_review::{Claim, Draw, Lapse, Mate, Merit, Motif, Reason, ReasonKind, Win};
use kibitz_rules::{Move, Position};

use self::line::{Party, ProofLine};
use crate::words::sentences;

messages!("reasons");

/// Who is reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// The player who made the move: "your knight".
    Mover,
    /// Anyone else: "White’s knight".
    Onlooker,
}

/// Speaks about a move made in one position.
#[derive(Clone, Copy)]
pub struct Commentator<'a> {
    position: &'a Position,
    reader: Reader,
}

impl<'a> Commentator<'a> {
    /// `position` is the one before the move.
    pub fn new(position: &'a Position, reader: Reader) -> Commentator<'a> {
        Commentator { position, reader }
    }

    /// One or two sentences. A reason that [misses](ReasonKind::Misses) something names the better move.
    pub fn reason(&self, Reason { way, line, point }: &Reason) -> String {
        let moves = self.unplayed(*way, line);
        let told = self.line(*way, &moves);
        match point {
            Claim::Mate(mate) => {
                let say = match way {
                    ReasonKind::Allows if mate.was_threatened => say::mate_was_threatened,
                    ReasonKind::Allows => say::allows_mate,
                    ReasonKind::Misses => say::misses_mate,
                };
                checkmate(say, told, *mate)
            }
            Claim::Win(win) => self.material(*way, line, win),
            Claim::Draw(draw) if moves.is_empty() => say::draws(*draw, told.gainer),
            Claim::Draw(draw) => say::line_draws(*draw, told),
            Claim::Feature(feature) => features::sentence(*way, told, line.last(), *feature),
            Claim::Ending(fault) => endgames::sentence(told, *fault),
        }
    }

    /// As [`Commentator::reason`], but never giving the better move away.
    pub fn warning(&self, reason: Option<&Reason>) -> String {
        reason.map_or(say::much_stronger().into(), |reason| self.clue(reason))
    }

    /// What to look for in the position before the move, without any move.
    pub fn clue(&self, reason: &Reason) -> String {
        let (mover, other) = self.parties();
        match &reason.point {
            _ if reason.way == ReasonKind::Allows => self.reason(reason),
            Claim::Mate(Mate { moves: Some(1), .. }) => say::clue_mate_in_one(mover),
            Claim::Mate(_) => say::clue_mate(mover),
            Claim::Draw(_) => say::clue_draw(mover),
            Claim::Win(Win { lapse: Some(Lapse::NoRecapture), .. }) => say::clue_recapture(other),
            Claim::Win(win) => say::clue_win(win.motif, mover),
            Claim::Feature(feature) => features::clue(*feature, mover, other),
            Claim::Ending(fault) => endgames::clue(*fault),
        }
    }

    /// For a fault that has no reason: the truth, and the start of the better line.
    pub fn no_reason(&self, better: &[Move]) -> String {
        say::no_reason(&self.sans(&better[..better.len().min(3)]).join(" "))
    }

    /// "Nf3 was better."
    pub fn better(&self, mv: Move) -> String {
        say::better(&self.position.san(mv))
    }

    /// What a puzzle's solution achieves, told once it has been played.
    pub fn solution(&self, merit: &Merit) -> String {
        let Merit::ForcesMate { mate, line } = merit else { return self.merit(merit) };
        checkmate(say::solved_by_mate, self.line(ReasonKind::Misses, &self.sans(line)), *mate)
    }

    /// The side that makes the move, and the other.
    fn parties(&self) -> (Party, Party) {
        let mover = self.position.turn();
        let is_reading = self.reader == Reader::Mover;
        (if is_reading { Party::You } else { Party::Side(mover) }, Party::Side(!mover))
    }

    fn line<'m>(&self, way: ReasonKind, moves: &'m [String]) -> ProofLine<'m> {
        let (mover, other) = self.parties();
        let (gainer, victim) =
            if way == ReasonKind::Allows { (other, mover) } else { (mover, other) };
        ProofLine { moves, gainer, victim, instead: false }
    }

    /// The moves of a line in notation.
    fn sans(&self, line: &[Move]) -> Vec<String> {
        let mut at = *self.position;
        let write = |&mv: &Move| {
            let san = at.san(mv);
            at = at.play(mv);
            san
        };
        line.iter().map(write).collect()
    }

    /// The moves of a reason's line that the reader has not seen played.
    fn unplayed(&self, way: ReasonKind, line: &[Move]) -> Vec<String> {
        self.sans(line).split_off(usize::from(way == ReasonKind::Allows).min(line.len()))
    }
}

fn checkmate(say: fn(ProofLine, u8) -> String, line: ProofLine, mate: Mate) -> String {
    let back_rank = if mate.is_back_rank { say::back_rank(line.victim) } else { String::new() };
    sentences(&[&say(line, mate.moves.unwrap_or(0)), &back_rank])
}
