//! A report as one page, which has no script and fetches nothing.

use banmen_language::Language;

const STYLE: &str = include_str!("page.css");

/// `title` and `body` are HTML, and `style` adds to the look that all our pages share.
pub(crate) fn page(language: Language, title: &str, style: &str, body: &str) -> String {
    let code = language.code();
    format!(
        r#"<!doctype html>
<html lang="{code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}{style}</style>
<h1>{title}</h1>
{body}
</html>
"#
    )
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
