use kibitz_analysis::{Action, Study, Viewer};
use kibitz_board::{Gesture, Hand};
use kibitz_game::{Game, GameId, Seat, replay};
use kibitz_rules::{Color, Position, Square};
use kibitz_uci::{Answer, Job, Line, Score};

pub(crate) fn game(moves: &str) -> Game {
    Game::from_history(GameId(1), Seat::guests(), replay(Position::start(), moves).unwrap())
}

pub(crate) fn open(game: Game) -> Study {
    Study::new(game, None, Hand::default(), Viewer { own: None, bottom: Color::White })
}

/// An engine that sees only the best capture.
pub(crate) fn answer(job: &Job) -> Answer {
    let position = job.history.position();
    let mut moves = position.legal_moves().to_vec();
    moves.retain(|mv| job.limits.search_moves.is_empty() || job.limits.search_moves.contains(mv));
    moves.sort_by_key(|&mv| -position.exchange(mv));
    let line = |&mv| {
        let score =
            Score::Centipawns(100 * (position.lead(position.turn()) + position.exchange(mv)));
        Line { score, moves: vec![mv] }
    };
    Answer { best: Some(moves[0]), lines: moves.iter().take(job.lines.into()).map(line).collect() }
}

/// Answers every question, and says how many there were.
pub(crate) fn work(study: &mut Study) -> usize {
    let mut jobs = 0;
    while let Some(job) = study.question() {
        study.hear(&job, &answer(&job));
        jobs += 1;
    }
    jobs
}

pub(crate) fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub(crate) fn drag(study: &mut Study, moves: &str) {
    for uci in moves.split(' ') {
        study.handle(Action::Board(Gesture::Drag(square(&uci[..2]), square(&uci[2..]))));
    }
}
