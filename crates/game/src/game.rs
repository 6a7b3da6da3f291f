use kibitz_rules::{ByColor, Color, History, Move, Position, Role, Variant};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::play::Play;
use crate::terms::swapped;
use crate::{
    Correspondence, Day, Fingerprint, GameId, Level, Millis, Notes, Odds, Outcome, Seat,
    Termination, Terms, Tree,
};

/// Everything about one game that is worth keeping. Its review is kept apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub id: GameId,
    /// When it was played, as far as that is known.
    pub date: Option<Day>,
    pub origin: Origin,
    /// Of the text or link that it came from, by which that is known if it comes again.
    pub source: Option<Fingerprint>,
    pub seats: ByColor<Seat>,
    pub terms: Terms,
    /// A result that the board alone does not show. It outranks the board's own.
    pub declared: Option<Outcome>,
    /// Half-points from the earlier games of this match.
    pub earlier_score: ByColor<u32>,
    /// The PGN tags of an imported game.
    pub tags: Vec<(String, String)>,
    /// How many of the first half-moves were copied from another game, and not made by these seats.
    pub inherited: usize,
    /// Whether a hint was given or a move taken back.
    pub helped: bool,
    pub sitting: ResumeState,
    play: Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Played,
    Imported,
    Link,
    Analysis,
}

/// How things stand at the table, so that a game can be taken up where it was left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResumeState {
    /// The colour at the near end of a board that stays put.
    pub near: Color,
    /// Time used so far on the move in hand.
    pub spent: Millis,
    /// The offers that were declined since the last move, and who made them.
    pub declined: Vec<(Offer, Color)>,
    /// In a game by link, who has offered a draw that is not answered yet.
    pub draw_offer: Option<Color>,
    /// In a game by link, whether the other player may have been told of all that has happened.
    pub sent: bool,
    /// The game of which this is the rematch.
    pub follows: Option<GameId>,
    #[serde(default, skip_serializing_if = "Correspondence::is_empty")]
    pub post: Correspondence,
}

/// Something that a player asks for and someone must confirm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    TakeBack,
    Draw,
    Resign,
}

impl Offer {
    /// Who must say yes when `by` makes this offer.
    pub fn answered_by(self, by: Color) -> Color {
        if self == Offer::Resign { by } else { !by }
    }
}

impl Game {
    /// A game from the usual start, less any odds.
    pub fn new(id: GameId, seats: ByColor<Seat>, terms: Terms) -> Game {
        Game { terms, ..Game::from_history(id, seats, History::new(terms.start())) }
    }

    /// A game that already has its moves. Only its last position can end it.
    pub fn from_history(id: GameId, seats: ByColor<Seat>, history: History) -> Game {
        let near = if seats[Color::White].is_here() { Color::White } else { Color::Black };
        let (declined, draw_offer, follows, post) = Default::default();
        Game {
            id,
            date: None,
            origin: Origin::Played,
            source: None,
            seats,
            terms: Terms::default(),
            declared: None,
            earlier_score: ByColor::default(),
            tags: Vec::new(),
            inherited: 0,
            helped: false,
            sitting: ResumeState {
                near,
                spent: 0,
                declined,
                draw_offer,
                sent: false,
                follows,
                post,
            },
            play: Play::new(history),
        }
    }

    /// The next game of the match: colours swap, the players stay where they sit, and the score
    /// runs on. Two people who are apart arrive at the same id.
    pub fn rematch(&self, today: Day) -> Game {
        let (id, seats) = (self.id.derive("rematch"), swapped(self.seats.clone()));
        let (start, is_chosen) =
            (self.history().start(), self.origin == Origin::Played || self.away().is_some());
        let odds = Odds::given_in(start).filter(|_| is_chosen);
        let mut next = Game::new(id, seats, Terms { odds, ..self.terms }.swapped());
        if odds.is_none()
            && crate::can_begin_at(start)
            && (is_chosen || self.variant() == Variant::Chess960)
        {
            next.play = Play::new(History::new(*start));
        }
        next.date = Some(today);
        next.earlier_score = swapped(self.score());
        next.sitting.near = !self.sitting.near;
        next.sitting.follows = Some(self.id);
        if self.away().is_some() {
            (next.origin, next.sitting.post) = (Origin::Link, Correspondence::after(self));
        }
        next
    }

    /// The same moves as another game, to be played on from.
    #[must_use]
    pub fn copy(&self, id: GameId) -> Game {
        Game { id, source: None, ..self.clone() }
    }

    pub fn variant(&self) -> Variant {
        self.history().start().variant()
    }

    pub fn tree(&self) -> &Tree {
        self.play.tree()
    }

    /// Replaces the moves and notes, unless one of the moves is illegal.
    #[must_use = "an illegal tree is refused"]
    pub fn set_tree(&mut self, tree: Tree) -> bool {
        Play::from_tree(*self.history().start(), tree).map(|play| self.play = play).is_some()
    }

    /// Changes the notes and variations. A change to the game's own moves is not kept.
    pub fn annotate(&mut self, change: impl FnOnce(&mut Tree)) {
        let mut tree = self.tree().clone();
        change(&mut tree);
        let changed = Play::from_tree(*self.history().start(), tree);
        if let Some(play) = changed.filter(|play| play.history() == self.history()) {
            self.play = play;
        }
    }

    /// The notes after `moves` of the line that `turns` lead to. They can make no move illegal, so nothing is checked again.
    pub fn notes_mut(&mut self, turns: &[(usize, usize)], moves: usize) -> Option<&mut Notes> {
        self.play.notes_mut(turns, moves)
    }

    /// The game's own moves.
    pub fn history(&self) -> &History {
        self.play.history()
    }

    pub fn position(&self) -> &Position {
        self.history().position()
    }

    pub fn plies(&self) -> usize {
        self.history().plies()
    }

    pub fn mover_of(&self, ply: usize) -> Color {
        self.history().positions()[ply].turn()
    }

    /// The index of one side's latest half-move.
    pub fn last_ply_of(&self, color: Color) -> Option<usize> {
        self.plies().checked_sub(if self.position().turn() == color { 2 } else { 1 })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| {
            let how = self.play.ending()?;
            Some(Outcome {
                winner: (how == Termination::Checkmate).then(|| !self.position().turn()),
                how,
            })
        })
    }

    /// The side that an imported study chapter wants at the bottom.
    pub fn orientation(&self) -> Option<Color> {
        let named = self.tag("Orientation")?;
        Color::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(named))
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether it has nothing that anyone would look for again.
    pub fn is_blank(&self) -> bool {
        let has_own_start = *self.history().start() != self.terms.start();
        let was_brought = self.origin != Origin::Played && has_own_start;
        let is_kept = self.away().is_some() && !self.is_nearby()
            || self.origin == Origin::Analysis
            || was_brought;
        *self.tree() == Tree::default() && !is_kept
    }

    /// Whether it was typed in from a scoresheet, and so may have a slip to be mended.
    pub fn is_from_scoresheet(&self) -> bool {
        self.origin == Origin::Imported && self.source.is_none() && self.tags.is_empty()
    }

    /// Whether it is played at this board by someone who is known here, so that no link or file
    /// has the right to move in it.
    pub fn is_played_here(&self) -> bool {
        let is_ours = |seat: &Seat| matches!(seat, Seat::Person { .. } | Seat::Cpu(_));
        self.away().is_none() && (self.origin == Origin::Played || self.seats.0.iter().any(is_ours))
    }

    /// Whether the two have the same moves and result.
    pub fn same_play(&self, other: &Game) -> bool {
        self.history() == other.history() && self.outcome() == other.outcome()
    }

    /// Whether this is `earlier`, played on or not.
    pub fn continues(&self, earlier: &Game) -> bool {
        let (ours, theirs) = (self.history(), earlier.history());
        let follows = ours.start() == theirs.start() && ours.moves().starts_with(theirs.moves());
        self.same_play(earlier) || follows && !earlier.is_over()
    }

    /// The CPU's colour and level, in a game against it.
    pub fn cpu(&self) -> Option<(Color, Level)> {
        Color::ALL.into_iter().find_map(|color| match self.seats[color] {
            Seat::Cpu(level) => Some((color, level)),
            _ => None,
        })
    }

    /// The colour of the player who is elsewhere, in a game by link.
    pub fn away(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| matches!(self.seats[color], Seat::Away(_)))
    }

    /// The colour of the one player who is here, unless both are.
    pub fn lone_player(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| !self.seats[!color].is_here())
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known == name)?;
        value.bytes().any(|byte| !b"?.- ".contains(&byte)).then_some(value)
    }

    /// The match score in half-points, this game included.
    pub fn score(&self) -> ByColor<u32> {
        ByColor::from_fn(|color| {
            let now = self.outcome().map_or(0, |outcome| outcome.half_points(color));
            self.earlier_score[color].saturating_add(now)
        })
    }

    /// How many of each role one side has taken in the first `plies` half-moves, the best first.
    pub fn captures(&self, by: Color, plies: usize) -> Vec<(Role, usize)> {
        let own = self.history().steps().take(plies).filter(|(before, _)| before.turn() == by);
        let taken: Vec<Role> = own.filter_map(|(before, mv)| before.captured(mv)).collect();
        let count = |role: Role| (role, taken.iter().filter(|&&it| it == role).count());
        Role::ALL.into_iter().rev().map(count).filter(|&(_, count)| count > 0).collect()
    }

    /// Plays a legal move, and stops the mover's clock.
    pub fn play(&mut self, mv: Move) {
        // A move answers the other side's offer of a draw.
        self.sitting.draw_offer.take_if(|by| *by != self.play.history().position().turn());
        self.play.push(mv, self.clock_after_moving());
        self.moves_changed();
    }

    /// Keeps the first `plies` half-moves.
    pub fn rewind(&mut self, plies: usize) {
        self.play.truncate(plies);
        self.inherited = self.inherited.min(plies);
        self.sitting.post.rewind(plies);
        self.moves_changed();
    }

    fn moves_changed(&mut self) {
        self.sitting.spent = 0;
        self.sitting.declined.clear();
        self.sitting.sent = false;
    }
}
