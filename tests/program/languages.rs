//! Every message is there in every language, and what programs read is the same in all of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::{BANMEN, Home, project};

/// Each message's id, and the names of its arguments.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let within = |path: PathBuf| if path.is_dir() { files(&path, extension) } else { vec![path] };
    paths.flat_map(within).filter(|it| it.extension().is_some_and(|it| it == extension)).collect()
}

fn arguments(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let name = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    let within = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            Vec::from_iter(name(inline))
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|it| arguments(&it.value)).chain(name(selector)).collect()
        }
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(within).collect()
}

/// The messages of a language, less the reference, whose English is the table of words.
fn messages(code: &str) -> Messages {
    let mut messages = Messages::new();
    for path in files(&project().join("crates/language/locales").join(code), "ftl") {
        let text = fs::read_to_string(&path).unwrap();
        let file = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|it| panic!("{path:?}: {:?}", it.1));
        for entry in file.body.into_iter().filter(|_| !path.ends_with("reference.ftl")) {
            if let Entry::Message(message) = entry {
                let twin =
                    messages.insert(message.id.name.into(), arguments(&message.value.unwrap()));
                assert_eq!(twin, None, "{} is there twice", message.id.name);
            }
        }
    }
    messages
}

/// What the source has: each `msg!` or `tr!` with its arguments, and every string.
#[derive(Default)]
struct Source {
    uses: Vec<(String, BTreeSet<String>)>,
    strings: BTreeSet<String>,
}

impl Source {
    fn read() -> Self {
        let mut source = Self::default();
        for path in ["src", "crates"].iter().flat_map(|it| files(&project().join(it), "rs")) {
            source.scan(fs::read_to_string(path).unwrap().parse().unwrap());
        }
        for path in files(&project().join("web/site"), "js") {
            source.strings.extend(fs::read_to_string(path).unwrap().split('"').map(String::from));
        }
        source
    }

    fn scan(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let text = |token: &TokenTree| token.to_string().trim_matches('"').to_owned();
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else {
                self.strings.extend(matches!(token, TokenTree::Literal(_)).then(|| text(token)));
                continue;
            };
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            if let (
                [.., TokenTree::Ident(name), TokenTree::Punct(_)],
                [id @ TokenTree::Literal(_), ..],
            ) = (&tokens[..at], &inside[..])
                && (name == "msg" || name == "tr")
            {
                let names =
                    inside.windows(3).filter(|it| text(&it[0]) == "," && text(&it[2]) == "=");
                self.uses.push((text(id), names.map(|it| text(&it[1])).collect()));
            }
            self.scan(group.stream());
        }
    }
}

#[test]
fn japanese_has_every_message_with_the_same_arguments() {
    let (english, japanese) = (messages("en"), messages("ja"));
    for id in english.keys().chain(japanese.keys()) {
        assert_eq!(english.get(id), japanese.get(id), "{id}");
    }
}

#[test]
fn every_use_names_a_message_and_gives_its_arguments() {
    let (english, source) = (messages("en"), Source::read());
    assert!(source.uses.len() > 300);
    for (id, given) in &source.uses {
        assert_eq!(english.get(id), Some(given), "{id}");
    }
}

/// An id that is put together, as in `"mode-{}"`, counts for all that fit it.
#[test]
fn every_message_is_used() {
    let Source { strings, .. } = Source::read();
    let fits = |id: &str, string: &str| {
        let ends = string.split_once('{').zip(string.rsplit_once('}'));
        ends.is_some_and(|((start, _), (_, end))| {
            (start.ends_with('-') || end.starts_with('-'))
                && id.starts_with(start)
                && id.ends_with(end)
        })
    };
    let is_unused = |id: &String| !strings.contains(id) && !strings.iter().any(|it| fits(id, it));
    assert_eq!(Vec::from_iter(messages("en").into_keys().filter(is_unused)), [""; 0]);
}

#[test]
fn the_consoles_help_is_in_japanese_for_every_word() {
    let home = Home::new();
    let all = home.prints("console --language ja", "help\n");
    assert!(all.lines().all(|line| !line.is_ascii()), "{all}");
    let names = all.lines().filter_map(|line| line.strip_prefix("#   ")?.split(' ').next());
    let each = home.prints(
        "console --language ja",
        &String::from_iter(names.map(|it| format!("help {it}\n"))),
    );
    assert!(each.contains("コミ") && each.lines().all(|line| !line.is_ascii()), "{each}");
}

#[test]
fn the_flag_wins_over_the_setting_which_wins_over_the_locale() {
    let home = Home::new();
    home.write("bad.txt", "komi lots\n");
    let is_japanese = |locale: &str, flags: &[&str]| {
        let mut command = home.command(BANMEN);
        command.env_remove("LANGUAGE").env("LC_ALL", locale).args(["show", "bad.txt"]).args(flags);
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap().contains("1 行目: komi には数が必要です")
    };
    if cfg!(target_os = "linux") {
        assert!(is_japanese("ja_JP.UTF-8", &[]) && !is_japanese("C", &[]));
    }
    home.write("settings.txt", "language ja\n");
    assert!(is_japanese("C", &[]) && !is_japanese("ja_JP.UTF-8", &["--language", "en"]));
    assert!(home.refuses("show bad.txt --language fr", "", 2).contains("--language"));
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let game = "com_white no\nfen 1x1o1/ox1o1/1x1o1\npass\npass\ndead A2\n";
    let session = format!("{game}score\nsave out.sgf\nnew\nqueue TI\ndrop\nshow\nscore\n");
    for (words, input) in [
        ("show -", game),
        ("show - --format json", game),
        ("show - --format sgf", game),
        ("score -", game),
        ("console", &session),
        ("show - --komi lots", game),
        ("show -", "komi lots"),
    ] {
        let [english, japanese] =
            ["en", "ja"].map(|it| Home::new().run(&format!("{words} --language {it}"), input));
        assert_eq!((english.status, english.stdout), (japanese.status, japanese.stdout), "{words}");
    }
}
