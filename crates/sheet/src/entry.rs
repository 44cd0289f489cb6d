//! One setting, command or board, and the kinds of value that it can hold.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use banmen_language::{Message, msg};

use crate::text::{fold, nearest, same, shorten};
use crate::{Diagram, Error, Place, write};

/// A `name value` line, or a `board` with its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) name: Box<str>,
    pub(crate) value: Box<str>,
    pub(crate) diagram: Option<Box<Diagram>>,
    pub(crate) place: Place,
    /// It stands where a title or a covering note would.
    pub(crate) maybe_prose: bool,
}

impl Entry {
    pub(crate) fn at(place: Place, name: &str, value: &str) -> Result<Self, Error> {
        let fen = same(name, "fen").then(|| Diagram::from_fen(value, &place)).transpose()?;
        let (name, value) = (name.into(), value.into());
        Ok(Self { name, value, diagram: fen.map(Box::new), place, maybe_prose: false })
    }

    /// An entry from the command line. Its errors name the flag.
    pub fn flag(name: &str, value: &str) -> Result<Self, Error> {
        Self::at(Place::flag(name, value), name, value)
    }

    /// Whether this is `name`, in any spelling.
    pub fn is(&self, name: &str) -> bool {
        same(&self.name, name)
    }

    /// The name as it was typed.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The value as free text: as it was typed, less its quotes and comment.
    pub fn text(&self) -> &str {
        &self.value
    }

    /// The value as ASCII words, which spaces or commas separate.
    pub fn words(&self) -> Vec<String> {
        let value = fold(&self.value);
        value.split([' ', '\t', ',']).filter(|word| !word.is_empty()).map(Into::into).collect()
    }

    /// The rows, if this is a `board` or a `fen`.
    pub fn diagram(&self) -> Option<&Diagram> {
        self.diagram.as_deref()
    }

    /// Where it was written.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// An error that shows this line with its value underlined.
    pub fn error(&self, message: impl Into<Message>) -> Error {
        self.place.error(message).underline(&self.value)
    }

    /// An error that says what the value should have been, such as "a number".
    pub fn wants(&self, what: impl Display) -> Error {
        self.needs(what.to_string().into())
    }

    /// The same, in any language.
    pub fn needs(&self, what: Message) -> Error {
        self.error(match &*self.value {
            "" => msg!("needs", name = self.name(), what = what),
            value => msg!("needs-not", name = self.name(), what = what, value = shorten(value, 40)),
        })
    }

    /// Refuses a value after a command that takes none.
    pub fn bare(&self) -> Result<(), Error> {
        if self.value.is_empty() { Ok(()) } else { Err(self.needs(msg!("needs-nothing"))) }
    }

    /// The value as yes or no. A name by itself is yes.
    pub fn yes(&self) -> Result<bool, Error> {
        match fold(&self.value).to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" | "" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err(self.needs(msg!("needs-yes-or-no"))),
        }
    }

    /// The value as a finite number, with a decimal point or comma.
    pub fn number(&self) -> Result<f64, Error> {
        let number = fold(&self.value).replace(',', ".").parse::<f64>();
        number
            .ok()
            .filter(|number| number.is_finite())
            .ok_or_else(|| self.needs(msg!("needs-number")))
    }

    /// The value as a whole number within `range`.
    pub fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: FromStr + PartialOrd + Display,
    {
        fold(&self.value).parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            self.needs(msg!(
                "needs-whole",
                least = range.start().to_string(),
                most = range.end().to_string()
            ))
        })
    }

    /// The value as one of the keywords in `choices`.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Error> {
        if let Some(&(_, found)) = choices.iter().find(|(name, _)| same(name, &self.value)) {
            return Ok(found);
        }
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        let error = self.needs(write::one_of(&names));
        Err(match nearest(&self.value, names) {
            Some(name) => error.help(msg!("did-you-mean", name = name)),
            None => error,
        })
    }
}

/// The entry's first line, in a form that reads back unchanged.
impl Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.value {
            "" => f.write_str(&self.name),
            value => write!(f, "{} {}", self.name, write::quote(value)),
        }
    }
}
