use kibitz_game::{Game, Termination, View};
use kibitz_library::{ImportOutcome, Pasted, export, file_name};
use kibitz_review::GameReview;
use kibitz_uci::{Answer, Line, Score};

use crate::{Disk, WORDING, arrival, game};

#[test]
fn a_result_stands_and_outranks_the_automatic_draws_and_no_cause_or_date_is_invented() {
    let thrice = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    for (pgn, result, how) in [
        (format!("{thrice} 0-1"), "0-1", Termination::Recorded),
        (format!("{thrice} 1/2-1/2"), "1/2-1/2", Termination::Repetition),
        (format!("{thrice} *"), "1/2-1/2", Termination::Repetition),
        ("f3 e5 g4 Qh4 0-1".into(), "0-1", Termination::Checkmate),
        ("e4 1/2-1/2".into(), "1/2-1/2", Termination::Recorded),
        ("1. e4 e5 Black resigns".into(), "1-0", Termination::Resignation),
        ("[Termination \"Ann won on time\"] e4 1-0".into(), "1-0", Termination::Timeout),
    ] {
        let game = game(1, &pgn);
        assert_eq!(
            (game.outcome().map(|it| (it.result(), it.how)), game.date),
            (Some((result, how)), None),
            "{pgn}"
        );
    }
    assert_eq!(game(1, &format!("{thrice} e4")).outcome(), None);
}

#[test]
fn a_game_from_elsewhere_is_known_by_its_moves_result_and_tags() {
    let disk = Disk::default();
    for ((pgn, fate), id) in [
        ("[Round \"1\"] e4 e5 1-0", ImportOutcome::Added),
        ("[Round \"1\"] 1. e4 e5 1-0", ImportOutcome::Known),
        ("[Round \"1\"] 1. e4 {again} e5 1-0", ImportOutcome::Updated),
        ("[Round \"2\"] e4 e5 1-0", ImportOutcome::Added),
        ("[Round \"2\"] e4 e5 0-1", ImportOutcome::Added),
        ("[Round \"3\"] *", ImportOutcome::Empty),
        ("4k3/8/8/8/8/8/4P3/4K3 w", ImportOutcome::Added),
        ("4k3/8/8/8/8/8/4P3/4K3 w", ImportOutcome::Known),
    ]
    .into_iter()
    .zip(1..)
    {
        assert_eq!(disk.admit(vec![arrival(id, pgn)], None), [fate], "{pgn}");
    }
}

pub(crate) fn reviewed_fools_mate() -> (Game, GameReview) {
    let game = game(1, "f3 e5 g4 Qh4");
    let mut analysis = GameReview::new(game.history().clone());
    while let Some(job) = analysis.job() {
        let position = job.history.position();
        let mate =
            position.legal_moves().iter().copied().find(|&mv| position.play(mv).is_checkmate());
        let usual = ["e5", "e4"].iter().find_map(|san| job.history.read_move(san).ok());
        let best = mate.or(usual).unwrap_or(position.legal_moves()[0]);
        let score = if mate.is_some() { Score::Mate(1) } else { Score::Centipawns(0) };
        analysis
            .hear(&Answer { best: Some(best), lines: vec![Line { score, moves: vec![best] }] })
            .unwrap();
    }
    (game, analysis)
}

#[test]
fn an_export_carries_the_review_and_coming_back_changes_nothing() {
    let (game, analysis) = reviewed_fools_mate();
    let pgn = export(&game, Some(&analysis), &WORDING).export();
    let ending = "2. g4 $4 { blunder [%eval #-1] } 2... Qh4# { best } 0-1";
    assert!(pgn.replace('\n', " ").contains(ending), "{pgn}");

    let disk = Disk::default();
    disk.add(game.clone());
    assert_eq!(
        (disk.admit(vec![arrival(9, &pgn)], None), disk.game(1)),
        (vec![ImportOutcome::Known], game)
    );
}

#[test]
fn a_friend_who_plays_on_and_sends_the_game_back_does_not_rewrite_it() {
    let disk = Disk::default();
    disk.add(game(1, "e4 e5"));
    disk.admit(vec![arrival(9, &export(&game(1, "e4 e5 Qh5"), None, &WORDING).export())], None);
    assert_eq!(disk.moves(), ["e4 e5 Qh5", "e4 e5"]);
}

#[test]
fn a_file_name_holds_only_letters_digits_and_dashes() {
    let parts = [r#"<b>"A\B"</b>"#, "../Zoë\u{202e}\n李", "2024.03.??"];
    assert_eq!(file_name(&parts, "pgn"), "kibitz-b-A-B-b-Zoë-李-2024-03.pgn");
}

#[test]
fn an_address_is_found_inside_a_sentence() {
    for text in [
        "Look: https://example.org/k/#moves=e2e4&view=review.",
        "(see https://example.org/#view=review&moves=e2e4), it’s mine",
    ] {
        let Some(Pasted::Link(link)) = Pasted::find(text) else { panic!("{text}") };
        let link = link.unwrap();
        assert_eq!((link.history.plies(), link.view), (1, View::Review));
    }
    let fen = Some(Pasted::Text("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1".into()));
    for address in [
        "https://lichess.org/analysis/4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1?color=white",
        "lichess.org/analysis/standard/4k3/8/8/8/8/8/4P3/4K3%20w%20-%20-%200%201",
        "https://www.chess.com/analysis?fen=4k3%2F8%2F8%2F8%2F8%2F8%2F4P3%2F4K3+w+-+-+0+1&tab=analysis",
    ] {
        assert_eq!(Pasted::find(address), fen, "{address}");
    }
    assert_eq!(Pasted::find("https://lichess.org/abcdEFGH#12"), Some(Pasted::Address));
    assert_eq!(Pasted::find("[Site \"https://example.org/#a=b\"]\n1. e4"), None);
}

fn written_again(pgn: &str) -> String {
    export(&game(1, pgn), None, &WORDING).export().replace('\n', " ")
}

#[test]
fn other_programs_commands_are_hidden_kept_and_used() {
    let pgn =
        "1. e4 {[%evp 0,2,15,30] [%emt 0:01:05] Good. [#]} e5 {[%timestamp 12] [%eval 14,24]} *";
    let read = game(1, pgn);
    let mut notes = read.tree().main[0].notes.clone();
    assert_eq!(kibitz_game::readable(&notes.comment).trim(), "Good.");
    assert_eq!([0, 1].map(|ply| read.time_spent(ply)), [Some(65_000), Some(1200)]);
    assert!(written_again(pgn).contains(
        "{ [%evp 0,2,15,30] [%emt 0:01:05] Good. [#] } 1... e5 { [%timestamp 12] [%eval 0.14,24] }"
    ));
    notes.write("See [#]");
    assert_eq!(notes.comment, "[%evp 0,2,15,30] [%emt 0:01:05] [#] See [ #]");
}

#[test]
fn a_comment_keeps_its_place_after_a_variation() {
    assert!(written_again("1. e4 (1. d4) {after} e5 *").contains("( 1. d4 ) { after } 1... e5"));
    assert!(
        written_again("1. e4 {before} (1. d4) {last} *")
            .contains("{ before } ( 1. d4 ) { last } *")
    );
}

#[test]
fn termination_has_only_the_standards_values_and_the_reason_survives() {
    let thrice = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    for (pgn, value, how) in [
        ("1. e4 e5 Black resigns".into(), "normal", Termination::Resignation),
        ("[Termination \"Ann won on time\"] e4 1-0".into(), "time forfeit", Termination::Timeout),
        (
            format!("[Termination \"Game drawn by agreement\"] {thrice} 1/2-1/2"),
            "normal",
            Termination::Agreement,
        ),
    ] {
        let again = written_again(&pgn);
        assert!(again.contains(&format!("[Termination \"{value}\"]")), "{again}");
        assert_eq!(game(2, &again).outcome().unwrap().how, how);
    }
}

#[test]
fn a_forfeit_a_shuffled_start_and_an_orientation_are_read_as_meant() {
    assert_eq!(game(1, "[Result \"0-0\"] 1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 0-0").plies(), 6);
    assert_eq!(
        game(1, "[Result \"0-0\"] 1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. 0-0 0-0 0-0").plies(),
        8
    );
    let fen = "qnnbbrkr/pppppppp/8/8/8/8/PPPPPPPP/QNNBBRKR w KQkq - 0 1";
    assert_eq!(game(1, &format!("[FEN \"{fen}\"] *")).position().fen(), fen);
    let later = "r5kr/8/8/8/8/8/8/R5KR w KQkq - 0 9";
    let address = format!("https://lichess.org/analysis/chess960/{}", later.replace(' ', "_"));
    let Some(Pasted::Text(text)) = Pasted::find(&address) else { panic!("{address}") };
    assert_eq!(game(1, &text).position().fen(), later);
    assert_eq!(
        arrival(1, "[Orientation \"black\"] 1. e4 e5 *").game.sitting.near,
        kibitz_rules::Color::Black
    );
}
