//! What the review says about the board as it stands.

use kibitz_analysis::{Mode, Retry, Sideline, SidelineTopic, Study, TreePath};
use kibitz_exercise::{Hint, Miss, Progress};
use kibitz_game::{Notes, readable};
use kibitz_review::{
    EngineLine, Evaluation, Grade, Judge, ReasonKind, Verdict, opening, usual_move,
};
use kibitz_rules::{Color, Ending, History};

use super::chances::{percent, place, score, standing};
use super::{analysis, summary};
use crate::arguments::placed;
use crate::reasons::{Commentator, Reader};
use crate::words::{self, facts, full_stop, sentences};
use crate::{openings, refusals, spoken};

messages!("caption");

/// How much of the engine's line is printed.
const ENGINE_LINE: usize = 8;

#[derive(Clone, Default, PartialEq)]
pub struct Caption {
    pub verdict: Option<Verdict>,
    pub title: String,
    pub score: String,
    pub sentence: String,
    /// Names the better move.
    pub better: String,
    /// What someone has written about the move.
    pub comment: String,
    /// The small print.
    pub note: String,
    /// The engine's line, for where there is room.
    pub line: String,
}

impl Caption {
    fn new(title: &str, sentence: String, note: String) -> Caption {
        Caption { title: title.into(), sentence, note, ..Caption::default() }
    }
}

pub fn caption(study: &Study) -> Caption {
    let mut caption = match study.mode() {
        Mode::Summary | Mode::Analysing(_) => Caption::default(),
        Mode::Game => {
            let notes = TreePath::in_main(study.cursor()).notes(study.game().tree());
            Caption { comment: notes.map(written).unwrap_or_default(), ..step(study) }
        }
        Mode::Showing(line, SidelineTopic::Reason) => {
            Caption::new(say::watch(), fault(study, study.cursor() - 1), played(line))
        }
        Mode::Showing(line, SidelineTopic::Better) => {
            Caption::new(say::better_way(), better_way(study), played(line))
        }
        Mode::Trying(attempt) => puzzle(study, attempt),
        Mode::Exploring(line, finding) => Caption {
            line: engine_line(&study.shown(), finding.as_ref()),
            ..Caption::new(say::exploring(), outlook(study, finding.as_ref()), played(line))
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

fn written(notes: &Notes) -> String {
    sentences(&[readable(&notes.comment).trim(), readable(&notes.postscript).trim()])
}

/// Why the last gesture moved nothing, in the position that is on the board.
pub(super) fn refusal(study: &Study) -> Option<String> {
    study.objection().map(|objection| refusals::sentence(study.shown().position(), objection))
}

/// The same for a screen reader, with the move in words rather than in notation.
pub fn spoken(study: &Study) -> String {
    let (caption, (history, plies)) = (caption(study), study.place());
    let moved = spoken::last_move(history, plies);
    let told = &full_stop(&moved);
    match study.mode() {
        _ if study.objection().is_some() => caption.sentence,
        Mode::Summary => {
            let accuracy = |side: Color| summary::accuracy(study.review().summary(side).accuracy);
            let [white, black] = Color::ALL.map(accuracy);
            say::spoken_summary(&summary::lead(study), &white, &black)
        }
        Mode::Showing(line, _) if line.played().is_empty() => caption.sentence,
        Mode::Showing(..) => moved,
        Mode::Analysing(_) => {
            sentences(&[told, &analysis::notice(study), &written(study.editor().notes())])
        }
        Mode::Game => {
            let Caption { sentence, better, comment, note, .. } = caption;
            let label = study.grade().map(|grade| full_stop(label(grade))).unwrap_or_default();
            sentences(&[told, &label, &sentence, &better, &comment, &note])
        }
        _ => sentences(&[told, &full_stop(&caption.title), &caption.sentence]),
    }
}

/// Speaks about the game's move `ply`. It says "you" only to the one who played it.
pub(super) fn commentator(study: &Study, ply: usize) -> Commentator<'_> {
    let position = &study.review().history().positions()[ply];
    let is_own = study.own() == Some(position.turn()) || matches!(study.mode(), Mode::Trying(_));
    Commentator::new(position, if is_own { Reader::Mover } else { Reader::Onlooker })
}

/// What was wrong with move `ply`, or that nothing simple was.
pub(super) fn fault(study: &Study, ply: usize) -> String {
    let (analysis, voice) = (study.review(), commentator(study, ply));
    match (
        analysis.grades().get(ply).and_then(|grade| grade.reason.as_ref()),
        analysis.engine_line(ply),
    ) {
        (Some(reason), _) => voice.reason(reason),
        (None, best) => best.map(|best| voice.no_reason(&best.line)).unwrap_or_default(),
    }
}

/// A heading that never calls a move good while something is said against it, or once it is too late.
pub fn label(grade: &Grade) -> &'static str {
    match (grade.deserves_a_badge(), grade.better) {
        (true, _) => words::verdict(grade.verdict),
        (false, Some(_)) => say::worth_a_look(),
        (false, None) => say::no_change(),
    }
}

/// A move of the game.
fn step(study: &Study) -> Caption {
    let (game, analysis, plies) = (study.game(), study.review(), study.cursor());
    let (history, title) = (analysis.history(), place(analysis.history(), plies));
    let Some(ply) = plies.checked_sub(1) else {
        return Caption::new(&title, say::how().into(), String::new());
    };
    let (mover, voice) = (game.mover_of(ply), commentator(study, ply));
    let mut note =
        if ply < game.inherited { words::color(mover).into() } else { words::name(game, mover) };
    if let Some(time) = game.time_spent(ply) {
        note = say::took(&note, &super::duration(time));
    }
    let Some(grade) = study.grade() else { return Caption::new(&title, standing(None), note) };
    let opinion = match (grade.verdict, &grade.merit) {
        (Verdict::Book, _) => {
            let name = opening(&study.shown()).map(|it| full_stop(openings::name(it.name)));
            let position = &history.positions()[ply];
            let usual = usual_move(position, history.moves()[ply]);
            let risky = grade
                .safer
                .map(|mv| say::risky(&position.san(usual.unwrap_or(mv)), usual.is_some()));
            sentences(&[&risky.unwrap_or_else(|| say::book().into()), &name.unwrap_or_default()])
        }
        (Verdict::Forced, _) => say::forced().into(),
        (_, Some(merit)) => voice.merit(merit),
        (Verdict::Best, _) => say::best().into(),
        _ if grade.was_decided => say::decided().into(),
        _ => say::sound().into(),
    };
    let sentence = match grade.verdict {
        _ if grade.better.is_some() => fault(study, ply),
        Verdict::Book => opinion,
        _ if matches!(study.evaluation(), Some(Evaluation::Mate { .. }))
            && grade.merit.is_some() =>
        {
            opinion
        }
        _ => sentences(&[&opinion, &standing(study.evaluation())]),
    };
    let [before, after] =
        [ply, plies].map(|plies| analysis.evaluation(plies).map_or(0, |it| percent(it, mover)));
    if grade.verdict.is_fault() && after < before {
        note = facts(&[&note, &say::chances_fell(before, after)]);
    }
    let from = if grade.better.is_some() { ply } else { plies };
    Caption {
        verdict: grade.deserves_a_badge().then_some(grade.verdict),
        better: grade.better.map(|mv| voice.better(mv)).unwrap_or_default(),
        line: engine_line(&history.up_to(from), analysis.engine_line(from)),
        ..Caption::new(&facts(&[&title, label(grade)]), sentence, note)
    }
}

/// The better move, and what it does.
fn better_way(study: &Study) -> String {
    let (analysis, ply) = (study.review(), study.cursor() - 1);
    let Some((best, mv)) = analysis.engine_line(ply).and_then(|best| Some((best, best.best()?)))
    else {
        return String::new();
    };
    let (history, voice) = (analysis.history().up_to(ply), commentator(study, ply));
    let merit = Judge::knowing(&history, best, mv).grade().and_then(|grade| grade.merit);
    let missed = study
        .grade()
        .and_then(|grade| grade.reason.as_ref())
        .filter(|reason| reason.way == ReasonKind::Misses);
    let point =
        merit.map(|merit| voice.merit(&merit)).or(missed.map(|reason| voice.reason(reason)));
    let [better, played] =
        [mv, analysis.history().moves()[ply]].map(|mv| history.position().san(mv));
    let point = point.unwrap_or_else(|| standing(Some(best.evaluation)));
    sentences(&[&say::instead_of(&better, &played), &point])
}

fn puzzle(study: &Study, attempt: &Retry) -> Caption {
    let (position, best, ply) = (attempt.history.position(), attempt.best, attempt.history.plies());
    let (voice, reason) =
        (commentator(study, ply), study.grade().and_then(|grade| grade.reason.as_ref()));
    let went = &say::game_went(&place(study.review().history(), ply + 1));
    let score = study.tour().map(|tour| say::stop(tour.done + 1, tour.stops())).unwrap_or_default();
    let mut note = String::new();
    let Some(tried) = attempt.tried() else {
        let piece = placed(position, best.from());
        let sentence = match (attempt.exercise.hint(), reason) {
            (Hint::None, _) => sentences(&[went, &say::find_better(position.turn())]),
            (Hint::Piece, Some(reason)) if reason.way == ReasonKind::Misses => {
                sentences(&[&voice.clue(reason), &say::hint_piece(piece)])
            }
            (Hint::Piece, _) => {
                note = reason.map(|it| sentences(&[went, &voice.reason(it)])).unwrap_or_default();
                say::hint_piece(piece)
            }
            _ => say::hint_move(piece, best.landing(), &position.san(best)),
        };
        return Caption { score, ..Caption::new(say::your_turn(), sentence, note) };
    };
    let san = &position.san(tried);
    let (verdict, title, sentence) = match attempt.exercise.progress() {
        Progress::Weighing(_) => (None, say::checking_title(), say::checking(san)),
        Progress::Solved { is_best, merit } => {
            let why = &merit.as_ref().map(|merit| voice.merit(merit)).unwrap_or_default();
            // A reason that misses something is about the best move, which the merit has just told.
            if reason.is_some_and(|reason| reason.way == ReasonKind::Allows || why.is_empty()) {
                note = sentences(&[went, &fault(study, ply)]);
            }
            let (verdict, title, praise) = match is_best {
                true => (Verdict::Best, say::found_title(), say::found(san)),
                false => (Verdict::Good, say::works_title(), say::works(san, &position.san(best))),
            };
            (Some(verdict), title, sentences(&[&praise, why]))
        }
        Progress::Missed(Miss::Refuted { reason: Some(reason), .. }) => {
            (None, say::wrong_title(), voice.reason(reason))
        }
        Progress::Missed(Miss::Refuted { reply: Some(reply), .. }) => {
            let reply = position.play(tried).san(*reply);
            (None, say::wrong_title(), say::answered(!position.turn(), san, &reply))
        }
        _ => (None, say::wrong_title(), say::draws(san)),
    };
    Caption { verdict, score, ..Caption::new(title, sentence, note) }
}

/// How an explored position stands, and what to play in it.
pub(super) fn outlook(study: &Study, finding: Option<&EngineLine>) -> String {
    let (shown, evaluation) = (study.shown(), finding.map(|finding| finding.evaluation));
    match (shown.ending(), finding.and_then(EngineLine::best)) {
        (Some(Ending::Checkmate), _) | (None, None) => standing(evaluation),
        (Some(ending), _) => say::would_draw(ending).into(),
        (_, Some(best)) => {
            sentences(&[&standing(evaluation), &say::best_move(&shown.position().san(best))])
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
        say::best_line(&super::numbered_line(history.position(), line))
    }
}
