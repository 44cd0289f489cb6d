//! What Banmen says, in English and Japanese. The words are in `locales/`, as Fluent files.
//!
//! A [`Message`] is an id and its arguments. It is put into a [`Language`] only where it is shown.
//!
//! ```
//! use banmen_language::{Language, msg};
//!
//! let message = msg!("did-you-mean", name = "komi");
//! assert_eq!(message.to_string(), "did you mean komi?");
//! assert_eq!(message.text(Language::Japanese), "komi のことですか？");
//! ```

mod catalog;
mod language;
mod message;

pub use language::Language;
pub use message::{Argument, Message};

/// A [`Message`] with its arguments. A test checks each use against the Fluent files.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}
