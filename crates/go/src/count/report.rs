//! A score as text and as JSON.

use std::fmt;

use serde_json::{Value, json};

use super::{Count, Score, Tally};
use crate::{Color, Point, Rule};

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

    fn write_count(&self, f: &mut fmt::Formatter<'_>, rule: Rule) -> fmt::Result {
        let count = self.count(rule);
        let official =
            if rule == self.official { format!(" ({})", self.standing()) } else { String::new() };
        writeln!(f, "{rule} count{official}: {}", count.outcome())?;
        for color in Color::ALL {
            let Tally { stones, territory, prisoners } = count.tally[color];
            let mut total = f64::from(count.tally[color].total());
            let (stones, prisoners) = (counted(stones, "stone"), counted(prisoners, "prisoner"));
            match rule {
                Rule::Chinese => write!(f, "  {color}: {stones} + {territory} territory")?,
                Rule::Japanese => {
                    write!(f, "  {color}: {territory} territory + {prisoners}")?;
                }
            }
            if color == Color::White {
                let sign = if count.komi < 0.0 { '-' } else { '+' };
                write!(f, " {sign} {} komi", count.komi.abs())?;
                if count.compensation > 0 {
                    write!(f, " + {} for the handicap", count.compensation)?;
                }
                total += count.komi + f64::from(count.compensation);
            }
            writeln!(f, " = {}", super::rounded(total))?;
        }
        Ok(())
    }
}

fn counted(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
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
        match self.dead.as_slice() {
            [] => writeln!(f, "Dead stones: none")?,
            dead => writeln!(f, "Dead stones: {}", self.coordinates.names(dead))?,
        }
        self.write_count(f, self.official)?;
        self.write_count(f, self.official.other())?;
        write!(f, "{}.", self.outcome().describe())?;
        if self.winners_differ() {
            let other = self.official.other();
            let outcome = self.count(other).outcome().describe();
            write!(f, " The winners differ. By the {other} count: {outcome}.")?;
        }
        Ok(())
    }
}
