use serde::{Deserialize, Serialize};

/// A person's best on each board of the beginner's path, by the board's key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars(Vec<(String, u8)>);

impl Stars {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, board: &str) -> u8 {
        self.0.iter().find(|(key, _)| key == board).map_or(0, |&(_, stars)| stars)
    }

    /// A worse go takes nothing away.
    pub fn award(&mut self, board: &str, stars: u8) {
        if stars > self.of(board) {
            self.0.retain(|(key, _)| key != board);
            self.0.insert(
                self.0.partition_point(|(key, _)| key.as_str() < board),
                (board.into(), stars),
            );
        }
    }

    pub fn total(&self) -> usize {
        self.0.iter().map(|&(_, stars)| usize::from(stars)).sum()
    }

    pub(crate) fn merge(&mut self, other: &Stars) {
        let own = std::mem::take(&mut self.0);
        own.iter().chain(&other.0).for_each(|(board, stars)| self.award(board, *stars));
    }
}
