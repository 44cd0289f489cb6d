//! The lines that change a rule set.

use std::fmt;

use banmen_language::msg;
use banmen_sheet::text::{fold, same};
use banmen_sheet::write::line;
use banmen_sheet::{Entry, Error, Sheet};

use super::{kicks, values};
use crate::rules::{Combos, Parts, Perfect, Randomiser, Rise};
use crate::{Entrance, Holding, Kicks, Rule, Rules, Spins};

/// The greatest figure in an attack table, the most previews, and the longest delay.
const MOST_ROWS: u32 = 100;
const MOST_PREVIEWS: usize = 7;
const LONGEST: u32 = 60_000;

const SPINS: [(&str, Spins); 4] = [
    ("none", Spins::None),
    ("t-spins", Spins::T),
    ("all-mini", Spins::AllMini),
    ("all", Spins::All),
];
const HOLDING: [(&str, Holding); 3] =
    [("once", Holding::Once), ("never", Holding::Never), ("always", Holding::Always)];
const RANDOMISERS: [(&str, Randomiser); 3] = [
    ("bag", Randomiser::Bag),
    ("double-bag", Randomiser::DoubleBag),
    ("random", Randomiser::Random),
];
const ENTRANCES: [(&str, Entrance); 2] = [("low", Entrance::Low), ("high", Entrance::High)];

/// One part of the rules: its line's name, how its value is read, and how it is written.
struct Part {
    name: &'static str,
    read: fn(&mut Parts, &Entry) -> Result<(), Error>,
    write: fn(&Parts) -> String,
}

/// A part that is one whole number.
macro_rules! number {
    ($name:literal, $($field:ident).+, $range:expr) => {
        Part {
            name: $name,
            read: |parts, entry| entry.whole($range).map(|it| parts.$($field).+ = it),
            write: |parts| parts.$($field).+.to_string(),
        }
    };
}

/// A part that is one of some words.
macro_rules! choice {
    ($name:literal, $field:ident, $choices:expr) => {
        Part {
            name: $name,
            read: |parts, entry| values::chosen(entry, &$choices).map(|it| parts.$field = it),
            write: |parts| {
                $choices.iter().filter(|it| it.1 == parts.$field).map(|it| it.0).collect()
            },
        }
    };
}

/// One row of the attack table.
macro_rules! attack {
    ($name:literal, $spin:literal) => {
        Part {
            name: $name,
            read: |parts, entry| {
                let rows = figures(&entry.words()).and_then(|it| it.try_into().ok());
                rows.map(|it| parts.attack.rows[$spin] = it)
                    .ok_or_else(|| entry.needs(msg!("needs-four-attacks", most = MOST_ROWS)))
            },
            write: |parts| spaced(&parts.attack.rows[$spin]),
        }
    };
}

/// Those that the two older rule sets have too.
const OF_ANY_RULE: &[Part] = &[
    choice!("randomiser", randomiser, RANDOMISERS),
    number!("clear_delay", clear_delay, 0..=LONGEST),
    number!("entry_delay", entry_delay, 0..=LONGEST),
];

const OF_GUIDELINE: &[Part] = &[
    Part {
        name: "rotate_180",
        read: |parts, entry| entry.yes().map(|it| parts.has_half_turns = it),
        write: |parts| parts.has_half_turns.to_string(),
    },
    choice!("spins", spins, SPINS),
    attack!("attack_plain", 0),
    attack!("attack_mini", 1),
    attack!("attack_spin", 2),
    number!("attack_back_to_back", attack.back_to_back, 0..=MOST_ROWS),
    Part {
        name: "attack_combo",
        read: read_combos,
        write: |parts| match &parts.attack.combos {
            Combos::Add(steps) => spaced(steps),
            Combos::Multiply => "multiply".to_owned(),
        },
    },
    Part {
        name: "attack_perfect",
        read: read_perfect,
        write: |parts| match parts.attack.perfect {
            Perfect::Only(rows) => format!("only {rows}"),
            Perfect::Plus(rows) => format!("plus {rows}"),
        },
    },
    number!("attack_dig", attack.dig, 0..=MOST_ROWS),
    Part {
        name: "attack_rise",
        read: read_rise,
        write: |parts| {
            let written = |it: Rise| format!("{} {}", it.after, f64::from(it.thousandths) / 1000.0);
            parts.attack.rise.map_or("off".to_owned(), written)
        },
    },
    Part {
        name: "surge",
        read: |parts, entry| {
            let least = (!is_off(entry)).then(|| entry.whole(1..=MOST_ROWS));
            least.transpose().map(|it| parts.attack.surge = it)
        },
        write: |parts| parts.attack.surge.map_or("off".to_owned(), |it| it.to_string()),
    },
    number!("garbage_cap", garbage_cap, 1..=MOST_ROWS),
    number!("garbage_delay", garbage_delay, 0..=LONGEST),
    number!("garbage_opening", garbage_opening, 0..=1000),
    number!("previews", previews, 0..=MOST_PREVIEWS),
    choice!("holding", holding, HOLDING),
    choice!("entry", entry, ENTRANCES),
    number!("lock_delay", lock_delay, 1..=LONGEST),
    number!("lock_resets", lock_resets, 0..=u8::MAX),
];

fn parts() -> impl Iterator<Item = &'static Part> {
    OF_GUIDELINE.iter().chain(OF_ANY_RULE)
}

/// Whether `entry` changes a part of a rule set.
pub fn changes_a_rule(entry: &Entry) -> bool {
    entry.is("kicks") || entry.is("kick") || parts().any(|part| entry.is(part.name))
}

impl Rules {
    /// The rules of `preset`, with the changes that these have, and then those among `entries`.
    /// A `kick` line changes the table that `kicks` names, whichever comes first.
    pub(crate) fn changed(&self, preset: Rule, entries: &[Entry]) -> Result<Self, Error> {
        let mut rules = preset.rules();
        let earlier = Sheet::parse("", &self.to_string())?.into_entries();
        let earlier = earlier.into_iter().filter(|it| preset.rules().has(it)).collect::<Vec<_>>();
        for entries in [&earlier, entries] {
            let (kicks, others): (Vec<_>, Vec<_>) =
                entries.iter().filter(|it| changes_a_rule(it)).partition(|it| it.is("kick"));
            others.into_iter().chain(kicks).try_for_each(|entry| rules.change(entry))?;
        }
        Ok(rules)
    }

    /// Whether they have the part that `entry` would change.
    pub fn has(&self, entry: &Entry) -> bool {
        self.is_guideline() || OF_ANY_RULE.iter().any(|part| entry.is(part.name))
    }

    fn change(&mut self, entry: &Entry) -> Result<(), Error> {
        if !self.has(entry) {
            let lacks = msg!("rule-lacks-part", rule = self.preset().name(), name = entry.name());
            return Err(entry.place().error(lacks).underline(entry.name()));
        }
        let parts = self.parts_mut();
        match self::parts().find(|part| entry.is(part.name)) {
            Some(part) => (part.read)(parts, entry),
            None if entry.is("kick") => kicks::read(&mut parts.kicks, entry),
            None => {
                let is_plus = fold(entry.text()).eq_ignore_ascii_case("srs+");
                parts.kicks =
                    if is_plus { Kicks::srs_plus() } else { entry.choice(&Kicks::NAMED)?() };
                Ok(())
            }
        }
    }
}

/// The lines for whatever differs from their preset.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = self.preset().rules();
        if *self == usual {
            return Ok(());
        }
        f.write_str(&kicks::write(self.kicks(), usual.kicks()))?;
        for Part { name, write, .. } in parts() {
            if write(self.parts()) != write(usual.parts()) {
                f.write_str(&line(name, write(self.parts())))?;
            }
        }
        Ok(())
    }
}

fn is_off(entry: &Entry) -> bool {
    ["off", "none", "no", "false"].iter().any(|word| same(entry.text(), word))
}

fn figures(words: &[String]) -> Option<Vec<u32>> {
    words.iter().map(|word| word.parse().ok().filter(|&rows| rows <= MOST_ROWS)).collect()
}

fn spaced(figures: &[u32]) -> String {
    Vec::from_iter(figures.iter().map(u32::to_string)).join(" ")
}

fn read_combos(parts: &mut Parts, entry: &Entry) -> Result<(), Error> {
    parts.attack.combos = match figures(&entry.words()) {
        _ if same(entry.text(), "multiply") => Combos::Multiply,
        _ if is_off(entry) => Combos::Add(vec![0]),
        Some(steps) if !steps.is_empty() => Combos::Add(steps),
        _ => return Err(entry.needs(msg!("needs-combos", most = MOST_ROWS))),
    };
    Ok(())
}

fn read_perfect(parts: &mut Parts, entry: &Entry) -> Result<(), Error> {
    let words = entry.words();
    parts.attack.perfect = match words.split_first().map(|(how, rows)| (how, figures(rows))) {
        Some((how, Some(rows))) if same(how, "only") && rows.len() == 1 => Perfect::Only(rows[0]),
        Some((how, Some(rows))) if same(how, "plus") && rows.len() == 1 => Perfect::Plus(rows[0]),
        _ => return Err(entry.needs(msg!("needs-perfect", most = MOST_ROWS))),
    };
    Ok(())
}

fn read_rise(parts: &mut Parts, entry: &Entry) -> Result<(), Error> {
    let read = || {
        let [after, rate] = &entry.words()[..] else { return None };
        let thousandths =
            rate.parse::<f64>().ok().filter(|it| (0.001..=1.0).contains(it))? * 1000.0;
        let is_whole = (thousandths - thousandths.round()).abs() < 1e-6;
        is_whole
            .then_some(Rise { after: after.parse().ok()?, thousandths: thousandths.round() as u32 })
    };
    let rise = (!is_off(entry)).then(|| read().ok_or_else(|| entry.needs(msg!("needs-rise"))));
    rise.transpose().map(|it| parts.attack.rise = it)
}
