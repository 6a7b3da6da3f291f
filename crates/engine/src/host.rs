/// What the engine needs from the world around it.
pub trait Host {
    /// Sends one line to whoever is listening.
    fn say(&mut self, line: &str);

    /// Milliseconds since any fixed moment.
    fn now(&self) -> u64;

    /// A number that differs each time, for a game that is given no `Seed`.
    fn chance(&mut self) -> u64 {
        0
    }

    /// Whether a `stop` can arrive during a search. Without that, `go infinite` is refused.
    fn hears_stop(&self) -> bool {
        false
    }

    /// Asked often during a search.
    fn should_stop(&mut self) -> bool {
        false
    }

    /// Blocks until told to stop, when an infinite search has nothing left to do.
    fn wait_for_stop(&mut self) {}
}

/// Collects the replies. Its clock stands still, so bound searches by depth or nodes.
impl Host for Vec<String> {
    fn say(&mut self, line: &str) {
        self.push(line.to_owned());
    }

    fn now(&self) -> u64 {
        0
    }
}
