//! Errors that say where, what, and how to mend it.

use std::fmt;
use std::sync::Arc;

use banmen_language::{Language, Message, msg};
use unicode_width::UnicodeWidthStr;

use crate::text::{plain, shorten};

/// Where something was written: a line of a file, a flag, or a line typed at the console.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    source: Arc<str>,
    line: u32,
    text: Arc<str>,
    is_flag: bool,
}

impl Place {
    /// Line `line` (from 1) of `source`, which reads `text`. Line 0 stands for no line, as in a flag.
    pub fn new(source: impl Into<Arc<str>>, line: usize, text: &str) -> Self {
        let line = u32::try_from(line).unwrap_or(u32::MAX);
        Self { source: source.into(), line, text: text.into(), is_flag: false }
    }

    /// The flag for the setting `name`, which was given `value`.
    pub(crate) fn flag(name: &str, value: &str) -> Self {
        Self { is_flag: true, ..Self::new(format!("--{}", name.replace('_', "-")), 0, value) }
    }

    /// The line number, from 1; 0 for a flag or a typed line.
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// The line as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// An error at this place.
    pub fn error(&self, message: impl Into<Message>) -> Error {
        Error::new(message).at(self.clone())
    }
}

/// A refusal of someone's input. It displays safely on a terminal, whatever the input held.
///
/// ```text
/// game.txt, line 21: there is no setting or command called `komi_chinse`
///   21 | komi_chinse 5.5
///      | ^^^^^^^^^^^
/// help: did you mean komi_chinese?
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    place: Option<Place>,
    message: Message,
    culprit: String,
    help: Option<Message>,
}

impl Error {
    /// An error that belongs to no line.
    pub fn new(message: impl Into<Message>) -> Self {
        Self(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    /// Says where it happened.
    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Underlines `culprit` where it stands in the line.
    #[must_use]
    pub fn underline(mut self, culprit: &str) -> Self {
        self.0.culprit = culprit.to_owned();
        self
    }

    /// Says how to mend it. The text may have several lines.
    #[must_use]
    pub fn help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Where it happened, if anywhere.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// What is wrong, without the place or the remedy.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// Whether the fault lies in a flag on the command line.
    pub fn is_in_flag(&self) -> bool {
        self.place().is_some_and(|place| place.is_flag)
    }

    /// The cause and the first line of the remedy, for a status bar.
    pub fn brief(&self) -> String {
        self.brief_in(Language::English)
    }

    /// The same, in `language`.
    pub fn brief_in(&self, language: Language) -> String {
        let message = shorten(&self.0.message.text(language), 300);
        match self.help_lines(language).into_iter().next() {
            Some(help) => msg!("error-brief", message = message, help = help).text(language),
            None => message,
        }
    }

    /// The place, the cause and the first line of the remedy, on one line.
    pub fn summary(&self, language: Language) -> String {
        self.placed(self.brief_in(language), language)
    }

    /// All of it, in `language`. It displays in English.
    pub fn text(&self, language: Language) -> String {
        let mut lines = vec![self.placed(shorten(&self.0.message.text(language), 300), language)];
        lines.extend(self.place().filter(|place| place.line > 0).map(|it| self.excerpt(it)));
        let mut help = self.help_lines(language).into_iter();
        lines.extend(help.next().map(|first| msg!("error-help", help = first).text(language)));
        lines.extend(help);
        lines.join("\n")
    }

    fn help_lines(&self, language: Language) -> Vec<String> {
        let help = self.0.help.as_ref().map(|help| help.text(language)).unwrap_or_default();
        help.lines().map(|line| shorten(line, 300)).collect()
    }

    fn placed(&self, message: String, language: Language) -> String {
        match &self.0.place {
            Some(Place { source, line: line @ 1.., .. }) => {
                msg!("error-at-line", source = plain(source), line = *line, message = message)
                    .text(language)
            }
            Some(place) if !place.source.is_empty() => {
                format!("{}: {message}", plain(&place.source))
            }
            _ => message,
        }
    }

    /// The line, with its culprit underlined.
    fn excerpt(&self, place: &Place) -> String {
        let (text, number) = (shorten(place.text.trim_end(), 120), place.line.to_string());
        let (line, culprit) = (format!("  {number} | {text}"), plain(&self.0.culprit));
        let Some(start) = text.rfind(&culprit).filter(|_| !culprit.is_empty()) else { return line };
        let (gutter, gap) = (" ".repeat(number.len()), " ".repeat(text[..start].width()));
        format!("{line}\n  {gutter} | {gap}{}", "^".repeat(culprit.width().max(1)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Error {}
