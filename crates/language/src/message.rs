//! Something to say, before a language is chosen.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::{Language, catalog};

/// An id and its arguments, made by [`msg!`](crate::msg); or text that is the same in every
/// language, made from a string. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Text(String),
    Fluent(Cow<'static, str>, Vec<(&'static str, Argument)>),
    Lines(Vec<Message>),
}

/// A message's argument: text, another message, or a whole number that can choose a plural.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument(Value);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Value {
    Message(Message),
    Count(i32),
}

impl Message {
    /// The message with this id.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Content::Fluent(id.into(), Vec::new()))
    }

    /// Several messages, each on a line of its own.
    pub fn lines(lines: impl IntoIterator<Item = Message>) -> Self {
        Self(Content::Lines(lines.into_iter().collect()))
    }

    /// Gives it an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Content::Fluent(_, arguments) = &mut self.0 {
            arguments.push((name, value.into()));
        }
        self
    }

    /// What it says in `language`.
    pub fn text(&self, language: Language) -> String {
        match &self.0 {
            Content::Text(text) => text.clone(),
            Content::Lines(lines) => {
                Vec::from_iter(lines.iter().map(|it| it.text(language))).join("\n")
            }
            Content::Fluent(id, arguments) => {
                let value = |argument: &Argument| match &argument.0 {
                    Value::Message(message) => FluentValue::from(message.text(language)),
                    Value::Count(count) => FluentValue::from(count),
                };
                let arguments: FluentArgs =
                    arguments.iter().map(|(name, it)| (*name, value(it))).collect();
                let text = catalog::format(language, id, Some(&arguments));
                text.unwrap_or_else(|| catalog::missing(id).into()).into_owned()
            }
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        String::new().into()
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        Self(Content::Text(text.into()))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::English))
    }
}

impl std::error::Error for Message {}

macro_rules! arguments {
    (text: $($text:ty),*; whole: $($whole:ty),*) => {
        $(impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self(Value::Message(text.to_string().into()))
            }
        })*
        $(impl From<$whole> for Argument {
            /// Fluent's numbers are floats, so a large one goes as text.
            fn from(number: $whole) -> Self {
                i32::try_from(number).map_or_else(|_| number.to_string().into(), |it| Self(Value::Count(it)))
            }
        })*
    };
}

arguments!(text: &str, String, &String, char, f32, f64; whole: u8, u16, u32, u64, usize, i32, i64);

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self(Value::Message(message))
    }
}
