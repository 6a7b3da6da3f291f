//! What people have stored must open for ever: add fixtures, and never edit them.

use fastrand::Rng;
use kibitz_game::{
    Game, GameId, Level, Link, Odds, Outcome, PersonId, Seat, Seating, Termination, Theme,
    TimeControl,
};
use kibitz_library::Roster;
use kibitz_rules::{Color, Role};
use pollster::block_on;

use crate::migration::{Old, migrate};
use crate::{Disk, read};

pub(crate) const GAME_1: &str = include_str!("../fixtures/game-1.json");
pub(crate) const SETTINGS_1: &str = include_str!("../fixtures/settings-1.json");
const ID_1: u64 = 1_710_500_000_000;

fn migrated(key: &str, text: &str) -> Disk {
    let disk = Disk::default();
    migrate(&disk, &Old::from([(key, text)])).unwrap();
    disk
}

#[test]
fn a_game_of_version_1_opens() {
    let game = migrated(&format!("kibitz.game.{ID_1}"), GAME_1).game(ID_1);
    assert_eq!(
        game.position().fen(),
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/R1BQKB1R b KQkq - 1 2"
    );
    assert_eq!(Color::ALL.map(|side| game.seats[side].name().unwrap()), [r#"<b>"A\B"</b>"#, "Zoë"]);
    assert_eq!(Color::ALL.map(|side| game.time_left(side).unwrap()), [176_200, 293_500]);
    // It has tags, so version 1 showed it as "recorded" too.
    assert_eq!(
        game.outcome(),
        Some(Outcome { winner: Some(Color::White), how: Termination::Recorded })
    );
    assert_eq!(game.terms.odds, Some(Odds { giver: Color::White, role: Role::Knight }));
    assert_eq!((game.score().0, game.sitting.near), ([2, 2], Color::White));
    assert_eq!(game.tags, [("Event".into(), "Club night".into())]);
}

#[test]
fn settings_of_version_1_open() {
    let tab = migrated("kibitz.settings", SETTINGS_1).tab();
    let (settings, people) =
        (block_on(tab.settings()).unwrap().unwrap().unwrap(), block_on(tab.people()).unwrap());
    assert_eq!(
        (settings.seating, settings.theme, settings.plan.level.number()),
        (Seating::FaceToFace, Theme::Dark, 4)
    );
    assert_eq!(
        settings.plan.terms.time,
        Some(TimeControl { delay: true, ..TimeControl::even(5, 3) })
    );
    let sitters: Vec<_> =
        people.all().iter().map(|it| (it.name.as_str(), it.helps.hints)).collect();
    assert_eq!(sitters, [("Zoë", false), ("", true)]);
}

#[test]
fn a_backup_of_version_1_restores() {
    let game =
        Roster::default().arrival(&read(include_str!("../fixtures/backup-1.pgn")), GameId(0)).game;
    assert_eq!(
        (game.id, game.cpu()),
        (GameId(ID_1), Level::new(3).map(|level| (Color::White, level)))
    );
    assert_eq!(
        (game.seats[Color::Black].name(), game.time_left(Color::Black)),
        (Some("Zoë"), Some(297_500))
    );
}

fn check_version_2(game: &Game) {
    let tree = game.tree();
    assert_eq!(
        (game.plies(), tree.main[1].notes.comment.as_str(), tree.main[1].variations.len()),
        (3, "Solid.", 1)
    );
    assert_eq!(
        game.seats.0,
        [Seat::Person { id: PersonId::ONE, name: "Zoë".into() }, Seat::Cpu(Level::FIRST)]
    );
    assert_eq!((game.time_left(Color::White), game.score().0), (Some(299_500), [4, 1]));
}

#[test]
fn the_records_of_version_2_open() {
    let disk = Disk::default();
    let records: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../fixtures/records-2.json")).unwrap();
    disk.memory
        .0
        .borrow_mut()
        .extend(records.into_iter().map(|(key, value)| (key, value.to_string())));
    let tab = disk.tab();
    check_version_2(&block_on(tab.last_game()).unwrap().unwrap().1.unwrap());
    assert_eq!(disk.moves(), ["e4 e5 Nf3"]);
    assert_eq!(block_on(tab.settings()).unwrap().unwrap().unwrap().theme, Theme::Dark);
    assert!(block_on(tab.people()).unwrap().called("Zoë").unwrap().bouts.has_beaten(Level::FIRST));
    assert!(block_on(tab.review(GameId(0xabc))).unwrap().is_some());
}

#[test]
fn a_backup_of_version_2_restores() {
    let (text, mut roster) = (read(include_str!("../fixtures/backup-2.pgn")), Roster::default());
    assert_eq!(roster.restore(&text.escapes).unwrap().added[0].name, "Zoë");
    let arrival = roster.arrival(&text, GameId(0));
    check_version_2(&arrival.game);
    assert!(arrival.review.is_some());
}

fn mutated(text: &str, rng: &mut Rng) -> String {
    let mut symbols: Vec<char> = text.chars().collect();
    let noise: Vec<char> = "0189-\"\\{}[],: &=%_/kqé".chars().collect();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..symbols.len());
        let added = vec![*rng.choice(&noise).unwrap(); [0, 1, 1, 12][rng.usize(..4)]];
        symbols.splice(at..at + rng.usize(..2), added);
    }
    symbols.into_iter().collect()
}

#[test]
fn a_mutated_save_or_link_is_refused_or_else_survives_being_written() {
    let mut rng = Rng::with_seed(5);
    let link = Link::to_share(&migrated("kibitz.game.1", GAME_1).game(1)).write();
    let mut accepted = [0; 2];
    for _ in 0..2000 {
        let moves = migrated("kibitz.game.1", &mutated(GAME_1, &mut rng)).moves();
        accepted[0] += usize::from(moves != ["?"]);
        assert!(
            block_on(migrated("kibitz.settings", &mutated(SETTINGS_1, &mut rng)).tab().settings())
                .unwrap()
                .is_none_or(|it| it.is_ok())
        );
        if let Some(Ok(link)) = Link::read(&mutated(&link, &mut rng)) {
            assert_eq!(Link::read(&link.write()), Some(Ok(link)));
            accepted[1] += 1;
        }
    }
    assert!(accepted.iter().all(|count| (1..2000).contains(count)), "{accepted:?}");
}
