//! Games by link: what one player sends, and which game it reaches.
//!
//! Links may be lost, repeated, delayed or cross each other, so each holds all that the other copy may lack.

use kibitz_rules::{ByColor, Color, Move};
use serde::{Deserialize, Serialize};

use crate::{Day, Game, GameId, Link, Odds, Origin, Outcome, Player, Seat};

/// By this many half-moves of a rematch, each player has had a link of it from the other.
const REMATCH_IS_KNOWN: usize = 3;

/// What the two players of a game by link have told each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Correspondence {
    /// Whether it is meant to be played live, with a phone nearby.
    pub is_nearby: bool,
    /// How many half-moves the other player may have seen.
    pub plies_sent: usize,
    /// The lengths of the game at which they may accept a draw that was offered here.
    pub(crate) accepts_at: Vec<usize>,
    /// The length of the latest link that brought an offer of theirs.
    pub(crate) offer_heard: Option<usize>,
    /// The links of the match's earlier games, whose endings may not have reached them.
    before: Vec<String>,
}

/// What a link brought to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The game itself, which was not here.
    NewGame,
    /// The next game of a match that is here.
    Rematch,
    News,
    /// News that includes the refusal of a draw.
    Declined,
    /// It shows the game just as it stands.
    Same,
    Objected(Objected),
}

/// Why a link changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objected {
    Old,
    /// It was meant for the other player.
    Own,
    /// Its earlier moves are not those that were played.
    Rewrites,
    MovesForYou,
    /// It ends the game in a way that needed the receiver's word.
    ClaimsResult,
}

/// The first thing in which a link departs from the stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Start,
    /// After `plies` half-moves that they share. The stored game may have no more.
    Move {
        plies: usize,
        ours: Option<Move>,
        theirs: Move,
    },
    Result(Outcome),
}

impl Correspondence {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Correspondence::default()
    }

    pub(crate) fn after(earlier: &Game) -> Correspondence {
        let mut last = Link { names: ByColor::default(), ..Link::to_send(earlier) };
        let before =
            std::mem::take(&mut last.before).iter().chain([&last]).map(Link::write).collect();
        Correspondence { before, is_nearby: earlier.is_nearby(), ..Correspondence::default() }
    }

    /// What was said about moves that have been taken back no longer counts.
    pub(crate) fn rewind(&mut self, plies: usize) {
        if plies < self.plies_sent {
            (self.plies_sent, self.accepts_at, self.offer_heard) = (plies, Vec::new(), None);
        }
    }
}

impl Link {
    /// What the player who is elsewhere must be sent.
    pub fn to_send(game: &Game) -> Link {
        let (sitting, is_early) = (&game.sitting, game.plies() < REMATCH_IS_KNOWN);
        let offerer = sitting.draw_offer.filter(|_| !game.is_over());
        let is_answered =
            |heard: &usize| heard + 1 >= game.plies() && offerer != game.away() && !game.is_over();
        let before = sitting.post.before.iter().filter(|_| is_early);
        Link {
            seat: game.away(),
            offers_draw: offerer.is_some_and(|by| Some(!by) == game.away()),
            declined: sitting.post.offer_heard.filter(is_answered),
            follows: sitting.follows.filter(|_| is_early),
            before: before.filter_map(|it| Link::read(it)?.ok()).collect(),
            earlier_score: game.earlier_score,
            ..Link::to_share(game)
        }
    }

    /// The links of any earlier games that it carries, and then itself: the order to deliver them in.
    pub fn unpacked(&self) -> Vec<Link> {
        let named = |earlier: &Link| {
            let names = if earlier.seat == self.seat {
                self.names.clone()
            } else {
                crate::swapped(self.names.clone())
            };
            Link { names, ..earlier.clone() }
        };
        self.before.iter().map(named).chain([self.clone()]).collect()
    }

    /// The game, on a device that has never seen it. `id` serves if the link has none, and
    /// `receiver` takes the seat that it offers.
    pub fn new_game(&self, id: GameId, receiver: &Seat) -> Game {
        let seat = |color: Color| match (self.seat, self.names[color].clone()) {
            (Some(own), _) if own == color => receiver.clone(),
            (Some(_), name) => Seat::Away(name),
            (None, name) if name.is_empty() => Seat::Guest(color.pick(Player::One, Player::Two)),
            (None, name) => Seat::Name(name),
        };
        let id = self.game.unwrap_or(id);
        let mut game = Game::from_history(id, ByColor::from_fn(seat), self.history.clone());
        game.origin = Origin::Link;
        game.source = self.game.is_none().then(|| self.fingerprint());
        (game.declared, game.earlier_score) = (self.declared, self.earlier_score);
        game.sitting.near = self.seat.unwrap_or(game.position().turn());
        game.sitting.sent = true;
        if self.seat.is_some() {
            game.terms.odds = Odds::given_in(self.history.start());
            game.note_sent();
            game.hear_offer(self);
        }
        game
    }

    /// The game as it stands once this link has come. `fresh` is from [`Link::new_game`], and
    /// `earlier` is the stored game that it [follows](Link::follows).
    pub fn deliver(
        &self,
        stored: Option<Game>,
        earlier: Option<&Game>,
        fresh: Game,
        today: Day,
    ) -> (Game, Delivery) {
        let next = earlier.filter(|it| it.away().is_some()).map(|it| it.rematch(today));
        match (stored, next.filter(|it| Some(it.id) == self.game)) {
            (Some(mut game), next) => {
                let delivery = game.receive(self);
                if !matches!(delivery, Delivery::Objected(_)) {
                    game.take_seat_from(&fresh);
                }
                game.earlier_score = next.map_or(game.earlier_score, |next| next.earlier_score);
                (game, delivery)
            }
            (None, Some(mut next)) => {
                next.sitting.sent = true;
                let fits = !matches!(next.receive(self), Delivery::Objected(_));
                if fits { (next, Delivery::Rematch) } else { (fresh, Delivery::NewGame) }
            }
            (None, None) => (fresh, Delivery::NewGame),
        }
    }

    /// There is none if the stored game has all that the link has.
    pub fn difference(&self, game: &Game) -> Option<Difference> {
        if !game.history().start().repeats(self.history.start()) {
            return Some(Difference::Start);
        }
        let (ours, theirs) = (game.history().moves(), self.history.moves());
        let plies = ours.iter().zip(theirs).take_while(|(one, other)| one == other).count();
        let result =
            self.declared.filter(|it| Some(it.winner) != game.outcome().map(|it| it.winner));
        let next = theirs.get(plies).map(|&theirs| Difference::Move {
            plies,
            ours: ours.get(plies).copied(),
            theirs,
        });
        next.or(result.map(Difference::Result))
    }
}

impl Game {
    /// In a game by link, whether there is something that the other player is waiting to hear.
    pub fn has_link_to_send(&self) -> bool {
        let Some(away) = self.away() else { return false };
        match self.outcome() {
            None => self.position().turn() == away,
            Some(_) if self.declared.is_none() => self.position().turn() == away,
            Some(outcome) => outcome.winner != Some(!away),
        }
    }

    /// In a game by link, whether the next thing to do is done here: a move, or sending one.
    pub fn waits_here(&self) -> bool {
        let is_our_turn = !self.is_over() && self.away() == Some(!self.position().turn());
        is_our_turn || self.has_link_to_send() && !self.sitting.sent
    }

    pub fn is_nearby(&self) -> bool {
        self.sitting.post.is_nearby
    }

    /// From here on its moves travel as links, which no clock can time.
    pub fn go_by_link(&mut self) {
        if std::mem::take(&mut self.sitting.post.is_nearby) {
            self.terms.time = None;
        }
    }

    /// The other player may now know all that has happened.
    pub fn note_sent(&mut self) {
        (self.sitting.sent, self.sitting.post.plies_sent) = (true, self.plies());
    }

    /// Offers a draw to the player who is elsewhere.
    pub fn offer_draw(&mut self, by: Color) {
        let (plies, is_own_turn) = (self.plies(), self.position().turn() == by);
        let sitting = &mut self.sitting;
        // Unless it goes with a move that is made and unsent, the next move may come before its answer.
        let may_cross = is_own_turn || sitting.sent || sitting.post.plies_sent >= plies;
        sitting.post.accepts_at.extend(plies..=plies + usize::from(may_cross));
        (sitting.draw_offer, sitting.sent) = (Some(by), false);
    }
}
