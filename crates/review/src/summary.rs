//! A game at a glance.

use kibitz_rules::Color;

use crate::{GameReview, Merit, Motif, Verdict, accuracy};

const TURNING_POINTS: usize = 3;
/// Fewer sound moves in a row than this are not worth a mention.
const STREAK: usize = 5;
/// The winning chances from which a side has the game in hand, and below which it has not.
const IN_HAND: f32 = 79.5;
const LET_GO: f32 = 60.0;
/// A lead of no more half-moves than this was only a chance.
const BRIEF: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerSummary {
    /// From 0 to 100. There is none without a move.
    pub accuracy: Option<f32>,
    /// How many moves got each verdict, in the order of [`Verdict::ALL`].
    pub counts: [usize; 7],
    /// The plies of up to three costliest faults, in the order played.
    pub turning_points: Vec<usize>,
    /// One thing done well, and the ply that shows it.
    pub praise: Option<(Praise, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// What the move's [`Merit`] says.
    Merit,
    /// Answered the opponent's mistake with the best move.
    Punished,
    /// Played this many moves in a row without a fault.
    Streak(usize),
    /// Found the engine's own choice.
    BestMove,
    /// Played a known opening move.
    Book,
}

/// How the advantage went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Story {
    /// Who has the game in hand at the end, and how that began for good.
    pub leader: Option<(Color, Turn)>,
    /// The last lead that was let go.
    pub lost_lead: Option<Lead>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub side: Color,
    /// Whether it went again at the first chance.
    pub was_brief: bool,
    pub end: Turn,
}

/// What changed the game. Only a move that was faulted takes the blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Start,
    Fault { ply: usize },
    Gradual,
}

impl GameReview {
    /// One player's summary, from the moves graded so far.
    pub fn summary(&self, color: Color) -> PlayerSummary {
        let first = usize::from(self.history().start().turn() != color);
        let plies: Vec<usize> = (first..self.grades().len()).step_by(2).collect();
        let losses: Vec<f32> =
            self.grades().iter().map(|it| it.loss.max(it.verdict.least_loss())).collect();
        let mut counts = [0; 7];
        plies.iter().for_each(|&ply| counts[self.grades()[ply].verdict as usize] += 1);
        PlayerSummary {
            accuracy: accuracy(&self.chances(color), &losses, first),
            counts,
            turning_points: self.costliest(&plies, TURNING_POINTS),
            praise: self.praise(&plies),
        }
    }

    pub fn story(&self) -> Story {
        let (mut leader, mut lost_lead) = (None::<(Color, usize)>, None);
        for (plies, white) in self.chances(Color::White).into_iter().enumerate() {
            let chances = |side: Color| side.pick(white, 100.0 - white);
            if let Some((side, since)) = leader.take_if(|(side, _)| chances(*side) < LET_GO) {
                let lead =
                    Lead { side, was_brief: plies - since <= BRIEF, end: self.turn(side, plies) };
                // A lead that lasted is more of a story than a later chance.
                lost_lead =
                    lost_lead.filter(|it: &Lead| lead.was_brief && !it.was_brief).or(Some(lead));
            }
            let ahead = Color::ALL.into_iter().find(|&side| chances(side) >= IN_HAND);
            leader = leader.or(ahead.map(|side| (side, plies)));
        }
        Story { leader: leader.map(|(side, since)| (side, self.turn(!side, since))), lost_lead }
    }

    /// The fault, if one of that side's last two moves was one, that led to position `plies`.
    fn turn(&self, side: Color, plies: usize) -> Turn {
        let is_theirs = |&ply: &usize| self.history().positions()[ply].turn() == side;
        let mut last = (0..plies).rev().filter(is_theirs).take(2);
        match last.find(|&ply| self.grades()[ply].verdict.is_fault()) {
            Some(ply) => Turn::Fault { ply },
            None if plies == 0 => Turn::Start,
            None => Turn::Gradual,
        }
    }

    /// The plies of up to `most` of those sides' costliest faults, in the order played.
    pub fn lessons(&self, sides: &[Color], most: usize) -> Vec<usize> {
        let is_theirs = |&ply: &usize| sides.contains(&self.history().positions()[ply].turn());
        self.costliest(&(0..self.grades().len()).filter(is_theirs).collect::<Vec<_>>(), most)
    }

    fn chances(&self, side: Color) -> Vec<f32> {
        (0..).map_while(|plies| Some(self.evaluation(plies)?.chances(side))).collect()
    }

    fn costliest(&self, plies: &[usize], most: usize) -> Vec<usize> {
        let grades = self.grades();
        let mut faults = plies.to_vec();
        // An inaccuracy counts only for a player who did nothing worse.
        let erred = plies.iter().any(|&ply| grades[ply].verdict >= Verdict::Mistake);
        let least = if erred { Verdict::Mistake } else { Verdict::Inaccuracy };
        faults.retain(|&ply| grades[ply].verdict >= least);
        faults.sort_by(|&a, &b| grades[b].loss.total_cmp(&grades[a].loss));
        faults.truncate(most);
        faults.sort();
        faults
    }

    /// The most impressive true thing, earliest first among equals.
    fn praise(&self, plies: &[usize]) -> Option<(Praise, usize)> {
        let mut best = None;
        let (mut top, mut streak) = (0, 0);
        for &ply in plies {
            let is_sound = self.is_sound(ply) && self.grades()[ply].verdict != Verdict::Book;
            streak = if is_sound { streak + 1 } else { 0 };
            let run = (streak >= STREAK)
                .then(|| (30 + streak.min(25), Praise::Streak(streak), ply + 2 - 2 * streak));
            let single = self.rank(ply).map(|(rank, praise)| (rank, praise, ply));
            for (rank, praise, ply) in [run, single].into_iter().flatten() {
                let extends = matches!(best, Some((Praise::Streak(n), _)) if n < streak);
                if rank > top || rank == top && extends {
                    (top, best) = (rank, Some((praise, ply)));
                }
            }
        }
        best
    }

    /// Nothing is held against it, it mattered, and it does not drop a piece, even a lost one.
    fn is_sound(&self, ply: usize) -> bool {
        let grade = &self.grades()[ply];
        grade.better.is_none()
            && !grade.was_decided
            && self.played(ply).is_some_and(|played| !played.sheds_a_piece())
    }

    /// What one move deserves, with a rank to compare it by.
    fn rank(&self, ply: usize) -> Option<(usize, Praise)> {
        let grade = &self.grades()[ply];
        // The evaluation before a winning blow already counts the blow, so look a move earlier.
        let last = ply.checked_sub(1).map(|ply| &self.grades()[ply]);
        let is_a_chance = last.is_some_and(|it| it.verdict >= Verdict::Mistake && !it.was_decided);
        let mattered = self.is_sound(ply) || is_a_chance && grade.better.is_none();
        Some(match (&grade.merit, grade.verdict) {
            (Some(Merit::Checkmate), _) => (70, Praise::Merit),
            _ if !mattered => return None,
            (Some(Merit::Sacrifice { .. }), _) => (95, Praise::Merit),
            (Some(Merit::ForcesMate { .. }), _) => (90, Praise::Merit),
            (Some(Merit::Wins { win, .. }), _) if win.haul.gain > 1 => {
                let rank = if matches!(win.motif, Motif::Capture { .. }) { 56 } else { 80 };
                (rank + win.haul.gain.min(9) as usize, Praise::Merit)
            }
            (Some(Merit::StopsMate { .. } | Merit::Saves { is_only_move: true, .. }), _) => {
                (50, Praise::Merit)
            }
            (_, Verdict::Best) if is_a_chance => (45, Praise::Punished),
            (_, Verdict::Best) => (20, Praise::BestMove),
            (_, Verdict::Book) if grade.safer.is_none() => (10, Praise::Book),
            _ => return None,
        })
    }
}
