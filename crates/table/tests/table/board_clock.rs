use kibitz_game::TimeControl;
use kibitz_rules::ByColor;
use kibitz_rules::Color::{Black, White};
use kibitz_table::BoardClock;

#[test]
fn increment_delay_odds_and_a_pause_are_counted() {
    for (delay, times) in [(false, [57_000, 31_000]), (true, [57_000, 30_000])] {
        let mut clock =
            BoardClock::new(TimeControl { base: ByColor([60_000, 30_000]), bonus: 2000, delay });
        clock.press(Black, 1000);
        clock.press(Black, 2000);
        clock.pause(3000);
        clock.press(White, 50_000);
        clock.resume(90_000);
        clock.press(White, 93_000);
        clock.press(Black, 94_000);
        assert_eq!(
            ([White, Black].map(|side| clock.reading(side).left(94_000)), clock.moves.0),
            (times, [1, 1])
        );
    }
}

#[test]
fn a_fallen_flag_stays_down() {
    let mut clock = BoardClock::new(TimeControl::even(1, 5));
    clock.press(Black, 0);
    clock.press(White, 60_000);
    assert_eq!(
        (clock.flagged(60_000), clock.is_running(60_000), clock.moves.0),
        (Some(White), false, [0, 0])
    );
}
