//! Each row of the tables in `cases/` is a refusal or an ending with its right result.

use kibitz_rules::{Ending, History, Position};

fn rows(table: &str) -> impl Iterator<Item = (Vec<&str>, History)> {
    table.lines().skip(1).map(|line| {
        let row: Vec<_> = line.split('\t').collect();
        let mut game = History::new(match row[1] {
            "-" => Position::start(),
            fen => Position::from_fen(fen).unwrap(),
        });
        for uci in row[2].split(',').filter(|&uci| uci != "-") {
            game.push(game.position().uci_move(uci).unwrap());
        }
        (row, game)
    })
}

#[test]
fn every_refusal_has_its_code_and_its_culprit() {
    for (row, game) in rows(include_str!("cases/refusals.tsv")) {
        let refusal = game.explain(row[3].parse().unwrap(), row[4].parse().unwrap());
        let culprit = refusal.and_then(|r| r.culprit());
        assert_eq!(refusal.map_or("legal", |r| r.code()), row[5], "{}", row[0]);
        assert_eq!(culprit, row[6].parse().ok(), "{}", row[0]);
    }
}

#[test]
fn every_ending_and_warning_comes_on_the_right_move() {
    for (row, game) in rows(include_str!("cases/endings.tsv")) {
        let (result, ending) = match game.ending() {
            Some(Ending::Checkmate) => (game.position().turn().pick("0-1", "1-0"), game.ending()),
            Some(draw) => ("1/2-1/2", Some(draw)),
            // A dash says only that the game goes on.
            None => ("*", game.looming_draw().filter(|_| row[4] != "-")),
        };
        let expected = match row[4].trim_end_matches("-warning") {
            "checkmate" => Some(Ending::Checkmate),
            "stalemate" => Some(Ending::Stalemate),
            "repetition" => Some(Ending::Repetition),
            "fifty-move" => Some(Ending::FiftyMoves),
            "insufficient-material" => Some(Ending::InsufficientMaterial),
            "move-limit" => Some(Ending::MoveLimit),
            _ => None,
        };
        assert_eq!((result, ending), (row[3], expected), "{}", row[0]);
    }
}

#[test]
fn the_move_limit_counts_from_the_games_own_start() {
    let start =
        Position::from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 400").unwrap();
    let (mut game, mut rng) = (History::new(start), fastrand::Rng::with_seed(1));
    while game.plies() < 600 {
        assert_eq!(game.looming_draw() == Some(Ending::MoveLimit), game.plies() == 599);
        let mut moves = game.position().legal_moves();
        rng.shuffle(&mut moves);
        // Spend a pawn move or a capture only now and then, so that they last.
        let due = game.position().halfmove_clock() > 40;
        moves.sort_by_key(|&mv| (game.position().play(mv).halfmove_clock() == 0) != due);
        let goes_on = |&&mv: &&kibitz_rules::Move| {
            let next = game.position().play(mv);
            !next.in_check() && game.occurrences(&next).count() == 0
        };
        game.push(*moves.iter().find(goes_on).unwrap());
        assert_eq!(game.ending(), (game.plies() == 600).then_some(Ending::MoveLimit));
    }
}
