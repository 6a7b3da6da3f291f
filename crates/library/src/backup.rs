//! A backup is PGN that any program reads. What PGN cannot say is in its `%` lines, which other
//! programs pass over: one for the people and settings, and one before each game.

use kibitz_game::{Fingerprint, Game, Tree};
use kibitz_pgn::{self as pgn, escape_lines};
use kibitz_profile::{Person, Settings};
use serde::{Deserialize, Serialize};

use crate::games::{GAMES, id_in};
use crate::settings::StampedSettings;
use crate::{
    Library, Review, Span, Storage, StorageError, Unreadable, Wording, export, format, import,
    review,
};

const BACKUP_MARK: &str = "kibitz-backup ";
const GAME_MARK: &str = "kibitz-game ";
/// A backup's first line is looked for this far into a text, which a mail program may have added to.
const HEAD_BYTES: usize = 4096;
/// This many games are enough to tell who is who.
const SAMPLES: usize = 100;

#[derive(Serialize, Deserialize)]
struct FirstLine<S> {
    people: Vec<Person>,
    settings: S,
}

/// The moves are left out of the game, since the PGN has them.
#[derive(Serialize, Deserialize)]
struct GameLine {
    game: Game,
    review: Option<Review>,
}

/// What a backup says of its people and settings.
#[derive(Debug)]
pub struct Backup {
    pub(crate) version: u32,
    pub(crate) people: Vec<Person>,
    pub(crate) settings: StampedSettings,
    pub(crate) fingerprint: Fingerprint,
    /// Some of its games, without their moves. Only version 2 needs them.
    pub(crate) samples: Vec<Game>,
}

fn line(mark: &str, value: &impl Serialize) -> String {
    format!("{mark}{}\n", format::write(value))
}

fn marked<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(['\n', '\r']).filter_map(move |line| {
        line.trim_start_matches(['%', ' ', '\t', '\u{feff}']).strip_prefix(mark)
    })
}

/// Whether a text or a file that begins so is a backup.
pub fn is_backup(start: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&start[..start.len().min(HEAD_BYTES)]);
    marked(&head, BACKUP_MARK).next().is_some()
}

impl Backup {
    /// There is none if the text is no backup.
    pub fn read(text: &str) -> Option<Result<Backup, Unreadable>> {
        let first = is_backup(text.as_bytes()).then(|| marked(text, BACKUP_MARK).next())??;
        let (version, fingerprint) =
            (format::version_of(first).unwrap_or(0), Fingerprint::of(&[first]));
        let backup =
            |people, settings, samples| Backup { version, people, settings, fingerprint, samples };
        Some(match version {
            2 => format::read_foreign(first).map(|FirstLine::<Settings> { people, settings }| {
                let mut stamped = StampedSettings::default();
                stamped.change(&Settings::default(), &settings, None);
                let games = marked(text, GAME_MARK)
                    .filter_map(|it| format::read_foreign::<GameLine>(it).ok());
                backup(people, stamped, games.map(|it| it.game).take(SAMPLES).collect())
            }),
            _ => format::read_foreign(first)
                .map(|FirstLine { people, settings }| backup(people, settings, Vec::new())),
        })
    }
}

/// A game of a backup, with all that was kept of it.
pub(crate) fn read_game(text: &pgn::Game) -> Option<(Game, Option<Review>)> {
    let GameLine { mut game, review } =
        format::read_foreign(marked(&text.escapes, GAME_MARK).next()?).ok()?;
    let Tree { intro, main, .. } = import::tree(text);
    let tree = Tree { intro, main, ..game.tree().clone() };
    (game.history().start().repeats(&text.start) && game.set_tree(tree)).then_some((game, review))
}

fn write_game(mut game: Game, review: Option<Review>, wording: &Wording) -> String {
    let mut text = export(&game, None, wording);
    let Tree { unplayed, waiting, .. } = game.tree().clone();
    if game.set_tree(Tree { unplayed, waiting, ..Tree::default() }) {
        text.escapes = line(GAME_MARK, &GameLine { game, review });
    }
    text.export()
}

impl<S: Storage> Library<S> {
    /// The whole library as one text, oldest game first, and how many games it holds and leaves out
    /// because they cannot be read. `on_progress` hears how many are done, of how many.
    pub async fn back_up(
        &self,
        wording: &Wording,
        on_progress: impl Fn(usize, usize),
    ) -> Result<(String, usize, usize), StorageError> {
        /// Each step waits for the storage, which lets a page paint.
        const GAMES_A_STEP: usize = 20;
        let session = self.reading().await?;
        let (people, settings) = (session.people().await?.0, session.settings().await?);
        let mut keys = session.keys(Span::Keys(GAMES), usize::MAX).await?;
        keys.reverse();
        let mut file = escape_lines(&line(
            BACKUP_MARK,
            &FirstLine { people: people.records().to_vec(), settings },
        ));
        let (mut done, mut unreadable) = (0, 0);
        for keys_now in keys.chunks(GAMES_A_STEP) {
            let session = self.reading().await?;
            for (key, id) in keys_now.iter().filter_map(|key| Some((key, id_in(key)?))) {
                // A game that has been played on meanwhile is under another key.
                let record = match session.record(key).await? {
                    None => session.find(id).await?.map(|(_, record)| record),
                    record => record,
                };
                match record.map(|record| format::read::<Game>(&record.text)) {
                    Some(Ok(mut game)) => {
                        game.seats.0.iter_mut().for_each(|seat| people.update_seat(seat));
                        file += &write_game(game, session.get(&review::key(id)).await?, wording);
                        done += 1;
                    }
                    Some(Err(_)) => unreadable += 1,
                    None => {}
                }
            }
            on_progress(done, keys.len());
        }
        Ok((file, done, unreadable))
    }
}
