//! Counting a finished game, the Chinese way and the Japanese way.
//!
//! Both begin by taking the dead stones off and finding the empty areas that only one colour
//! borders. The Japanese count then leaves out what [`territory`] finds is not really territory.

mod eye_space;
mod report;
mod survey;
mod territory;

use crate::{ByColor, Color, Coordinates, Game, Grid, Outcome, Point, Rule, RuleSet};
use banmen_language::{Message, msg};
use survey::Survey;

/// What one player's points are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Living stones. Only the Chinese count has any.
    pub stones: u32,
    /// Surrounded points.
    pub territory: u32,
    /// Stones captured in play, and dead ones taken off at the end. Only the Japanese count has any.
    pub prisoners: u32,
}

impl Tally {
    /// The points in all.
    pub fn total(self) -> u32 {
        (self.stones + self.territory).saturating_add(self.prisoners)
    }
}

/// One way of counting, with its working.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Count {
    /// Each player's points, before komi and compensation.
    pub tally: ByColor<Tally>,
    /// What White is given for playing second.
    pub komi: f64,
    /// What White is given for the handicap stones.
    pub compensation: u16,
    /// Whose territory each point is. Points under living stones are nobody's.
    pub territory: Grid<Option<Color>>,
}

impl Count {
    /// Black's lead after komi and compensation.
    pub fn margin(&self) -> f64 {
        let lead = f64::from(self.tally.black.total()) - f64::from(self.tally.white.total());
        rounded(lead - f64::from(self.compensation) - self.komi)
    }

    /// The result by this count.
    pub fn outcome(&self) -> Outcome {
        Outcome::Counted(self.margin())
    }
}

/// A komi such as 6.4 has no exact binary form, and must not leave a tail of digits in a sum.
fn rounded(points: f64) -> f64 {
    (points * 1e6).round() / 1e6 + 0.0
}

/// Both counts of one position. It displays as a table with the working.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    official: Rule,
    /// The rules that make it so, unless the record names none.
    rules: Option<RuleSet>,
    coordinates: Coordinates,
    dead: Vec<Point>,
    seki: Vec<Point>,
    chinese: Count,
    japanese: Count,
}

impl Score {
    /// Counts the present position of `game`, taking the chains of the stones in `dead` off first.
    pub fn new(game: &Game, dead: &[Point]) -> Score {
        let (board, size) = (game.board(), game.size());
        let dead = board.whole_chains(dead);
        let survey = Survey::new(board, &dead);
        let judged = territory::judge(&survey);
        let count = |rule, territory: Grid<Option<Color>>| {
            let tally = ByColor::from_fn(|color| {
                let owned = size.points().filter(|&p| territory[p] == Some(color)).count() as u32;
                let bare = Tally { territory: owned, ..Tally::default() };
                let taken = dead.iter().filter(|&&p| board.get(p) == Some(!color)).count() as u32;
                match rule {
                    Rule::Chinese => Tally { stones: survey.living.count(color) as u32, ..bare },
                    Rule::Japanese => {
                        Tally { prisoners: game.captures()[color].saturating_add(taken), ..bare }
                    }
                }
            });
            Count { tally, komi: game.komi(rule), compensation: game.compensation(rule), territory }
        };
        Score {
            official: game.settings.rule,
            rules: Some(game.settings.rule_set()).filter(|_| !game.assumes_rules()),
            coordinates: game.coordinates(),
            chinese: count(Rule::Chinese, survey.enclosed.clone()),
            japanese: count(Rule::Japanese, judged.territory),
            seki: judged.seki,
            dead,
        }
    }

    /// The count by one rule set.
    pub fn count(&self, rule: Rule) -> &Count {
        match rule {
            Rule::Chinese => &self.chinese,
            Rule::Japanese => &self.japanese,
        }
    }

    /// The count by the game's own rule set.
    pub fn official(&self) -> &Count {
        self.count(self.official)
    }

    /// Why the official count is that one: `official`, `AGA rules` or `assumed`.
    pub fn standing(&self) -> Message {
        match self.rules {
            None => msg!("standing-assumed"),
            Some(rules) if rules == self.official.into() => msg!("standing-official"),
            Some(rules) => msg!("standing-rules", rules = rules.title()),
        }
    }

    /// The official result.
    pub fn outcome(&self) -> Outcome {
        self.official().outcome()
    }

    /// Whether the two counts disagree about who won.
    pub fn winners_differ(&self) -> bool {
        self.chinese.outcome().winner() != self.japanese.outcome().winner()
    }

    /// Every dead stone, in reading order.
    pub fn dead(&self) -> &[Point] {
        &self.dead
    }

    /// The living stones whose groups cannot make two eyes, in reading order.
    pub fn seki(&self) -> &[Point] {
        &self.seki
    }
}
