//! The grammar of SGF: brackets, nodes, properties and escapes. It knows nothing of Go.

use std::fmt::Write;

use crate::tree::Property;

pub(super) enum Token {
    Open,
    Close,
    Node,
    Property(Property),
}

/// A fault in the text, and the byte at which it lies.
pub(super) struct Fault {
    pub offset: usize,
    pub message: String,
}

impl Fault {
    pub(super) fn new(offset: usize, message: impl Into<String>) -> Fault {
        Fault { offset, message: message.into() }
    }
}

/// Properties that hold prose, where people and servers forget to escape `]`.
const PROSE: [&str; 8] = ["C", "GC", "N", "GN", "EV", "PC", "PB", "PW"];

/// Where the first game in `text` opens: at `(;`, or at `(` and a property.
pub(super) fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(offset, _)| offset).find(|&offset| {
        let rest = skip_blanks(&text[offset + 1..]);
        match rest.strip_prefix(';').map(skip_blanks) {
            Some(rest) => rest.starts_with([';', '(', ')']) || property_name(rest).is_some(),
            None => property_name(rest).is_some_and(|name| !name.contains(char::is_lowercase)),
        }
    })
}

/// Whether `text` holds something that looks like a move.
pub(super) fn mentions_a_move(text: &str) -> bool {
    let after_semicolon = text.split(';').skip(1);
    after_semicolon
        .filter_map(|rest| property_name(skip_blanks(rest)))
        .any(|n| n == "B" || n == "W")
}

fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// The name that `text` starts with, if a value follows it.
fn property_name(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let is_name = text.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_name && skip_blanks(rest).starts_with('[')).then(|| &text[..text.len() - rest.len()])
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, offset: usize) -> Tokens<'a> {
        Tokens { text, offset }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn skip_blanks(&mut self) {
        self.offset = self.text.len() - skip_blanks(self.rest()).len();
    }

    /// The next token and where it starts, or `None` at the end of the text.
    pub(super) fn next(&mut self) -> Result<Option<(usize, Token)>, Fault> {
        self.skip_blanks();
        let start = self.offset;
        let token = match self.rest().chars().next() {
            None => return Ok(None),
            Some('(') => Token::Open,
            Some(')') => Token::Close,
            Some(';') => Token::Node,
            Some(_) => return Ok(Some((start, Token::Property(self.property()?)))),
        };
        self.offset += 1;
        Ok(Some((start, token)))
    }

    fn property(&mut self) -> Result<Property, Fault> {
        let Some(spelled) = property_name(self.rest()) else {
            let message = "expected a property such as B[pd] here; a ] inside text is written \\]";
            return Err(Fault::new(self.offset, message));
        };
        self.offset += spelled.len();
        // Old files spell names out (`SiZe`), and only the capitals count.
        let mut name: String = spelled.chars().filter(|c| !c.is_ascii_lowercase()).collect();
        if !name.starts_with(|c: char| c.is_ascii_uppercase()) {
            name = spelled.to_ascii_uppercase();
        }
        let mut values = Vec::new();
        self.skip_blanks();
        while self.rest().starts_with('[') {
            values.push(self.value(PROSE.contains(&name.as_str()))?);
            self.skip_blanks();
        }
        Ok(Property { name, values })
    }

    /// The value at hand with its escapes, in which every `]` is escaped and `\n` ends lines.
    fn value(&mut self, is_prose: bool) -> Result<String, Fault> {
        let (start, body) = (self.offset, &self.rest()[1..]);
        let mut value = String::new();
        let (mut escaped, mut first_bare) = (false, None);
        for (index, c) in body.char_indices() {
            if c == ']' && !escaped {
                if !is_prose || can_follow_a_value(&body[index + 1..]) {
                    if first_bare.is_some_and(|bare| mentions_a_move(&body[bare..index])) {
                        let message = "this text holds a stray ], so its end is unclear: write \\]";
                        return Err(Fault::new(start, message));
                    }
                    self.offset += index + 2;
                    return Ok(value);
                }
                first_bare.get_or_insert(index);
                value.push('\\');
            }
            escaped = c == '\\' && !escaped;
            value.push(if c.is_control() && c != '\n' { ' ' } else { c });
        }
        Err(Fault::new(start, "this [ is never closed: the file may have been cut short"))
    }
}

fn can_follow_a_value(rest: &str) -> bool {
    let rest = skip_blanks(rest);
    rest.is_empty() || rest.starts_with(['[', ';', '(', ')']) || property_name(rest).is_some()
}

/// The text that a value stands for.
pub(super) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

/// The value that stands for `text`.
pub(super) fn escape(text: &str) -> String {
    let plain = text.replace(|c: char| c.is_control() && c != '\n', " ");
    plain.replace('\\', "\\\\").replace(']', "\\]")
}

/// Writes a property whose values are already escaped.
pub(super) fn write_property<V: AsRef<str>>(out: &mut String, name: &str, values: &[V]) {
    if !values.is_empty() {
        out.push_str(name);
    }
    for value in values {
        let _ = write!(out, "[{}]", value.as_ref());
    }
}
