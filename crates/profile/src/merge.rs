//! How two copies of a person merge. Progress adds up, and of each choice the later stands.

use kibitz_game::Millis;
use serde::{Deserialize, Serialize};

use crate::person::insert;
use crate::{Helps, Person, log};

/// When each choice was last made, by its name and in order of names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stamps(Vec<(String, Millis)>);

impl Stamps {
    fn of(&self, choice: &str) -> Millis {
        self.0.iter().find(|(known, _)| known == choice).map_or(0, |&(_, at)| at)
    }

    fn raise(&mut self, choice: &str, at: Millis) {
        if at > self.of(choice) {
            self.0.retain(|(known, _)| known != choice);
            insert(&mut self.0, (choice.into(), at));
        }
    }
}

type Help = (&'static str, fn(&mut Helps) -> &mut bool);

const HELPS: [Help; 5] = [
    ("dots", |it| &mut it.dots),
    ("threats", |it| &mut it.threats),
    ("careful", |it| &mut it.careful),
    ("hints", |it| &mut it.hints),
    ("coach", |it| &mut it.coach),
];

/// Goes through the choices in which two copies differ. `takes_theirs` is given the choice's name,
/// and whether theirs is the greater, which settles a tie.
fn settle(ours: &mut Person, theirs: &Person, takes_theirs: &mut dyn FnMut(&str, bool) -> bool) {
    let mut takes = |choice: &str, order: std::cmp::Ordering| {
        order.is_ne() && takes_theirs(choice, order.is_lt())
    };
    if takes("name", ours.name.cmp(&theirs.name)) {
        ours.name.clone_from(&theirs.name);
    }
    if takes("picture", (ours.picture as u8).cmp(&(theirs.picture as u8))) {
        ours.picture = theirs.picture;
    }
    if takes("membership", ours.membership.cmp(&theirs.membership)) {
        ours.membership = theirs.membership;
    }
    if takes("names-asked", ours.names_asked_at.cmp(&theirs.names_asked_at)) {
        ours.names_asked_at = theirs.names_asked_at;
    }
    for (choice, field) in HELPS {
        let (own, other) = (field(&mut ours.helps), *field(&mut { theirs.helps }));
        if takes(choice, (*own).cmp(&other)) {
            *own = other;
        }
    }
    let mut aliases = Vec::new();
    for alias in ours.aliases.iter().chain(&theirs.aliases) {
        let [is_ours, is_theirs] =
            [&ours.aliases, &theirs.aliases].map(|list| list.contains(alias));
        if if takes(&format!("alias/{alias}"), is_ours.cmp(&is_theirs)) {
            is_theirs
        } else {
            is_ours
        } {
            insert(&mut aliases, alias.clone());
        }
    }
    ours.aliases = aliases;
}

impl Person {
    /// This person after a change made `now`. Its choices outrank all that they knew of, whatever
    /// the device's clock says.
    #[must_use]
    pub fn changed(&self, now: Millis, change: impl FnOnce(&mut Person)) -> Person {
        let mut after = self.clone();
        change(&mut after);
        after.stamp_since(self, now);
        after
    }

    fn stamp_since(&mut self, before: &Person, now: Millis) {
        let mut stamps = before.stamps.clone();
        settle(self, before, &mut |choice, _| {
            stamps.raise(choice, now.max(before.stamps.of(choice).saturating_add(1)));
            false
        });
        self.stamps = stamps;
    }

    /// With all that another copy of them adds.
    #[must_use]
    pub fn merged(&self, other: &Person) -> Person {
        let mut merged = self.clone();
        settle(&mut merged, other, &mut |choice, is_greater| {
            (other.stamps.of(choice), is_greater) > (self.stamps.of(choice), false)
        });
        other.stamps.0.iter().for_each(|(choice, at)| merged.stamps.raise(choice, *at));
        merged.number = self.number.min(other.number);
        merged.add_progress(other);
        merged
    }

    /// Whether another has earned nothing that this person has not.
    pub fn has_progress_of(&self, other: &Person) -> bool {
        let mut both = self.clone();
        both.add_progress(other);
        both == *self
    }

    pub(crate) fn add_progress(&mut self, other: &Person) {
        log::merge(&mut self.cpu_results.0, &other.cpu_results.0);
        log::merge(&mut self.tries.0, &other.tries.0);
        log::merge(&mut self.first_stars, &other.first_stars);
        log::merge(&mut self.easy_tries, &other.easy_tries);
        self.repeats.merge(&other.repeats);
        self.stars.merge(&other.stars);
        for (own, theirs) in [
            (&mut self.pages_read, &other.pages_read),
            (&mut self.former_names, &other.former_names),
        ] {
            std::mem::take(own).iter().chain(theirs).for_each(|item| insert(own, item.clone()));
        }
        other.some_games.iter().for_each(|&game| self.note_game(game));
    }
}
