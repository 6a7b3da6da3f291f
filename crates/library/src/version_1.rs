//! Version 1 of games, settings and backups, as the first release wrote them.
//!
//! There, players one and two were the people, whichever colours they had, and the CPU was player two.

use kibitz_game::{
    Day, Game, GameId, Level, Millis, Odds, Offer, Origin, Outcome, Player, Seat, Termination,
    Terms, TimeControl, replay, tidy_name,
};
use kibitz_pgn as pgn;
use kibitz_profile::{BoardColors, Helps, People, Person, Seating, Settings, Side, Theme};
use kibitz_rules::{ByColor, Color, Position, Role};
use serde::Deserialize;
use strum::VariantArray;

use crate::{ImportSource, ImportedGame, Review, import};

/// The one tag that a backup added to each game.
pub(crate) const BACKUP_TAG: &str = "Kibitz";

#[derive(Deserialize)]
struct GameRecord {
    version: u32,
    id: u64,
    fen: String,
    moves: String,
    names: [String; 2],
    one_plays: Color,
    /// Zero between two people.
    level: u8,
    time: Vec<Millis>,
    odds: String,
    clocks: Vec<Millis>,
    spent: Millis,
    /// How it ended off the board and who won, such as `timeout white`.
    declared: String,
    score: [u32; 2],
    /// Whether player two had the near end.
    flipped: bool,
    /// Two bits for each kind of offer, White's first.
    declined: u8,
    /// Names and values in turn.
    tags: Vec<String>,
    review: String,
}

#[derive(Deserialize)]
struct SettingsRecord {
    version: u32,
    seating: Seating,
    theme: Theme,
    board: BoardColors,
    /// The switches that are on.
    on: Vec<String>,
    names: [String; 2],
    side: Side,
    level: Level,
    time: Vec<Millis>,
    odds: String,
}

/// As if player one were White.
fn terms(time: &[Millis], odds: Option<(&str, &str)>) -> Option<Terms> {
    let time = match *time {
        [] => None,
        [one, two, bonus, delay] => {
            Some(TimeControl { base: ByColor([one, two]), bonus, delay: delay != 0 })
        }
        _ => return None,
    };
    let odds = match odds {
        Some((giver, role)) => Some(Odds::one(
            Color::ALL[giver.parse::<Player>().ok()? as usize],
            Role::from_name(role)?,
        )),
        None => None,
    };
    Some(Terms { time, odds })
}

fn by_color<T>([one, two]: [T; 2], one_plays: Color) -> ByColor<T> {
    ByColor(if one_plays == Color::White { [one, two] } else { [two, one] })
}

fn seats(names: [&str; 2], level: Option<Level>, people: &People, unnamed: [Seat; 2]) -> [Seat; 2] {
    let seat = |chair: usize| match people.known_as(names[chair]) {
        _ if names[chair].trim().is_empty() => unnamed[chair].clone(),
        Some(person) => person.seat(),
        None => Seat::Name(tidy_name(names[chair])),
    };
    [seat(0), level.map_or_else(|| seat(1), Seat::Cpu)]
}

/// The id in a record's key outranked its own. An id was also when the game began, which `day_of` reads.
pub(crate) fn game(
    text: &str,
    id: Option<u64>,
    people: &People,
    players: &[Person; 2],
    day_of: fn(Millis) -> Day,
) -> Option<ImportedGame> {
    let old: GameRecord =
        serde_json::from_str(text).ok().filter(|it: &GameRecord| it.version == 1)?;
    let (id, one_plays) = (id.unwrap_or(old.id), old.one_plays);
    let history = replay(Position::from_fen(&old.fen).ok()?, &old.moves).ok()?;
    let level = if old.level == 0 { None } else { Some(Level::new(old.level)?) };
    let names = [old.names[0].as_str(), old.names[1].as_str()];
    let mut game = Game::from_history(
        GameId(id),
        by_color(seats(names, level, people, players.each_ref().map(Person::seat)), one_plays),
        history,
    );
    let terms = terms(&old.time, old.odds.split_once(' '))?;
    game.terms = one_plays.pick(terms, terms.swapped());
    game.annotate(|tree| {
        tree.main.iter_mut().zip(old.clocks).for_each(|(node, clock)| node.clock = Some(clock))
    });
    game.earlier_score = by_color(old.score, one_plays);
    game.sitting.near = if old.flipped { !one_plays } else { one_plays };
    game.sitting.spent = old.spent;
    let offers = Offer::VARIANTS.iter().flat_map(|&offer| Color::ALL.map(|by| (offer, by)));
    game.sitting.declined =
        offers.zip(0..).filter(|(_, bit)| old.declined >> bit & 1 == 1).map(|(it, _)| it).collect();
    if let Some((how, winner)) = old.declared.split_once(' ') {
        game.declared = Some(Outcome {
            winner: Color::from_name(winner),
            how: how.parse::<Termination>().ok()?,
        });
    }
    game.tags = old.tags.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect();
    if game.tags.is_empty() {
        game.date = Some(day_of(id));
    } else {
        as_imported(&mut game, by_color(names, one_plays));
    }
    let unchecked = Review { findings: old.review, accuracy: None, is_unseen: false };
    let review = unchecked.restore(&game).map(|analysis| Review::of(&analysis));
    Some(ImportedGame {
        game,
        review,
        source: ImportSource::Migration(None),
        has_generated_notes: false,
    })
}

fn as_imported(game: &mut Game, names: ByColor<&str>) {
    game.origin = Origin::Imported;
    game.date = game.tag("Date").and_then(Day::read);
    game.seats = ByColor::from_fn(|color| match tidy_name(names[color]) {
        name if name.is_empty() => Seat::Guest(Player::VARIANTS[color as usize]),
        name => Seat::Name(name),
    });
    // These two were only guesses.
    if let Some(outcome @ Outcome { how: Termination::Resignation | Termination::Agreement, .. }) =
        &mut game.declared
    {
        outcome.how = Termination::Recorded;
    }
    game.source = Some(import::source(game));
}

/// The settings, and Player 1 and Player 2 with their names and helps.
pub(crate) fn settings(text: &str, players: &[Person; 2]) -> Option<(Settings, [Person; 2])> {
    let mut settings = Settings::default();
    let old: SettingsRecord =
        serde_json::from_str(text).ok().filter(|it: &SettingsRecord| it.version == 1)?;
    let on = |name: &str| old.on.iter().any(|on| on == name);
    settings.plan.terms = terms(&old.time, old.odds.split_once(' '))?;
    (settings.plan.side, settings.plan.level) = (old.side, old.level);
    (settings.seating, settings.theme, settings.board) = (old.seating, old.theme, old.board);
    settings.face_mover = on("face-mover");
    settings.consent = on("consent");
    settings.rook_castles = on("rook-castles");
    settings.coordinates = on("coordinates");
    settings.sound = on("sound");
    settings.haptics = on("haptics");
    settings.speech = on("speech");
    let person = |player: Player| {
        let has = |help: &str| on(&format!("{help}-{}", player.into_str()));
        players[player as usize].changed(0, |person| {
            let (dots, threats, careful, hints) =
                (has("dots"), has("threats"), has("careful"), has("hints"));
            person.helps = Helps { dots, threats, careful, hints, coach: false };
            person.rename(&old.names[player as usize]);
        })
    };
    Some((settings, [Player::One, Player::Two].map(person)))
}

/// Applies what is valid in a backup's tag, if there is one: `id=1710500000000 one=black level=3 …`.
pub(crate) fn restore(text: &pgn::Game, imported: &mut ImportedGame, people: &People) {
    let field = |name: &str| {
        text.tag(BACKUP_TAG)?
            .split(' ')
            .find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    };
    let Some(id) = field("id").and_then(|id| id.parse().ok()) else { return };
    let game = &mut imported.game;
    (game.id, imported.has_generated_notes, imported.source) =
        (GameId(id), true, ImportSource::Backup);
    let Some(one_plays) = field("one").and_then(Color::from_name) else { return };
    // The game was played here, so its tags were made from what is restored below.
    (game.origin, game.source, game.sitting.near) = (Origin::Played, None, one_plays);
    game.tags.clear();
    let name = |color: Color| {
        let name = text.tag(color.pick("White", "Black")).unwrap_or("");
        if ["Player 1", "Player 2"].contains(&name) { "" } else { name }
    };
    let level = field("level").and_then(|level| Level::new(level.parse().ok()?));
    game.seats = by_color(
        seats([name(one_plays), name(!one_plays)], level, people, Seat::guests().0),
        one_plays,
    );
    let time: Vec<Millis> =
        field("time").unwrap_or("").split(',').map_while(|it| it.parse().ok()).collect();
    let terms = terms(&time, field("giver").zip(field("odds"))).unwrap_or_default();
    game.terms = one_plays.pick(terms, terms.swapped());
    if let Some(outcome @ Outcome { how: Termination::Recorded, .. }) = &mut game.declared {
        outcome.how = if outcome.winner.is_some() {
            Termination::Resignation
        } else {
            Termination::Agreement
        };
    }
}
