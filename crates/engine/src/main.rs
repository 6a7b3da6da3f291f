//! The engine as a UCI program on standard input and output.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Instant;
use std::{process, thread};

use kibitz_engine::{Engine, Host, Network, WEIGHTS};

struct Terminal {
    input: Receiver<String>,
    /// Lines that arrived during a search and wait for its end.
    backlog: VecDeque<String>,
    started: Instant,
    infinite: bool,
    stopped: bool,
}

impl Terminal {
    fn next_command(&mut self) -> Option<String> {
        let line = self.backlog.pop_front().or_else(|| self.input.recv().ok())?;
        self.infinite = line.split_ascii_whitespace().any(|word| word == "infinite");
        self.stopped = false;
        // A script may have sent this search's `stop` while an earlier one ran.
        for waiting in std::mem::take(&mut self.backlog) {
            match line.starts_with("go") {
                true => self.hear_while_searching(waiting),
                false => self.backlog.push_back(waiting),
            }
        }
        (line != "quit").then_some(line)
    }

    fn hear_while_searching(&mut self, line: String) {
        let later_search = !self.infinite && self.backlog.iter().any(|l| l.starts_with("go"));
        match line.as_str() {
            "isready" if !later_search && !self.stopped => return self.say("readyok"),
            "stop" | "quit" if !later_search => self.stopped = true,
            _ => {}
        }
        self.backlog.push_back(line);
    }
}

impl Host for Terminal {
    fn say(&mut self, line: &str) {
        if writeln!(io::stdout(), "{line}").is_err() {
            // Nobody is listening any more.
            process::exit(0);
        }
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn chance(&mut self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn hears_stop(&self) -> bool {
        true
    }

    fn should_stop(&mut self) -> bool {
        while !self.stopped {
            match self.input.try_recv() {
                Ok(line) => self.hear_while_searching(line),
                Err(TryRecvError::Disconnected) if self.infinite => self.stopped = true,
                Err(_) => break,
            }
        }
        self.stopped
    }

    fn wait_for_stop(&mut self) {
        while !self.stopped {
            let Ok(line) = self.input.recv() else { return };
            self.hear_while_searching(line);
        }
    }
}

fn main() {
    let (sender, input) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|bytes| sender.send(String::from_utf8_lossy(&bytes).trim().to_owned()))
    });
    let (backlog, started) = (VecDeque::new(), Instant::now());
    let mut terminal = Terminal { input, backlog, started, infinite: false, stopped: false };
    let mut engine = Engine::new(Network::from_bytes(WEIGHTS).expect("the built-in weights fit"));
    while let Some(line) = terminal.next_command() {
        engine.hear(&line, &mut terminal);
    }
}
