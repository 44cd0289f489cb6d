//! The rules and komi that make a GTP engine's count of a game the same as ours.
//!
//! GTP cannot say that prisoners were taken before the first move, or that some stones of a set-up
//! position are a handicap. Both are worth points, so they go into the komi.

use banmen_go::{Board, Color, Game, Move, Rule};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Conditions {
    /// The argument of `kgs-rules`.
    pub rules: &'static str,
    pub komi: f64,
    /// How many stones it is given with `set_free_handicap`.
    pub handicap: u16,
}

/// How an engine is told the rules of a game, and how it then counts.
struct Rules {
    word: &'static str,
    /// What it gives White for the stones of `set_free_handicap`.
    compensation: u16,
    counts_prisoners: bool,
}

fn rules(game: &Game, handicap: u16) -> Rules {
    let rule = game.settings.rule;
    let compensation = if rule == Rule::Chinese { handicap } else { 0 };
    Rules { word: rule.word(), compensation, counts_prisoners: rule == Rule::Japanese }
}

impl Conditions {
    /// For an engine that is given `start`, with `handicap` stones of it as a handicap, and then `moves`.
    pub(super) fn of(game: &Game, start: &Board, moves: &[(Color, Move)], handicap: u16) -> Self {
        let (rule, told) = (game.settings.rule, rules(game, handicap));
        let mut komi =
            game.komi(rule) + f64::from(game.compensation(rule)) - f64::from(told.compensation);
        let unseen_prisoners = |taker: Color| {
            let played = moves.iter().filter(|(color, mv)| *color != taker && mv.point().is_some());
            let seen = start.count(!taker) + played.count() - game.board().count(!taker);
            f64::from(game.captures()[taker]) - seen as f64
        };
        if told.counts_prisoners {
            komi += unseen_prisoners(Color::White) - unseen_prisoners(Color::Black);
        }
        // A komi such as 6.4 must not gain a tail of digits.
        Self { rules: told.word, komi: (komi * 1e6).round() / 1e6 + 0.0, handicap }
    }
}

/// The stones of `start` that can be given with `set_free_handicap`, which is all or none.
pub(super) fn free_handicap(game: &Game, start: &Board) -> u16 {
    let is_handicap = game.handicap() >= 2
        && start.count(Color::Black) == usize::from(game.handicap())
        && start.count(Color::White) == 0;
    if is_handicap { game.handicap() } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn komi(sheet: &str) -> f64 {
        let game: Game = sheet.parse().unwrap();
        let (start, moves) = game.history();
        Conditions::of(&game, &start, &moves, free_handicap(&game, &start)).komi
    }

    #[test]
    fn prisoners_from_before_the_first_move_go_into_a_japanese_komi() {
        let start = "komi 6.5\ncaptured_by_black 9\ncaptured_by_white 2\nfen ox3/5/5/5/5";
        assert_eq!(komi(&format!("rule japanese\n{start}")), -0.5);
        assert_eq!(komi(&format!("rule japanese\n{start}\nplay black A4")), -0.5);
        assert_eq!(komi(&format!("rule chinese\n{start}")), 6.5);
    }

    #[test]
    fn so_do_those_that_were_taken_before_the_board_was_edited() {
        let sheet = "rule japanese\nkomi 6.4\nfen ox3/5/5/5/5\nplay black A4\nfen 1x3/x4/2o2/5/5";
        assert_eq!(komi(sheet), 5.4);
    }

    #[test]
    fn a_handicap_that_cannot_be_given_as_one_goes_into_a_chinese_komi() {
        assert_eq!(komi("handicap 2\nfen 5/1x3/5/3x1/5"), 0.5);
        assert_eq!(komi("handicap 2\nfen 5/1x3/2o2/3x1/5"), 2.5);
        assert_eq!(komi("rule japanese\nhandicap 2\nfen 5/1x3/2o2/3x1/5"), 0.5);
    }
}
