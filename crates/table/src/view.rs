//! What the play screen reads.

use kibitz_board::{Facing, Mark, Scene, Tone};
use kibitz_game::{Game, Termination};
use kibitz_profile::{Opponent, Seating};
use kibitz_rules::{Color, Refusal};

use crate::{Actor, Aside, BeginnerTip, Notice, Phase, Table, danger};

impl Table {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn opponent(&self) -> Opponent {
        match (self.game.cpu(), self.game.away()) {
            (Some(_), _) => Opponent::Cpu,
            _ if self.game.is_nearby() => Opponent::Nearby,
            (_, Some(_)) => Opponent::Away,
            _ => Opponent::Here,
        }
    }

    /// How two people sit; `None` when only one is here.
    pub fn seating(&self) -> Option<Seating> {
        self.game.lone_player().is_none().then_some(self.options.seating)
    }

    pub fn bottom(&self) -> Color {
        match self.seating() {
            Some(Seating::PassThePhone) => self.holder,
            _ => self.game.sitting.near,
        }
    }

    pub fn is_looking_back(&self) -> bool {
        self.looking_at.is_some()
    }

    /// The half-moves that the board shows.
    pub fn plies_shown(&self) -> usize {
        self.looking_at.unwrap_or(self.game.plies())
    }

    pub fn is_promoting(&self) -> bool {
        self.hand.is_promoting()
    }

    fn is_turning(&self) -> bool {
        self.settles_at > self.now
    }

    /// Whether a person may move now. Between people, a move is an answer to any question.
    pub fn takes_moves(&self) -> bool {
        (self.phase == Phase::Open
            || matches!(self.phase, Phase::Asking(..)) && self.game.cpu().is_none())
            && !self.game.is_over()
            && !self.is_turning()
            && !self.is_looking_back()
            && self.game.seats[self.turn()].is_here()
    }

    /// What the bar says. Face to face, a reader gets only what concerns them.
    pub fn notice(&self, reader: Actor) -> Option<Notice> {
        let is_mover = reader.may_be(self.turn());
        // Tapping out of turn is most likely done by the piece's owner, so both are told.
        let objection = self.hand.objection();
        let refused = objection.filter(|it| is_mover || it.refusal == Refusal::NotYourTurn);
        let failure = self.engine_has_failed().then_some(Notice::EngineFailed);
        let thinking = (is_mover && self.is_thinking()).then_some(Notice::Thinking);
        let aside = self.aside(reader).map(Notice::Aside);
        // A hint was asked for, so it comes before a check, which the board shows anyway.
        let news = match aside {
            Some(Notice::Aside(Aside::Hint { .. })) if self.news == Some(Notice::Check) => aside,
            _ => self.news.or(aside),
        };
        let contested = self.contested().filter(|_| is_mover).map(Notice::Contested);
        contested
            .or(refused.map(Notice::Refused))
            .or(failure)
            .or(news)
            .or(thinking)
            .or_else(|| is_mover.then(|| self.beginner_tip())?.map(Notice::BeginnerTip))
            .filter(|_| !self.is_looking_back())
    }

    fn beginner_tip(&self) -> Option<BeginnerTip> {
        let is_asked = self.takes_moves() && !self.is_promoting();
        is_asked.then(|| BeginnerTip::of(self.game.position(), self.helps(self.turn())))?
    }

    /// What the bar says as well as a warning or a check.
    pub fn aside(&self, reader: Actor) -> Option<Aside> {
        self.aside.filter(|it| reader.may_be(self.turn()) || !matches!(it, Aside::Hint { .. }))
    }

    pub fn scene(&self) -> Scene {
        let history = self.game.history();
        let mut scene = match self.phase {
            Phase::Unsure(mv, danger) => danger.scene(history, mv),
            _ => Scene::after(history, self.plies_shown()),
        };
        if let Phase::Coached(Some(reply)) = self.phase {
            scene.move_arrow(reply, Tone::Danger);
        }
        let is_dead = self.game.outcome().is_some_and(|it| it.how == Termination::DeadPosition);
        if is_dead && !self.is_looking_back() {
            scene.mark_all(Mark::Reason, history.position().dead_wall().unwrap_or_default());
        }
        if self.takes_moves() {
            self.draw_helps(&mut scene);
        }
        self.draw_premove(&mut scene);
        scene.bottom = self.bottom();
        scene.busy = self.is_turning() || self.is_thinking() || self.phase == Phase::Weighing;
        scene.facing = match self.seating() {
            Some(Seating::FaceToFace) if !self.options.face_mover => Facing::Owners,
            Some(Seating::FaceToFace) if self.turn() != scene.bottom => Facing::Far,
            _ => Facing::Near,
        };
        scene
    }

    fn draw_helps(&self, scene: &mut Scene) {
        let (position, helps) = (self.game.position(), self.helps(self.turn()));
        self.hand.draw(self.game.history(), scene, helps.dots);
        if helps.threats {
            scene.mark_all(Mark::Threat, danger::threatened(position));
        }
        if let Some(Notice::BeginnerTip(BeginnerTip::FreeCapture(prize))) =
            self.notice(Actor::Shared)
        {
            scene.mark(Mark::Hint, prize);
        }
        if let Some(Aside::Hint { mv, whole }) = self.aside {
            scene.mark(Mark::Hint, mv.from());
            if whole {
                scene.move_arrow(mv, Tone::Advice);
            }
        }
    }
}
