//! Games by link: what one player sends, and what a link may do to the other's copy.
//!
//! No server vouches for a link, so it is believed only where its sender had the right to act.

use kibitz_rules::{ByColor, Color};
use strum::VariantArray;

use crate::{Game, GameId, Link, Offer, Origin, Outcome, Player, Seat, Termination};

/// What a link brought to a game that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    News,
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

impl Link {
    /// What the player who is elsewhere must be sent.
    pub fn to_send(game: &Game) -> Link {
        Link {
            seat: game.away(),
            offers_draw: game.sitting.draw_offer.is_some_and(|by| Some(!by) == game.away()),
            follows: game.sitting.follows.filter(|_| game.plies() < 2),
            ..Link::to_share(game)
        }
    }

    /// The game, on a device that has never seen it. `id` serves if the link has none, and
    /// `receiver` takes the seat that it offers.
    pub fn new_game(&self, id: GameId, receiver: &Seat) -> Game {
        let seat = |color: Color| match (self.seat, self.names[color].clone()) {
            (Some(own), _) if own == color => receiver.clone(),
            (Some(_), name) => Seat::Away(name),
            (None, name) if name.is_empty() => Seat::Guest(Player::VARIANTS[color as usize]),
            (None, name) => Seat::Name(name),
        };
        let id = self.game.unwrap_or(id);
        let mut game = Game::from_history(id, ByColor::from_fn(seat), self.history.clone());
        game.origin = Origin::Link;
        game.source = self.game.is_none().then(|| self.fingerprint());
        game.declared = self.declared;
        game.sitting.near = self.seat.unwrap_or(game.position().turn());
        game.sitting.draw_offer = self.seat.filter(|_| self.offers_draw).map(|own| !own);
        game.sitting.sent = true;
        game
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

    /// Brings the game up to date with a link that bears its id.
    pub fn receive(&mut self, link: &Link) -> Delivery {
        let delivery = self.judge(link).unwrap_or_else(Delivery::Objected);
        if delivery != Delivery::News {
            return delivery;
        }
        for &mv in link.history.moves().iter().skip(self.plies()) {
            self.play(mv);
        }
        self.declared = link.declared;
        if let Some(away) = self.away() {
            self.sitting.draw_offer = link.offers_draw.then_some(away);
            self.sitting.sent = true;
            if !link.names[away].is_empty() {
                self.seats[away] = Seat::Away(link.names[away].clone());
            }
            // A link need not give the cause, since these are the only two.
            self.declared = link.declared.map(|outcome| match outcome.winner {
                Some(_) => Outcome::resigned_by(away),
                None => Outcome::AGREED_DRAW,
            });
        }
        delivery
    }

    fn judge(&self, link: &Link) -> Result<Delivery, Objected> {
        let (ours, theirs) = (self.history().moves(), link.history.moves());
        if self.away().is_some() && link.seat == self.away() {
            return Err(Objected::Own);
        }
        let agree = ours.starts_with(theirs) || theirs.starts_with(ours);
        if !agree || !self.history().start().repeats(link.history.start()) {
            return Err(Objected::Rewrites);
        }
        let added = theirs.len().saturating_sub(ours.len());
        let result = |outcome: Option<Outcome>| outcome.map(|outcome| outcome.winner);
        let same_result = result(link.declared) == result(self.declared);
        // A player may resign while their opponent is thinking, and so before that move arrives.
        let crossed = theirs.len() + 1 == ours.len() && self.resigns(link) && !self.is_over();
        if theirs.len() < ours.len() && !crossed {
            return Err(Objected::Old);
        }
        if added == 0 && same_result && !self.is_new_offer(link) {
            return Ok(Delivery::Same);
        }
        if self.is_over() {
            let is_rewrite = link.declared.is_some() || self.declared.is_none();
            return Err(if is_rewrite { Objected::Rewrites } else { Objected::Old });
        }
        let Some(away) = self.away() else { return Ok(Delivery::News) };
        if added > usize::from(self.position().turn() == away) {
            return Err(Objected::MovesForYou);
        }
        let accepts = |outcome: Outcome| {
            outcome.winner.is_none() && added == 0 && self.sitting.draw_offer == Some(!away)
        };
        match link.declared {
            Some(outcome) if !self.resigns(link) && !accepts(outcome) => {
                Err(Objected::ClaimsResult)
            }
            _ => Ok(Delivery::News),
        }
    }

    fn resigns(&self, link: &Link) -> bool {
        let winner =
            link.declared.filter(|it| it.how != Termination::Timeout).and_then(|it| it.winner);
        self.away().is_some_and(|away| winner == Some(!away))
    }

    fn is_new_offer(&self, link: &Link) -> bool {
        self.away().is_some_and(|away| {
            let is_known = self.sitting.draw_offer == Some(away)
                || self.sitting.declined.contains(&(Offer::Draw, away));
            link.offers_draw && !is_known && !self.is_over()
        })
    }
}
