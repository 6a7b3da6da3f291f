//! The rules of the table, played out with an injected clock.

mod board_clock;
mod by_link;
mod clocks;
mod coach;
mod cpu;
mod helps;
mod live;
mod lost_links;
mod offers;
mod premoves;
mod random_events;
mod taps;

use kibitz_board::{Gesture, Mark};
use kibitz_game::{Game, GameId, Level, Millis, Offer, Seat, Terms};
use kibitz_profile::Seating;
use kibitz_rules::{Color, History, Position, Role, Square};
use kibitz_table::{Actor, Effect, Event, MatchOptions, Table};
use kibitz_uci::{Answer, Line, Score};

const YES: Event = Event::Yes(Actor::Shared);
const NO: Event = Event::No(Actor::Shared);

fn ask(offer: Offer, by: Color) -> Event {
    Event::Ask(Actor::Seat(by), offer)
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// A table and the time at it.
struct Room {
    table: Table,
    options: MatchOptions,
    now: Millis,
}

impl Room {
    fn new(terms: Terms) -> Room {
        Room::of(Game::new(GameId(1), Seat::guests(), terms))
    }

    fn at(fen: &str, terms: Terms) -> Room {
        let history = History::new(Position::from_fen(fen).unwrap());
        let mut game = Game::from_history(GameId(1), Seat::guests(), history);
        game.terms = terms;
        Room::of(game)
    }

    /// The same game, with the CPU as Black.
    fn with_cpu(self) -> Room {
        let mut game = self.table.game().clone();
        game.seats[Color::Black] = Seat::Cpu(Level::FIRST);
        Room::of(game)
    }

    /// The engine's reply to the open question.
    fn reply(&self, uci: &str, score: i32) -> Event {
        let job = self.table.question().unwrap().clone();
        let best = job.history.position().uci_move(uci).unwrap();
        let lines = vec![Line { score: Score::Centipawns(score), moves: vec![best] }];
        Event::Answer {
            job: Box::new(job),
            answer: Answer { best: Some(best), lines },
            effort: None,
        }
    }

    /// Side by side, so that no test waits for the board to turn unless it means to.
    fn of(game: Game) -> Room {
        let options = MatchOptions { seating: Seating::SideBySide, ..MatchOptions::default() };
        Room { table: Table::new(game, options), options, now: 0 }
    }

    fn send(&mut self, event: Event) -> Vec<Effect> {
        self.table.handle(event, self.now)
    }

    fn change(&mut self, change: impl FnOnce(&mut MatchOptions)) {
        change(&mut self.options);
        self.send(Event::MatchOptions(self.options));
    }

    fn wait(&mut self, time: Millis) -> Vec<Effect> {
        self.now += time;
        self.send(Event::Tick)
    }

    fn tap(&mut self, name: &str) -> Vec<Effect> {
        self.send(Event::Board(Gesture::Press(square(name))));
        self.send(Event::Board(Gesture::Tap(square(name))))
    }

    /// Taps out UCI moves, and gives the effects of the last.
    fn play(&mut self, moves: &str) -> Vec<Effect> {
        let mut effects = Vec::new();
        for uci in moves.split(' ') {
            self.tap(&uci[..2]);
            effects = self.tap(&uci[2..4]);
            if let Some(role) = uci.chars().nth(4).and_then(Role::from_letter) {
                effects = self.send(Event::Board(Gesture::Promote(role)));
            }
        }
        effects
    }

    fn plies(&self) -> usize {
        self.table.game().history().plies()
    }

    fn code(&self) -> &'static str {
        self.table.notice(Actor::Shared).map_or("", |notice| notice.code())
    }

    fn marked(&self, mark: Mark) -> String {
        let names: Vec<_> =
            self.table.scene().marked(mark).into_iter().map(|s| s.to_string()).collect();
        names.join(" ")
    }

    fn result(&self) -> Option<(&'static str, kibitz_game::Termination)> {
        self.table.game().outcome().map(|outcome| (outcome.result(), outcome.how))
    }
}
