//! How often people of each rating have played each opening move.
//!
//! The file is a tree from the standard start, each move before those that follow it. A record is
//! the half-move's number from 0, its two squares, and how many played it in each group.

use kibitz_rules::{History, Move, Position};

/// The middle of each group of ratings.
pub const GROUPS: [u16; 4] = [1000, 1400, 1800, 2200];
pub type BookRecord = [u8; 3 + GROUPS.len()];

/// Counts above 100 are stored in tens.
pub fn count_to_byte(count: u32) -> u8 {
    (count.min(100) + count.saturating_sub(95) / 10).min(255) as u8
}

fn count(byte: u8) -> f32 {
    f32::from(byte) + 9.0 * f32::from(byte.saturating_sub(100))
}

fn is_move(record: &BookRecord, ply: usize, mv: Move) -> bool {
    record[..3].iter().map(|&byte| usize::from(byte)).eq([ply, mv.from().index(), mv.to().index()])
}

/// The records of everything that has followed this game.
fn branch<'a>(book: &'a [BookRecord], game: &History) -> Option<&'a [BookRecord]> {
    let whole = (*game.start() == Position::start()).then_some(book)?;
    game.moves().iter().enumerate().try_fold(whole, |records: &[BookRecord], (ply, &mv)| {
        let rest = &records[records.iter().position(|record| is_move(record, ply, mv))? + 1..];
        Some(&rest[..rest.iter().take_while(|record| usize::from(record[0]) > ply).count()])
    })
}

/// For each move, how many people near this rating played it here.
pub(super) fn popularity(
    book: &[BookRecord],
    game: &History,
    moves: impl Iterator<Item = Move>,
    rating: u16,
) -> Vec<f32> {
    let records = branch(book, game).unwrap_or_default();
    let rating = rating.clamp(GROUPS[0], GROUPS[GROUPS.len() - 1]);
    let nearness =
        GROUPS.map(|group| f32::from(400u16.saturating_sub(group.abs_diff(rating))) / 400.0);
    let players =
        |record: &BookRecord| record[3..].iter().zip(nearness).map(|(&n, by)| count(n) * by).sum();
    let record = |mv| records.iter().find(|record| is_move(record, game.plies(), mv));
    moves.map(|mv| record(mv).map_or(0.0, players)).collect()
}
