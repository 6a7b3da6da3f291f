//! Reading a text and adding its games, in slices that the sheet shows the progress of.

use std::rc::Rc;

use std::sync::Arc;

use kibitz_game::{GameId, Link, Seat};
use kibitz_library::{
    ActId, Backup, Change, ImportOutcome, Pasted, Restored, StorageError, is_backup,
};
use kibitz_pgn::{FileError, GameReader, Item, MAX_BYTES, Place, Reading, RemarkKind, decode_text};
use kibitz_rules::ByColor;
use kibitz_text::{faults, import, import::Tally};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::games::new_act;
use super::{Links, MatchState, PeopleState, Store, Toasts};
use crate::platform::clock;
use crate::platform::pace::Pace;

/// A backup holds reviews too, and must be restored however large the library has grown.
pub(crate) const MAX_BACKUP_BYTES: usize = 250 << 20;

pub(crate) enum Source {
    Text(String),
    File(web_sys::File),
}

/// The games of a text. Each is read again when wanted, since holding them all could fill memory.
pub(crate) struct Found {
    text: String,
    /// Where each game is; or the game itself, if it is too slow to read twice.
    games: Vec<Result<Place, Box<Reading>>>,
    pub(crate) faulty: usize,
}

/// A game whose text is longer than this cannot be read again without a stall.
const LONG_GAME_BYTES: usize = 50_000;

impl Found {
    pub(crate) fn count(&self) -> usize {
        self.games.len()
    }

    pub(crate) fn is_backup(&self) -> bool {
        is_backup(self.text.as_bytes())
    }

    pub(crate) fn reading(&self, index: usize) -> Option<Reading> {
        match self.games.get(index)? {
            Ok(place) => GameReader::resume(&self.text, *place).games().next(),
            Err(reading) => Some(*reading.clone()),
        }
    }
}

/// Whether a game should not be opened before its reader has heard what is odd about it.
pub(crate) fn is_doubtful(reading: &Reading) -> bool {
    let is_doubt = |kind: &RemarkKind| {
        matches!(kind, RemarkKind::MissingMove(_) | RemarkKind::SemicolonHidesMoves)
    };
    reading.flaw.is_some() || reading.remarks.iter().any(|remark| is_doubt(&remark.kind))
}

/// The state of the sheet. It is disposed of when the sheet closes, which stops its work.
#[derive(Clone, Copy)]
pub(crate) struct ImportState {
    /// Counts the pieces of work begun. Only the latest goes on.
    runs: RwSignal<usize>,
    /// What is being done, and how far it is in percent.
    pub(crate) progress: RwSignal<Option<(&'static str, usize)>>,
    pub(crate) fault: RwSignal<String>,
    pub(crate) news: RwSignal<String>,
    pub(crate) found: RwSignal<Option<Rc<Found>>, LocalStorage>,
    /// Who played some of the games that were last added.
    pub(crate) added_seats: RwSignal<Vec<ByColor<Seat>>>,
    store: Store,
    people: PeopleState,
    table: MatchState,
    links: Links,
    toasts: Toasts,
}

impl ImportState {
    pub(crate) fn provide() -> ImportState {
        let (runs, progress, fault, news) = Default::default();
        let import = ImportState {
            runs,
            progress,
            fault,
            news,
            found: RwSignal::new_local(None),
            added_seats: RwSignal::default(),
            store: expect_context(),
            people: expect_context(),
            table: expect_context(),
            links: expect_context(),
            toasts: expect_context(),
        };
        provide_context(import);
        import
    }

    /// Starts some work in place of any other. Its error is a sentence, or nothing if it was abandoned.
    fn begin<F>(self, work: impl FnOnce(Run) -> F)
    where
        F: Future<Output = Result<(), Option<String>>> + 'static,
    {
        *self.runs.write() += 1;
        self.fault.set(String::new());
        self.news.set(String::new());
        let run = Run { import: self, number: self.runs.get_untracked() };
        let work = work(run);
        spawn_local(async move {
            let fault = work.await.err().flatten();
            if run.is_wanted() {
                self.progress.set(None);
                self.fault.set(fault.unwrap_or_default());
            }
        });
    }

    pub(crate) fn read(self, source: Source) {
        self.found.set(None);
        self.begin(|run| run.read(source));
    }

    pub(crate) fn open(self, reading: Reading) {
        self.begin(|run| run.open(reading));
    }

    pub(crate) fn add_all(self, found: Rc<Found>) {
        self.begin(|run| run.add_all(found));
    }
}

/// One piece of work.
#[derive(Clone, Copy)]
struct Run {
    import: ImportState,
    number: usize,
}

impl Run {
    fn is_wanted(self) -> bool {
        self.import.runs.try_get_untracked() == Some(self.number)
    }

    /// Shows how far the work is and lets the page paint. It fails if the work is no longer wanted.
    async fn rest(
        self,
        pace: &mut Pace,
        doing: &'static str,
        percent: usize,
    ) -> Result<(), Option<String>> {
        if self.is_wanted() {
            self.import.progress.set(Some((doing, percent)));
        }
        pace.rest().await;
        self.is_wanted().then_some(()).ok_or(None)
    }

    async fn read(self, source: Source) -> Result<(), Option<String>> {
        let mut text = text_of(source).await?;
        self.is_wanted().then_some(()).ok_or(None)?;
        let pasted = Pasted::find(&text);
        match pasted.clone() {
            Some(Pasted::Link(link)) => {
                let link: Link = (*link).map_err(|error| faults::link(&error))?;
                self.import.links.open(link).await;
                return Ok(());
            }
            Some(Pasted::Text(inner)) => text = inner,
            Some(Pasted::Address) | None => {}
        }
        let (mut reader, mut pace, mut games, mut faulty) =
            (GameReader::new(&text), Pace::new(), Vec::new(), 0);
        let mut began = 0;
        while !reader.is_done() {
            if let Some(Item::Game(reading)) = reader.step() {
                faulty += usize::from(reading.flaw.is_some());
                let is_long = reader.progress() - std::mem::replace(&mut began, reader.progress())
                    > LONG_GAME_BYTES;
                games.push(if is_long { Err(reading) } else { Ok(reading.place) });
            }
            if pace.is_due() {
                self.rest(&mut pace, import::reading(), reader.progress() / (text.len() / 100 + 1))
                    .await?;
            }
        }
        let found = Found { text, games, faulty };
        let only = found.reading(0).filter(|_| found.count() == 1 && !found.is_backup());
        let is_address = pasted == Some(Pasted::Address);
        match only {
            Some(reading)
                if is_address && reading.game.moves.is_empty() && reading.flaw.is_some() =>
            {
                Err(Some(import::only_an_address().into()))
            }
            Some(reading) if !is_doubtful(&reading) => self.open(reading).await,
            None if found.count() == 0 && !found.is_backup() => Err(Some(
                if is_address { import::only_an_address() } else { import::no_game() }.into(),
            )),
            doubtful => {
                self.import.found.set(Some(Rc::new(found)));
                Err(doubtful.map(|reading| import::doubts(1, &reading)))
            }
        }
    }

    async fn open(self, reading: Reading) -> Result<(), Option<String>> {
        let ImportState { store, table, people, toasts, .. } = self.import;
        let imported = Restored::among(untrack(|| people.read(Clone::clone)))
            .game(&reading.game, GameId(clock::random()));
        let game = imported.game.clone();
        let admitted = store
            .apply(Change::Import(vec![imported], None))
            .await
            .ok()
            .and_then(|mut it| it.admissions.pop());
        let stored = match admitted {
            Some(admission) => store.open(admission.id).await.ok().map(|it| it.game),
            None => None,
        };
        self.is_wanted().then_some(()).ok_or(None)?;
        // A position that has since been played on from is wanted afresh.
        match stored.filter(|stored| game.plies() > 0 || stored.plies() == 0) {
            Some(stored) => table.open(stored.clone(), Some(&stored)),
            None => table.open(game, None),
        }
        let is_known = admitted.is_some_and(|it| it.outcome == ImportOutcome::Known)
            && !reading.game.moves.is_empty();
        match import::on_opening(&reading, is_known) {
            Some(note) => toasts.tell(note),
            None => toasts.dismiss(),
        }
        Ok(())
    }

    async fn add_all(self, found: Rc<Found>) -> Result<(), Option<String>> {
        let (store, mut tally) = (self.import.store, Tally::default());
        let added = match store.apply(Change::Reserve(true)).await {
            Ok(_) => self.add_each(&found, &mut tally).await,
            Err(error) => Err(error),
        };
        _ = store.apply(Change::Reserve(false)).await;
        tally.trouble = added.err().or(store.is_blocked().then_some(StorageError::Blocked));
        self.is_wanted().then(|| self.import.news.set(import::added(&tally))).ok_or(None)
    }

    async fn add_each(self, found: &Found, tally: &mut Tally) -> Result<(), StorageError> {
        let act = new_act();
        tally.restored = self.restore_household(found, act, tally).await?;
        self.import.added_seats.try_set(Vec::new());
        // The newest game should end up at the top, whichever way round the file has them.
        let date = |index: usize| {
            found.reading(index).and_then(|it| kibitz_game::Day::read(it.game.tag("Date")?))
        };
        let is_newest_first = !found.is_backup() && date(0) > date(found.count().saturating_sub(1));
        let (mut pace, mut batch) = (Pace::new(), Vec::new());
        for done in 0..found.count() {
            match found.reading(if is_newest_first { found.count() - 1 - done } else { done }) {
                Some(reading) if reading.flaw.is_none() => {
                    tally.doubtful += usize::from(is_doubtful(&reading));
                    batch.push(tally.restored.game(&reading.game, GameId(clock::random())));
                }
                _ => tally.faulty += 1,
            }
            if pace.is_due() || batch.len() >= GAMES_A_WRITE || done + 1 == found.count() {
                self.import.added_seats.try_update(|seats| {
                    seats.extend(batch.iter().map(|it| it.game.seats.clone()));
                    seats.drain(..seats.len().saturating_sub(GAMES_A_WRITE));
                });
                let saved = self
                    .import
                    .store
                    .apply(Change::Import(std::mem::take(&mut batch), Some(act)))
                    .await?;
                saved.admissions.iter().for_each(|admission| tally.count(admission.outcome));
                if self.rest(&mut pace, import::adding(), done * 100 / found.count()).await.is_err()
                {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Takes in a backup's people and settings.
    async fn restore_household(
        self,
        found: &Found,
        act: ActId,
        tally: &mut Tally,
    ) -> Result<Restored, StorageError> {
        let ImportState { store, people, .. } = self.import;
        let (everyone, current) = untrack(|| (people.read(Clone::clone), people.current().id));
        match Backup::read(&found.text) {
            Some(Ok(backup)) => {
                let saved =
                    store.apply(Change::Restore { backup: Arc::new(backup), current, act }).await?;
                return Ok(saved.restored.unwrap_or_default());
            }
            Some(Err(why)) => tally.people_unread = Some(why),
            None => {}
        }
        Ok(Restored::among(everyone))
    }
}

const GAMES_A_WRITE: usize = 50;

async fn text_of(source: Source) -> Result<String, String> {
    let file = match source {
        Source::Text(text) if text.len() > MAX_BYTES => {
            return Err(import::file_error(FileError::TooLarge));
        }
        Source::Text(text) if text.is_empty() => return Err(import::nothing().into()),
        Source::Text(text) => return Ok(text),
        Source::File(file) => gloo_file::Blob::from(web_sys::Blob::from(file)),
    };
    let read = async |blob: &gloo_file::Blob| {
        gloo_file::futures::read_as_bytes(blob).await.map_err(|_| import::unreadable())
    };
    if file.size() <= MAX_BYTES as u64 {
        return decode_text(&read(&file).await?).map_err(import::file_error);
    }
    if !is_backup(&read(&file.slice(0, 1 << 16)).await?) || file.size() > MAX_BACKUP_BYTES as u64 {
        return Err(import::file_error(FileError::TooLarge));
    }
    String::from_utf8(read(&file).await?).map_err(|_| import::file_error(FileError::NotText))
}
