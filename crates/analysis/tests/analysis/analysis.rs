use kibitz_analysis::{
    Action, Edit, GameDetails, Mode, OutlineItem, Panel, Study, Threat, TreePath, recorded,
    suggestions,
};
use kibitz_game::{Day, Origin, Pen, Shape, Termination};
use kibitz_rules::{ByColor, Color, Position};

use crate::support::*;

fn analysing(moves: &str, origin: Origin) -> Study {
    let mut game = game(moves);
    game.origin = origin;
    let mut study = open(game);
    study.handle(Action::Analyse);
    study
}

/// Each passage on a line of its own, after one dash for each step in.
fn paragraphs(study: &Study) -> Vec<kibitz_analysis::OutlineParagraph> {
    let outline = study.editor().outline();
    (0..outline.paragraphs())
        .map(|index| study.editor().paragraph(&outline, index).unwrap())
        .collect()
}

fn outline(study: &Study) -> String {
    let word = |word: &OutlineItem| match word {
        OutlineItem::Move { san, .. } => san.clone(),
        OutlineItem::Comment(text) => format!("{{{text}}}"),
    };
    let passages = paragraphs(study);
    let lines = passages
        .iter()
        .map(|it| "-".repeat(it.depth) + &it.words.iter().map(word).collect::<Vec<_>>().join(" "));
    lines.collect::<Vec<_>>().join("|")
}

fn visit(study: &mut Study, plies: usize) {
    study.edit(Edit::Visit(TreePath::in_main(plies)));
}

#[test]
fn moves_become_variations_and_known_ones_are_followed() {
    let mut study = analysing("e2e4 e7e5 g1f3", Origin::Played);
    visit(&mut study, 1);
    drag(&mut study, "c7c5 g1f3");
    study.handle(Action::Previous);
    drag(&mut study, "c2c3");
    visit(&mut study, 1);
    drag(&mut study, "c7c5 c2c3 d7d5");
    assert_eq!(outline(&study), "e4 e5|-c5 Nf3|--c3 d5|Nf3");
}

#[test]
fn a_line_past_the_last_move_leaves_the_game_as_it_was() {
    let mut study = analysing("e2e4 e7e5", Origin::Played);
    drag(&mut study, "g1f3 b8c6");
    assert_eq!((outline(&study).as_str(), study.game().plies()), ("e4 e5|-Nf3 Nc6", 2));
    study.handle(Action::Previous);
    study.handle(Action::Previous);
    assert_eq!(study.editor().tree_path(), &TreePath::in_main(2));
    study.handle(Action::Next);
    study.edit(Edit::Delete);
    assert_eq!(study.game(), &game("e2e4 e7e5"));
}

#[test]
fn promoting_and_deleting_can_be_undone() {
    let mut study = analysing("e2e4 e7e5 g1f3", Origin::Analysis);
    visit(&mut study, 1);
    drag(&mut study, "c7c5 c2c3");
    let mut outlines = Vec::new();
    for edit in
        [Edit::Promote, Edit::Visit(TreePath::in_main(2)), Edit::Delete, Edit::Undo, Edit::Undo]
    {
        study.edit(edit);
        outlines.push(outline(&study));
    }
    let (first, promoted) = ("e4 e5|-c5 c3|Nf3", "e4 c5|-e5 Nf3|c3");
    assert_eq!(outlines, [promoted, promoted, "e4 e5 Nf3", promoted, first]);
}

#[test]
fn beside_a_played_game_a_line_can_only_become_the_first_variation() {
    let mut study = analysing("e2e4", Origin::Played);
    for mv in ["d2d4", "c2c4"] {
        visit(&mut study, 0);
        drag(&mut study, mv);
    }
    study.edit(Edit::Promote);
    assert_eq!((outline(&study).as_str(), study.editor().can_promote()), ("e4|-c4|-d4", false));
    study.edit(Edit::Sibling { is_below: false });
    assert!(!study.editor().can_delete());
}

#[test]
fn typing_a_comment_is_one_step_to_undo_and_marks_toggle() {
    let mut study = analysing("e2e4", Origin::Played);
    for edit in [
        Edit::Glyph(2),
        Edit::Glyph(14),
        Edit::Glyph(1),
        Edit::Comment("B".into()),
        Edit::Comment("Best".into()),
    ] {
        study.edit(edit);
    }
    assert_eq!(
        (outline(&study).as_str(), &study.editor().notes().glyphs[..]),
        ("e4 {Best}", &[1, 14][..])
    );
    study.edit(Edit::Undo);
    assert_eq!(outline(&study), "e4");
    study.edit(Edit::Open(Panel::Pen(Pen::Red)));
    drag(&mut study, "e7e5 g8f6 e7e5");
    assert_eq!(
        study.scene().shapes,
        [Shape { pen: Pen::Red, from: square("g8"), to: square("f6") }]
    );
}

#[test]
fn explored_moves_are_kept_once_analysis_opens() {
    let mut study = open(game("e2e4 e7e5"));
    study.handle(Action::GoTo(1));
    drag(&mut study, "c7c5");
    study.handle(Action::Analyse);
    assert_eq!((outline(&study).as_str(), study.shown().plies()), ("e4 e5|-c5", 2));
}

#[test]
fn three_lines_deepen_and_settle_and_the_threat_comes_on_request() {
    let mut study = analysing("e2e4 e7e5 g1f3 d8h4 a2a3 a7a6 b2b3", Origin::Analysis);
    assert_eq!(work(&mut study), 4);
    assert_eq!(study.tools().unwrap().engine_lines.lines().len(), 3);
    study.edit(Edit::Threat(true));
    work(&mut study);
    let Some(Threat::Move(threat)) = study.tools().unwrap().engine_lines.threat() else { panic!() };
    assert_eq!(threat.to_string(), "f3h4");
}

#[test]
fn a_slip_in_a_scoresheet_is_corrected_without_retyping() {
    let mut study = analysing("", Origin::Analysis);
    study.edit(Edit::Open(Panel::Scoresheet));
    drag(&mut study, "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 c4b3 f8c5 d2d3");
    visit(&mut study, 4);
    drag(&mut study, "f1b5");
    assert_eq!(
        (
            study.tools().unwrap().correction.unwrap().kept,
            study.game().tree().waiting[0].san.as_str()
        ),
        (1, "Bb3")
    );
    drag(&mut study, "b5a4");
    assert_eq!(outline(&study), "e4 e5 Nf3 Nc6 Bb5 Nf6 Ba4 Bc5 d3");

    let names = ByColor(["Ann".into(), String::new()]);
    study.edit(Edit::Describe(GameDetails {
        names,
        date: Day::read("2025-03-15"),
        result: Some(recorded(None)),
    }));
    study.edit(Edit::Finish);
    let game = study.game();
    assert_eq!(
        (game.seats[Color::White].name(), game.outcome().unwrap().how),
        (Some("Ann"), Termination::Recorded)
    );
    assert_eq!((study.mode(), study.review().history()), (&Mode::Summary, game.history()));
}

fn typed(text: &str) -> Study {
    let mut study = analysing("", Origin::Analysis);
    study.edit(Edit::Open(Panel::Scoresheet));
    study.type_in(text).unwrap();
    study
}

#[test]
fn a_scoresheet_is_read_as_people_write_it() {
    let mut study = typed("1. e4 a6 2. e5 d5 3. exd6 e.p. a5 4. Nf3 a4 5. Be2 a3 6. 00 1-0");
    assert_eq!(outline(&study), "e4 a6 e5 d5 exd6 a5 Nf3 a4 Be2 a3 O-O");
    assert_eq!(study.game().outcome().unwrap().result(), "1-0");
    assert_eq!(study.type_in("Q e6").unwrap_err().rest, "Q e6");
    assert_eq!(
        typed("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 0-1").game().outcome().unwrap().result(),
        "0-1"
    );
}

#[test]
fn moves_typed_after_a_correction_follow_it_and_those_that_wait_outlast_another() {
    let mut study = typed("e4 e5 Nf3 Nc6 Bc4 Nf6 Bb3 Bc5 d3");
    visit(&mut study, 4);
    study.type_in("Bb5 a6").unwrap();
    visit(&mut study, 1);
    study.type_in("e6").unwrap();
    study.edit(Edit::Finish);
    study.handle(Action::Analyse);
    study.edit(Edit::Open(Panel::Scoresheet));
    study.type_in("Ba4").unwrap();
    assert_eq!(outline(&study), "e4 e6 Nf3 Nc6 Bb5 a6 Ba4 Bc5 d3");
}

#[test]
fn suggestions_take_either_case_and_put_the_exact_one_first() {
    let position = Position::from_fen("4k3/8/8/8/8/2p5/1P6/2B1K3 w - - 0 1").unwrap();
    let sans =
        |typed| suggestions(&position, typed).into_iter().map(|(_, san)| san).collect::<Vec<_>>();
    assert_eq!(sans("b")[..4], ["b3", "b4", "bxc3", "Bd2"]);
    assert_eq!((sans("bc"), sans("")), (vec!["bxc3".to_owned()], vec![]));
}

#[test]
fn random_edits_keep_a_played_game_and_can_all_be_undone() {
    for (seed, origin) in (0..40).zip([Origin::Played, Origin::Analysis].into_iter().cycle()) {
        let (mut study, mut random) =
            (analysing("e2e4 e7e5", origin), fastrand::Rng::with_seed(seed));
        let start = study.game().clone();
        for _ in 0..50 {
            let moves = study.shown().position().legal_moves();
            let play = Edit::Play(moves[random.usize(..moves.len().min(3))]);
            let lost = Edit::Visit(TreePath::from_numbers(&[
                random.usize(..3),
                random.usize(..2),
                random.usize(..3),
            ]));
            let others = [
                Edit::Promote,
                Edit::Delete,
                Edit::Glyph(1),
                Edit::Sibling { is_below: true },
                lost,
            ];
            study.edit(if random.bool() { play } else { random.choice(others).unwrap() });
            if random.u8(..3) == 0 {
                study.handle(Action::Previous);
            }
            assert!(origin == Origin::Analysis || study.game().history() == start.history());
            let spot = study.editor().tree_path();
            let mut words = paragraphs(&study).into_iter().flat_map(|passage| passage.words);
            let is_listed = words.any(
                |word| matches!(word, OutlineItem::Move { spot: listed, .. } if listed == *spot),
            );
            assert!(
                is_listed || *spot == TreePath::default(),
                "{seed}: {spot:?} in {}",
                outline(&study)
            );
        }
        while study.editor().can_undo() {
            study.edit(Edit::Undo);
        }
        assert_eq!(study.game(), &start);
    }
}
