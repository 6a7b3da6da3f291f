//! Long work in slices, so that the page keeps painting and answering.

use gloo_timers::future::TimeoutFuture;
use kibitz_game::Millis;

use super::clock::now;

const SLICE: Millis = 25;

pub(crate) struct Pace {
    slice_began: Millis,
}

impl Pace {
    pub(crate) fn new() -> Pace {
        Pace { slice_began: now() }
    }

    pub(crate) fn is_due(&self) -> bool {
        now() >= self.slice_began + SLICE
    }

    pub(crate) async fn rest(&mut self) {
        TimeoutFuture::new(0).await;
        self.slice_began = now();
    }
}
