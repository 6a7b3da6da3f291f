//! A game with a phone that is connected. The game itself travels as its link, and is judged as any link is.

use kibitz_game::{Delivery, Link, Millis, Offer, TimeControl};
use kibitz_rules::Color;
use serde::{Deserialize, Serialize};

use crate::{Aside, Cue, Phase, Table};

/// They arrive in order, or else the connection is lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LiveMessage {
    /// `clock` is the sender's own, after their last move.
    Game {
        link: String,
        time: Option<TimeControl>,
        clock: Option<Millis>,
    },
    /// With the length of the game that is meant.
    AskTakeBack(usize),
    AllowTakeBack,
    RefuseTakeBack,
    /// Whoever asked has the last word, since they may have moved on meanwhile.
    TookBack,
    Pause,
    Resume,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Live {
    outbox: Vec<LiveMessage>,
    /// How far the other player has been allowed to take the game back.
    allowed: Option<usize>,
}

impl Table {
    pub fn is_live(&self) -> bool {
        self.live.is_some()
    }

    /// Whether a game with a phone nearby lacks its connection.
    pub fn awaits_pairing(&self) -> bool {
        self.game.is_nearby() && !self.is_live() && !self.game.is_over()
    }

    /// Whether there is something that only a link can tell the other player.
    pub fn has_link_to_send(&self) -> bool {
        self.game.has_link_to_send() && !self.is_live()
    }

    /// Whether the other player has been told all, so that the next word, or a rematch, is theirs.
    pub fn awaits_link(&self) -> bool {
        let is_theirs = self.has_link_to_send() || self.game.is_over();
        self.game.away().is_some() && self.game.sitting.sent && is_theirs && !self.is_live()
    }

    pub(crate) fn connect(&mut self, is_connected: bool) {
        self.live = (is_connected && self.game.away().is_some()).then(Live::default);
        self.phase = if self.clocks_started() { Phase::Paused } else { self.standing_phase() };
        // Whatever was last sent may have been lost with the connection.
        let sitting = &mut self.change_game().sitting;
        (sitting.sent, sitting.post.is_nearby) = (false, true);
    }

    /// Once its connection has gone, a game that is sent by link goes on that way.
    pub(crate) fn send_by_link(&mut self) {
        self.change_game().note_sent();
        if !self.is_live() {
            self.game.go_by_link();
        }
    }

    pub(crate) fn tell(&mut self, message: LiveMessage) {
        self.live.iter_mut().for_each(|live| live.outbox.push(message.clone()));
    }

    pub(crate) fn take_messages(&mut self) -> Vec<LiveMessage> {
        if let Some(away) = self.game.away().filter(|_| self.is_live() && !self.game.sitting.sent) {
            let clock = self.game.last_ply_of(!away).and_then(|ply| self.game.clock_after(ply));
            self.tell(LiveMessage::Game {
                link: Link::to_send(&self.game).write(),
                time: self.game.terms.time,
                clock,
            });
            self.change_game().note_sent();
        }
        self.live.as_mut().map(|live| std::mem::take(&mut live.outbox)).unwrap_or_default()
    }

    pub(crate) fn allow_take_back(&mut self, by: Color) {
        let plies = self.game.last_ply_of(by);
        self.live.iter_mut().for_each(|live| live.allowed = plies);
        self.phase = Phase::Open;
        self.tell(LiveMessage::AllowTakeBack);
    }

    pub(crate) fn hear_message(&mut self, message: LiveMessage) {
        let (Some(away), Some(live)) = (self.game.away(), &mut self.live) else { return };
        let has_asked = self.phase == Phase::Asking(Offer::TakeBack, !away);
        match message {
            LiveMessage::Game { link, clock, .. } => {
                if let Some(Ok(link)) = Link::read(&link)
                    .filter(|it| it.as_ref().is_ok_and(|it| it.game == Some(self.game.id)))
                {
                    self.hear_game(away, &link, clock);
                }
            }
            LiveMessage::AskTakeBack(plies) => {
                let is_free =
                    matches!(self.phase, Phase::Open | Phase::Unsure(..)) && !self.game.is_over();
                let was_refused = self.game.sitting.declined.contains(&(Offer::TakeBack, away));
                match is_free && !was_refused && plies == self.game.plies() {
                    true => self.enter(Phase::Asking(Offer::TakeBack, away)),
                    false => self.tell(LiveMessage::RefuseTakeBack),
                }
            }
            LiveMessage::AllowTakeBack => {
                if let Some(plies) = self.game.last_ply_of(!away).filter(|_| has_asked) {
                    self.tell(LiveMessage::TookBack);
                    self.take_back_to(plies);
                }
            }
            LiveMessage::RefuseTakeBack if has_asked => self.decline(Offer::TakeBack, !away),
            LiveMessage::TookBack => {
                if let Some(plies) = live.allowed.take() {
                    self.change_game().declared = None;
                    self.take_back_to(plies);
                }
            }
            LiveMessage::Pause if self.clocks_started() => self.enter(Phase::Paused),
            LiveMessage::Resume if self.phase == Phase::Paused => {
                self.phase = self.standing_phase()
            }
            LiveMessage::RefuseTakeBack | LiveMessage::Pause | LiveMessage::Resume => {}
        }
    }

    fn hear_game(&mut self, away: Color, link: &Link, clock: Option<Millis>) {
        let mut game = self.game.clone();
        let delivery = game.receive(link);
        if game.seats != self.game.seats {
            self.change_game().seats.clone_from(&game.seats);
        }
        if !matches!(delivery, Delivery::News | Delivery::Declined) {
            return;
        }
        let (has_moved, is_paused) =
            (game.plies() > self.game.plies(), self.phase == Phase::Paused);
        if has_moved {
            // Their own phone timed the move, but it cannot have taken less than no time.
            self.game.sitting.spent = 0;
            let clock = self.game.clock_after_moving().map(|most| clock.unwrap_or(most).min(most));
            game.annotate(|tree| {
                tree.main.last_mut().into_iter().for_each(|node| node.clock = clock)
            });
            self.live.iter_mut().for_each(|live| live.allowed = None);
        }
        let has_played = !game.same_play(&self.game);
        *self.change_game() = game;
        if has_played {
            self.moves_changed();
            self.cue(if has_moved { Cue::Moved } else { Cue::Ended });
        }
        if delivery == Delivery::Declined {
            self.remark(Aside::Declined(Offer::Draw, !away));
        }
        match self.standing_phase() {
            _ if is_paused && self.clocks_started() => self.phase = Phase::Paused,
            Phase::Open => {}
            asking => self.enter(asking),
        }
    }
}
