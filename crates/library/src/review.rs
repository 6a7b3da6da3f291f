use kibitz_game::{Game, GameId};
use kibitz_review::GameReview;
use kibitz_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use crate::session::Session;
use crate::{Record, StorageError, Summary, Transaction, format};

pub(crate) fn key(id: GameId) -> String {
    format!("review/{id}")
}

/// A review, finished or not, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// As [`GameReview::store`] writes them.
    pub findings: String,
    /// For the list, once the review is done.
    pub accuracy: Option<ByColor<u8>>,
    /// Made in the background, and not yet opened.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unseen: bool,
}

impl Review {
    pub fn of(review: &GameReview) -> Review {
        let percent = |color: Color| Some(review.summary(color).accuracy?.round() as u8);
        let both = || Some(ByColor([percent(Color::White)?, percent(Color::Black)?]));
        let accuracy = review.is_done().then(both).flatten();
        Review { findings: review.store(), accuracy, is_unseen: false }
    }

    /// There is none if the findings are for other moves.
    pub fn restore(&self, game: &Game) -> Option<GameReview> {
        GameReview::restore(game.history().clone(), &self.findings).ok()
    }

    /// The same with the accuracy that today's rules give its findings, if that is another.
    pub fn regraded(&self, restored: &GameReview) -> Option<Review> {
        let now = Review { is_unseen: self.is_unseen, ..Review::of(restored) };
        (now.accuracy.is_some() && now.accuracy != self.accuracy).then_some(now)
    }

    /// Of two reviews of the same moves, the one that has gone further stands.
    pub(crate) fn merged(&self, stored: &Review) -> Review {
        let moves = |it: &Review| it.findings.split(' ').nth(1).map(String::from);
        let progress = |it: &Review| (it.accuracy.is_some(), it.findings.matches(' ').count());
        if moves(self) != moves(stored) {
            return self.clone();
        }
        let further = if progress(stored) > progress(self) { stored } else { self };
        Review { is_unseen: self.is_unseen && stored.is_unseen, ..further.clone() }
    }
}

impl<T: Transaction> Session<T> {
    /// Says whether anything changed. A game that is gone gets no review.
    pub(crate) async fn save_review(
        &mut self,
        id: GameId,
        review: &Review,
    ) -> Result<bool, StorageError> {
        let Some((game_key, record)) = self.find(id).await? else { return Ok(false) };
        let stored: Option<Review> = self.get(&key(id)).await?;
        let merged = stored.as_ref().map_or_else(|| review.clone(), |stored| review.merged(stored));
        if let Some(summary) =
            Summary::in_record(&record).ok().filter(|it| it.accuracy != merged.accuracy)
        {
            let summary = format::write(&Summary { accuracy: merged.accuracy, ..summary });
            self.set(&game_key, Some(Record { summary, ..record }));
        }
        self.put(&key(id), &merged);
        Ok(stored != Some(merged))
    }
}
