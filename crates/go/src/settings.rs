//! What the players agreed on.

use crate::{ByColor, RowOrder, Rule, RuleSet, TimeControl};

/// The terms of a game that do not touch its stones. They may change at any time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The official way of counting. [`rule_set`](Self::rule_set) has the rest of the rules.
    pub rule: Rule,
    /// The rule set that was last named. It holds for as long as `rule` agrees with it.
    pub(crate) named_rules: Option<RuleSet>,
    /// Whether these are a record's terms, so that those which are not stated are only assumed.
    pub(crate) is_record: bool,
    /// The way that points are named.
    pub rows: RowOrder,
    /// Komi under Chinese counting, if stated. [`Game::komi`](crate::Game::komi) has the default.
    pub komi_chinese: Option<f64>,
    /// Komi under Japanese counting, if stated.
    pub komi_japanese: Option<f64>,
    /// Whether the computer plays each side.
    pub com: ByColor<bool>,
    /// The name of the engine that plays each side when the computer does.
    pub engine: ByColor<String>,
    /// Each player's name, or nothing.
    pub player: ByColor<String>,
    /// The seed for the built-in engine's dice.
    pub seed: Option<u64>,
    /// How long each player may think, if the game is timed.
    pub clock: Option<TimeControl>,
}

impl Settings {
    /// Decides legality and the official result.
    pub fn rule_set(&self) -> RuleSet {
        self.named_rules.filter(|set| set.counting() == self.rule).unwrap_or(self.rule.into())
    }

    /// Plays and counts by `rules`.
    pub fn set_rule_set(&mut self, rules: RuleSet) {
        (self.rule, self.named_rules) = (rules.counting(), Some(rules));
    }

    pub(crate) fn komi(&self, rule: Rule) -> Option<f64> {
        match rule {
            Rule::Chinese => self.komi_chinese,
            Rule::Japanese => self.komi_japanese,
        }
    }

    /// The stated komi for one way of counting.
    pub fn komi_mut(&mut self, rule: Rule) -> &mut Option<f64> {
        match rule {
            Rule::Chinese => &mut self.komi_chinese,
            Rule::Japanese => &mut self.komi_japanese,
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rule: Rule::default(),
            named_rules: None,
            is_record: false,
            rows: RowOrder::default(),
            komi_chinese: None,
            komi_japanese: None,
            com: ByColor { black: false, white: true },
            engine: ByColor::from_fn(|_| "builtin".to_owned()),
            player: ByColor::default(),
            seed: None,
            clock: None,
        }
    }
}
