//! The languages.

use std::borrow::Cow;

use crate::catalog;

/// A language that Banmen speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Also the language of everything that programs read.
    #[default]
    English,
    /// 日本語.
    Japanese,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Japanese];

    /// Its name in the settings, such as `ja`.
    pub fn code(self) -> &'static str {
        ["en", "ja"][self as usize]
    }

    /// The language of a locale such as `ja_JP.UTF-8`, if Banmen speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['_', '-', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|it| it.code().eq_ignore_ascii_case(code))
    }

    /// A message that is one line with no arguments, such as a menu's row.
    pub fn label(self, id: &str) -> &'static str {
        match catalog::format(self, id, None) {
            Some(Cow::Borrowed(label)) => label,
            _ => catalog::missing(id),
        }
    }

    /// Whether it has a message with this id.
    pub fn has(self, id: &str) -> bool {
        catalog::bundle(self).has_message(id)
    }
}
