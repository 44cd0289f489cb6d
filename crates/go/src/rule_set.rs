//! The rule sets: how each counts, what it forbids, and what White gets for a handicap.

use std::fmt;

use banmen_language::{Message, msg};
use banmen_sheet::text::same;

use crate::Rule;

/// Which earlier boards a move may not bring back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ko {
    /// Only the one before the opponent's last move.
    Simple,
    /// Any.
    Positional,
    /// Any that had the same player to move.
    Situational,
}

/// What White is given for Black's handicap stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Compensation {
    Nothing,
    AllButOne,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Terms {
    counting: Rule,
    ko: Ko,
    allows_suicide: bool,
    compensation: Compensation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Name {
    word: &'static str,
    sgf: &'static str,
}

/// The rules of one game: a named set, or a mixture that KataGo has spelled out.
///
/// ```
/// use banmen_go::{Rule, RuleSet};
///
/// let aga = RuleSet::nearest_to("AGA").unwrap();
/// assert_eq!((aga.counting(), aga.compensation(4)), (Rule::Chinese, 3));
/// assert_eq!(RuleSet::nearest_to("koSIMPLEscoreTERRITORYtaxSEKIsui0"), Some(RuleSet::JAPANESE));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    name: Option<Name>,
    terms: Terms,
}

const TERRITORY: Terms = Terms {
    counting: Rule::Japanese,
    ko: Ko::Simple,
    allows_suicide: false,
    compensation: Compensation::Nothing,
};

const fn area(ko: Ko, allows_suicide: bool, compensation: Compensation) -> Terms {
    Terms { counting: Rule::Chinese, ko, allows_suicide, compensation }
}

const fn named([word, sgf]: [&'static str; 2], terms: Terms) -> RuleSet {
    RuleSet { name: Some(Name { word, sgf }), terms }
}

/// How the names that files and servers use begin.
const SPELLINGS: [(RuleSet, &[&str]); 6] = [
    (RuleSet::CHINESE, &["chin", "chn", "cn", "中", "goe", "ing"]),
    (RuleSet::JAPANESE, &["jap", "jp", "日"]),
    (RuleSet::AGA, &["aga", "bga", "american", "french"]),
    (RuleSet::NEW_ZEALAND, &["nz", "new"]),
    (RuleSet::TROMP_TAYLOR, &["tromp"]),
    (RuleSet::KOREAN, &["kor", "韩", "韓", "한국"]),
];

impl RuleSet {
    /// Area, with positional superko and a point for each handicap stone, as on KGS and OGS.
    pub const CHINESE: RuleSet =
        named(["chinese", "Chinese"], area(Ko::Positional, false, Compensation::All));
    /// Territory and prisoners, with simple ko.
    pub const JAPANESE: RuleSet = named(["japanese", "Japanese"], TERRITORY);
    /// Area, with situational superko and a point for each handicap stone but the first.
    pub const AGA: RuleSet =
        named(["aga", "AGA"], area(Ko::Situational, false, Compensation::AllButOne));
    /// Area, with situational superko and suicide.
    pub const NEW_ZEALAND: RuleSet =
        named(["new-zealand", "NZ"], area(Ko::Situational, true, Compensation::Nothing));
    /// Area, with positional superko and suicide. Every stone on the board is alive.
    pub const TROMP_TAYLOR: RuleSet =
        named(["tromp-taylor", "Tromp-Taylor"], area(Ko::Positional, true, Compensation::Nothing));
    /// The same as the Japanese rules, in all that Banmen judges.
    pub const KOREAN: RuleSet = named(["korean", "Korean"], TERRITORY);

    /// The names that a sheet's `rule` line takes.
    pub const WORDS: &[&str] =
        &["chinese", "japanese", "aga", "new-zealand", "tromp-taylor", "korean"];

    /// The way of counting that gives the official result.
    pub fn counting(self) -> Rule {
        self.terms.counting
    }

    /// Whether a move may take the last liberty of its own chain of two or more stones.
    pub fn allows_suicide(self) -> bool {
        self.terms.allows_suicide
    }

    /// Whether no move may bring back an earlier board: positional superko.
    pub fn forbids_any_repeat(self) -> bool {
        self.terms.ko == Ko::Positional
    }

    /// Whether no move may bring back an earlier board with the same player to move.
    pub fn forbids_repeat_in_turn(self) -> bool {
        self.terms.ko != Ko::Simple
    }

    /// Whether stones that could be captured are taken off at the end without playing it out.
    pub fn removes_dead_stones(self) -> bool {
        self != RuleSet::TROMP_TAYLOR
    }

    /// What White is given in the official count for a handicap of `stones`.
    pub fn compensation(self, stones: u16) -> u16 {
        match (self.terms.compensation, stones) {
            (Compensation::Nothing, _) | (_, ..2) => 0,
            (Compensation::AllButOne, _) => stones - 1,
            (Compensation::All, _) => stones,
        }
    }

    /// Its name in a sheet, such as `new-zealand`.
    pub fn word(self) -> String {
        self.name.map_or_else(|| self.terms.spelled(), |name| name.word.to_owned())
    }

    /// Its name in a sentence, in any language.
    pub fn title(self) -> Message {
        match (self.name, self.counting()) {
            (Some(name), _) => Message::new(format!("rules-{}", name.word)),
            (None, Rule::Chinese) => msg!("rules-mixed-area"),
            (None, Rule::Japanese) => msg!("rules-mixed-territory"),
        }
    }

    /// The rule set that a sheet's `rule` line names.
    pub fn from_word(word: &str) -> Option<RuleSet> {
        let closed_up = word.replace(' ', "");
        let is_it = |name: Name| same(name.word, &closed_up) || same(name.sgf, &closed_up);
        let listed = RuleSet::listed().find(|set| set.name.is_some_and(is_it));
        listed.or_else(|| RuleSet::spelled_out(word))
    }

    /// The rule set that an SGF file or a Go server means by `name`, or the one most like it.
    pub fn nearest_to(name: &str) -> Option<RuleSet> {
        let small = name.trim().trim_start_matches('"').to_lowercase();
        let fits = |starts: &[&str]| starts.iter().any(|start| small.starts_with(start));
        let listed = SPELLINGS.into_iter().find(|(_, starts)| fits(starts));
        listed.map(|(set, _)| set).or_else(|| RuleSet::spelled_out(name))
    }

    /// Whether the rules called `name` have a term that [`nearest_to`](Self::nearest_to) drops.
    pub(crate) fn only_resembles(self, name: &str) -> bool {
        let name = letters(name);
        let other_tax = if self.counting() == Rule::Chinese { "taxseki" } else { "taxnone" };
        name.starts_with("goe")
            || name.starts_with("ing")
            || [other_tax, "taxall", "button1", "buttontrue"].iter().any(|it| name.contains(it))
            || name.ends_with("button")
    }

    pub(crate) fn sgf_name(self) -> String {
        self.name.map_or_else(|| self.terms.spelled(), |name| name.sgf.to_owned())
    }

    pub(crate) fn ko(self) -> Ko {
        self.terms.ko
    }

    fn listed() -> impl Iterator<Item = RuleSet> {
        SPELLINGS.into_iter().map(|(set, _)| set)
    }

    fn spelled_out(text: &str) -> Option<RuleSet> {
        let terms = Terms::read(text)?;
        RuleSet::listed().find(|set| set.terms == terms).or(Some(RuleSet { name: None, terms }))
    }
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// KataGo's two spellings: `koSIMPLEscoreAREAtaxNONEsui0whbN`, and the same as JSON.
impl Terms {
    fn read(text: &str) -> Option<Terms> {
        let text = letters(text).replace("scoring", "score").replace("whitehandicapbonus", "whb");
        let has = |part: &str| text.contains(part);
        let kos =
            [("kosimple", Ko::Simple), ("koposit", Ko::Positional), ("kositu", Ko::Situational)];
        let counts = [("scorearea", Rule::Chinese), ("scoreterritory", Rule::Japanese)];
        let gifts = [("whbn1", Compensation::AllButOne), ("whbn", Compensation::All)];
        let counting = counts.into_iter().find(|(part, _)| has(part))?.1;
        let gift = gifts.into_iter().find(|(part, _)| has(part) && counting == Rule::Chinese);
        Some(Terms {
            counting,
            ko: kos.into_iter().find(|(part, _)| has(part))?.1,
            allows_suicide: has("sui1") || has("suicidetrue"),
            compensation: gift.map_or(Compensation::Nothing, |(_, gift)| gift),
        })
    }

    fn spelled(self) -> String {
        let ko = match self.ko {
            Ko::Simple => "SIMPLE",
            Ko::Positional => "POSITIONAL",
            Ko::Situational => "SITUATIONAL",
        };
        let score = match self.counting {
            Rule::Chinese => "AREAtaxNONE",
            Rule::Japanese => "TERRITORYtaxSEKI",
        };
        let gift = match self.compensation {
            Compensation::Nothing => "",
            Compensation::AllButOne => "whbN-1",
            Compensation::All => "whbN",
        };
        format!("ko{ko}score{score}sui{}{gift}", u8::from(self.allows_suicide))
    }
}

impl From<Rule> for RuleSet {
    fn from(rule: Rule) -> RuleSet {
        match rule {
            Rule::Chinese => RuleSet::CHINESE,
            Rule::Japanese => RuleSet::JAPANESE,
        }
    }
}

/// `Chinese` or `New Zealand`, for sentences.
impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.title().fmt(f)
    }
}
