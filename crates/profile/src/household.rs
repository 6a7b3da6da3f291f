//! Who is at the device, and who sits in its two chairs.

use kibitz_game::{Game, GameId, Millis, PersonId, Seat};

use kibitz_rules::ByColor;

use crate::{People, Person, Settings};

/// The people and the settings together, with someone in each chair.
///
/// A chair is not a person. An empty one gets someone new, who is stored once they have anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Household {
    pub people: People,
    pub settings: Settings,
}

/// What it means to type a name where someone sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameTyped {
    /// It is their own, or nothing was typed.
    Unchanged,
    /// Someone else here has it.
    Taken(PersonId),
    /// It can only be their name: they have none and nothing to pass on, or only its capitals differ.
    Names,
    /// It is someone new, unless whoever typed it says that it is the same person.
    SomeoneNew,
}

impl Household {
    /// The ids of those who are new follow from `spare`. `unreadable` are people who must be left alone.
    pub fn new(
        people: People,
        settings: Settings,
        unreadable: &[PersonId],
        spare: PersonId,
    ) -> Household {
        let mut household = Household { people, settings };
        household.fill_chairs(unreadable, spare);
        household
    }

    /// Puts someone new in each chair whose person is removed, unreadable or in the other one too.
    pub fn fill_chairs(&mut self, unreadable: &[PersonId], spare: PersonId) {
        let (people, chairs) = (&mut self.people, &mut self.settings.plan.people);
        for (chair, number) in [(0, 1), (1, 2)] {
            let (mut id, other) = (chairs[chair], people.get(chairs[1 - chair]).map(|it| it.id));
            let is_fit = |id: PersonId| match people.get(id) {
                Some(person) => chair == 0 || Some(person.id) != other,
                None => {
                    id != PersonId(0) && people.record(id).is_none() && !unreadable.contains(&id)
                }
            };
            let mut next = spare.derive(&number.to_string());
            while !is_fit(id) {
                (id, next) = (next, next.derive("again"));
            }
            if people.get(id).is_none() {
                people.put(people.newcomer(id, number));
            }
            chairs[chair] = people.get(id).map_or(id, |person| person.id);
        }
    }

    /// Who is first, and who is second, in a game for two.
    pub fn in_chair(&self, chair: usize) -> &Person {
        self.people.get(self.settings.plan.people[chair]).unwrap_or(&self.people.all()[0])
    }

    /// Who practises, learns, and plays the CPU or by link.
    pub fn current(&self) -> &Person {
        self.settings.person.and_then(|id| self.people.get(id)).unwrap_or(self.in_chair(0))
    }

    /// Changes a person's own record, and gives it if that made any difference.
    pub fn change(
        &mut self,
        id: PersonId,
        now: Millis,
        change: impl FnOnce(&mut Person),
    ) -> Option<Person> {
        let mut before = self.people.record(id)?.clone();
        // An answer goes on from the last one, even if that was given before a joining.
        if let Some(whole) = self.people.get(id).filter(|it| it.id == id) {
            before.repeats.merge(&whole.repeats);
        }
        let after = Some(before.changed(now, change)).filter(|after| *after != before)?;
        self.people.put(after.clone());
        Some(after)
    }

    /// `sitting_at` is a game that whoever types is in the middle of, and so is theirs either way.
    pub fn name_typed(&self, sitter: &Person, name: &str, sitting_at: Option<GameId>) -> NameTyped {
        match self.people.called(name) {
            _ if name.trim().is_empty() || sitter.name == name.trim() => NameTyped::Unchanged,
            Some(other) if other.id != sitter.id => NameTyped::Taken(other.id),
            Some(_) => NameTyped::Names,
            _ if sitter.is_named() || sitter.owns_anything(sitting_at) => NameTyped::SomeoneNew,
            _ => NameTyped::Names,
        }
    }

    /// A game's seats under the names that people have now. Before it has begun, someone who is not
    /// here any more gives way to whoever has their chair.
    pub fn seats_at(&self, game: &Game) -> ByColor<Seat> {
        let mut seats = game.seats.clone();
        for side in [game.sitting.near, !game.sitting.near] {
            let other = seats[!side].person().and_then(|id| self.people.get(id)).map(|it| it.id);
            let sitter = seats[side].person().map(|id| self.people.get(id));
            if sitter.is_some_and(|it| it.is_none_or(|it| Some(it.id) == other)) && game.is_blank()
            {
                let free = [self.in_chair(0), self.in_chair(1)]
                    .into_iter()
                    .find(|it| Some(it.id) != other);
                seats[side] =
                    free.filter(|_| game.lone_player().is_none()).unwrap_or(self.current()).seat();
            }
            self.people.update_seat(&mut seats[side]);
        }
        seats
    }

    /// Whose helps apply to a seat. One that is nobody's goes by its chair.
    pub fn behind(&self, seat: &Seat, chair: usize) -> &Person {
        let chair = if let Seat::Guest(player) = seat { *player as usize } else { chair };
        self.people.in_seat(seat).unwrap_or(self.in_chair(chair))
    }
}
