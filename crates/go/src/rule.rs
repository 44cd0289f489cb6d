//! The two ways of counting.

use std::fmt;

use crate::RuleSet;

/// A way of counting, and the [`RuleSet`] of the same name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Stones and territory count, and no earlier board may come back (positional superko).
    #[default]
    Chinese,
    /// Territory and prisoners count, and only the immediate recapture of a ko is forbidden.
    Japanese,
}

impl Rule {
    /// Both rule sets.
    pub const ALL: [Rule; 2] = [Rule::Chinese, Rule::Japanese];

    /// `chinese` or `japanese`, as sheets write it.
    pub fn word(self) -> &'static str {
        match self {
            Rule::Chinese => "chinese",
            Rule::Japanese => "japanese",
        }
    }

    /// The rule set that this is not.
    pub fn other(self) -> Rule {
        match self {
            Rule::Chinese => Rule::Japanese,
            Rule::Japanese => Rule::Chinese,
        }
    }

    /// The rule set that counts as the one called `name` in an SGF file or by a Go server does.
    pub fn nearest_to(name: &str) -> Option<Rule> {
        RuleSet::nearest_to(name).map(RuleSet::counting)
    }

    /// The komi of a game that states none.
    pub(crate) fn usual_komi(self, handicap: u16) -> f64 {
        match (self, handicap) {
            (_, 2..) => 0.5,
            (Rule::Chinese, _) => 7.5,
            (Rule::Japanese, _) => 6.5,
        }
    }
}

/// `Chinese` or `Japanese`, for sentences.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Rule::Chinese => "Chinese",
            Rule::Japanese => "Japanese",
        })
    }
}
