//! Each row of `cases/imports.jsonl` is something a person might paste, with its right result.

use kibitz_pgn::{Cause, Flaw, FlawKind, GameReader};
use kibitz_rules::{Color, FenError, MoveTextError, Refusal, Role, SetupError};

/// Whether the flaw, after this many half-moves, is the one that a row describes in words.
fn is_right(case: &str, plies: usize, flaw: &Flaw) -> bool {
    use MoveTextError::{Ambiguous, Refused};
    let FlawKind::Text(cause) = &flaw.kind else { return false };
    match (case, plies, cause) {
        ("illegal move", 3, Cause::Move(text, Refused { refusal, .. })) => {
            text == "f6" && matches!(refusal, Refusal::Pinned { .. })
        }
        ("ambiguous move", 4, Cause::Move(text, Ambiguous { role: Role::Knight, from, .. })) => {
            text == "Nd2" && from.len() == 2
        }
        ("another variant", 0, Cause::Variant(name)) => name == "Crazyhouse",
        ("comment never closed", 1, Cause::UnclosedComment) => flaw.line == 1,
        (_, 0, Cause::Fen(FenError::Setup(error))) => match *error {
            SetupError::WaitingSideInCheck(Color::Black) => case.contains("not to move"),
            SetupError::KingCount(Color::White, 2) => case == "two white kings",
            SetupError::PawnOnEdge(square) => case.contains("pawn") && square.to_string() == "a8",
            _ => false,
        },
        _ => false,
    }
}

#[test]
fn every_row_is_read_or_refused_as_it_says() {
    for line in include_str!("cases/imports.jsonl").lines() {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let case = row["case"].as_str().unwrap();
        let games: Vec<_> = GameReader::new(row["text"].as_str().unwrap()).games().collect();
        assert_eq!(games.len() as u64, row["games"].as_u64().unwrap_or(1), "{case}");
        let history = games[0].game.history();
        if row["error"].is_string() {
            let flaw = games[0].flaw.as_ref().expect(case);
            assert!(is_right(case, history.plies(), flaw), "{case}: {flaw:?}");
        } else {
            assert!(games.iter().all(|game| game.flaw.is_none()), "{case}: {games:?}");
        }
        if let Some(fen) = row["fen"].as_str() {
            assert_eq!(history.position().fen(), fen, "{case}");
        }
    }
}
