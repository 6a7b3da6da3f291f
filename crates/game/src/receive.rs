//! What a link may do to a stored game.
//!
//! No server vouches for a link, so it is believed only where its sender had the right to act.
//! Where two endings cross, both copies choose the same one.

use kibitz_rules::Color;

use crate::{Delivery, Difference, Game, Link, Node, Objected, Offer, Outcome, Seat, Termination};

impl Game {
    /// Brings the game up to date with a link that bears its id.
    pub fn receive(&mut self, link: &Link) -> Delivery {
        let (ours, theirs) = (self.history().moves(), link.history.moves());
        let agree = ours.starts_with(theirs) || theirs.starts_with(ours);
        let heard = match self.away() {
            Some(away) if link.seat == Some(away) => Err(Objected::Own),
            _ if !agree || !self.history().start().repeats(link.history.start()) => {
                Err(Objected::Rewrites)
            }
            Some(away) => self.hear_from(away, link).inspect(|_| self.take_name(away, link)),
            None => self.follow_shared(link),
        };
        heard.unwrap_or_else(Delivery::Objected)
    }

    /// Takes a link at its word after all. What it replaces stays as a variation, unless the two
    /// begin from different positions. `fresh` is from [`Link::new_game`].
    pub fn carry_on_from(&mut self, link: &Link, fresh: &Game) {
        let shared = match link.difference(self) {
            Some(Difference::Start) => {
                let score = std::mem::replace(self, fresh.clone()).earlier_score;
                return self.earlier_score = score;
            }
            Some(Difference::Move { plies, .. }) => plies,
            Some(Difference::Result(_)) | None => link.history.plies(),
        };
        let mut tree = self.tree().clone();
        let mut other = tree.main.split_off(shared);
        tree.main.extend(link.history.moves()[shared..].iter().copied().map(Node::new));
        match (tree.main.get_mut(shared), other.first_mut()) {
            (Some(node), Some(first)) => {
                let siblings = std::mem::take(&mut first.variations);
                node.variations.extend([other].into_iter().chain(siblings));
            }
            _ => tree.add_sequel(other),
        }
        if self.set_tree(tree) {
            self.declared = link.declared;
            self.take_seat_from(fresh);
            (self.sitting.draw_offer, self.sitting.spent) = (None, 0);
            self.sitting.declined.clear();
            self.sitting.post.rewind(shared);
            self.note_sent();
            self.hear_offer(link);
        }
    }

    /// A game that was first only shown becomes one to play, once a link gives a seat in it.
    pub(crate) fn take_seat_from(&mut self, fresh: &Game) {
        if self.away().is_none() && fresh.away().is_some() && !self.is_played_here() {
            (self.seats, self.sitting, self.terms) =
                (fresh.seats.clone(), fresh.sitting.clone(), fresh.terms);
        }
    }

    /// Nobody is playing against anybody here, so a link may add whatever it likes.
    fn follow_shared(&mut self, link: &Link) -> Result<Delivery, Objected> {
        match link.history.plies().checked_sub(self.plies()) {
            None => Err(Objected::Old),
            Some(0) if self.has_result_of(link) => Ok(Delivery::Same),
            Some(_) if self.declared.is_some() && link.declared.is_none() => Err(Objected::Old),
            Some(_) if self.is_over() => Err(Objected::Rewrites),
            Some(_) => {
                self.play_as_far_as(link);
                self.declared = link.declared;
                Ok(Delivery::News)
            }
        }
    }

    fn has_result_of(&self, link: &Link) -> bool {
        link.declared.map(|it| it.winner) == self.declared.map(|it| it.winner)
    }

    fn play_as_far_as(&mut self, link: &Link) {
        link.history.moves().iter().skip(self.plies()).for_each(|&mv| self.play(mv));
    }

    fn hear_from(&mut self, away: Color, link: &Link) -> Result<Delivery, Objected> {
        let (ours, theirs) = (self.plies(), link.history.plies());
        // They may have acted while a move from here was on its way to them.
        let is_crossed = theirs + 1 == ours && self.mover_of(theirs) != away;
        if theirs < ours && !is_crossed {
            return Err(Objected::Old);
        }
        if self.is_over() && theirs == ours && self.has_result_of(link) {
            return Ok(Delivery::Same);
        }
        if theirs > ours + usize::from(self.position().turn() == away) {
            return Err(if self.is_over() { Objected::Rewrites } else { Objected::MovesForYou });
        }
        let ending = link.declared.map(|claim| self.rightful(claim, away, link));
        match (self.outcome(), ending) {
            (None, Some(None)) => Err(Objected::ClaimsResult),
            (Some(_), Some(None)) => Err(Objected::Rewrites),
            (Some(own), Some(Some(other))) if !self.gives_way(own, away, (theirs, other)) => {
                Err(Objected::Old)
            }
            (Some(_), None) => Err(Objected::Old),
            (_, Some(Some(ending))) => {
                if is_crossed {
                    self.rewind(theirs);
                }
                self.play_as_far_as(link);
                (self.declared, self.sitting.draw_offer) = (Some(ending), None);
                self.note_sent();
                Ok(Delivery::News)
            }
            (None, None) => {
                let is_declined = self.hear_refusal(away, link);
                if theirs > ours {
                    self.play_as_far_as(link);
                    self.sitting.draw_offer = None;
                    self.note_sent();
                }
                match (is_declined, self.hear_offer(link) || theirs > ours) {
                    (true, _) => Ok(Delivery::Declined),
                    (_, true) => Ok(Delivery::News),
                    _ if is_crossed => Err(Objected::Old),
                    _ => Ok(Delivery::Same),
                }
            }
        }
    }

    fn take_name(&mut self, away: Color, link: &Link) {
        if !link.names[away].is_empty() {
            self.seats[away] = Seat::Away(link.names[away].clone());
        }
    }

    /// The ending, if the sender could bring it about. A link need not give its cause.
    fn rightful(&self, claim: Outcome, away: Color, link: &Link) -> Option<Outcome> {
        let (sitting, plies) = (&self.sitting, link.history.plies());
        if claim.how == Termination::Timeout {
            let winner = Some(!away).filter(|&side| !link.history.position().cannot_mate(side));
            return (self.terms.time.is_some() && claim.winner == winner).then_some(claim);
        }
        let was_offered = sitting.post.accepts_at.contains(&plies)
            || sitting.draw_offer == Some(!away) && plies == self.plies();
        match claim.winner {
            Some(winner) => (winner != away).then_some(Outcome::resigned_by(away)),
            None => was_offered.then_some(Outcome::AGREED_DRAW),
        }
    }

    /// Of two endings that crossed, the earlier stands, then a draw, and then White's resignation.
    /// Nobody takes back a loss of their own.
    fn gives_way(&self, own: Outcome, away: Color, (plies, other): (usize, Outcome)) -> bool {
        let rank = |it: Outcome| it.winner.map_or(1, |winner| winner.pick(3, 2));
        let own_rank = self.declared.map_or(0, rank);
        let is_conceded = self.declared.is_some() && own.winner == Some(!away);
        (plies, rank(other)) < (self.plies(), own_rank) && !(is_conceded && other.winner.is_none())
    }

    /// Says whether the link makes an offer that has not been heard before.
    pub(crate) fn hear_offer(&mut self, link: &Link) -> bool {
        let plies = Some(link.history.plies());
        let was_declined = self
            .sitting
            .declined
            .iter()
            .any(|&it| Some(it) == self.away().map(|away| (Offer::Draw, away)));
        let is_new = link.offers_draw
            && self.sitting.post.offer_heard < plies
            && !was_declined
            && !self.is_over();
        if is_new {
            (self.sitting.draw_offer, self.sitting.post.offer_heard) = (self.away(), plies);
        }
        is_new
    }

    /// Says whether the link refuses an offer that was open.
    fn hear_refusal(&mut self, away: Color, link: &Link) -> bool {
        let (moves_on, sitting) = (link.history.plies() > self.plies(), &mut self.sitting);
        let Some(refused) = link.declined.filter(|it| sitting.post.accepts_at.contains(it)) else {
            return false;
        };
        sitting.post.accepts_at.retain(|&plies| plies > refused + 1);
        if sitting.post.accepts_at.is_empty()
            && sitting.draw_offer.take_if(|by| *by != away).is_some()
            && !moves_on
        {
            sitting.declined.push((Offer::Draw, !away));
        }
        true
    }
}
