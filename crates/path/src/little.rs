//! Little games for two, without kings.

use kibitz_rules::{Color, Role, Setup, Square};
use kibitz_table::{Gesture, Scene};
use serde::Deserialize;

use crate::Refused;
use crate::field::{self, Field, Grip, Step};

const CAPTURES_TO_WIN: usize = 5;

/// In each, a side that is left with no piece has lost, and one that cannot move draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contest {
    /// The first pawn across the board wins.
    PawnRace,
    /// The same, but White has only a queen.
    QueenAgainstPawns,
    FiveCaptures,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LittleGame {
    contest: Contest,
    field: Field,
    grip: Grip,
    turn: Color,
    played: Vec<Step>,
    captures: [usize; 2],
    winner: Option<Color>,
}

impl LittleGame {
    pub fn new(contest: Contest) -> LittleGame {
        let plays = |color: Color, role: Role| match (contest, color) {
            (Contest::FiveCaptures, _) => role != Role::King,
            (Contest::QueenAgainstPawns, Color::White) => role == Role::Queen,
            _ => role == Role::Pawn,
        };
        let placement =
            Setup::start().board.map(|piece| piece.filter(|it| plays(it.color, it.role)));
        let (field, turn) = (Field { placement, stars: Default::default() }, Color::White);
        LittleGame {
            contest,
            field,
            grip: Grip::default(),
            turn,
            played: Vec::new(),
            captures: [0; 2],
            winner: None,
        }
    }

    /// The game after what [`LittleGame::record`] wrote, as far as that is legal.
    pub fn resume(contest: Contest, record: &str) -> LittleGame {
        let mut game = LittleGame::new(contest);
        for word in record.split(' ') {
            let is_meant = |(from, to): &Step| word == format!("{from}{to}");
            let Some(step) = game.legal_steps().into_iter().find(is_meant) else { break };
            game.play(step);
        }
        game
    }

    /// The moves so far, as in `e2e4 d7d5`.
    pub fn record(&self) -> String {
        let words: Vec<_> = self.played.iter().map(|(from, to)| format!("{from}{to}")).collect();
        words.join(" ")
    }

    fn legal_steps(&self) -> Vec<Step> {
        if self.winner.is_none() { self.field.steps(self.turn) } else { Vec::new() }
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    pub fn refused(&self) -> Option<Refused> {
        self.grip.refused
    }

    /// White's and Black's, where they count.
    pub fn captures(&self) -> Option<[usize; 2]> {
        (self.contest == Contest::FiveCaptures).then_some(self.captures)
    }

    /// Once it is over, the winner if there is one.
    pub fn result(&self) -> Option<Option<Color>> {
        self.legal_steps().is_empty().then_some(self.winner)
    }

    pub fn follow(&mut self, gesture: Gesture) {
        if self.result().is_none()
            && let Some(step) = self.grip.follow(&self.field, self.turn, gesture)
        {
            self.play(step);
        }
    }

    fn play(&mut self, step @ (from, to): Step) {
        let (mover, is_pawn) =
            (self.turn, self.field.at(from).is_some_and(|it| it.role == Role::Pawn));
        self.captures[mover as usize] += usize::from(self.field.at(to).is_some());
        (self.field, self.turn) = (self.field.after(step), !mover);
        self.played.push(step);
        let has_won = match self.contest {
            Contest::FiveCaptures => self.captures[mover as usize] >= CAPTURES_TO_WIN,
            _ => is_pawn && to.rank() == mover.rank(7),
        };
        self.winner = (has_won || self.field.side(!mover).is_empty()).then_some(mover);
    }

    /// A gentle opponent: it wins when it can, likes a capture, and never looks ahead.
    pub fn play_for_cpu(&mut self, chance: u64) {
        let appeal = |step @ (_, to): (Square, Square)| {
            let mut after = self.clone();
            after.play(step);
            (after.winner.is_some(), self.field.at(to).is_some())
        };
        let mut steps = self.legal_steps();
        let best = steps.iter().map(|&step| appeal(step)).max();
        steps.retain(|&step| Some(appeal(step)) == best);
        if let Some(index) = chance.checked_rem(steps.len() as u64) {
            self.play(steps[index as usize]);
        }
    }

    pub fn scene(&self, takes_moves: bool) -> Scene {
        let mut scene = field::scene(&self.field, self.turn, self.played.last().copied());
        if takes_moves && self.result().is_none() {
            self.grip.draw(&self.field, self.turn, &mut scene);
        }
        scene
    }
}
