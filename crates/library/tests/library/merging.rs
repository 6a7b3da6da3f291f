//! Merging is order-free, can be repeated, and loses nothing.

use std::collections::BTreeSet;

use fastrand::Rng;
use kibitz_game::{Game, MoveLine};
use kibitz_library::Change;
use kibitz_profile::Settings;

use crate::random_games::{random_game, random_line};
use crate::{Disk, act};

/// Every move with the way to it, and everything that is noted on it.
fn facts(line: &MoveLine, before: &str, found: &mut BTreeSet<String>) {
    let mut way = before.to_owned();
    for node in line {
        node.variations.iter().for_each(|variation| facts(variation, &way, found));
        way += &format!("{} ", node.step);
        let notes = &node.notes;
        found.insert(way.clone());
        found.extend(notes.comment.split_whitespace().map(|word| format!("{way}{word}")));
        found.extend(notes.glyphs.iter().map(|glyph| format!("{way}${glyph}")));
        found.extend(notes.shapes.iter().map(|shape| format!("{way}{shape:?}")));
    }
}

fn facts_of(games: &[&Game]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    games.iter().for_each(|game| facts(&game.tree().main, "", &mut found));
    found
}

fn annotated(base: &Game, rng: &mut Rng) -> Game {
    let mut game = base.clone();
    for _ in 0..4 {
        let ply = rng.usize(..game.plies().min(3));
        let line = random_line(rng, base.history().positions()[ply], 2);
        game.annotate(|tree| {
            tree.main[ply].notes.comment += &format!(" w{}", rng.u32(..));
            tree.main[ply].variations.extend((!line.is_empty()).then_some(line));
        });
    }
    game
}

#[test]
fn copies_of_a_game_merge() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..150 {
        let base = random_game(&mut rng);
        let [a, b, c] = [(); 3].map(|()| annotated(&base, &mut rng));
        for base in [Some(&base), None] {
            let merge = |one: &Game, other: &Game| one.merged_into(other, base).unwrap();
            let both = merge(&a, &b);
            assert_eq!(both, merge(&b, &a));
            assert_eq!(merge(&a, &both), both);
            for all in [merge(&c, &both), merge(&a, &merge(&b, &c))] {
                assert_eq!(facts_of(&[&all]), facts_of(&[&a, &b, &c]));
            }
        }
    }
}

#[test]
fn settings_from_backups_merge() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..50 {
        let mut backups = [(); 3].map(|()| {
            let (disk, after) = (
                Disk::default(),
                Settings { sound: rng.bool(), speech: rng.bool(), ..Settings::default() },
            );
            let mut later = after.clone();
            (later.plan.friend, later.sound) = (rng.u8(..3).to_string(), rng.bool());
            for (before, after) in [(Settings::default(), after.clone()), (after, later)] {
                disk.apply(Change::Settings {
                    before: before.into(),
                    after: after.into(),
                    at: Some(rng.u64(..5)),
                });
            }
            (disk.household().settings.speech, disk.back_up())
        });
        let [one, other] = [1, 2].map(|times| {
            let disk = Disk::default();
            rng.shuffle(&mut backups);
            backups
                .iter()
                .cycle()
                .take(3 * times)
                .for_each(|(_, backup)| drop(disk.restore(backup, act(1))));
            disk.household().settings
        });
        assert_eq!((one.speech, &one), (backups.iter().any(|(speech, _)| *speech), &other));
    }
}
