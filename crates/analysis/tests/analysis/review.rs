use kibitz_analysis::{Action, Mode, Study, Viewer};
use kibitz_board::{Gesture, Hand, Mark, Tone};
use kibitz_exercise::{Miss, Progress};
use kibitz_game::{GameId, Level, PersonId, Seat};
use kibitz_review::Evaluation;
use kibitz_rules::{Color, Role, Square};
use kibitz_uci::Answer;

use crate::support::*;

/// White's third move, Ng5, gives the knight to the queen.
const MOVES: &str = "e2e4 e7e5 g1f3 b8c6 f3g5 d8g5";

fn at_the_blunder() -> Study {
    let mut study = open(game(MOVES));
    work(&mut study);
    study.handle(Action::NextFault);
    study
}

fn progress(study: &Study) -> &Progress {
    let Mode::Trying(retry) = study.mode() else { panic!("{:?}", study.mode()) };
    retry.exercise.progress()
}

fn tones(study: &Study) -> Vec<Tone> {
    study.scene().arrows.iter().map(|arrow| arrow.tone).collect()
}

fn role_at(study: &Study, name: &str) -> Option<Role> {
    study.shown().position().role_at(square(name))
}

#[test]
fn stepping_needs_no_engine_and_stops_at_both_ends() {
    let mut study = open(game(MOVES));
    let actions = [Action::Next, Action::Previous, Action::GoTo(0), Action::Previous, Action::Next];
    let cursors = actions.map(|action| {
        study.handle(action);
        study.shown().plies()
    });
    assert_eq!(cursors, [6, 5, 0, 0, 1]);
}

#[test]
fn a_blunder_is_drawn_with_its_reason_and_the_better_move_on_the_position_before() {
    let mut study = at_the_blunder();
    assert_eq!(study.scene().badge, Some((square("g5"), "blunder")));
    assert!(study.scene().marked(Mark::Reason).has(square("g5")));
    assert_eq!(tones(&study), [Tone::Danger]);
    study.handle(Action::ShowBetter);
    assert_eq!((study.shown().plies(), tones(&study)), (4, vec![Tone::Plain, Tone::Advice]));
}

#[test]
fn show_me_plays_the_line_and_returns() {
    let mut study = at_the_blunder();
    study.handle(Action::ShowMe);
    while study.is_playing() {
        study.handle(Action::Tick);
    }
    assert_eq!(role_at(&study, "g5"), Some(Role::Queen));
    study.handle(Action::Return);
    assert_eq!((study.mode(), study.shown().plies()), (&Mode::Game, 5));
}

#[test]
fn a_wrong_try_is_refuted_a_hint_helps_and_a_sound_one_passes() {
    let mut study = at_the_blunder();
    study.handle(Action::TryAgain);
    drag(&mut study, "f1a6");
    assert!(matches!(progress(&study), Progress::Weighing(_)));
    work(&mut study);
    assert!(matches!(progress(&study), Progress::Missed(Miss::Refuted { reason: Some(_), .. })));
    study.handle(Action::Tick);
    assert_eq!(role_at(&study, "a6"), Some(Role::Pawn));

    study.handle(Action::Hint);
    assert_eq!((study.shown().plies(), study.scene().marked(Mark::Hint).len()), (4, 1));
    drag(&mut study, "d2d3");
    work(&mut study);
    assert!(matches!(progress(&study), Progress::Solved { .. }));
}

#[test]
fn the_board_faces_whoever_tries_and_then_turns_back() {
    let mut study = at_the_blunder();
    study.handle(Action::Flip);
    let sides = [Action::TryAgain, Action::Return].map(|action| {
        study.handle(action);
        study.bottom()
    });
    assert_eq!(sides, [Color::White, Color::Black]);
}

#[test]
fn a_tour_visits_each_mistake_and_ends_on_the_summary() {
    let mut study = at_the_blunder();
    study.handle(Action::StartTour);
    assert_eq!(study.shown().plies(), 4);
    drag(&mut study, "d2d3");
    work(&mut study);
    study.handle(Action::ContinueTour);
    let tour = study.tour().unwrap();
    assert_eq!((study.mode(), tour.stops(), tour.unaided()), (&Mode::Summary, 1, 1));
}

#[test]
fn a_tour_keeps_its_count_through_show_me_and_the_next_move() {
    for detour in [Action::ShowMe, Action::Next] {
        let mut study = at_the_blunder();
        study.handle(Action::StartTour);
        drag(&mut study, "d2d3");
        work(&mut study);
        study.handle(detour);
        assert!(study.offers(Action::ContinueTour));
        study.handle(Action::ContinueTour);
        assert_eq!(study.tour().unwrap().unaided(), 1);
    }
}

#[test]
fn exploring_goes_before_the_review_and_drops_stale_answers() {
    let mut study = open(game(MOVES));
    drag(&mut study, "a2a3");
    let stale = study.question().unwrap();
    assert_eq!(stale.history.plies(), 7);
    drag(&mut study, "g5g2");
    study.hear(&stale, &answer(&stale));
    assert_eq!(study.evaluation(), None);
    work(&mut study);
    assert!(matches!(study.evaluation(), Some(Evaluation::Centipawns(500..))));
}

#[test]
fn playing_the_games_own_move_just_steps() {
    let mut study = open(game(MOVES));
    study.handle(Action::GoTo(0));
    drag(&mut study, "e2e4");
    assert_eq!((study.mode(), study.cursor()), (&Mode::Game, 1));
}

#[test]
fn random_actions_never_change_the_game_and_draw_no_arrow_from_an_empty_square() {
    let (mut study, mut random) = (at_the_blunder(), fastrand::Rng::with_seed(5));
    for _ in 0..10_000 {
        let moves = study.shown().position().legal_moves();
        let gesture = match random.choice(moves.iter()) {
            Some(mv) if random.bool() => Gesture::Drag(mv.from(), mv.to()),
            _ => Gesture::Tap(Square::from_index(random.usize(..64))),
        };
        use Action::*;
        let goes =
            [Summary, GoTo(random.usize(..9)), Previous, Next, NextFault, Return, Flip, StartTour];
        let does = [
            ShowMe,
            ShowBetter,
            TryAgain,
            Hint,
            Tick,
            ContinueTour,
            Board(gesture),
            Board(gesture),
        ];
        study.handle(random.choice([goes, does, does].concat()).unwrap());
        if let Some(job) = study.question().filter(|_| random.bool()) {
            study.hear(&job, &answer(&job));
        }
        let scene = study.scene();
        assert_eq!(scene.fen, study.shown().position().fen());
        assert!(
            scene
                .arrows
                .iter()
                .all(|it| it.tone != Tone::Advice || scene.piece_at(it.from).is_some())
        );
    }
    assert_eq!((study.game(), study.review()), (&game(MOVES), at_the_blunder().review()));
}

#[test]
fn an_answer_with_no_line_leaves_the_question_standing() {
    let mut study = open(game(MOVES));
    let job = study.question().unwrap();
    study.hear(&job, &Answer { best: None, lines: Vec::new() });
    assert_eq!(study.question(), Some(job));
}

#[test]
fn playing_on_from_stored_results_keeps_the_name_and_credits_the_copied_moves_to_nobody() {
    let ann = Seat::Person { id: PersonId(1), name: "Ann".into(), number: 1 };
    let (mut reviewed, begun) = (game(MOVES), at_the_blunder().review().clone());
    reviewed.seats[Color::Black] = ann.clone();
    let viewer = Viewer { own: None, bottom: Color::White };
    let mut study = Study::new(reviewed, Some(begun), Hand::default(), viewer);
    assert_eq!(study.question(), None);
    study.handle(Action::NextFault);
    let next = study.play_on(GameId(2), Seat::Name("Bo".into()), Level::FIRST);
    assert_eq!((next.id, next.plies(), next.inherited), (GameId(2), 5, 5));
    assert_eq!(next.seats.0, [Seat::Cpu(Level::FIRST), ann]);
}
