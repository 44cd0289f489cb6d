//! The rules and komi that make a GTP engine's count of a game the same as ours.
//!
//! GTP cannot say that prisoners were taken before the first move, or that some stones of a set-up
//! position are a handicap. Both are worth points, so they go into the komi.

use banmen_go::{Board, Color, Game, Move, Rule, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Conditions {
    pub rules: RuleSet,
    pub komi: f64,
    /// How many stones it is given with `set_free_handicap`.
    pub handicap: u16,
}

/// The rule sets that `kgs-rules` can name.
const KGS_RULES: [(RuleSet, &str); 4] = [
    (RuleSet::CHINESE, "chinese"),
    (RuleSet::JAPANESE, "japanese"),
    (RuleSet::AGA, "aga"),
    (RuleSet::NEW_ZEALAND, "new_zealand"),
];

/// The commands that name `rules`, each nearer to them than the last. An engine may refuse any.
pub(super) fn rule_commands(rules: RuleSet) -> Vec<String> {
    let count = |rules: RuleSet| (rules.counting(), rules.compensation(9));
    let nearest = KGS_RULES.into_iter().find(|&(it, _)| count(it) == count(rules));
    let mut commands = Vec::from_iter(nearest.map(|(_, word)| format!("kgs-rules {word}")));
    if rules != RuleSet::KOREAN && nearest.is_none_or(|(it, _)| it != rules) {
        commands.extend(["kgs-rules", "kata-set-rules"].map(|it| format!("{it} {}", rules.word())));
    }
    commands
}

impl Conditions {
    /// For an engine that counts by `rules`, and is given `start`, with `handicap` stones of it as
    /// a handicap, and then `moves`.
    pub(super) fn of(
        game: &Game,
        rules: RuleSet,
        (start, moves): (&Board, &[(Color, Move)]),
        handicap: u16,
    ) -> Self {
        let rule = game.settings.rule;
        let mut komi = game.komi(rule) + f64::from(game.compensation(rule))
            - f64::from(rules.compensation(handicap));
        let unseen_prisoners = |taker: Color| {
            let played = moves.iter().filter(|(color, mv)| *color != taker && mv.point().is_some());
            let seen = start.count(!taker) + played.count() - game.board().count(!taker);
            f64::from(game.captures()[taker]) - seen as f64
        };
        if rules.counting() == Rule::Japanese {
            komi += unseen_prisoners(Color::White) - unseen_prisoners(Color::Black);
        }
        // A komi such as 6.4 must not gain a tail of digits.
        Self { rules, komi: (komi * 1e6).round() / 1e6 + 0.0, handicap }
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
        let handicap = free_handicap(&game, &start);
        Conditions::of(&game, game.settings.rule_set(), (&start, &moves), handicap).komi
    }

    #[test]
    fn rules_that_kgs_lacks_are_named_after_the_nearest_that_it_has() {
        assert_eq!(rule_commands(RuleSet::NEW_ZEALAND), ["kgs-rules new_zealand"]);
        assert_eq!(rule_commands(RuleSet::KOREAN), ["kgs-rules japanese"]);
        assert_eq!(
            rule_commands(RuleSet::TROMP_TAYLOR),
            ["kgs-rules new_zealand", "kgs-rules tromp-taylor", "kata-set-rules tromp-taylor"]
        );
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
        assert_eq!(komi("rule aga\nhandicap 2\nfen 5/1x3/2o2/3x1/5"), 1.5);
        assert_eq!(komi("rule japanese\nhandicap 2\nfen 5/1x3/2o2/3x1/5"), 0.5);
    }
}
