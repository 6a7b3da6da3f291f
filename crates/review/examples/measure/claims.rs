//! Checks what a reason claims, without the code that found it.

use kibitz_review::{Claim, Reason, ReasonKind};
use kibitz_rules::History;
use kibitz_uci::{Job, Score};

use crate::{Engine, Outcome};

const MATE_NODES: u64 = 1_000_000;

/// Whether a claim of mate or material holds. `None` for any other reason.
pub(crate) fn check(
    referee: &mut Engine,
    before: &History,
    reason: &Reason,
) -> Outcome<Option<bool>> {
    let (start, unseen) = (before.position(), usize::from(reason.way == ReasonKind::Allows));
    let winner = if reason.way == ReasonKind::Allows { !start.turn() } else { start.turn() };
    let mut line = History::new(*start);
    reason.line.iter().for_each(|&mv| line.push(mv));
    let end = line.position();
    Ok(match &reason.point {
        Claim::Mate(mate) => {
            let mut score = |plies: usize, nodes| -> Outcome<Score> {
                let mut job = Job::new(line.up_to(plies));
                (job.limits.nodes, job.fresh) = (Some(nodes), true);
                let limit = format!(" mate {}", mate.moves.unwrap_or(40));
                Ok(referee.answer_with(&job, &limit)?.lines[0].score)
            };
            let said = mate.moves.map(i32::from);
            let agrees = match score(unseen, MATE_NODES)? {
                Score::Mate(found @ 1..) if said.is_none_or(|said| found <= said) => {
                    said.is_none_or(|said| found == said)
                }
                // It can overlook a mate by zugzwang until it is shown the first move.
                _ => match score(unseen + 1, 5 * MATE_NODES)? {
                    Score::Mate(left @ ..0) => said.is_none_or(|said| said == 1 - left),
                    _ => false,
                },
            };
            Some(agrees && end.is_checkmate())
        }
        Claim::Win(win) => {
            let last = reason.line[reason.line.len() - 1].to();
            let retaken = end.winning_capture(last).map_or(0, |(_, gain)| gain);
            let pending = if end.turn() == winner { 0 } else { retaken };
            Some(end.lead(winner) - start.lead(winner) - pending == win.haul.gain)
        }
        Claim::Draw(_) | Claim::Feature(_) | Claim::Ending(_) => None,
    })
}
