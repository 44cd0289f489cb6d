//! The properties that describe the whole game. They may stand anywhere on the main line.

use banmen_language::{Message, msg};
use banmen_sheet::Entry;
use banmen_sheet::text::{fold, plain, shorten};

use super::PRIVATE;
use super::syntax::unescape;
use super::value::{fox_komi, read_komi};
use crate::clock::{Overtime, duration, read_overtime};
use crate::sheet::set_term;
use crate::tree::{Ending, Tree};
use crate::{Color, Rule, RuleSet, Settings, Size, TimeControl};

pub(crate) struct Header<'a> {
    tree: &'a Tree,
    pub warnings: Vec<Message>,
}

/// The komi that a file gives.
#[derive(Clone, Copy)]
pub(super) struct Komi {
    pub points: f64,
    pub spelling: Spelling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Plain,
    /// Beyond doubt, but in a form that other programs do not read.
    Odd,
    /// Taken for Fox's hundredths, though it could be meant as it stands.
    Guessed,
}

impl<'a> Header<'a> {
    pub(crate) fn of(tree: &'a Tree) -> Header<'a> {
        Header { tree, warnings: Vec::new() }
    }

    fn values(&self, name: &'a str) -> impl Iterator<Item = String> + use<'a> {
        let tree = self.tree;
        let properties = tree.main_line(Tree::ROOT).flat_map(move |id| &tree[id].properties);
        let values = properties.filter(move |p| p.name == name).flat_map(|p| &p.values);
        values.map(|value| plain(&unescape(value))).filter(|value| !value.trim().is_empty())
    }

    pub(crate) fn get(&self, name: &'a str) -> Option<String> {
        self.values(name).next()
    }

    /// Whether Banmen wrote a private line that begins so.
    pub(super) fn has_line(&self, start: &str) -> bool {
        self.values(PRIVATE).any(|line| line.starts_with(start))
    }

    pub(super) fn size(&self) -> Result<Size, Message> {
        if let Some(game) = self.get("GM").filter(|game| game.trim() != "1") {
            return Err(msg!("sgf-not-go", game = shorten(&game, 20)));
        }
        let Some(size) = self.get("SZ") else { return Ok(Size::default()) };
        fold(&size).parse().map_err(|why: crate::BadSize| {
            msg!("sgf-size", value = shorten(&size, 20), why = why.message())
        })
    }

    pub(super) fn handicap(&mut self, size: Size) -> u16 {
        let Some(text) = self.get("HA") else { return 0 };
        let stones = fold(&text).trim().parse().ok().filter(|&n| usize::from(n) < size.area());
        stones.unwrap_or_else(|| {
            self.warn("HA", &text, msg!("sgf-bad-handicap"));
            0
        })
    }

    pub(super) fn rules(&mut self) -> Option<RuleSet> {
        let name = self.get("RU")?;
        let rules = RuleSet::nearest_to(&name);
        match rules {
            None => self.warn("RU", &name, msg!("sgf-unknown-rules")),
            Some(rules) if rules.only_resembles(&name) => {
                self.warn(
                    "RU",
                    &name,
                    msg!("sgf-nearest-rules", rule = RuleSet::from(rules.counting()).title()),
                );
            }
            Some(_) => {}
        }
        rules
    }

    pub(super) fn komi(&mut self, size: Size) -> Option<Komi> {
        let Some(text) = self.get("KM") else {
            return Some(Komi { points: read_komi(&self.get("KO")?)?, spelling: Spelling::Odd });
        };
        let Some(written) = read_komi(&text) else {
            self.warn("KM", &text, msg!("sgf-bad-komi"));
            return None;
        };
        // Whenever Banmen writes a komi that Fox might have, it also writes the other komi.
        let hundredths = fox_komi(written).filter(|_| !self.has_line("komi"));
        let is_fox = self.values("AP").any(|program| program.starts_with("foxwq"));
        let is_sure = is_fox || written >= size.area() as f64;
        let Some(points) = hundredths.filter(|points| is_sure || points.fract() != 0.0) else {
            return Some(Komi { points: written + 0.0, spelling: Spelling::Plain });
        };
        if !is_fox {
            self.warn("KM", &text, msg!("sgf-fox-komi", points = points));
        }
        Some(Komi { points, spelling: if is_sure { Spelling::Odd } else { Spelling::Guessed } })
    }

    pub(super) fn player(&self, color: Color) -> String {
        self.get(if color == Color::Black { "PB" } else { "PW" }).unwrap_or_default()
    }

    /// `None` if it cannot be read. A file that does not say has none.
    pub(super) fn main_time(&self) -> Option<u64> {
        self.get("TM").map_or(Some(0), |text| duration(fold(&text).to_lowercase().trim()))
    }

    /// The same for the overtime.
    pub(super) fn overtime(&self) -> Option<Overtime> {
        read_overtime(&self.get("OT").unwrap_or_default())
    }

    pub(super) fn clock(&self) -> Option<TimeControl> {
        TimeControl::new(self.main_time()?, self.overtime()?)
    }

    pub(super) fn settings(&mut self, size: Size) -> Settings {
        let mut settings = Settings::default();
        let (rules, komi) = (self.rules(), self.komi(size));
        rules.into_iter().for_each(|rules| settings.set_rule_set(rules));
        for rule in Rule::ALL
            .into_iter()
            .filter(|&it| rules.is_none() || it == settings.rule)
            .collect::<Vec<_>>()
        {
            *settings.komi_mut(rule) = komi.map(|komi| komi.points);
        }
        settings.player = crate::ByColor::from_fn(|color| self.player(color));
        settings.clock = self.clock();
        for line in self.values(PRIVATE) {
            let (name, value) = line.split_once(' ').unwrap_or((&line, ""));
            // A later release may write lines that this one does not know.
            let _ = Entry::flag(name, value).and_then(|entry| set_term(&mut settings, &entry));
        }
        settings
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.get("RE").filter(|text| text.trim() != "?").map(read_result)
    }

    fn warn(&mut self, name: &str, value: &str, note: Message) {
        self.warnings.push(msg!(
            "sgf-property",
            name = name,
            value = shorten(value, 40),
            note = note
        ));
    }
}

pub(super) fn read_result(text: String) -> Ending {
    let resigned = text.trim().split_once('+').and_then(|(winner, how)| {
        let is_resignation = matches!(how.to_ascii_lowercase().as_str(), "r" | "resign");
        Color::parse(winner).filter(|_| is_resignation)
    });
    resigned.map_or(Ending::Recorded(text), |winner| Ending::Resigned(!winner))
}
