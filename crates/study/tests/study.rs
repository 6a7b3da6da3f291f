use kibitz_game::{Game, GameId, Level, PersonId, Seat};
use kibitz_review::{Evaluation, Outcome};
use kibitz_rules::{Color, History, Position, Role, Square};
use kibitz_study::{Action, Mode, Study};
use kibitz_table::{Gesture, Hand, Mark, Tone};
use kibitz_uci::{Answer, Job, Line, Score};

/// White's third move, Ng5, gives the knight to the queen.
const MOVES: &str = "e2e4 e7e5 g1f3 b8c6 f3g5 d8g5";

fn game() -> Game {
    let mut history = History::new(Position::start());
    for uci in MOVES.split(' ') {
        history.push(history.position().uci_move(uci).unwrap());
    }
    Game::from_history(GameId(1), Seat::guests(), history)
}

fn open(game: &Game) -> Study {
    Study::new(game, None, Hand::default(), Color::White)
}

/// An engine that sees only the best capture.
fn answer(job: &Job) -> Answer {
    let position = job.history.position();
    let best = *position.legal_moves().iter().max_by_key(|&&mv| position.exchange(mv)).unwrap();
    let score = Score::Centipawns(100 * (position.lead(position.turn()) + position.exchange(best)));
    Answer { best: Some(best), lines: vec![Line { score, moves: vec![best] }] }
}

fn work(study: &mut Study) {
    while let Some(job) = study.question() {
        study.hear(&job, &answer(&job));
    }
}

fn at_the_blunder() -> Study {
    let mut study = open(&game());
    work(&mut study);
    study.handle(Action::NextFault);
    study
}

fn drag(study: &mut Study, uci: &str) {
    study.handle(Action::Board(Gesture::Drag(square(&uci[..2]), square(&uci[2..]))));
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn outcome(study: &Study) -> Option<Outcome> {
    let Mode::Trying(attempt) = study.mode() else { panic!("{:?}", study.mode()) };
    attempt.outcome().cloned()
}

#[test]
fn stepping_needs_no_engine_and_stops_at_both_ends() {
    let mut study = open(&game());
    let actions = [Action::Next, Action::Previous, Action::GoTo(0), Action::Previous, Action::Next];
    let cursors = actions.map(|action| {
        study.handle(action);
        study.shown().plies()
    });
    assert_eq!(cursors, [6, 5, 0, 0, 1]);
}

#[test]
fn a_blunder_is_drawn_with_its_reason_and_the_better_move() {
    let scene = at_the_blunder().scene();
    assert_eq!(scene.badge, Some((square("g5"), "blunder")));
    assert!(scene.marked(Mark::Reason).has(square("g5")));
    let tones: Vec<_> = scene.arrows.iter().map(|arrow| arrow.tone).collect();
    assert_eq!(tones, [Tone::Advice, Tone::Danger]);
}

#[test]
fn show_me_plays_the_line_and_returns() {
    let mut study = at_the_blunder();
    study.handle(Action::ShowMe);
    while study.is_playing() {
        study.handle(Action::Tick);
    }
    assert_eq!(study.shown().position().role_at(square("g5")), Some(Role::Queen));
    study.handle(Action::Return);
    assert_eq!((study.mode(), study.shown().plies()), (&Mode::Game, 5));
}

#[test]
fn a_wrong_try_is_refuted_a_hint_helps_and_a_sound_one_passes() {
    let mut study = at_the_blunder();
    study.handle(Action::TryAgain);
    drag(&mut study, "f1a6");
    assert_eq!(outcome(&study), None);
    work(&mut study);
    assert!(matches!(outcome(&study), Some(Outcome::Wrong { reason: Some(_), .. })));
    study.handle(Action::Tick);
    assert_eq!(study.shown().position().role_at(square("a6")), Some(Role::Pawn));

    study.handle(Action::Hint);
    assert_eq!((study.shown().plies(), study.scene().marked(Mark::Hint).len()), (4, 1));
    drag(&mut study, "d2d3");
    work(&mut study);
    assert_eq!(outcome(&study), Some(Outcome::Good));
}

#[test]
fn exploring_goes_before_the_review_and_drops_stale_answers() {
    let mut study = open(&game());
    drag(&mut study, "a2a3");
    let stale = study.question().unwrap();
    assert_eq!(stale.history.plies(), 7);
    drag(&mut study, "g5g2");
    study.hear(&stale, &answer(&stale));
    assert_eq!(study.evaluation(), None);
    work(&mut study);
    assert_eq!(study.evaluation(), Some(Evaluation::Centipawns(625)));
}

#[test]
fn playing_the_games_own_move_just_steps() {
    let mut study = open(&game());
    study.handle(Action::GoTo(0));
    drag(&mut study, "e2e4");
    assert_eq!((study.mode(), study.cursor()), (&Mode::Game, 1));
}

#[test]
fn an_answer_with_no_line_leaves_the_question_standing() {
    let mut study = open(&game());
    let job = study.question().unwrap();
    study.hear(&job, &Answer { best: None, lines: Vec::new() });
    assert_eq!(study.question(), Some(job));
}

#[test]
fn results_from_before_are_used() {
    let begun = at_the_blunder().analysis().clone();
    assert_eq!(Study::new(&game(), Some(begun), Hand::default(), Color::White).question(), None);
}

#[test]
fn random_actions_never_change_the_game_or_its_grades() {
    let (mut study, mut random) = (open(&game()), fastrand::Rng::with_seed(5));
    let mut job = None;
    for _ in 0..10_000 {
        let moves = study.shown().position().legal_moves();
        let gesture = match random.choice(moves.iter()) {
            Some(mv) if random.bool() => Gesture::Drag(mv.from(), mv.to()),
            _ => Gesture::Tap(Square::from_index(random.usize(..64))),
        };
        use Action::*;
        let goes = [Summary, GoTo(random.usize(..9)), Previous, Next, NextFault, Return, Flip];
        let does = [ShowMe, TryAgain, TryAgain, Hint, Tick, Board(gesture), Board(gesture)];
        study.handle(random.choice([goes, does, does].concat()).unwrap());
        if let Some(job) = job.take_if(|_| random.bool()) {
            study.hear(&job, &answer(&job));
        }
        job = job.or(study.question());
        assert_eq!(study.scene().fen, study.shown().position().fen());
    }
    assert_eq!(study.analysis(), at_the_blunder().analysis());
}

#[test]
fn playing_on_keeps_the_name_and_credits_the_copied_moves_to_nobody() {
    let ann = Seat::Person { id: PersonId::ONE, name: "Ann".into() };
    let mut reviewed = game();
    reviewed.seats[Color::Black] = ann.clone();
    let next =
        at_the_blunder().play_on(GameId(2), &reviewed, Seat::Name("Bo".into()), Level::FIRST);
    assert_eq!((next.id, next.plies(), next.inherited), (GameId(2), 5, 5));
    assert_eq!(next.seats.0, [Seat::Cpu(Level::FIRST), ann]);
}
