//! From PGN to the record.

use kibitz_game::{
    Day, Eval, Fingerprint, Game, GameId, Link, MoveLine, Node, Notes, Origin, Outcome, Pen,
    Player, Seat, Shape, Termination, Tree, tidy_name,
};
use kibitz_pgn as pgn;
use kibitz_rules::{ByColor, Color, History};
use strum::VariantArray;

use crate::export::{ANNOTATOR, ID_TAG};
use crate::{ImportSource, ImportedGame, version_1};

// A longer import would be stored and never load.
const _: () = assert!(pgn::MAX_PLIES <= kibitz_game::MAX_PLIES);

/// Tags that would turn false with the next move, or that are not the game's own.
const DROPPED: [&str; 4] = ["PlyCount", "CurrentPosition", ID_TAG, version_1::BACKUP_TAG];
/// With the moves and the result, these tell one game from another.
const IDENTIFYING: [&str; 8] =
    ["White", "Black", "Date", "Round", "Event", "Site", "UTCTime", "EndTime"];

/// A game from PGN. One that Kibitz wrote keeps its id, and any other gets `id`.
pub fn import(text: &pgn::Game, id: GameId) -> ImportedGame {
    let seats = ByColor::from_fn(|side| match text.tag(side.pick("White", "Black")) {
        Some(name) => Seat::Name(tidy_name(name)),
        None => Seat::Guest(Player::VARIANTS[side as usize]),
    });
    let own_id = text.tag(ID_TAG).and_then(|id| id.parse().ok());
    let mut game = Game::from_history(own_id.unwrap_or(id), seats, History::new(text.start));
    let is_legal = game.set_tree(tree(text));
    debug_assert!(is_legal, "the reader gives only legal moves");
    game.origin = Origin::Imported;
    game.date = text.tag("Date").or(text.tag("UTCDate")).and_then(Day::read);
    let is_stale = |name: &str| {
        DROPPED.contains(&name) || name.starts_with("Termination") && text.score.is_none()
    };
    game.tags = text.tags.iter().filter(|(name, _)| !is_stale(name)).cloned().collect();
    // People play on past a repetition or fifty moves, so there the file's own reason stands.
    let is_news = |it: &Outcome, own: Outcome| {
        own.winner != it.winner
            || it.how == Termination::Agreement && own.how != Termination::Stalemate
    };
    game.declared = stated(text).filter(|it| game.outcome().is_none_or(|own| is_news(it, own)));
    let near = if game.is_over() { Color::White } else { game.position().turn() };
    game.sitting.near = game.orientation().unwrap_or(near);
    game.source = Some(source(&game));
    let has_generated_notes = own_id.is_some() && text.tag(ANNOTATOR.0) == Some(ANNOTATOR.1);
    ImportedGame { game, review: None, source: ImportSource::File, has_generated_notes }
}

pub(crate) fn source(game: &Game) -> Fingerprint {
    let moves = Link::new(game.history().clone()).write();
    let mut parts = vec![moves.as_str(), game.outcome().map_or("*", Outcome::result)];
    parts.extend(IDENTIFYING.map(|name| game.tag(name).unwrap_or("")));
    Fingerprint::of(&parts)
}

fn stated(text: &pgn::Game) -> Option<Outcome> {
    let winner = match text.score? {
        pgn::Score::Win(winner) => Some(winner),
        pgn::Score::Draw => None,
    };
    let how = match (text.termination(), winner) {
        (Some(pgn::PgnTermination::Timeout), _) => Termination::Timeout,
        (Some(pgn::PgnTermination::Resignation), Some(_)) => Termination::Resignation,
        (Some(pgn::PgnTermination::Agreement), None) => Termination::Agreement,
        _ => Termination::Recorded,
    };
    Some(Outcome { winner, how })
}

pub(crate) fn tree(text: &pgn::Game) -> Tree {
    Tree { intro: notes(&text.intro), main: line(&text.moves), ..Tree::default() }
}

fn line(nodes: &pgn::PgnLine) -> MoveLine {
    let node = |node: &pgn::PgnNode| Node {
        step: node.mv.into(),
        clock: node.after.clock,
        notes: Notes {
            preface: node.before.clone(),
            postscript: node.postscript.clone(),
            ..notes(&node.after)
        },
        variations: node.alternatives.iter().map(line).collect(),
    };
    nodes.iter().map(node).collect()
}

fn notes(after: &pgn::Annotations) -> Notes {
    let shape = |from, to, brush| {
        let pen = match brush {
            pgn::Brush::Green => Pen::Green,
            pgn::Brush::Red => Pen::Red,
            pgn::Brush::Yellow => Pen::Yellow,
            pgn::Brush::Blue => Pen::Blue,
        };
        Shape { pen, from, to }
    };
    let circles = after.circles.iter().map(|it| shape(it.square, it.square, it.brush));
    let arrows = after.arrows.iter().map(|it| shape(it.from, it.to, it.brush));
    Notes {
        comment: after.comment.clone(),
        glyphs: after.glyphs.clone(),
        shapes: circles.chain(arrows).collect(),
        eval: after.eval.map(|eval| match eval {
            pgn::PgnEval::Centipawns(score) => Eval::Centipawns(score),
            pgn::PgnEval::Mate(moves) => Eval::Mate(moves),
        }),
        eval_depth: after.eval_depth,
        ..Notes::default()
    }
}
