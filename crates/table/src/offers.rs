//! Take-backs, draws and resignation.

use kibitz_game::{Millis, Offer, Outcome};
use kibitz_rules::Color;

use crate::premove::Premove;
use crate::{Actor, Aside, Cue, LiveMessage, Phase, Table};

/// The CPU plays at least this many moves before it will hear of a draw.
const CPU_DRAWS_AFTER_MOVE: u16 = 30;
/// A draw is offered with one's own move, so for this long an offer is taken to be the mover's.
const OFFER_FOLLOWS_MOVE: Millis = 20_000;

impl Table {
    /// Who is asking. With shared buttons this is a guess, which the players can put right.
    fn asker(&self, actor: Actor, offer: Offer) -> Color {
        let has_just_moved = self.moved_at.is_some_and(|at| self.now < at + OFFER_FOLLOWS_MOVE);
        match (actor, self.game.lone_player(), offer) {
            (Actor::Seat(color), ..) | (_, Some(color), _) => color,
            (.., Offer::TakeBack) => !self.turn(),
            (.., Offer::Draw) if has_just_moved => !self.turn(),
            _ => self.turn(),
        }
    }

    pub fn may_ask(&self, actor: Actor, offer: Offer) -> bool {
        let (by, sitting) = (self.asker(actor, offer), &self.game.sitting);
        let is_free = match self.phase {
            Phase::Open => true,
            Phase::Asking(open, asker) => {
                (open == offer || open == Offer::Resign) && actor == Actor::Seat(!asker)
            }
            Phase::Unsure(..) | Phase::Weighing | Phase::Coached(_) | Phase::Paused => false,
        };
        let is_possible = match offer {
            // By link, only a move that has not been sent.
            Offer::TakeBack
                if self.game.away().is_some()
                    && self.live.is_none()
                    && (sitting.sent
                        || sitting.post.plies_sent >= self.game.plies()
                        || self.turn() == by) =>
            {
                false
            }
            Offer::TakeBack if self.live.is_some() && self.game.is_over() => false,
            Offer::TakeBack => self.game.declared.is_none() && self.game.last_ply_of(by).is_some(),
            Offer::Draw => !self.game.is_over() && sitting.draw_offer != Some(by),
            Offer::Resign => !self.game.is_over(),
        };
        // Whoever has shared buttons might be the one who was just refused a draw.
        let was_declined = |&(declined, asker): &(Offer, Color)| {
            let is_unsure =
                offer == Offer::Draw && actor == Actor::Shared && self.seating().is_some();
            declined == offer && (asker == by || is_unsure)
        };
        is_free
            && is_possible
            && self.game.seats[by].is_here()
            && !sitting.declined.iter().any(was_declined)
    }

    /// Whether the open offer was put in a name that the players may correct.
    pub fn may_correct_asker(&self) -> bool {
        let Phase::Asking(offer, by) = self.phase else { return false };
        self.seating().is_some() && self.may_ask(Actor::Seat(!by), offer)
    }

    pub(crate) fn ask(&mut self, actor: Actor, offer: Offer) {
        if !self.may_ask(actor, offer) {
            return;
        }
        let by = self.asker(actor, offer);
        let is_early = self.game.position().move_number() <= CPU_DRAWS_AFTER_MOVE;
        match offer {
            Offer::TakeBack if self.live.is_some() => {
                self.tell(LiveMessage::AskTakeBack(self.game.plies()));
                self.enter(Phase::Asking(offer, by));
            }
            Offer::TakeBack if self.seating().is_none() || !self.options.consent => {
                self.take_back(by)
            }
            Offer::Draw if self.game.cpu().is_some() && is_early => self.decline(offer, by),
            Offer::Draw if self.game.away().is_some() => {
                self.change_game().offer_draw(by);
                self.cue(Cue::Noticed);
            }
            _ => self.enter(Phase::Asking(offer, by)),
        }
    }

    /// Whether the open offer is one that the CPU, not a person, must answer.
    pub fn cpu_is_deciding(&self) -> bool {
        matches!(self.phase, Phase::Asking(Offer::Draw, _)) && self.game.cpu().is_some()
    }

    /// Whether the open question is this actor's to answer.
    pub fn may_answer(&self, actor: Actor) -> bool {
        match self.phase {
            Phase::Asking(offer, by) => {
                actor.may_be(offer.answered_by(by))
                    && self.game.seats[offer.answered_by(by)].is_here()
            }
            Phase::Unsure(..) => actor.may_be(self.turn()),
            Phase::Weighing | Phase::Coached(_) => actor.may_be(!self.turn()),
            Phase::Open | Phase::Paused => false,
        }
    }

    pub(crate) fn agree(&mut self, actor: Actor) {
        match self.phase {
            _ if !self.may_answer(actor) => {}
            Phase::Asking(Offer::TakeBack, by) if self.live.is_some() => self.allow_take_back(by),
            Phase::Asking(Offer::TakeBack, by) => self.take_back(by),
            Phase::Asking(Offer::Draw, _) => self.end(Outcome::AGREED_DRAW),
            Phase::Asking(Offer::Resign, by) => self.end(Outcome::resigned_by(by)),
            Phase::Unsure(mv, _) => self.play(mv),
            Phase::Coached(_) => self.try_again(),
            Phase::Open | Phase::Weighing | Phase::Paused => {}
        }
    }

    pub(crate) fn refuse(&mut self, actor: Actor) {
        match self.phase {
            _ if !self.may_answer(actor) => {}
            Phase::Asking(offer @ (Offer::TakeBack | Offer::Draw), by) => self.decline(offer, by),
            Phase::Weighing | Phase::Coached(_) => self.play_on(),
            _ => self.phase = self.standing_phase(),
        }
    }

    pub(crate) fn decline(&mut self, offer: Offer, by: Color) {
        self.phase = Phase::Open;
        if !self.hand.holds_piece() {
            self.hand.clear();
        }
        let is_to_be_sent = self.game.away() == Some(by);
        let sitting = &mut self.change_game().sitting;
        sitting.declined.push((offer, by));
        sitting.draw_offer = None;
        sitting.sent &= !is_to_be_sent;
        if is_to_be_sent && offer == Offer::TakeBack {
            self.tell(LiveMessage::RefuseTakeBack);
        }
        self.remark(Aside::Declined(offer, by));
    }

    fn take_back(&mut self, by: Color) {
        if let Some(plies) = self.game.last_ply_of(by) {
            self.take_back_to(plies);
        }
    }

    pub(crate) fn take_back_to(&mut self, plies: usize) {
        let is_copy = std::mem::take(&mut self.is_sealed);
        if is_copy {
            self.game = self.game.copy(self.game.id.derive(&self.now.to_string()));
        }
        let game = self.change_game();
        game.rewind(plies);
        game.helped = true;
        self.premove = Premove::None;
        self.moves_changed();
        self.turn_board();
        self.remark(if is_copy { Aside::Copied } else { Aside::TakenBack });
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        let game = self.change_game();
        (game.declared, game.sitting.sent, game.sitting.draw_offer) = (Some(outcome), false, None);
        self.moves_changed();
        self.settles_at = 0;
        self.cue(Cue::Ended);
    }
}
