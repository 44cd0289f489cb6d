//! The Fluent files, which are inside the program. Each language is parsed at its first use.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::Language;

macro_rules! files {
    ($code:literal: $($name:literal),*) => {
        concat!($(include_str!(concat!("../locales/", $code, "/", $name, ".ftl")), "\n"),*)
    };
}

/// English has no `reference`: that is the help in the table of words itself.
const SOURCES: [&str; 2] = [
    files!("en": "sheet", "blocks", "go", "network", "engines", "menus", "play", "study", "training", "progress", "feel", "page", "rooms", "console", "files"),
    files!("ja": "sheet", "blocks", "go", "network", "engines", "menus", "play", "study", "training", "progress", "feel", "page", "rooms", "console", "files", "reference"),
];

pub(crate) fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
    BUNDLES[language as usize].get_or_init(|| {
        let source = SOURCES[language as usize].replace("\r\n", "\n");
        let resource = FluentResource::try_new(source).expect("a test parses the files");
        let locale = language.code().parse().expect("each code is a locale");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // A terminal would show the marks that isolate an argument.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        bundle
    })
}

pub(crate) fn format(
    language: Language,
    id: &str,
    arguments: Option<&FluentArgs<'_>>,
) -> Option<Cow<'static, str>> {
    let (bundle, mut faults) = (bundle(language), Vec::new());
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut faults);
    debug_assert!(faults.is_empty(), "{id}: {faults:?}");
    Some(text)
}

/// What stands for a message that is not in the files. Any test that meets one fails.
pub(crate) fn missing(id: &str) -> &'static str {
    debug_assert!(id.is_empty(), "no message `{id}`, or it is not a plain label");
    "?"
}
