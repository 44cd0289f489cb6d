//! The language of the program's own messages.

use std::sync::{PoisonError, RwLock};

use banmen_language::{Language, Message};

static LANGUAGE: RwLock<Language> = RwLock::new(Language::English);

/// A message as text, in the user's language.
macro_rules! tr {
    ($($message:tt)*) => {
        banmen_language::msg!($($message)*).text($crate::speech::language())
    };
}

pub(crate) use tr;

pub(crate) fn language() -> Language {
    *LANGUAGE.read().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn speak(language: Language) {
    *LANGUAGE.write().unwrap_or_else(PoisonError::into_inner) = language;
}

/// The language of the user's system, or else English.
pub(crate) fn locale() -> Language {
    sys_locale::get_locale().and_then(|it| Language::of_locale(&it)).unwrap_or_default()
}

/// An error and its causes.
pub(crate) fn describe(error: &anyhow::Error) -> String {
    let text = |cause: &(dyn std::error::Error + 'static)| {
        let refusal = cause.downcast_ref::<banmen_sheet::Error>().map(|it| it.text(language()));
        let message = || cause.downcast_ref::<Message>().map(|it| it.text(language()));
        refusal.or_else(message).unwrap_or_else(|| cause.to_string())
    };
    Vec::from_iter(error.chain().map(text)).join(": ")
}
