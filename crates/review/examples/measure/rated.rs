//! Reviews rated games, prints every reason, and has Stockfish check the verdicts and the mates.

use std::collections::BTreeMap;

use kibitz_review::{Claim, EngineLine, Evaluation, GameReview, Verdict};
use kibitz_rules::{Color, History, Position};
use kibitz_text::reasons::{Commentator, Reader};
use kibitz_uci::{Job, Score};

use crate::tally::Tally;
use crate::{Engine, Outcome, claims, report};

/// Every position gets the short search. Both sides of a move get the long one if the short one
/// puts it near 20 points, or sharply disagrees with our verdict.
const SHORT_SEARCH: u64 = 25_000;
const LONG_SEARCH: u64 = 400_000;

pub(crate) fn measure<'a>(
    engine: &mut Engine,
    referee: &mut Engine,
    rows: impl Iterator<Item = &'a str>,
) -> Outcome<bool> {
    let (mut tally, mut reasons) = (Tally::default(), Reasons::default());
    for row in rows {
        let mut analysis = GameReview::new(read(row).ok_or(format!("not a rated game: {row}"))?);
        engine.finish(&mut analysis)?;
        tally.add(&analysis, &reference(referee, &analysis)?);
        reasons.add(referee, &analysis)?;
    }
    let is_true = reasons.report();
    let (caught, unfair) = tally.report(engine.nodes);
    Ok(is_true && caught >= 97.0 && unfair <= 2.0)
}

fn read(row: &str) -> Option<History> {
    let mut history = History::new(Position::start());
    for uci in row.split('\t').nth(4)?.split(' ') {
        // The reference would score all that follows a repetition as a draw.
        if history.ending().is_none() {
            history.push(history.position().uci_move(uci)?);
        }
    }
    Some(history)
}

fn reference(referee: &mut Engine, analysis: &GameReview) -> Outcome<Vec<Evaluation>> {
    let game = analysis.history();
    let mut search = |plies: usize, nodes| -> Outcome<Evaluation> {
        let mut job = Job::new(game.up_to(plies));
        if let Some(finding) =
            EngineLine::by_the_rules(&job.history).filter(|_| plies == game.plies())
        {
            return Ok(finding.evaluation);
        }
        (job.limits.nodes, job.fresh) = (Some(nodes), true);
        let cp = match referee.answer(&job)?.lines[0].score {
            Score::Centipawns(cp) => cp.clamp(-1000, 1000),
            Score::Mate(moves) => 1000 * moves.signum(),
        };
        Ok(Evaluation::Centipawns(job.history.position().turn().pick(cp, -cp) as i16))
    };
    let short = (0..=game.plies()).map(|plies| search(plies, SHORT_SEARCH));
    let mut scores: Vec<Evaluation> = short.collect::<Outcome<_>>()?;
    let mut is_long = vec![false; scores.len()];
    let loss = |scores: &[Evaluation], ply: usize, side: Color| {
        scores[ply].chances(side) - scores[ply + 1].chances(side)
    };
    loop {
        let in_doubt = (0..game.plies()).filter(|&ply| {
            let loss = loss(&scores, ply, game.positions()[ply].turn());
            (12.0..35.0).contains(&loss)
                || loss >= 35.0 && analysis.verdict(ply) < Some(Verdict::Mistake)
                || loss < 12.0 && analysis.verdict(ply) >= Some(Verdict::Blunder)
        });
        let Some(plies) = in_doubt.flat_map(|ply| [ply, ply + 1]).find(|&at| !is_long[at]) else {
            return Ok(scores);
        };
        (scores[plies], is_long[plies]) = (search(plies, LONG_SEARCH)?, true);
    }
}

/// Each pair counts inaccuracies, and then mistakes and blunders.
#[derive(Default)]
struct Reasons {
    faults: [usize; 2],
    explained: [usize; 2],
    kinds: BTreeMap<String, [usize; 2]>,
    /// For material and then for mates: the claims that hold, and all of them.
    claims: [(usize, usize); 2],
}

impl Reasons {
    fn add(&mut self, referee: &mut Engine, analysis: &GameReview) -> Outcome<()> {
        let moves = analysis.history().steps().zip(analysis.grades());
        for (ply, ((position, mv), grade)) in moves.enumerate() {
            let Some(better) = grade.better else { continue };
            let voice = Commentator::new(position, Reader::Mover);
            let (code, sentence) = match &grade.reason {
                Some(reason) => (reason.code(), voice.reason(reason)),
                None => ("none".into(), String::new()),
            };
            let (fen, san, better) = (position.fen(), position.san(mv), position.san(better));
            let (verdict, loss) = (grade.verdict.code(), grade.loss);
            let line = grade
                .reason
                .iter()
                .flat_map(|it| &it.line)
                .scan(*position, |at, &mv| Some(std::mem::replace(at, at.play(mv)).san(mv)));
            let line = line.collect::<Vec<_>>().join(" ");
            println!("{fen}\t{san}\t{verdict} {loss:.0}\t{better}\t{code}\t{sentence}\t{line}");
            if grade.verdict.is_fault() {
                let column = usize::from(grade.verdict >= Verdict::Mistake);
                self.faults[column] += 1;
                self.explained[column] += usize::from(grade.reason.is_some());
                let kind = code.split_once('-').map_or("none", |(_, kind)| kind);
                self.kinds.entry(kind.into()).or_default()[column] += 1;
            }
            let Some(reason) = &grade.reason else { continue };
            if let Some(holds) = claims::check(referee, &analysis.history().up_to(ply), reason)? {
                let tally = &mut self.claims[usize::from(matches!(reason.point, Claim::Mate(_)))];
                *tally = (tally.0 + usize::from(holds), tally.1 + 1);
                if !holds {
                    println!("UNCONFIRMED {san} in {fen}: {sentence}");
                }
            }
        }
        Ok(())
    }

    /// Prints the figures, and returns whether they reach their targets.
    fn report(&self) -> bool {
        println!("Share of mistakes and blunders, and of inaccuracies:");
        for (kind, counts) in &self.kinds {
            let [slight, grave] =
                [0, 1].map(|at| 100.0 * counts[at] as f64 / self.faults[at].max(1) as f64);
            println!("  {kind:20} {grave:5.1}% {slight:5.1}%");
        }
        let grave =
            report("Mistakes and blunders with a reason", self.explained[1], self.faults[1]);
        let vague =
            ["none", "combination", "result"].map(|it| self.kinds.get(it).map_or(0, |it| it[1]));
        let named = self.faults[1] - vague.iter().sum::<usize>();
        let named = report("Mistakes and blunders with a named idea", named, self.faults[1]);
        let slight = report("Inaccuracies with a reason", self.explained[0], self.faults[0]);
        let [material, mates] = self.claims;
        report("Claims of material that hold", material.0, material.1);
        report("Claims of mate that Stockfish confirms", mates.0, mates.1);
        grave >= 85.0
            && named >= 75.0
            && slight >= 60.0
            && material.0 == material.1
            && mates.0 == mates.1
    }
}
