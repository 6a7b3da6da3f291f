//! What the model is told about a position and each move: what a short search knows, and what
//! catches the eye. A change here needs the model fitted again.

mod board;
mod recency;
mod scores;

use kibitz_rules::{Bitboard, Color, History, Move, Position, Role, Square, attacks};

use crate::search::{ScoredMove, Threats};

/// There are no more different cues than this.
pub const CUES: usize = 1024;

/// Which cue, and how strongly it holds.
pub type MoveCue = (u16, f32);

/// Numbers cues in the order in which they are noted.
struct CueList {
    cues: Vec<MoveCue>,
    next: usize,
}

impl CueList {
    fn amount(&mut self, amount: f32) {
        if amount != 0.0 {
            self.cues.push((self.next as u16, amount));
        }
        self.next += 1;
    }

    fn flag(&mut self, holds: bool) {
        self.amount(f32::from(u8::from(holds)));
    }

    /// One of `kinds` exclusive cues, or none. The last stands for all beyond it.
    fn kind(&mut self, kind: impl Into<Option<usize>>, kinds: usize) {
        self.cues.extend(kind.into().map(|kind| ((self.next + kind.min(kinds - 1)) as u16, 1.0)));
        self.next += kinds;
    }
}

/// The expected share of the point.
fn chances(centipawns: i32) -> f32 {
    1.0 / (1.0 + (centipawns.clamp(-2000, 2000) as f32 / -200.0).exp())
}

/// A move's scores, from the most careless view to the most careful.
fn views(prospect: &ScoredMove) -> [i32; 6] {
    let [first, second, third, .., deepest] = prospect.scores;
    [prospect.hope, prospect.glance, first, second, third, deepest]
}

fn reach(position: &Position, square: Square) -> Bitboard {
    let attacks = |piece| attacks::of(piece, square, position.occupied());
    position.piece_at(square).map_or(Bitboard::EMPTY, attacks)
}

/// The pieces of one side that are attacked by something cheaper, or attacked and unguarded.
fn loose(position: &Position, color: Color) -> Bitboard {
    let occupied = position.occupied();
    let points = |square: Square| position.role_at(square).map_or(0, Role::points);
    let attacked = Threats::by(position, !color, occupied).all & position.side(color);
    let is_loose = |&square: &Square| {
        let takers = position.attackers(square, !color, occupied) & !position.role(Role::King);
        position.attackers(square, color, occupied).is_empty()
            || takers.into_iter().any(|taker| points(taker) < points(square))
    };
    (attacked & !position.role(Role::King)).into_iter().filter(is_loose).collect()
}

fn dearest(position: &Position, among: Bitboard) -> Option<usize> {
    among.into_iter().filter_map(|square| position.role_at(square)).map(|role| role as usize).max()
}

/// What all the moves of one position have in common.
pub struct CueContext<'a> {
    game: &'a History,
    prospects: &'a [ScoredMove],
    /// About -1 to 1 over the ratings that are played.
    skill: f32,
    best: [i32; 6],
    loose: [Bitboard; 2],
}

impl<'a> CueContext<'a> {
    pub fn new(game: &'a History, prospects: &'a [ScoredMove], rating: u16) -> CueContext<'a> {
        let best = |view: usize| prospects.iter().map(|it| views(it)[view]).max().unwrap_or(0);
        let (position, us) = (game.position(), game.position().turn());
        CueContext {
            game,
            prospects,
            skill: (f32::from(rating) - 1500.0) / 700.0,
            best: std::array::from_fn(best),
            loose: [loose(position, us), loose(position, !us)],
        }
    }

    /// The move so many half-moves ago, and the position in which it was played.
    fn ago(&self, plies: usize) -> Option<(&Position, Move)> {
        let ply = self.game.plies().checked_sub(plies)?;
        Some((&self.game.positions()[ply], self.game.moves()[ply]))
    }

    pub fn cues(&self, prospect: &ScoredMove) -> Vec<MoveCue> {
        let notes = &mut CueList { cues: Vec::with_capacity(112), next: 0 };
        let after = self.game.position().play(prospect.mv);
        self.note_setting(notes);
        self.note_scores(prospect, notes);
        self.note_refutation(prospect, &after, notes);
        self.note_shape(prospect.mv, notes);
        self.note_contact(prospect.mv, &after, notes);
        self.note_last_moves(prospect.mv, &after, notes);
        self.note_rivals(prospect, notes);
        self.note_reply(prospect, &after, notes);
        self.note_company(prospect.mv, &after, notes);
        self.note_structure(prospect.mv, &after, notes);
        debug_assert!(notes.next <= CUES);
        std::mem::take(&mut notes.cues)
    }

    fn note_setting(&self, notes: &mut CueList) {
        let position = self.game.position();
        notes.amount(1.0);
        notes.amount(self.skill);
        notes.amount(2.0 * chances(self.best[5]) - 1.0);
        notes.amount((2.0 * chances(self.best[5]) - 1.0).powi(2));
        notes.amount(position.occupied().len() as f32 / 16.0 - 1.0);
        notes.flag(position.in_check());
        notes.kind(dearest(position, self.loose[0]), 5);
        let us = position.turn();
        let minors = position.pieces(us, Role::Knight) | position.pieces(us, Role::Bishop);
        notes.kind((minors & Bitboard::rank(us.rank(0))).len(), 4);
        notes.flag((position.castling_rooks() & position.side(us)).any());
        notes.flag(position.role(Role::Queen).any());
        notes.amount(self.game.plies().min(80) as f32 / 40.0 - 1.0);
        notes.amount(position.lead(us).clamp(-6, 6) as f32 / 3.0);
    }
}
