//! How much of its clock the built-in engine spends on a move.

use std::time::Duration;

use banmen_go::Game;

/// Never planned with: the time that a question and its answer take to travel, on a busy machine.
const LAG_MS: u64 = 150;
/// However slow the game, a person is waiting.
const LONGEST_MS: u64 = 5000;

/// `None` if the game has no clock.
pub(crate) fn allowance(game: &Game) -> Option<Duration> {
    let (control, left) = (game.settings.clock?, game.time_left(game.turn())?);
    let safe = |ms: u64| (ms - ms / 5).saturating_sub(LAG_MS);
    let empty_points = game.size().area() - game.board().stones().count();
    let moves_to_go = 10 + empty_points as u64 / 3;
    let ms = match left.periods {
        Some(_) => safe(left.ms),
        None => {
            let share = safe(left.ms) / moves_to_go + control.increment_ms();
            share.min(safe(left.ms) / 2) + safe(control.period_ms())
        }
    };
    Some(Duration::from_millis(ms.clamp(1, LONGEST_MS)))
}

#[cfg(test)]
mod tests {
    use banmen_go::Move;

    use super::*;

    #[test]
    fn a_long_game_loses_neither_the_flag_nor_a_period() {
        for clock in ["20s", "10m", "2s 0.2s", "1m 10s", "5s 3x1s", "3x0.5s"] {
            let mut game: Game = format!("clock {clock}").parse().unwrap();
            let control = game.settings.clock.unwrap();
            for point in game.size().points().filter(|it| it.y < 15) {
                let (color, left) = (game.turn(), game.time_left(game.turn()).unwrap());
                let taken = allowance(&game).unwrap().as_millis() as u64 + 20;
                let left = control.after_move(left, taken).unwrap_or_else(|| panic!("{clock}"));
                assert!(left.periods.is_none_or(|it| it == 3), "{clock}");
                game.force(color, Move::Play(point)).unwrap();
                game.set_time_left(color, left);
            }
        }
    }

    #[test]
    fn more_time_buys_more_thought_up_to_a_point() {
        let ms = |sheet: &str| allowance(&sheet.parse().unwrap()).map(|it| it.as_millis());
        assert_eq!(
            ["clock none", "clock 1m", "clock 1m 2s", "clock 1h"].map(ms),
            [None, Some(368), Some(2368), Some(5000)]
        );
    }
}
