use kibitz_board::{Gesture, Hand};
use kibitz_game::{Game, Millis, Offer};
use kibitz_profile::{Helps, Seating};
use kibitz_rules::{Color, Move};

use crate::cpu::Cpu;
use crate::live::Live;
use crate::premove::Premove;
use crate::{Aside, Cue, Danger, Effect, Event, LiveMessage, MatchOptions, Notice, Phase};

/// The slide of a piece and a short pause, before the board turns.
const BEFORE_TURNING: Millis = 420;
const TURNING: Millis = 360;

/// A game, and whatever its players are in the middle of.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) game: Game,
    pub(crate) options: MatchOptions,
    pub(crate) phase: Phase,
    pub(crate) hand: Hand,
    pub(crate) premove: Premove,
    /// What there is to say about the last move and the position.
    pub(crate) news: Option<Notice>,
    pub(crate) aside: Option<Aside>,
    /// The half-moves shown while looking back.
    pub(crate) looking_at: Option<usize>,
    pub(crate) cpu: Cpu,
    /// The time of the latest event.
    pub(crate) now: Millis,
    /// When the last move was made, unless the next player has since touched the board.
    pub(crate) moved_at: Option<Millis>,
    /// The side at the bottom when the phone is passed.
    pub(crate) holder: Color,
    /// When the board starts turning to the player to move.
    pub(crate) turns_at: Option<Millis>,
    /// Until then the board is turning: taps are ignored and no clock runs.
    pub(crate) settles_at: Millis,
    /// The game was already over when it came to the table, so it must stay as it is.
    pub(crate) is_sealed: bool,
    pub(crate) is_attended: bool,
    /// There is none unless the other player's phone is connected.
    pub(crate) live: Option<Live>,
    has_changed: bool,
    cues: Vec<Cue>,
}

impl Table {
    /// Sits down to a game. If its clocks had started, they are paused.
    pub fn new(game: Game, options: MatchOptions) -> Table {
        let mut table = Table {
            holder: game.position().turn(),
            game,
            options,
            phase: Phase::Open,
            hand: Hand::new(options.rook_castles),
            premove: Premove::None,
            news: None,
            aside: None,
            looking_at: None,
            cpu: Cpu::default(),
            now: 0,
            moved_at: None,
            turns_at: None,
            settles_at: 0,
            is_sealed: false,
            is_attended: true,
            live: None,
            has_changed: false,
            cues: Vec::new(),
        };
        table.sit_down();
        table
    }

    /// Applies an event that happened at `now`, on a clock that never goes back.
    pub fn handle(&mut self, event: Event, now: Millis) -> Vec<Effect> {
        self.pass_time(now);
        match event {
            Event::Tick => {}
            Event::Board(gesture) => self.touch(gesture),
            Event::Ask(actor, offer) => self.ask(actor, offer),
            Event::Yes(actor) => self.agree(actor),
            Event::No(actor) => self.refuse(actor),
            Event::Hint(actor) => self.hint(actor),
            Event::Pause => self.pause(),
            Event::Resume => self.resume(),
            Event::Attended(is_attended) => self.attend(is_attended),
            Event::LookAt(plies) => self.look_at(plies),
            Event::Flip => self.flip(),
            Event::Follow(game) => self.follow(*game),
            Event::Renumber(id) => self.change_game().id = id,
            Event::MatchOptions(options) => self.change_options(options),
            Event::Seats(seats) => self.game.seats = seats,
            Event::Sent => self.send_by_link(),
            Event::ByLink => self.change_game().go_by_link(),
            Event::Connected(is_connected) => self.connect(is_connected),
            Event::Answer { job, answer, effort } => self.hear(&job, &answer, effort),
            Event::Advised(reply) => self.advise(reply),
            Event::Stalled(is_stalled) => self.stall(is_stalled),
        }
        self.settle()
    }

    /// As [`Table::handle`], for a message from the connected phone. It is no [`Event`], so that the
    /// code that judges links can be a later download.
    pub fn receive(&mut self, message: LiveMessage, now: Millis) -> Vec<Effect> {
        self.pass_time(now);
        self.hear_message(message);
        self.settle()
    }

    fn settle(&mut self) -> Vec<Effect> {
        self.run_premove();
        self.run_cpu();
        let messages = self.take_messages().into_iter().map(Effect::Send);
        let save = std::mem::take(&mut self.has_changed).then(|| Box::new(self.game.clone()));
        save.map(Effect::Save)
            .into_iter()
            .chain(messages)
            .chain(self.cues.drain(..).map(Effect::Cue))
            .collect()
    }

    /// The game, which will be saved once the event has been handled.
    pub(crate) fn change_game(&mut self) -> &mut Game {
        self.has_changed = true;
        &mut self.game
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    pub(crate) fn turn(&self) -> Color {
        self.game.position().turn()
    }

    pub(crate) fn helps(&self, color: Color) -> Helps {
        self.options.helps[color]
    }

    fn sit_down(&mut self) {
        self.moves_changed();
        (self.holder, self.settles_at) = (self.turn(), 0);
        self.is_sealed = self.game.is_over();
        self.premove = Premove::None;
        self.phase = if self.clocks_started() { Phase::Paused } else { self.standing_phase() };
    }

    /// What the table waits for when nobody here has asked anything.
    pub(crate) fn standing_phase(&self) -> Phase {
        let offer = self
            .game
            .sitting
            .draw_offer
            .filter(|&by| self.game.away() == Some(by) && !self.game.is_over());
        offer.map_or(Phase::Open, |by| Phase::Asking(Offer::Draw, by))
    }

    fn follow(&mut self, mut game: Game) {
        if game.same_play(&self.game) && game.sitting.draw_offer == self.game.sitting.draw_offer {
            game.sitting.spent = game.sitting.spent.max(self.game.sitting.spent);
            self.game = game;
        } else {
            self.game = game;
            self.sit_down();
            self.cpu.plays_elsewhere = true;
        }
    }

    fn attend(&mut self, is_attended: bool) {
        self.is_attended = is_attended;
        self.cpu.plays_elsewhere = false;
        if !is_attended {
            self.pause();
        }
    }

    fn change_options(&mut self, options: MatchOptions) {
        if options.seating != self.options.seating {
            (self.holder, self.turns_at) = (self.turn(), None);
        }
        if options.rook_castles != self.options.rook_castles {
            self.hand = Hand::new(options.rook_castles);
        }
        self.options = options;
    }

    fn touch(&mut self, gesture: Gesture) {
        self.cpu.plays_elsewhere = false;
        let backs_out = matches!(gesture, Gesture::Tap(_) | Gesture::Cancel);
        if self.looking_at.is_some() {
            self.looking_at.take_if(|_| backs_out);
        } else if backs_out && matches!(self.phase, Phase::Unsure(..)) {
            self.phase = Phase::Open;
        } else if !self.plan_premove(gesture) && self.takes_moves() {
            self.moved_at = None;
            let is_a_try = matches!(gesture, Gesture::Tap(_) | Gesture::Drag(..));
            match self.hand.follow(self.game.history(), gesture) {
                Some(mv) => self.consider(mv),
                None if is_a_try && self.hand.objection().is_some() => self.cue(Cue::Noticed),
                None => {}
            }
        }
    }

    pub(crate) fn consider(&mut self, mv: Move) {
        let is_careful = self.helps(self.turn()).careful;
        match is_careful.then(|| Danger::of(self.game.history(), mv)).flatten() {
            Some(danger) => self.enter(Phase::Unsure(mv, danger)),
            None => self.play(mv),
        }
    }

    pub(crate) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        // The waiting player's question must not knock a piece out of the mover's hand.
        if !matches!(phase, Phase::Asking(_, by) if by != self.turn() && self.hand.holds_piece()) {
            self.hand.clear();
        }
        self.premove = Premove::None;
        self.looking_at = None;
        self.cue(Cue::Noticed);
    }

    pub(crate) fn play(&mut self, mv: Move) {
        let looking_at = self.looking_at;
        self.change_game().play(mv);
        self.moves_changed();
        // The CPU's reply does not interrupt someone who is looking back.
        self.looking_at = looking_at.filter(|_| !self.game.is_over());
        self.moved_at = Some(self.now);
        match self.is_coached(!self.turn()) && !self.game.is_over() {
            true => self.phase = Phase::Weighing,
            false => self.turn_board(),
        }
        self.cue(Cue::Moved);
    }

    pub(crate) fn moves_changed(&mut self) {
        self.phase = Phase::Open;
        self.hand.clear();
        (self.aside, self.looking_at, self.turns_at, self.moved_at) = (None, None, None, None);
        self.cpu.forget();
        let history = self.game.history();
        // The CPU replies too soon for news of the person's own move to be read.
        let has_replied = self.game.cpu().is_some_and(|(cpu, _)| cpu != self.turn());
        let earlier = || Notice::special_move(history, 2).filter(|_| has_replied);
        self.news = Notice::news(history).or_else(earlier).filter(|_| !self.game.is_over());
    }

    /// Says something that is not about the last move. A warning or a check still stands.
    pub(crate) fn remark(&mut self, aside: Aside) {
        self.news = Notice::standing(self.game.history());
        self.aside = Some(aside);
        self.cue(Cue::Noticed);
    }

    pub(crate) fn turn_board(&mut self) {
        self.settles_at = 0;
        let is_passed = self.seating() == Some(Seating::PassThePhone);
        if is_passed && !self.game.is_over() && self.holder != self.turn() {
            let starts = self.now + BEFORE_TURNING;
            self.turns_at = Some(starts);
            self.settles_at = starts + if self.options.reduced_motion { 0 } else { TURNING };
        }
    }

    fn look_at(&mut self, plies: usize) {
        if self.phase == Phase::Open {
            self.hand.clear();
            self.premove = Premove::None;
            self.looking_at = (plies < self.game.plies()).then_some(plies);
        }
    }

    fn flip(&mut self) {
        if self.seating() == Some(Seating::PassThePhone) {
            self.holder = !self.holder;
        } else {
            self.change_game().sitting.near = !self.game.sitting.near;
        }
    }
}
