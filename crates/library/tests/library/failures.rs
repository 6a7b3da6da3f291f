//! Two tabs act at random on a storage that fails, fills up and closes.

use std::sync::Arc;

use fastrand::Rng;
use kibitz_game::{Fingerprint, Game, GameId, Node, PersonId, UciMove};
use kibitz_library::{Change, Library};
use kibitz_profile::{Person, Settings, Try};
use pollster::block_on;

use crate::{Disk, act, arrival, game, person};

const ANN: PersonId = PersonId(7);

/// What must be found afterwards, once its tab has heard that it is saved.
#[derive(Debug)]
enum Deed {
    Moves(Vec<kibitz_rules::Move>),
    Variation(GameId, UciMove, String),
    Star(String),
    Try(Fingerprint),
    Import(GameId),
    Friend(usize),
}

/// A page, with its own copies of what it shows.
struct Tab {
    library: Library<Disk>,
    games: [Game; 2],
    ann: Person,
    unsaved: Vec<Deed>,
}

impl Tab {
    fn open(disk: &Disk) -> Tab {
        Tab {
            library: disk.tab(),
            games: [1, 2].map(|id| game(id, "e4 e5")),
            ann: person(ANN.0, "Ann"),
            unsaved: Vec::new(),
        }
    }

    fn change_game(&mut self, index: usize, change: impl FnOnce(&mut Game)) {
        let base = Some(Arc::new(self.games[index].clone()));
        change(&mut self.games[index]);
        self.library.queue(Change::Game { base, game: self.games[index].clone().into() });
    }

    fn change_ann(&mut self, change: impl FnOnce(&mut Person)) {
        self.ann = self.ann.changed(1, change);
        self.library.queue(Change::Person(Box::new(self.ann.clone())));
    }

    fn do_something(&mut self, rng: &mut Rng, step: usize) {
        let word = format!("w{step}w");
        let deed = match rng.u8(..5) {
            0 => {
                let Some(mv) = rng.choice(self.games[0].position().legal_moves().to_vec()) else {
                    return;
                };
                self.change_game(0, |game| game.play(mv));
                Deed::Moves(self.games[0].history().moves().to_vec())
            }
            1 => {
                let moves = self.games[1].history().start().legal_moves();
                let mut node = Node::new(rng.choice(moves.to_vec()).unwrap());
                let first = &self.games[1].tree().main[0];
                if first.step == node.step
                    || first.variations.iter().any(|line| line[0].step == node.step)
                {
                    return;
                }
                node.notes.comment.clone_from(&word);
                let deed = Deed::Variation(self.games[1].id, node.step, word);
                self.change_game(1, |game| {
                    game.annotate(|tree| tree.main[0].variations.push(vec![node]))
                });
                deed
            }
            2 => {
                self.change_ann(|it| it.stars.award(&word, 2));
                Deed::Star(word)
            }
            3 => {
                let puzzle = Fingerprint::of(&[&word]);
                self.change_ann(|it| {
                    it.tries.record(Try { at: 1, puzzle, difficulty: 800, solved: true })
                });
                Deed::Try(puzzle)
            }
            _ => {
                let mut after = Box::<Settings>::default();
                after.plan.friend = step.to_string();
                self.library.queue(Change::Settings {
                    before: Box::default(),
                    after,
                    at: Some(1000 * step as u64),
                });
                Deed::Friend(step)
            }
        };
        self.unsaved.push(deed);
    }

    fn flush(&mut self) -> Vec<Deed> {
        let Ok(saved) = block_on(self.library.flush()) else { return Vec::new() };
        for fork in saved.forks {
            self.games.iter_mut().filter(|it| it.id == fork.from).for_each(|it| it.id = fork.to);
        }
        std::mem::take(&mut self.unsaved)
    }

    fn catch_up(&mut self) {
        for game in &mut self.games {
            if let Ok(stored) = block_on(self.library.open(game.id)) {
                *game = stored.game;
            }
        }
    }
}

#[test]
fn every_acknowledged_act_is_there_afterwards() {
    let mut checked = 0;
    for seed in 0..60 {
        let (mut rng, disk, mut acknowledged) = (Rng::with_seed(seed), Disk::default(), Vec::new());
        let mut tabs = [Tab::open(&disk), Tab::open(&disk)];
        tabs[0].games.iter().for_each(|game| disk.add(game.clone()));
        disk.chaos.replace(Some(rng.fork()));
        for step in 1..120 {
            let (tab, id) = (&mut tabs[rng.usize(..2)], GameId(100 + step as u64));
            match rng.u8(..20) {
                0..=8 => tab.do_something(&mut rng, step),
                9..=14 => acknowledged.extend(tab.flush()),
                15 | 16 => tab.catch_up(),
                17 => {
                    let import = Change::Import(
                        vec![arrival(id.0, &format!("[Round \"{step}\"] d4"))],
                        None,
                    );
                    if block_on(tab.library.apply(&[import])).is_ok() {
                        // A deletion that has been undone takes nothing away, however often either had to be tried.
                        _ = block_on(
                            tab.library.apply(&[Change::Delete(vec![id], act(step as u64))]),
                        );
                        while block_on(tab.library.apply(&[Change::Undo(act(step as u64))]))
                            .is_err()
                        {}
                        acknowledged.push(Deed::Import(id));
                    }
                }
                18 => {
                    let closed = std::mem::replace(tab, Tab::open(&disk));
                    assert!(
                        closed.library.unsaved_note().is_none_or(|note| tab.library.rescue(&note))
                    );
                    tab.unsaved = closed.unsaved;
                }
                _ => *tab = Tab::open(&disk),
            }
        }
        disk.chaos.replace(None);
        acknowledged.extend(tabs.iter_mut().flat_map(Tab::flush));

        let (household, games) =
            (disk.household(), disk.ids().into_iter().map(|id| disk.game(id)).collect::<Vec<_>>());
        let ann = household.people.get(ANN);
        for deed in &acknowledged {
            let is_there = match deed {
                Deed::Moves(played) => {
                    games.iter().any(|it| it.history().moves().starts_with(played))
                }
                Deed::Variation(id, step, word) => disk.game(id.0).tree().main[0]
                    .variations
                    .iter()
                    .any(|it| it[0].step == *step && it[0].notes.comment.contains(word)),
                Deed::Star(key) => ann.unwrap().stars.of(key) == 2,
                Deed::Try(puzzle) => ann.unwrap().tries.of(*puzzle).is_some(),
                Deed::Import(id) => games.iter().any(|it| it.id == *id),
                Deed::Friend(step) => {
                    household.settings.plan.friend.parse::<usize>().unwrap() >= *step
                }
            };
            assert!(is_there, "seed {seed}: {deed:?}");
        }
        checked += acknowledged.len();
    }
    assert!(checked > 2000, "{checked}");
}
