//! From the record to PGN.

use kibitz_game::{Eval, Game, MoveLine, Notes, Origin, Pen, Seat, Shape, Termination};
use kibitz_pgn::{self as pgn, PgnEval, Score};
use kibitz_review::{Evaluation, GameReview, Grade, Verdict, opening};
use kibitz_rules::{Color, Position};

/// By this, a game's own PGN is known when it is imported again.
pub(crate) const ID_TAG: &str = "KibitzId";
pub(crate) const ANNOTATOR: (&str, &str) = ("Annotator", "Kibitz");

/// The standard's values for `Termination`. Any other reason goes in a tag of its own.
const TERMINATIONS: [&str; 8] = [
    "abandoned",
    "adjudication",
    "death",
    "emergency",
    "normal",
    "rules infraction",
    "time forfeit",
    "unterminated",
];
const DETAILS: &str = "TerminationDetails";

/// The words that an export needs from the page.
pub struct Wording {
    pub name: fn(&Seat) -> String,
    /// The comment on a move played in this position.
    pub comment: fn(&Position, &Grade) -> String,
}

/// A game as PGN, with as much of its review as is given.
pub fn export(game: &Game, review: Option<&GameReview>, wording: &Wording) -> pgn::Game {
    let (tree, outcome) = (game.tree(), game.outcome());
    let mut text = pgn::Game::new(*game.history().start());
    text.score = outcome.map(|outcome| outcome.winner.map_or(Score::Draw, Score::Win));
    text.intro = annotations(&tree.intro, None);
    text.moves = line(text.start, &tree.main);
    text.tags.clone_from(&game.tags);
    text.tags.retain(|(name, _)| !name.starts_with("Termination") || outcome.is_some());
    for (name, value) in &mut text.tags {
        if name == "Termination" && !TERMINATIONS.iter().any(|it| it.eq_ignore_ascii_case(value)) {
            *name = DETAILS.into();
        }
    }
    let has_details = text.tag(DETAILS).is_some();
    let mut add = |name: &str, value: String| {
        if text.tags.iter().all(|(known, _)| known != name) {
            text.tags.push((name.into(), value));
        }
    };
    add(ID_TAG, game.id.to_string());
    if let Some(date) = game.date {
        add("Date", date.to_string());
    }
    if game.origin != Origin::Imported {
        for side in Color::ALL {
            add(side.pick("White", "Black"), (wording.name)(&game.seats[side]));
        }
        if let Some(opening) = opening(game.history()) {
            add("ECO", opening.eco.into());
            add("Opening", opening.name.into());
        }
    }
    match outcome.map(|outcome| outcome.how) {
        Some(Termination::Timeout) => add("Termination", "time forfeit".into()),
        Some(how @ (Termination::Resignation | Termination::Agreement)) => {
            add("Termination", "normal".into());
            add(DETAILS, how.into_str().into());
        }
        _ if has_details => add("Termination", "normal".into()),
        _ => {}
    }
    // The standard has no way to write a delay, or different times for the two sides.
    if let Some(time) = game.terms.time.filter(|it| it.base.0[0] == it.base.0[1] && !it.delay) {
        add("TimeControl", format!("{}+{}", time.base[Color::White] / 1000, time.bonus / 1000));
    }
    if let Some(analysis) = review.filter(|analysis| !analysis.grades().is_empty()) {
        add(ANNOTATOR.0, ANNOTATOR.1.into());
        add_review(&mut text.moves, analysis, wording);
    }
    text
}

/// What a person wrote comes first, so the review only fills the gaps.
fn add_review(moves: &mut pgn::PgnLine, analysis: &GameReview, wording: &Wording) {
    for (ply, (node, grade)) in moves.iter_mut().zip(analysis.grades()).enumerate() {
        let after = &mut node.after;
        after.eval = after.eval.or(analysis.evaluation(ply + 1).and_then(eval));
        if after.glyphs.is_empty() {
            after.glyphs.extend(glyph(grade.verdict));
        }
        if after.comment.is_empty() {
            after.comment = (wording.comment)(&analysis.history().positions()[ply], grade);
        }
    }
}

fn line(mut position: Position, nodes: &MoveLine) -> pgn::PgnLine {
    let node = |node: &kibitz_game::Node| {
        let mv = node.step.legal_in(&position)?;
        let alternatives = node.variations.iter().map(|it| line(position, it)).collect();
        position = position.play(mv);
        let (before, after) = (node.notes.preface.clone(), annotations(&node.notes, node.clock));
        Some(pgn::PgnNode {
            mv,
            before,
            after,
            alternatives,
            postscript: node.notes.postscript.clone(),
        })
    };
    nodes.iter().map_while(node).collect()
}

fn annotations(notes: &Notes, clock: Option<u64>) -> pgn::Annotations {
    let mut after = pgn::Annotations {
        comment: notes.comment.clone(),
        glyphs: notes.glyphs.clone(),
        clock,
        eval: notes.eval.map(|eval| match eval {
            Eval::Centipawns(score) => PgnEval::Centipawns(score),
            Eval::Mate(moves) => PgnEval::Mate(moves),
        }),
        eval_depth: notes.eval_depth,
        ..pgn::Annotations::default()
    };
    for &Shape { pen, from, to } in &notes.shapes {
        let brush = match pen {
            Pen::Green => pgn::Brush::Green,
            Pen::Red => pgn::Brush::Red,
            Pen::Yellow => pgn::Brush::Yellow,
            Pen::Blue => pgn::Brush::Blue,
        };
        match from == to {
            true => after.circles.push(pgn::Circle { square: from, brush }),
            false => after.arrows.push(pgn::PgnArrow { from, to, brush }),
        }
    }
    after
}

fn eval(evaluation: Evaluation) -> Option<PgnEval> {
    match evaluation {
        Evaluation::Centipawns(score) => Some(PgnEval::Centipawns(score.into())),
        Evaluation::Mate { moves: 0, .. } => None,
        Evaluation::Mate { winner, moves } => {
            Some(PgnEval::Mate(winner.pick(1, -1) * i32::from(moves)))
        }
    }
}

fn glyph(verdict: Verdict) -> Option<u8> {
    match verdict {
        Verdict::Inaccuracy => Some(6),
        Verdict::Mistake => Some(2),
        Verdict::Blunder => Some(4),
        _ => None,
    }
}

/// A name that is safe on any system, such as `kibitz-Ann-Bo-2024-03-15.pgn`.
pub fn file_name(parts: &[&str], extension: &str) -> String {
    // Letters of any script stay; marks that hide or reorder text do not.
    let is_letter = |c: char| {
        c.is_ascii_alphanumeric()
            || matches!(c, 'À'..='\u{5ff}' | '\u{620}'..='\u{1fff}' | '\u{3041}'..='\u{d7a3}')
    };
    let mut name = String::from("kibitz");
    for part in parts {
        let part: String = part.chars().take(30).collect();
        for word in part.split(|c| !is_letter(c)).filter(|word| !word.is_empty()) {
            name.extend(["-", word]);
        }
    }
    name + "." + extension
}
