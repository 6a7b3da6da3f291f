//! Hands out moves best guess first, doing no work until it is needed.

use kibitz_rules::{Move, MoveList, Role};

use super::exchange::{gains, worth};
use super::histories::Histories;
use super::line::StackEntry;
use crate::change::{is_noisy, mover, victim};

#[derive(Clone, Copy, PartialEq, Eq)]
enum PickerStage {
    Remembered,
    Generate,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

/// Room for the moves of one position, kept from node to node.
#[derive(Default)]
pub(super) struct Lists {
    generated: Box<MoveList>,
    noisy: Vec<(i32, Move)>,
    quiet: Vec<(i32, Move)>,
    /// Captures that lose material, the most promising last.
    bad: Vec<Move>,
}

pub(super) struct Picker {
    stage: PickerStage,
    remembered: Option<Move>,
    lists: Lists,
    pub(super) skip_quiets: bool,
    pub(super) skip_bad: bool,
}

impl Picker {
    /// `remembered` comes from the table.
    #[inline]
    pub(super) fn new(remembered: Option<Move>, lists: Lists) -> Picker {
        Picker {
            stage: PickerStage::Remembered,
            remembered,
            lists,
            skip_quiets: false,
            skip_bad: false,
        }
    }

    #[inline]
    pub(super) fn into_lists(self) -> Lists {
        self.lists
    }

    pub(super) fn next(&mut self, frame: &StackEntry, histories: &Histories) -> Option<Move> {
        loop {
            match self.stage {
                PickerStage::Remembered => {
                    self.stage = PickerStage::Generate;
                    let wanted = |&mv: &Move| !self.skip_quiets || is_noisy(&frame.position, mv);
                    self.remembered = self.remembered.filter(wanted).filter(|&mv| fits(frame, mv));
                    if self.remembered.is_some() {
                        return self.remembered;
                    }
                }
                PickerStage::Generate => {
                    self.generate(frame, histories);
                    self.stage = PickerStage::GoodNoisy;
                }
                PickerStage::GoodNoisy => match take_best(&mut self.lists.noisy) {
                    Some(mv) if is_sound(frame, histories, mv) => return Some(mv),
                    Some(mv) => self.lists.bad.insert(0, mv),
                    None if self.skip_quiets => self.stage = PickerStage::BadNoisy,
                    None => {
                        self.generate_quiets(frame, histories);
                        self.stage = PickerStage::Quiet;
                    }
                },
                PickerStage::Quiet if self.skip_quiets || self.lists.quiet.is_empty() => {
                    self.stage = PickerStage::BadNoisy;
                }
                PickerStage::Quiet => return take_best(&mut self.lists.quiet),
                PickerStage::BadNoisy => return self.lists.bad.pop().filter(|_| !self.skip_bad),
            }
        }
    }

    fn generate(&mut self, frame: &StackEntry, histories: &Histories) {
        let Lists { generated, noisy, quiet, bad } = &mut self.lists;
        noisy.clear();
        quiet.clear();
        bad.clear();
        frame.position.list_captures_and_promotions(generated);
        for &mv in generated.iter() {
            if is_noisy(&frame.position, mv) && Some(mv) != self.remembered {
                let won =
                    victim(&frame.position, mv).map_or(0, worth) + mv.promotion().map_or(0, worth);
                noisy.push((won * 24 + histories.noisy(frame, mv), mv));
            }
        }
    }

    fn generate_quiets(&mut self, frame: &StackEntry, histories: &Histories) {
        frame.position.list_legal_moves(&mut self.lists.generated);
        for &mv in self.lists.generated.iter() {
            if !is_noisy(&frame.position, mv) && Some(mv) != self.remembered {
                self.lists.quiet.push((histories.quiet(frame, mv) + urgency(frame, mv), mv));
            }
        }
    }
}

/// A capture that has worked before may lose a little more in the exchange.
#[inline]
fn is_sound(frame: &StackEntry, histories: &Histories, mv: Move) -> bool {
    gains(&frame.position, mv, -20 - histories.noisy(frame, mv) / 40)
}

/// What speaks for a quiet move here, whatever its history.
#[inline]
fn urgency(frame: &StackEntry, mv: Move) -> i32 {
    let danger = frame.threats.to_role[mover(&frame.position, mv) as usize];
    let escape = i32::from(danger.has(mv.from())) - i32::from(danger.has(mv.to()));
    let is_safe_check = frame.checks(mv) && gains(&frame.position, mv, -75);
    30_000 * i32::from(frame.killer == Some(mv))
        + 15_000 * i32::from(is_safe_check)
        + 13_000 * escape
}

#[inline]
fn take_best(list: &mut Vec<(i32, Move)>) -> Option<Move> {
    // Score and place share one number, so that the scan has no branch to mispredict.
    let ranked = list.iter().enumerate().map(|(index, (score, _))| score << 9 | index as i32);
    Some(list.swap_remove((ranked.max()? & 511) as usize).1)
}

/// Guards against a move left in the table by another position with the same
/// key. That is so rare that keeping the board sound is enough: the root plays only legal moves.
#[inline]
fn fits(frame: &StackEntry, mv: Move) -> bool {
    let (position, ours) = (&frame.position, frame.position.side(frame.position.turn()));
    ours.has(mv.from())
        && !(ours | position.role(Role::King)).has(mv.to())
        && (mv.castling().is_none() || mover(position, mv) == Role::King)
}
