use kibitz_review::{GameReview, Grade};
use kibitz_rules::{History, Move, Position};
use kibitz_text::reasons::{Commentator, Reader};
use kibitz_uci::{Answer, Line, Score};

pub(crate) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub(crate) fn game(fen: &str, moves: &str) -> History {
    let mut history = History::new(Position::from_fen(fen).unwrap());
    for uci in moves.split_whitespace() {
        history.push(history.position().uci_move(uci).unwrap_or_else(|| panic!("{uci}")));
    }
    history
}

fn answer(score: Score, moves: Vec<Move>) -> Answer {
    Answer { best: moves.first().copied(), lines: vec![Line { score, moves }] }
}

/// Reads a score for the mover and a line, such as `-300 e2e4 e7e5` or `#1 d8h4`.
pub(crate) fn scripted(position: &Position, script: &str) -> Answer {
    let (score, moves) = script.split_once(' ').unwrap();
    let score = match score.strip_prefix('#') {
        Some(moves) => Score::Mate(moves.parse().unwrap()),
        None => Score::Centipawns(score.parse().unwrap()),
    };
    answer(score, game(&position.fen(), moves).moves().to_vec())
}

/// Reviews a game with an engine that says `scripts[ply]` about each position.
pub(crate) fn review(fen: &str, moves: &str, scripts: &[&str]) -> GameReview {
    let mut analysis = GameReview::new(game(fen, moves));
    while let Some(job) = analysis.job() {
        analysis.hear(&scripted(job.history.position(), scripts[job.history.plies()])).unwrap();
    }
    analysis
}

/// One move, from a position given by its pieces and its side to move.
fn one_move(fen: &str, mv: &str, before: &str, after: &str) -> GameReview {
    let rights = if fen.split(' ').count() == 2 { " -" } else { "" };
    review(&format!("{fen}{rights} - 0 1"), mv, &[before, after])
}

pub(crate) fn grade(fen: &str, mv: &str, before: &str, after: &str) -> Grade {
    one_move(fen, mv, before, after).grades()[0].clone()
}

pub(crate) fn said(fen: &str, mv: &str, before: &str, after: &str) -> String {
    sentence(&one_move(fen, mv, before, after), 0)
}

/// A reason's code and sentence, or else the sentence for the move's merit.
pub(crate) fn sentence(analysis: &GameReview, ply: usize) -> String {
    let voice = Commentator::new(&analysis.history().positions()[ply], Reader::Mover);
    let grade = &analysis.grades()[ply];
    let reason = grade.reason.as_ref().map(|it| format!("{}: {}", it.code(), voice.reason(it)));
    reason.or(grade.merit.as_ref().map(|it| voice.merit(it))).unwrap_or_default()
}

/// An engine that takes whatever is biggest, and believes the material count.
pub(crate) fn greedy(position: &Position) -> Answer {
    let mut line = History::new(*position);
    for _ in 0..6 {
        let at = *line.position();
        if let Some(&mv) = at.legal_moves().iter().max_by_key(|&&mv| at.exchange(mv)) {
            line.push(mv);
        }
    }
    let score = Score::Centipawns(100 * line.position().lead(position.turn()));
    answer(score, line.moves().to_vec())
}

pub(crate) fn random_game(seed: u64, plies: usize) -> History {
    let mut random = fastrand::Rng::with_seed(seed);
    // Every fourth game is Chess960, where castling looks like taking one's own rook.
    let shuffled = Position::chess960(random.u16(..960)).filter(|_| seed % 4 == 3);
    let mut history = History::new(shuffled.unwrap_or_else(Position::start));
    while history.plies() < plies && history.ending().is_none() {
        let moves = history.position().legal_moves();
        history.push(moves[random.usize(..moves.len())]);
    }
    history
}

pub(crate) fn finish(analysis: &mut GameReview) {
    while let Some(job) = analysis.job() {
        analysis.hear(&greedy(job.history.position())).unwrap();
    }
}
