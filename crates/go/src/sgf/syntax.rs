//! The grammar of SGF: brackets, nodes, properties and escapes. It knows nothing of Go.

use std::fmt::Write;

use banmen_language::{Message, msg};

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
    pub message: Message,
}

impl Fault {
    pub(super) fn new(offset: usize, message: Message) -> Fault {
        Fault { offset, message }
    }
}

/// Properties that hold only points. In any other, people and servers forget to escape `]`.
const POINTS: [&str; 7] = ["B", "W", "AB", "AW", "AE", "TB", "TW"];

/// Whether `text` holds something that looks like a move.
pub(super) fn mentions_a_move(text: &str) -> bool {
    let after_semicolon = text.split(';').skip(1);
    after_semicolon
        .filter_map(|rest| property_name(skip_blanks(rest)))
        .any(|n| n == "B" || n == "W")
}

/// Fox spells its line breaks out, as a backslash and a letter.
pub(super) fn skip_blanks(mut text: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    loop {
        text = text.trim_start_matches(is_blank);
        match text.as_bytes() {
            [b'\\', b'r' | b'n' | b't', ..] => text = &text[2..],
            _ => return text,
        }
    }
}

/// The name that `text` starts with, if a value follows it.
pub(super) fn property_name(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let is_name = text.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_name && skip_blanks(rest).starts_with('[')).then(|| &text[..text.len() - rest.len()])
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
    /// Whether a line break has been spelled out between properties, as it then is inside them.
    spells_breaks: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, offset: usize) -> Tokens<'a> {
        Tokens { text, offset, spells_breaks: false }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn skip_blanks(&mut self) {
        let end = self.text.len() - skip_blanks(self.rest()).len();
        self.spells_breaks |= self.text[self.offset..end].contains('\\');
        self.offset = end;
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
            let message = msg!("sgf-expected-property");
            return Err(Fault::new(self.offset, message));
        };
        self.offset += spelled.len();
        // Old files spell names out (`SiZe`), and only the capitals count.
        let mut name: String = spelled.chars().filter(|c| !c.is_ascii_lowercase()).collect();
        if !name.starts_with(|c: char| c.is_ascii_uppercase()) {
            name = spelled.to_ascii_uppercase();
        }
        let mut property = Property { name, values: Vec::new() };
        self.skip_blanks();
        while self.rest().starts_with('[') {
            property.values.push(self.value(&property)?);
            self.skip_blanks();
        }
        Ok(property)
    }

    /// The value at hand with its escapes, in which every `]` is escaped and `\n` ends lines.
    fn value(&mut self, of: &Property) -> Result<String, Fault> {
        let (start, body) = (self.offset, &self.rest()[1..]);
        let mut value = String::new();
        let (mut open_brackets, mut first_bare) = (0usize, None);
        let mut chars = body.char_indices();
        while let Some((index, c)) = chars.next() {
            let rest = chars.as_str();
            match c {
                '\\' if rest.starts_with("r\\n") => {
                    value.push('\n');
                    chars.nth(2);
                }
                '\\' => match chars.next() {
                    Some((_, 'n')) if self.spells_breaks => value.push('\n'),
                    Some((_, ']')) => {
                        open_brackets = open_brackets.saturating_sub(1);
                        value += "\\]";
                    }
                    escaped => value.extend(escaped.into_iter().flat_map(|(_, c)| ['\\', safe(c)])),
                },
                ']' if ends_value(of, open_brackets, rest) => {
                    self.offset += index + 2;
                    let passed = &body[first_bare.unwrap_or(index)..index];
                    if mentions_a_move(passed) || open_brackets > 0 && opens_a_property(passed) {
                        let message = msg!("sgf-stray-bracket");
                        return Err(Fault::new(start, message));
                    }
                    return Ok(value);
                }
                ']' => {
                    first_bare.get_or_insert(index);
                    open_brackets = open_brackets.saturating_sub(1);
                    value += "\\]";
                }
                _ => {
                    open_brackets += usize::from(c == '[');
                    value.push(safe(c));
                }
            }
        }
        self.offset = self.text.len();
        Err(Fault::new(start, msg!("sgf-unclosed")))
    }
}

fn safe(c: char) -> char {
    if c.is_control() && c != '\n' && c != '\t' { ' ' } else { c }
}

/// Whether a `]` before `rest` ends a value of `property`. One that could close a `[` of the text
/// does so unless the record plainly goes on after it.
fn ends_value(property: &Property, open_brackets: usize, rest: &str) -> bool {
    let rest = skip_blanks(rest);
    if POINTS.contains(&property.name.as_str()) || open_brackets == 0 && !property.is_text() {
        return true;
    } else if open_brackets == 0 {
        return rest.is_empty()
            || rest.starts_with(['[', ';', '(', ')'])
            || property_name(rest).is_some();
    }
    let mut next = rest;
    while let Some(after) = next.strip_prefix([';', '(', ')']) {
        next = skip_blanks(after);
    }
    let marks = &rest[..rest.len() - next.len()];
    match property_name(next) {
        Some(name) => {
            !marks.is_empty() && !marks.ends_with([')']) || !name.contains(char::is_lowercase)
        }
        None if marks.is_empty() => next.is_empty() || next.starts_with('[') && !property.is_text(),
        // Whatever follows a game has no `]` before the next game opens.
        None => {
            next.split_once(']').is_none_or(|(gap, _)| marks.contains(')') && gap.contains("(;"))
        }
    }
}

/// Whether the last `[` of `text` follows what could be a property's name.
fn opens_a_property(text: &str) -> bool {
    text.rsplit_once('[')
        .is_some_and(|(before, _)| before.ends_with(|c: char| c.is_ascii_uppercase()))
}

/// The text that a value stands for.
pub(crate) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

/// The value that stands for `text`.
pub(crate) fn escape(text: &str) -> String {
    let plain: String = text.chars().map(safe).collect();
    plain.replace('\\', "\\\\").replace(']', "\\]")
}

/// Writes a property whose values are already escaped.
pub(crate) fn write_property<V: AsRef<str>>(out: &mut String, name: &str, values: &[V]) {
    if !values.is_empty() {
        out.push_str(name);
    }
    for value in values {
        let _ = write!(out, "[{}]", with_brackets_closed(value.as_ref()));
    }
}

/// A reader that forgives a bare `]` would take a value's end for the close of a lone `[` in it.
fn with_brackets_closed(value: &str) -> std::borrow::Cow<'_, str> {
    if !value.contains('[')
        || value.rfind('[') < value.rfind(']')
            && value.matches('[').count() == value.matches(']').count()
    {
        return value.into();
    }
    let mut is_escaped = false;
    let spell = |c| {
        let escape = (c == '[' && !is_escaped).then_some('\\');
        is_escaped = c == '\\' && !is_escaped;
        escape.into_iter().chain([c])
    };
    value.chars().flat_map(spell).collect()
}
