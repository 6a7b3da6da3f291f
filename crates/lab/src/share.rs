use std::fmt;

/// How often something held.
#[derive(Default)]
pub(crate) struct Share {
    hits: u32,
    tries: u32,
}

impl Share {
    pub(crate) fn count(&mut self, hit: bool) {
        self.hits += u32::from(hit);
        self.tries += 1;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100.0 * f64::from(self.hits) / f64::from(self.tries.max(1));
        write!(f, "{} of {} ({percent:.1}%)", self.hits, self.tries)
    }
}
