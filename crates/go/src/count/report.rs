//! A score as text and as JSON.

use std::fmt;

use banmen_language::{Message, msg};
use serde_json::{Value, json};

use super::{Count, Score, Tally};
use crate::{Color, Point, Rule, RuleSet};

impl Score {
    /// The dead stones and both counts, as `banmen score --format json` prints them.
    pub fn to_json(&self) -> Value {
        let names = |points: &[_]| -> Vec<String> {
            points.iter().map(|&point| self.coordinates.name(point)).collect()
        };
        json!({
            "rule": self.official.word(),
            "rule_set": self.rules.unwrap_or(self.official.into()).word(),
            "result": self.outcome().to_string(),
            "winners_differ": self.winners_differ(),
            "dead": names(&self.dead),
            "seki": names(&self.seki),
            "chinese": count_json(&self.chinese),
            "japanese": count_json(&self.japanese),
        })
    }

    /// The dead stones, both counts with their working, and the result. It displays in English.
    pub fn report(&self) -> Message {
        let dead = match self.dead.as_slice() {
            [] => msg!("no-dead-stones"),
            dead => msg!("dead-stones", stones = self.coordinates.names(dead)),
        };
        let (outcome, other) = (self.outcome().message(), self.official.other());
        let verdict = if self.winners_differ() {
            let (rule, other) =
                (RuleSet::from(other).title(), self.count(other).outcome().message());
            msg!("count-verdicts", outcome = outcome, rule = rule, other = other)
        } else {
            msg!("count-verdict", outcome = outcome)
        };
        Message::lines([dead, self.count_report(self.official), self.count_report(other), verdict])
    }

    fn count_report(&self, rule: Rule) -> Message {
        let count = self.count(rule);
        let (title, result) = (RuleSet::from(rule).title(), count.outcome().to_string());
        let heading = match rule == self.official {
            true => {
                msg!("count-official", rule = title, standing = self.standing(), result = result)
            }
            false => msg!("count", rule = title, result = result),
        };
        Message::lines([
            heading,
            working(count, rule, Color::Black),
            working(count, rule, Color::White),
        ])
    }
}

fn working(count: &Count, rule: Rule, color: Color) -> Message {
    let join = |first, sign, second| msg!("count-sum", first = first, sign = sign, second = second);
    let Tally { stones, territory, prisoners } = count.tally[color];
    let (territory, mut total) =
        (msg!("count-territory", count = territory), f64::from(count.tally[color].total()));
    let mut sum = match rule {
        Rule::Chinese => join(msg!("count-stones", count = stones), '+', territory),
        Rule::Japanese => join(territory, '+', msg!("count-prisoners", count = prisoners)),
    };
    if color == Color::White {
        let sign = if count.komi < 0.0 { '-' } else { '+' };
        sum = join(sum, sign, msg!("count-komi", points = count.komi.abs()));
        if count.compensation > 0 {
            sum = join(sum, '+', msg!("count-handicap", points = count.compensation));
        }
        total += count.komi + f64::from(count.compensation);
    }
    msg!("count-working", color = color.title(), sum = sum, total = super::rounded(total))
}

fn count_json(count: &Count) -> Value {
    let working = |Tally { stones, territory, prisoners }| json!({ "stones": stones, "territory": territory, "prisoners": prisoners });
    json!({
        "black": count.tally.black.total(),
        "white": count.tally.white.total(),
        "komi": count.komi,
        "compensation": count.compensation,
        "margin": count.margin(),
        "result": count.outcome().to_string(),
        "territory": territory_rows(count),
        "working": { "black": working(count.tally.black), "white": working(count.tally.white) },
    })
}

/// The rows from the top, with `x` and `o` on each player's territory.
fn territory_rows(count: &Count) -> Vec<String> {
    let size = count.territory.size();
    let symbol = |x, y| count.territory[Point::new(x, y)].map_or('.', Color::symbol);
    (0..size.height()).map(|y| (0..size.width()).map(|x| symbol(x, y)).collect()).collect()
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(f)
    }
}
