//! An engine's line played out through the rules, to see what it really wins.

use kibitz_rules::{Color, History, Move, Position, Role};

/// Material that changes hands later than this has little to do with the attacker's first move.
const HORIZON: usize = 9;
/// How many captures deep to look where a line stops.
const CAPTURES: u8 = 6;

/// What changes hands in a line, for the side that comes out ahead. Even trades are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MaterialGain {
    /// The pieces won, largest first.
    pub won: Vec<Role>,
    /// The pieces given for them.
    pub given: Vec<Role>,
    /// What a pawn of that side becomes, if the new piece survives.
    pub promoted: Option<Role>,
    /// The net gain, counting 1, 3, 3, 5 and 9.
    pub gain: i32,
}

/// A line from the position before the move in question, seen by the *attacker*.
#[derive(Clone)]
pub(crate) struct Replay {
    history: History,
    pub(crate) attacker: Color,
}

impl Replay {
    pub(crate) fn new(position: &Position, line: &[Move], attacker: Color) -> Replay {
        let mut history = History::new(*position);
        line.iter().for_each(|&mv| history.push(mv));
        Replay { history, attacker }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    pub(crate) fn plies(&self) -> usize {
        self.history.plies()
    }

    /// The position in which move `ply` is played.
    pub(crate) fn at(&self, ply: usize) -> &Position {
        &self.history.positions()[ply]
    }

    pub(crate) fn end(&self) -> &Position {
        self.history.position()
    }

    /// The ply of the attacker's first move.
    pub(crate) fn first(&self) -> usize {
        usize::from(self.at(0).turn() != self.attacker)
    }

    /// The plies of all the attacker's moves.
    pub(crate) fn strikes(&self) -> impl Iterator<Item = usize> + use<> {
        (self.first()..self.plies()).step_by(2)
    }

    pub(crate) fn up_to(&self, plies: usize) -> Replay {
        Replay { history: self.history.up_to(plies), attacker: self.attacker }
    }

    pub(crate) fn captured(&self, ply: usize) -> Option<Role> {
        self.at(ply).captured(*self.moves().get(ply)?)
    }

    /// The piece that makes move `ply`.
    pub(crate) fn role(&self, ply: usize) -> Option<Role> {
        let mv = self.moves().get(ply)?;
        self.at(ply).role_at(mv.from())
    }

    /// Whether move `ply` takes the piece that has just moved.
    pub(crate) fn takes_back(&self, ply: usize) -> bool {
        matches!(self.moves().get(ply.wrapping_sub(1)..=ply), Some([a, b]) if a.to() == b.to())
            && self.captured(ply).is_some()
    }

    /// `plies`, or as much later as it takes to finish an exchange, within the line.
    pub(crate) fn pause(&self, plies: usize) -> usize {
        (plies..self.plies()).find(|&ply| !self.takes_back(ply)).unwrap_or(self.plies())
    }

    /// The half-moves after which the attacker has won most of what the line wins and keeps.
    pub(crate) fn spoils(&self) -> Option<usize> {
        let last = self.plies().min(self.first() + HORIZON);
        let stops: Vec<usize> = (1..=last).filter(|&plies| self.has_won(plies)).collect();
        let peak = stops.iter().map(|&plies| self.gain(plies)).max()?;
        stops.into_iter().find(|&plies| 3 * self.gain(plies) >= 2 * peak - 1)
    }

    /// The first calm point at which the attacker has gained nothing.
    pub(crate) fn evens_out(&self) -> Option<usize> {
        let mut stops = 2..=self.plies().min(4);
        stops.find(|&plies| self.gain(plies) == 0 && self.is_calm(plies))
    }

    /// What the attacker is up when the line has run as far as it can be trusted.
    pub(crate) fn outcome(&self) -> i32 {
        let last = self.plies().min(self.first() + HORIZON);
        let calm = (1..=last).rev().find(|&plies| self.is_calm(plies));
        self.value(calm.unwrap_or(self.plies()))
    }

    /// The change in the attacker's lead on the board itself.
    pub(crate) fn gain(&self, plies: usize) -> i32 {
        self.at(plies).lead(self.attacker) - self.at(0).lead(self.attacker)
    }

    pub(crate) fn haul(&self) -> MaterialGain {
        let mut haul = MaterialGain { gain: self.gain(self.plies()), ..MaterialGain::default() };
        for (ply, mv) in self.moves().iter().enumerate() {
            let is_ours = self.at(ply).turn() == self.attacker;
            // A piece that is taken as soon as it is made was only ever a pawn.
            let is_new = self.takes_back(ply) && self.moves()[ply - 1].promotion().is_some();
            let taken = if is_new { Some(Role::Pawn) } else { self.captured(ply) };
            if is_ours { &mut haul.won } else { &mut haul.given }.extend(taken);
            if is_ours && !self.takes_back(ply + 1) {
                haul.promoted = haul.promoted.or(mv.promotion());
            }
        }
        haul.cancel(|a, b| a == b);
        haul.cancel(|a, b| a.points() == b.points());
        haul
    }

    /// Whether the attacker is ahead here, nothing can be taken back, and the line bears it out.
    fn has_won(&self, plies: usize) -> bool {
        let (gain, position) = (self.gain(plies), self.at(plies));
        if gain <= 0 || self.takes_back(plies) {
            return false;
        }
        let is_safe = match position.turn() == self.attacker {
            true if plies < self.plies() => !position.in_check(),
            true => position.pass().is_some_and(|it| best_capture(&it) == 0),
            false => {
                let pays = |&mv: &Move| position.winnings(mv) > 0 && position.exchange(mv) > 0;
                !position.legal_moves().iter().any(pays) && best_capture(position) == 0
            }
        };
        // A pawn may go later on, for reasons of its own.
        let kept = if gain >= 3 { gain - 1 - gain / 5 } else { gain };
        let mut later = (plies..=self.plies()).filter(|&plies| self.is_calm(plies));
        is_safe
            && later.by_ref().take(4).all(|plies| self.value(plies) >= kept)
            && later.all(|plies| self.value(plies) >= kept - 1)
    }

    /// The line's end, or a point with no check and no material about to change hands.
    fn is_calm(&self, plies: usize) -> bool {
        let quiet =
            |(position, mv): (&Position, Move)| !position.in_check() && position.winnings(mv) == 0;
        self.history.steps().skip(plies).take(2).all(quiet)
    }

    /// The gain, with what is still there to be taken where the line breaks off.
    fn value(&self, plies: usize) -> i32 {
        let pending = if plies == self.plies() { best_capture(self.end()) } else { 0 };
        self.gain(plies) + if self.end().turn() == self.attacker { pending } else { -pending }
    }
}

impl MaterialGain {
    fn cancel(&mut self, is_even: fn(Role, Role) -> bool) {
        self.won.retain(|&won| {
            let traded = self.given.iter().position(|&given| is_even(won, given));
            traded.map(|index| self.given.remove(index)).is_none()
        });
        self.won.sort_by(|a, b| b.cmp(a));
        self.given.sort_by(|a, b| b.cmp(a));
    }

    /// Whether the pieces named add up to the gain, which a promotion on either side can upset.
    pub(crate) fn adds_up(&self) -> bool {
        let sum = |roles: &[Role]| roles.iter().map(|role| role.points()).sum::<i32>();
        let promoted = self.promoted.map_or(0, |role| role.points() - 1);
        sum(&self.won) + promoted - sum(&self.given) == self.gain
    }
}

/// The most that the side to move can win by captures and promotions, anywhere on the board.
pub(crate) fn best_capture(position: &Position) -> i32 {
    captures(position, 0, 100, CAPTURES)
}

fn captures(position: &Position, floor: i32, ceiling: i32, depth: u8) -> i32 {
    let mut best = floor.max(0);
    if depth == 0 || best >= ceiling {
        return best;
    }
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|&mv| position.winnings(mv) > 0);
    moves.sort_by_key(|&mv| (-position.winnings(mv), position.role_at(mv.from())));
    for mv in moves {
        let won = position.winnings(mv);
        if won <= best || best >= ceiling {
            break;
        }
        best = best.max(won - captures(&position.play(mv), won - ceiling, won - best, depth - 1));
    }
    best
}
