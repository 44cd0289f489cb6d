//! Errors that say where, what, and how to mend it.

use std::fmt;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use crate::text::{plain, shorten};

/// Where something was written: a line of a file, a flag, or a line typed at the console.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    source: Arc<str>,
    line: u32,
    text: Arc<str>,
}

impl Place {
    /// Line `line` (from 1) of `source`, which reads `text`. Line 0 stands for no line, as in a flag.
    pub fn new(source: impl Into<Arc<str>>, line: usize, text: &str) -> Self {
        let line = u32::try_from(line).unwrap_or(u32::MAX);
        Self { source: source.into(), line, text: text.into() }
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
    pub fn error(&self, message: impl Into<String>) -> Error {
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
    message: String,
    culprit: String,
    help: Option<String>,
}

impl Error {
    /// An error that belongs to no line.
    pub fn new(message: impl Into<String>) -> Self {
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
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Where it happened, if anywhere.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The cause and the first line of the remedy, for a status bar.
    pub fn brief(&self) -> String {
        match self.0.help.as_deref().and_then(|help| help.lines().next()) {
            Some(help) => plain(&format!("{}; {help}", self.0.message)),
            None => plain(&self.0.message),
        }
    }

    fn show_line(&self, place: &Place, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = shorten(place.text.trim_end(), 120);
        let number = place.line.to_string();
        write!(f, "\n  {number} | {text}")?;
        let culprit = plain(&self.0.culprit);
        match text.rfind(&culprit).filter(|_| !culprit.is_empty()) {
            Some(start) => {
                let (gutter, gap) = (" ".repeat(number.len()), " ".repeat(text[..start].width()));
                write!(f, "\n  {gutter} | {gap}{}", "^".repeat(culprit.width().max(1)))
            }
            None => Ok(()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = shorten(&self.0.message, 300);
        match &self.0.place {
            Some(place) if place.line > 0 => {
                write!(f, "{}, line {}: {message}", plain(&place.source), place.line)?;
                self.show_line(place, f)?;
            }
            Some(place) if !place.source.is_empty() => {
                write!(f, "{}: {message}", plain(&place.source))?;
            }
            _ => f.write_str(&message)?,
        }
        for (index, line) in self.0.help.iter().flat_map(|help| help.lines()).enumerate() {
            let label = if index == 0 { "help: " } else { "" };
            write!(f, "\n{label}{}", shorten(line, 300))?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
