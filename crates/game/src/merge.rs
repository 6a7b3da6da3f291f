//! Bringing two copies of a game together.

use kibitz_rules::ByColor;

use crate::{Game, Origin, UciMove, tree_merge};

/// Whichever has changed since `base`. If both have, or there is no telling, `stored` stands.
fn changed<T: PartialEq + Clone>(base: Option<&T>, ours: &T, stored: &T) -> T {
    if base == Some(stored) { ours } else { stored }.clone()
}

impl Game {
    /// The stored game with all that this copy adds to it. `base` is what this copy was made from;
    /// without it, nothing counts as removed.
    ///
    /// There is none if they were played different ways, and so are now two games.
    pub fn merged_into(&self, stored: &Game, base: Option<&Game>) -> Option<Game> {
        if self.history().start() != stored.history().start() {
            return base.filter(|base| *base == stored).map(|_| self.clone());
        }
        let leader = self.leader(stored, base)?;
        let mut merged = leader.clone();
        if self.tree() != stored.tree() {
            let moves: Vec<UciMove> = leader.tree().main.iter().map(|node| node.step).collect();
            let mut tree =
                tree_merge::merge(base.map(Game::tree), self.tree(), stored.tree(), &moves);
            if self.same_play(stored) {
                let waiting = base.map(|it| &it.tree().waiting);
                tree.waiting = changed(waiting, &self.tree().waiting, &stored.tree().waiting);
            } else {
                tree.waiting.clone_from(&leader.tree().waiting);
            }
            merged.set_tree(tree).then_some(())?;
        }
        if self.same_play(stored) {
            merged.sitting = changed(base.map(|it| &it.sitting), &self.sitting, &stored.sitting);
            merged.sitting.spent = self.sitting.spent.max(stored.sitting.spent);
        }
        merged.id = stored.id;
        merged.seats = ByColor::from_fn(|side| {
            changed(base.map(|it| &it.seats[side]), &self.seats[side], &stored.seats[side])
        });
        merged.date = changed(base.map(|it| &it.date), &self.date, &stored.date);
        merged.origin = changed(base.map(|it| &it.origin), &self.origin, &stored.origin);
        merged.tags = changed(base.map(|it| &it.tags), &self.tags, &stored.tags);
        merged.terms = changed(base.map(|it| &it.terms), &self.terms, &stored.terms);
        merged.earlier_score =
            changed(base.map(|it| &it.earlier_score), &self.earlier_score, &stored.earlier_score);
        (merged.source, merged.helped) = (stored.source, self.helped || stored.helped);
        Some(merged)
    }

    /// The copy whose moves and result stand.
    fn leader<'a>(&'a self, stored: &'a Game, base: Option<&Game>) -> Option<&'a Game> {
        let is_unmoved = |game: &Game| base.is_some_and(|base| base.same_play(game));
        let moves =
            |game: &Game| game.tree().main.iter().map(|it| it.step.order()).collect::<Vec<_>>();
        match () {
            () if is_unmoved(self) => Some(stored),
            () if is_unmoved(stored) => Some(self),
            () if stored.continues(self) => Some(stored),
            () if self.continues(stored) => Some(self),
            // On an analysis board the other line is just a variation.
            () if [self.origin, stored.origin] == [Origin::Analysis; 2] => {
                Some(if moves(self) < moves(stored) { self } else { stored })
            }
            () => None,
        }
    }
}
