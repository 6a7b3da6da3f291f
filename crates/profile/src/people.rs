use kibitz_game::{PersonId, Seat};

use kibitz_rules::ByColor;

use crate::person::same_name;
use crate::{Membership, Person};

pub const MAX_PEOPLE: usize = 40;

/// Everyone whom a device has known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    /// As they are stored, in the order of their ids.
    records: Vec<Person>,
    /// Those who are here, each with all that belongs to the people joined to them.
    here: Vec<Person>,
}

impl FromIterator<Person> for People {
    fn from_iter<I: IntoIterator<Item = Person>>(records: I) -> People {
        let mut people = People::default();
        records.into_iter().for_each(|record| people.merge_record(record));
        people.gather();
        people
    }
}

impl People {
    /// Those who are here: the first two, and then the rest by name.
    pub fn all(&self) -> &[Person] {
        &self.here
    }

    /// Every record, whether its person is here, removed or joined to another.
    pub fn records(&self) -> &[Person] {
        &self.records
    }

    pub fn record(&self, id: PersonId) -> Option<&Person> {
        self.records.iter().find(|record| record.id == id)
    }

    /// Whoever has this id, or has been joined by the one who has, unless they are removed.
    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.here.iter().find(|person| person.ids().any(|own| own == id))
    }

    pub fn called(&self, name: &str) -> Option<&Person> {
        self.here.iter().find(|person| person.is_called(name))
    }

    pub fn is_taken(&self, name: &str, asker: PersonId) -> bool {
        self.called(name).is_some_and(|it| it.id != asker)
    }

    /// Whoever has this name, or else had it once.
    pub fn known_as(&self, name: &str) -> Option<&Person> {
        let had_it = |person: &&Person| person.former_names.iter().any(|it| same_name(it, name));
        self.called(name).or_else(|| self.here.iter().find(had_it))
    }

    pub fn in_seat(&self, seat: &Seat) -> Option<&Person> {
        self.here.iter().find(|person| person.sits_in(seat))
    }

    /// Gives a person's seat the name that they now go by.
    pub fn update_seat(&self, seat: &mut Seat) {
        if let Seat::Person { id, name, number } = seat
            && let Some(person) = self.get(*id).or(self.record(*id))
        {
            (*name, *number) = (person.name.clone(), person.number);
        }
    }

    /// The names that a person might have played these games under, the commonest first. A game that
    /// is someone else's counts only for a person who has found none of their own.
    pub fn unclaimed_names(&self, games: &[ByColor<Seat>], asker: Option<&Person>) -> Vec<String> {
        let has_none = |it: &Person| {
            it.aliases.is_empty()
                && !games.iter().flat_map(|game| &game.0).any(|seat| it.sits_in(seat))
        };
        let is_free = |seat: &&Seat| self.in_seat(seat).is_none();
        let takes_any = asker.is_some_and(has_none);
        let open =
            games.iter().filter(|game| takes_any || game.0.iter().all(|seat| is_free(&seat)));
        let seats = open
            .flat_map(|game| &game.0)
            .filter(is_free)
            .filter(|seat| matches!(seat, Seat::Name(_)));
        let mut names: Vec<&str> = seats.filter_map(Seat::name).collect();
        names.sort_unstable();
        let mut runs: Vec<&[&str]> = names.chunk_by(|a, b| a == b).collect();
        runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
        runs.iter().map(|run| run[0].into()).collect()
    }

    pub fn is_full(&self) -> bool {
        self.here.len() >= MAX_PEOPLE
    }

    /// Someone new, under the lowest number from `least` that nobody here has.
    pub fn newcomer(&self, id: PersonId, least: u8) -> Person {
        Person::new(id, free_number(&self.here, least))
    }

    /// Adds a record, or merges it with the copy that is here.
    pub fn put(&mut self, record: Person) {
        self.merge_record(record);
        self.gather();
    }

    fn merge_record(&mut self, record: Person) {
        match self.records.binary_search_by_key(&record.id, |known| known.id) {
            Ok(index) => self.records[index] = self.records[index].merged(&record),
            Err(index) => self.records.insert(index, record),
        }
    }

    /// The record at the end of a chain of joins. Two devices may have joined two people opposite
    /// ways round; then it is the one with the lowest id.
    fn root<'a>(&'a self, record: &'a Person) -> &'a Person {
        let mut chain = vec![record];
        while let Membership::JoinedTo(id) = chain[chain.len() - 1].membership
            && let Some(next) = self.record(id)
        {
            match chain.iter().position(|it| it.id == id) {
                Some(ring) => return chain[ring..].iter().min_by_key(|it| it.id).unwrap_or(&next),
                None => chain.push(next),
            }
        }
        chain[chain.len() - 1]
    }

    fn gather(&mut self) {
        let roots: Vec<PersonId> = self.records.iter().map(|it| self.root(it).id).collect();
        let mut here: Vec<Person> = Vec::new();
        let is_here = |it: &&Person| roots.contains(&it.id) && it.membership != Membership::Removed;
        for mut person in self.records.iter().filter(is_here).cloned() {
            for (other, root) in self.records.iter().zip(&roots) {
                if *root == person.id && other.id != person.id {
                    person.joined.push(other.id);
                    person.add_progress(other);
                    other.names().for_each(|name| person.claim(name));
                }
            }
            here.push(person);
        }
        // People from two devices may bear one number. Those without a name need theirs more.
        here.sort_unstable_by_key(|it| (it.is_named(), it.number, it.id));
        for index in 0..here.len() {
            if !here[index].is_named()
                && here[..index].iter().any(|it| it.number == here[index].number)
            {
                here[index].number = free_number(&here, 1);
            }
        }
        here.sort_unstable_by_key(|it| {
            (it.number.min(3), !it.is_named(), it.name.to_lowercase(), it.number)
        });
        self.here = here;
    }
}

fn free_number(people: &[Person], least: u8) -> u8 {
    (least..u8::MAX).find(|&number| people.iter().all(|it| it.number != number)).unwrap_or(u8::MAX)
}

/// The names in a pasted list: one on each line, or on a single line between commas or tabs.
pub fn listed_names(text: &str) -> Vec<String> {
    let has_lines = text.trim().contains('\n');
    let parts =
        text.split(|c| matches!(c, '\n' | '\r' | ';') || !has_lines && matches!(c, ',' | '\t'));
    parts
        .map(|name| kibitz_game::tidy_name(&name.replace('\t', " ")))
        .filter(|name| !name.is_empty())
        .collect()
}
