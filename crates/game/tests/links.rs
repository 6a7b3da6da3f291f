use kibitz_game::{Game, GameId, Link, LinkError, Outcome, Seat, Termination, View};
use kibitz_rules::{Color, FenError, Variant};

fn read(fragment: &str) -> Result<Link, LinkError> {
    Link::read(fragment).unwrap()
}

#[test]
fn spaces_may_be_written_in_any_of_the_usual_ways() {
    for fen in ["4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1", "4k3%2F8%2f8/8/8/8/4P3/4K3%20w+-+-"] {
        let link = read(&format!("fen={fen}&moves=e2e4%2Ce8e7&view=review")).unwrap();
        assert_eq!(
            (link.history.position().fen().as_str(), link.view),
            ("8/4k3/8/8/4P3/8/8/4K3 w - - 1 2", View::Review)
        );
        assert_eq!(read(&link.write()), Ok(link));
    }
}

#[test]
fn a_linked_game_keeps_its_moves_past_a_repetition() {
    let link = read("moves=g1f3,g8f6,f3g1,f6g8,g1f3,g8f6,f3g1,f6g8,e2e4").unwrap();
    let game = Game::from_history(GameId(1), Seat::guests(), link.history);
    assert_eq!((game.plies(), game.outcome()), (9, None));
}

#[test]
fn a_shared_link_keeps_the_id_the_names_and_the_result() {
    let mut game =
        Game::from_history(GameId(5), Seat::guests(), read("moves=e2e4").unwrap().history);
    game.seats[Color::White] = Seat::Name("Zoë_&=#+% (Jr.)".into());
    game.declared = Some(Outcome::resigned_by(Color::Black));
    let link = read(&Link::to_share(&game).write()).unwrap();
    assert_eq!(
        (link.game, &link.names.0, link.declared),
        (Some(game.id), &["Zoë_&=#+% (Jr.)".into(), String::new()], game.declared)
    );
    assert_eq!(
        read("moves=e2e4&result=1/2-1/2").unwrap().declared,
        Some(Outcome { winner: None, how: Termination::Recorded })
    );
    assert_eq!(
        read("game=club-night").unwrap().game,
        read("game=club-night&moves=e2e4").unwrap().game
    );
}

#[test]
fn a_chess960_link_castles_onto_the_rook_in_either_kind_of_fen() {
    for rights in ["KQkq", "HAha"] {
        let link =
            read(&format!("variant=chess960&fen=r5kr/8/8/8/8/8/7P/R5KR_w_{rights}&moves=g1h1"))
                .unwrap();
        assert_eq!(link.history.start().variant(), Variant::Chess960);
        assert_eq!(read(&link.write()), Ok(link));
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    assert_eq!(Link::read("top"), None);
    assert_eq!(read("fen=8%2"), Err(LinkError::Encoding));
    assert_eq!(read("fen=8/8"), Err(LinkError::Fen(FenError::RankCount(2))));
    assert_eq!(read("view=film"), Err(LinkError::UnknownPart("view=film".into())));
    assert_eq!(
        read(&format!("moves={}", "g1f3,g8f6,f3g1,f6g8,".repeat(501))),
        Err(LinkError::TooManyMoves)
    );
    assert_eq!(read(&format!("fen={}", "8/".repeat(50_000))), Err(LinkError::TooLarge));
    assert_eq!(read("moves=f2f3,e7e5,g2g4,d8h4&result=1-0"), Err(LinkError::WrongResult));
    for (moves, text, before) in [("e2e4,e7e5,d1h5,f7f6", "f7f6", 3), ("é2é4", "é2é4", 0)] {
        let Err(LinkError::Move(illegal)) = read(&format!("moves={moves}")) else { panic!() };
        assert_eq!((illegal.text.as_str(), illegal.before.plies()), (text, before));
    }
}

#[test]
fn an_exercise_keeps_its_question_and_needs_a_solution() {
    let read = |fragment: &str| Link::read(fragment).unwrap();
    let link = read("view=solve&moves=e2e4&task=%3Cb%3E%20%26%20Zo%C3%AB%3F").unwrap();
    assert_eq!((link.task.as_str(), read(&link.write())), ("<b> & Zoë?", Ok(link.clone())));
    assert_eq!(read("view=solve&task=Mate"), Err(kibitz_game::LinkError::NoSolution));
    assert_eq!(read(&format!("task={}", "x".repeat(301))), Err(kibitz_game::LinkError::LongTask));
}
