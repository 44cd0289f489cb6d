//! Options in a fumen's comment, such as `4 -p *p4 -H no`.

use banmen_language::{Message, msg};
use banmen_sheet::Error;
use banmen_sheet::text::{fold, shorten};

use super::{ROWS, WIDTH};
use crate::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Lines,
    Patterns,
    PatternsPath,
    Hold,
    /// A rule of play, with the values that can be followed.
    Rule(&'static [&'static str]),
    /// It concerns only input or output.
    Harmless,
}

const YES: &[&str] = &["use", "yes", "y", "true", "t", "on", "ok", "allow", "enable", "visible"];
const NO: &[&str] = &["avoid", "no", "n", "false", "f", "off", "ng", "disable", "hidden"];

const HARD: [&str; 2] = ["harddrop", "hard"];
const DROP: Meaning = Meaning::Rule(&["softdrop", "soft", HARD[0], HARD[1]]);

/// The options of `percent` and `path`, by their short and long names.
const KNOWN: [(&str, &str, Meaning); 21] = [
    ("c", "clear-line", Meaning::Lines),
    ("p", "patterns", Meaning::Patterns),
    ("pp", "patterns-path", Meaning::PatternsPath),
    ("H", "hold", Meaning::Hold),
    ("d", "drop", DROP),
    ("K", "kicks", Meaning::Rule(&["srs", "default", "@srs"])),
    ("r", "reserved", Meaning::Rule(NO)),
    ("t", "tetfu", Meaning::Harmless),
    ("P", "page", Meaning::Harmless),
    ("fp", "field-path", Meaning::Harmless),
    ("lp", "log-path", Meaning::Harmless),
    ("o", "output-base", Meaning::Harmless),
    ("td", "tree-depth", Meaning::Harmless),
    ("fc", "failed-count", Meaning::Harmless),
    ("th", "threads", Meaning::Harmless),
    ("cb", "cached-bit", Meaning::Harmless),
    ("L", "max-layer", Meaning::Harmless),
    ("f", "format", Meaning::Harmless),
    ("k", "key", Meaning::Harmless),
    ("s", "split", Meaning::Harmless),
    ("so", "specified-only", Meaning::Harmless),
];

/// What a comment asks of a search. Each value is checked only when it is asked for, so one that
/// the command line overrules is never at fault.
#[derive(Clone, Debug, Default)]
pub struct Options {
    given: Vec<Given>,
    unknown: Vec<String>,
}

#[derive(Clone, Debug)]
struct Given {
    meaning: Meaning,
    /// The option as it was spelled.
    name: String,
    value: String,
}

impl Options {
    /// The options in the comment of a page that shows `board`. Prose has none.
    ///
    /// A number that begins a sentence counts as the rows to clear only if it could be that.
    pub fn read(comment: &str, board: &Board) -> Self {
        let (comment, mut options) = (fold(comment), Self::default());
        let mut add = |meaning, name: &str, value: &str| {
            options.given.push(Given { meaning, name: name.into(), value: value.into() });
        };
        if comment.trim_start().starts_with("#Q=") {
            // Talk, or another quiz, may follow a `;`.
            add(Meaning::Patterns, "#Q=", comment.split(';').next().unwrap_or("").trim());
            return options;
        }
        let mut words = words(&comment).into_iter().peekable();
        if let Some(number) = words.next_if(|word| word.parse::<u32>().is_ok()) {
            let is_sentence = words.peek().is_some_and(|word| !is_option(word));
            if !is_sentence || number.parse().is_ok_and(|lines| could_clear(board, lines)) {
                add(Meaning::Lines, "-c", number);
            }
        }
        let mut unknown = Vec::new();
        while let Some(word) = words.next() {
            let Some((meaning, name, value)) = option(word) else {
                let is_stray = is_option(word) || is_pattern(word) && word.contains(['*', '[']);
                unknown.extend(is_stray.then(|| word.to_owned()));
                continue;
            };
            let value = value.or_else(|| words.next_if(|word| !is_option(word)));
            let mut value = value.unwrap_or("").to_owned();
            while meaning == Meaning::Patterns
                && let Some(more) = words.next_if(|word| goes_on(&value, word))
            {
                value += more;
            }
            add(meaning, name, &value);
        }
        if !options.given.is_empty() {
            options.unknown = unknown;
        }
        options
    }

    /// The number of rows to clear.
    pub fn lines(&self) -> Result<Option<u32>, Error> {
        let read = |it: &Given| it.value.parse().map_err(|_| it.error(msg!("option-needs-rows")));
        self.all(Meaning::Lines).next().map(read).transpose()
    }

    /// Whether hold may be used.
    pub fn hold(&self) -> Result<Option<bool>, Error> {
        let read = |it: &Given| match (it.is_among(YES), it.is_among(NO)) {
            (false, false) => Err(it.error(msg!("option-needs-hold"))),
            (yes, _) => Ok(yes),
        };
        self.all(Meaning::Hold).next().map(read).transpose()
    }

    /// The patterns, joined by `;`. A quiz is one.
    pub fn patterns(&self) -> Result<Option<String>, Error> {
        let patterns: Vec<&str> = self.all(Meaning::Patterns).map(|it| it.value.as_str()).collect();
        match self.all(Meaning::PatternsPath).next() {
            Some(path) if patterns.is_empty() => Err(path.error(msg!("option-names-file"))),
            _ => Ok((!patterns.is_empty()).then(|| patterns.join(";"))),
        }
    }

    /// Whether each piece must drop straight down.
    pub fn is_hard_drop(&self) -> bool {
        self.all(DROP).next().is_some_and(|it| it.is_among(&HARD))
    }

    /// Refuses a rule of play other than soft or hard drops, SRS and no reserved cells.
    pub fn check_rules(&self) -> Result<(), Error> {
        let is_unusual =
            |it: &&Given| matches!(it.meaning, Meaning::Rule(usual) if !it.is_among(usual));
        let unusual = self.given.iter().find(is_unusual);
        unusual.map_or(Ok(()), |it| Err(it.error(msg!("option-unknown-rule"))))
    }

    /// The words that stand among options and look like one, but are none.
    pub fn unknown(&self) -> &[String] {
        &self.unknown
    }

    fn all(&self, meaning: Meaning) -> impl Iterator<Item = &Given> {
        self.given.iter().filter(move |it| it.meaning == meaning)
    }
}

impl Given {
    fn is_among(&self, values: &[&str]) -> bool {
        values.iter().any(|value| value.eq_ignore_ascii_case(&self.value))
    }

    fn error(&self, fault: Message) -> Error {
        let option = shorten(format!("{} {}", self.name, self.value).trim_end(), 40);
        Error::new(msg!("option-fault", option = option, fault = fault))
    }
}

fn could_clear(board: &Board, lines: u32) -> bool {
    let cells = board.rows().flatten().flatten().count();
    (board.stack_height().max(1) as u32..=ROWS).contains(&lines)
        && (lines as usize * WIDTH - cells).is_multiple_of(4)
}

/// Spaces part words, but not in a quoted one.
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let quoted = |quote| rest.strip_prefix(quote)?.split_once(quote);
        let (word, after) = (quoted('\'').or_else(|| quoted('"')))
            .or_else(|| rest.split_once(char::is_whitespace))
            .unwrap_or((rest, ""));
        words.push(word);
        rest = after.trim_start();
    }
    words
}

fn is_pattern(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || "IOTSZJLp*![]^,;".contains(c))
}

/// Whether `word` is more of `pattern`, which a space has parted at a comma or within brackets.
fn goes_on(pattern: &str, word: &str) -> bool {
    let is_open = pattern.rfind('[') > pattern.rfind(']');
    is_pattern(word) && (is_open || pattern.ends_with([',', ';']) || word.starts_with([',', ';']))
}

fn is_option(word: &str) -> bool {
    word.starts_with('-')
        && word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_alphabetic())
}

/// The meaning of `word`, its name, and any value that is joined to it, as in `--hold=no` or `-c4`.
fn option(word: &str) -> Option<(Meaning, &str, Option<&str>)> {
    let (spelled, value) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
    let name = is_option(spelled).then(|| spelled.trim_start_matches('-'))?;
    let exact = KNOWN.iter().find(|&&(short, long, _)| name == short || name == long);
    // A long name may be cut short, as in `--pattern`. In prose, `-for` is no `--format`.
    let cut = || KNOWN.iter().find(|(_, long, _)| word.starts_with("--") && long.starts_with(name));
    if let Some(&(.., meaning)) = exact.or_else(cut) {
        return Some((meaning, spelled, value));
    }
    let (spelled, value) = word.split_at_checked(2)?;
    let &(.., meaning) = KNOWN.iter().find(|(short, ..)| spelled[1..] == **short)?;
    // Nor is `-piece` a pattern, or `-down` a way to drop.
    let is_value = match meaning {
        Meaning::Hold => YES.contains(&value) || NO.contains(&value),
        _ => !value.starts_with(|c: char| c.is_lowercase()),
    };
    is_value.then_some((meaning, spelled, Some(value)))
}
