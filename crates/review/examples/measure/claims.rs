//! Checks what a reason claims, without the code that found it.

use kibitz_review::{Point, Reason, Way};
use kibitz_rules::History;
use kibitz_uci::{Job, Score};

use crate::{Engine, Outcome};

const MATE_NODES: u64 = 5_000_000;

/// Whether a claim of mate or material holds. `None` for any other reason.
pub(crate) fn check(
    referee: &mut Engine,
    before: &History,
    reason: &Reason,
) -> Outcome<Option<bool>> {
    let (start, unseen) = (before.position(), usize::from(reason.way == Way::Allows));
    let winner = if reason.way == Way::Allows { !start.turn() } else { start.turn() };
    let mut line = History::new(*start);
    reason.line.iter().for_each(|&mv| line.push(mv));
    let end = line.position();
    Ok(match &reason.point {
        Point::Mate(mate) => {
            let mut job = Job::new(line.up_to(unseen));
            (job.limits.nodes, job.fresh) = (Some(MATE_NODES), true);
            let limit = format!(" mate {}", mate.moves.unwrap_or(40));
            let agrees = match referee.answer_with(&job, &limit)?.lines[0].score {
                Score::Mate(found @ 1..) => mate.moves.is_none_or(|said| found == i32::from(said)),
                _ => false,
            };
            Some(agrees && end.is_checkmate())
        }
        Point::Win(win) => {
            let last = reason.line[reason.line.len() - 1].to();
            let retaken = end.winning_capture(last).map_or(0, |(_, gain)| gain);
            let pending = if end.turn() == winner { 0 } else { retaken };
            Some(end.lead(winner) - start.lead(winner) - pending == win.haul.gain)
        }
        Point::Draw(_) | Point::Feature(_) => None,
    })
}
