//! What the review says about the board as it stands.

use kibitz_analysis::{Mode, Retry, Sideline, Study, Topic, TreePath};
use kibitz_commentary::{Commentator, Reader};
use kibitz_exercise::{Hint, Miss, Progress};
use kibitz_review::{EngineLine, Evaluation, Grade, Judge, Verdict, Way, opening};
use kibitz_rules::{Color, Ending, History};

use super::chances::{percent, place, score, standing};
use super::{analysis, summary};
use crate::text::words::{self, color, piece_on};
use crate::text::{refusals, spoken};

/// How much of the engine's line is printed.
const ENGINE_LINE: usize = 8;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Caption {
    pub(crate) verdict: Option<Verdict>,
    pub(crate) title: String,
    pub(crate) score: String,
    pub(crate) sentence: String,
    /// Names the better move.
    pub(crate) better: String,
    /// What someone has written about the move.
    pub(crate) comment: String,
    /// The small print.
    pub(crate) note: String,
    /// The engine's line, for where there is room.
    pub(crate) line: String,
}

impl Caption {
    fn new(title: &str, sentence: String, note: String) -> Caption {
        Caption { title: title.into(), sentence, note, ..Caption::default() }
    }
}

pub(crate) fn caption(study: &Study) -> Caption {
    let mut caption = match study.mode() {
        Mode::Summary | Mode::Analysing(_) => Caption::default(),
        Mode::Game => {
            let notes = TreePath::in_main(study.cursor()).notes(study.game().tree());
            Caption {
                comment: notes.map(|notes| notes.comment.clone()).unwrap_or_default(),
                ..step(study)
            }
        }
        Mode::Showing(line, Topic::Reason) => {
            Caption::new("Watch the line", fault(study, study.cursor() - 1), played(line))
        }
        Mode::Showing(line, Topic::Better) => {
            Caption::new("A better way", better_way(study), played(line))
        }
        Mode::Trying(attempt) => puzzle(study, attempt),
        Mode::Exploring(line, finding) => Caption {
            line: engine_line(&study.shown(), finding.as_ref()),
            ..Caption::new("Exploring", outlook(study, finding.as_ref()), played(line))
        },
    };
    if matches!(study.mode(), Mode::Game | Mode::Exploring(..)) {
        caption.score = score(study.evaluation());
    }
    if let Some(refusal) = refusal(study) {
        (caption.sentence, caption.better) = (refusal, String::new());
    }
    caption
}

/// Why the last gesture moved nothing, in the position that is on the board.
pub(crate) fn refusal(study: &Study) -> Option<String> {
    study.objection().map(|objection| refusals::sentence(study.shown().position(), objection))
}

/// The same for a screen reader, with the move in words rather than in notation.
pub(crate) fn spoken(study: &Study) -> String {
    let (caption, (history, plies)) = (caption(study), study.place());
    let moved = spoken::last_move(history, plies);
    match study.mode() {
        _ if study.objection().is_some() => caption.sentence,
        Mode::Summary => {
            let accuracy = |side: Color| summary::accuracy(study.analysis().summary(side).accuracy);
            let [white, black] = Color::ALL.map(accuracy);
            format!("Summary. {} Accuracy: White {white}, Black {black}.", summary::lead(study))
        }
        Mode::Showing(line, _) if line.played().is_empty() => caption.sentence,
        Mode::Showing(..) => moved,
        Mode::Analysing(_) => {
            format!("{moved}. {} {}", analysis::notice(study), study.editor().notes().comment)
        }
        Mode::Game => {
            let Caption { sentence, better, comment, note, .. } = caption;
            format!(
                "{moved}. {}. {sentence} {better} {comment} {note}",
                study.grade().map_or("", label)
            )
        }
        _ => format!("{moved}. {}. {}", caption.title, caption.sentence),
    }
}

/// Speaks about the game's move `ply`. It says "you" only to the one who played it.
pub(super) fn commentator(study: &Study, ply: usize) -> Commentator<'_> {
    let position = &study.analysis().history().positions()[ply];
    let is_own = study.own() == Some(position.turn()) || matches!(study.mode(), Mode::Trying(_));
    Commentator::new(position, if is_own { Reader::Mover } else { Reader::Onlooker })
}

/// What was wrong with move `ply`, or that nothing simple was.
pub(super) fn fault(study: &Study, ply: usize) -> String {
    let (analysis, voice) = (study.analysis(), commentator(study, ply));
    match (
        analysis.grades().get(ply).and_then(|grade| grade.reason.as_ref()),
        analysis.finding(ply),
    ) {
        (Some(reason), _) => voice.reason(reason),
        (None, best) => best.map(|best| voice.no_reason(&best.line)).unwrap_or_default(),
    }
}

/// A heading that never calls a move good while something is said against it, or once it is too late.
pub(crate) fn label(grade: &Grade) -> &'static str {
    match (grade.deserves_a_badge(), grade.better) {
        (true, _) => super::verdict(grade.verdict),
        (false, Some(_)) => "Worth a look",
        (false, None) => "No change",
    }
}

/// A move of the game.
fn step(study: &Study) -> Caption {
    let (game, analysis, plies) = (study.game(), study.analysis(), study.cursor());
    let (history, title) = (analysis.history(), place(analysis.history(), plies));
    let Some(ply) = plies.checked_sub(1) else {
        let advice = "Step through the game, or move a piece to try your own idea.";
        return Caption::new(&title, advice.into(), String::new());
    };
    let (mover, voice) = (game.mover_of(ply), commentator(study, ply));
    let mut note =
        if ply < game.inherited { color(mover).into() } else { words::name(game, mover) };
    if let Some(time) = game.time_spent(ply) {
        note += &format!(" took {}", super::duration(time));
    }
    let Some(grade) = study.grade() else { return Caption::new(&title, standing(None), note) };
    let opinion = match (grade.verdict, &grade.merit) {
        (Verdict::Book, _) => match opening(&study.shown()) {
            Some(opening) => format!("A well-known move. {}.", opening.name),
            None => "A well-known move.".into(),
        },
        (Verdict::Forced, _) => "The only legal move.".into(),
        (_, Some(merit)) => voice.merit(merit),
        (Verdict::Best, _) => "Nothing was better.".into(),
        _ if grade.was_decided => "The game was already decided.".into(),
        _ => "A sound move.".into(),
    };
    let sentence = match grade.verdict {
        _ if grade.better.is_some() => fault(study, ply),
        Verdict::Book => opinion,
        _ if matches!(study.evaluation(), Some(Evaluation::Mate { .. }))
            && grade.merit.is_some() =>
        {
            opinion
        }
        _ => format!("{opinion} {}", standing(study.evaluation())),
    };
    let [before, after] =
        [ply, plies].map(|plies| analysis.evaluation(plies).map_or(0, |it| percent(it, mover)));
    if grade.verdict.is_fault() && after < before {
        note += &format!(" · chances fell from {before}% to {after}%");
    }
    let from = if grade.better.is_some() { ply } else { plies };
    Caption {
        verdict: grade.deserves_a_badge().then_some(grade.verdict),
        better: grade.better.map(|mv| voice.better(mv)).unwrap_or_default(),
        line: engine_line(&history.up_to(from), analysis.finding(from)),
        ..Caption::new(&format!("{title} · {}", label(grade)), sentence, note)
    }
}

/// The better move, and what it does.
fn better_way(study: &Study) -> String {
    let (analysis, ply) = (study.analysis(), study.cursor() - 1);
    let Some((best, mv)) = analysis.finding(ply).and_then(|best| Some((best, best.best()?))) else {
        return String::new();
    };
    let (history, voice) = (analysis.history().up_to(ply), commentator(study, ply));
    let merit = Judge::knowing(&history, best, mv).grade().and_then(|grade| grade.merit);
    let missed = study
        .grade()
        .and_then(|grade| grade.reason.as_ref())
        .filter(|reason| reason.way == Way::Misses);
    let point =
        merit.map(|merit| voice.merit(&merit)).or(missed.map(|reason| voice.reason(reason)));
    let [better, played] =
        [mv, analysis.history().moves()[ply]].map(|mv| history.position().san(mv));
    format!(
        "{better}, instead of {played}. {}",
        point.unwrap_or_else(|| standing(Some(best.evaluation)))
    )
}

fn puzzle(study: &Study, attempt: &Retry) -> Caption {
    let (position, best, ply) = (attempt.history.position(), attempt.best, attempt.history.plies());
    let (voice, reason) =
        (commentator(study, ply), study.grade().and_then(|grade| grade.reason.as_ref()));
    let went = place(study.analysis().history(), ply + 1);
    let score = study
        .tour()
        .map(|tour| format!("{} of {}", tour.done + 1, tour.stops()))
        .unwrap_or_default();
    let Some(tried) = attempt.tried() else {
        let piece = piece_on(position, best.from());
        let (sentence, note) = match (attempt.exercise.hint(), reason) {
            (Hint::None, _) => (
                format!("The game went {went}. Find a better move for {}.", color(position.turn())),
                String::new(),
            ),
            (Hint::Piece, Some(reason)) if reason.way == Way::Misses => {
                (format!("{} Look at your {piece}.", voice.clue(reason)), String::new())
            }
            (Hint::Piece, _) => (
                format!("Look at your {piece}."),
                reason
                    .map(|it| format!("The game went {went}. {}", voice.reason(it)))
                    .unwrap_or_default(),
            ),
            _ => (
                format!("Try moving your {piece} to {}: {}.", best.landing(), position.san(best)),
                String::new(),
            ),
        };
        return Caption { score, ..Caption::new("Your turn", sentence, note) };
    };
    let (san, mut note) = (position.san(tried), String::new());
    let (verdict, title, sentence) = match attempt.exercise.progress() {
        Progress::Weighing(_) => (None, "Let’s see", format!("Checking {san}…")),
        Progress::Solved { is_best, merit } => {
            let why = merit.as_ref().map(|merit| voice.merit(merit)).unwrap_or_default();
            // A reason that misses something is about the best move, which the merit has just told.
            if reason.is_some_and(|reason| reason.way == Way::Allows || why.is_empty()) {
                note = format!("The game went {went}. {}", fault(study, ply));
            }
            match is_best {
                true => (Some(Verdict::Best), "You found it!", format!("{san} is best. {why}")),
                false => (
                    Some(Verdict::Good),
                    "Well done!",
                    format!("{san} works, and so does {}. {why}", position.san(best)),
                ),
            }
        }
        Progress::Missed(Miss::Refuted { reason: Some(reason), .. }) => {
            (None, "Not quite", voice.reason(reason))
        }
        Progress::Missed(Miss::Refuted { reply: Some(reply), .. }) => {
            let (them, reply) = (color(!position.turn()), position.play(tried).san(*reply));
            (
                None,
                "Not quite",
                format!("{them} answers {san} with {reply}. You have something stronger."),
            )
        }
        _ => (
            None,
            "Not quite",
            format!("{san} ends the game in a draw. You have something stronger."),
        ),
    };
    Caption { verdict, score, ..Caption::new(title, sentence, note) }
}

/// How an explored position stands, and what to play in it.
pub(super) fn outlook(study: &Study, finding: Option<&EngineLine>) -> String {
    let (shown, evaluation) = (study.shown(), finding.map(|finding| finding.evaluation));
    match (shown.ending(), finding.and_then(EngineLine::best)) {
        (Some(Ending::Checkmate), _) | (None, None) => standing(evaluation),
        (Some(Ending::Stalemate), _) => "Stalemate. The game would be a draw.".into(),
        (Some(_), _) => "The game would be a draw.".into(),
        (_, Some(best)) => {
            format!("{} The best move is {}.", standing(evaluation), shown.position().san(best))
        }
    }
}

fn played(line: &Sideline) -> String {
    let (path, plies) = (line.path(), line.played());
    super::numbered_line(&path.positions()[plies.start], &path.moves()[plies])
}

fn engine_line(history: &History, finding: Option<&EngineLine>) -> String {
    let line =
        finding.map_or(&[][..], |finding| &finding.line[..finding.line.len().min(ENGINE_LINE)]);
    if line.is_empty() {
        String::new()
    } else {
        format!("Best line: {}", super::numbered_line(history.position(), line))
    }
}
