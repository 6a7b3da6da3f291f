//! What was wrong with a move.

use kibitz_review::{Draw, Lapse, Mate, Merit, Motif, Point, Reason, Way, Win};
use kibitz_rules::{Color, Move};

use crate::Commentator;
use crate::words::{capital, lead_up, number};

impl Commentator<'_> {
    /// One or two sentences. A reason that [misses](Way::Misses) something names the better move.
    pub fn reason(&self, reason: &Reason) -> String {
        let Reason { way, line, point } = reason;
        match point {
            Point::Mate(mate) => self.mate(*way, line, *mate),
            Point::Win(win) => self.material(*way, line, win),
            Point::Draw(draw) => self.draw(*way, line, *draw),
            Point::Feature(feature) => self.feature(*way, line, *feature),
        }
    }

    /// As [`Commentator::reason`], but never giving the better move away.
    pub fn warning(&self, reason: Option<&Reason>) -> String {
        let Some(reason) = reason else { return "There is a much stronger move here.".into() };
        if reason.way == Way::Allows { self.reason(reason) } else { self.clue(reason) }
    }

    /// What to look for in the position before the move, without any move.
    pub fn clue(&self, reason: &Reason) -> String {
        let us = self.mover();
        let (have, their) = (capital(&self.does(us, "have")), self.whose(!us));
        match (reason.way, &reason.point) {
            (Way::Misses, Point::Mate(Mate { moves: Some(1), .. })) => {
                format!("{have} a checkmate in one move here.")
            }
            (Way::Misses, Point::Mate(_)) => format!("{have} a forced checkmate here."),
            (Way::Misses, Point::Draw(_)) => format!("{have} a way to force a draw here."),
            (Way::Misses, Point::Win(Win { lapse: Some(Lapse::NoRecapture), .. })) => {
                format!("Look at what {their} last move took.")
            }
            (Way::Misses, Point::Win(win)) => match win.motif {
                Motif::Capture { .. } => format!("{have} a strong capture here."),
                Motif::Promotion { .. } => format!("{have} a way to promote a pawn here."),
                Motif::Fork { .. } => format!("{have} a way to attack two things at once."),
                _ => format!("{have} a way to win material here."),
            },
            (Way::Misses, Point::Feature(feature)) => self.feature_clue(*feature),
            (Way::Allows, _) => self.reason(reason),
        }
    }

    /// For a fault that has no reason: the truth, and the start of the better line.
    pub fn no_reason(&self, better: &[Move]) -> String {
        let line = self.sans(&better[..better.len().min(3)]).join(" ");
        format!("There is no simple reason to point to. The better line starts {line}.")
    }

    /// "Nf3 was better."
    pub fn better(&self, mv: Move) -> String {
        format!("{} was better.", self.position.san(mv))
    }

    /// What a puzzle's solution achieves, told once it has been played.
    pub fn solution(&self, merit: &Merit) -> String {
        let Merit::ForcesMate { mate, line } = merit else { return self.merit(merit) };
        let what = checkmate(*mate, &self.sans(line));
        format!("This is {what}.{}", self.back_rank(*mate, !self.mover()))
    }

    fn back_rank(&self, mate: Mate, loser: Color) -> String {
        let whose = capital(self.whose(loser));
        match mate.is_back_rank {
            true => format!(" {whose} king is stuck on the back rank, behind its own pieces."),
            false => String::new(),
        }
    }

    fn mate(&self, way: Way, line: &[Move], mate: Mate) -> String {
        let (moves, (winner, loser)) = (self.unplayed(way, line), self.sides(way));
        let what = checkmate(mate, &moves);
        let text = match way {
            Way::Allows if mate.was_threatened => {
                format!("{} was threatening {what}, and this does not stop it.", self.who(winner))
            }
            // Where the count is not known, neither is whether another move would also have mated.
            Way::Allows if mate.moves.is_none() => {
                format!("Now {} {what}.", self.does(winner, "have"))
            }
            Way::Misses if mate.moves.is_none() => format!("There was {what}."),
            Way::Allows => format!("This allows {what}."),
            Way::Misses => format!("This misses {what}."),
        };
        text + &self.back_rank(mate, loser)
    }

    fn draw(&self, way: Way, line: &[Move], draw: Draw) -> String {
        let (moves, (saved, _)) = (self.unplayed(way, line), self.sides(way));
        let (who, all) = (self.who(saved), moves.join(" "));
        match (draw, moves.first()) {
            (Draw::Stalemate, None) => format!(
                "This is stalemate: {who} is not in check and has no move, so the game is a draw."
            ),
            (Draw::Perpetual | Draw::Repetition, None) => {
                "This repeats the position yet again, and three times makes a draw.".into()
            }
            (Draw::BareBoard, None) => {
                "This leaves too little on the board to checkmate, so the game is a draw.".into()
            }
            (Draw::MoveCount, None) => {
                "With this the moves run out, and the game is a draw.".into()
            }
            (Draw::Perpetual, Some(first)) => format!(
                "Starting with {first}, {who} can keep checking until the position repeats: a draw."
            ),
            (Draw::Repetition, Some(_)) => {
                format!("With {all}, {who} can repeat the position and hold a draw.")
            }
            (Draw::Stalemate, _) => format!("{} is stalemate, and a draw.", lead_up(&moves)),
            (Draw::BareBoard, _) => {
                format!("After {all}, too little is left to checkmate, and the game is a draw.")
            }
            (Draw::MoveCount, _) => format!("After {all}, the moves run out: a draw."),
        }
    }
}

/// "checkmate in two: Qg8+ Rxg8 Nf7#".
fn checkmate(mate: Mate, moves: &[String]) -> String {
    match (mate.moves, moves) {
        (_, []) => "checkmate".into(),
        (_, [only]) => format!("checkmate with {only}"),
        (Some(count), _) => {
            format!("checkmate in {} moves: {}", number(count.into()), moves.join(" "))
        }
        (None, [first, ..]) => format!("a forced checkmate, starting with {first}"),
    }
}
