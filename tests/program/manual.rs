//! The manual is true: its sheets open, its commands print what it shows, and its tables are the code's.

use std::fs;

use banmen_app::words::{PARTS, screen_commands};

use super::{Home, project};

fn read(name: &str) -> String {
    fs::read_to_string(project().join(name)).unwrap().replace("\r\n", "\n")
}

fn files(folder: &str, extension: &str) -> Vec<String> {
    let names = fs::read_dir(project().join(folder))
        .unwrap()
        .map(|it| format!("{folder}/{}", it.unwrap().file_name().display()));
    names.filter(|name| name.ends_with(extension)).collect()
}

fn pages() -> Vec<String> {
    [
        ["README.md", "README.ja.md", "CONTRIBUTING.md"].map(String::from).to_vec(),
        files("docs", ".md"),
    ]
    .concat()
}

/// Every fenced block of this language.
fn blocks(language: &str) -> Vec<String> {
    let opening = format!("```{language}\n");
    let in_page = |page: String| -> Vec<String> {
        read(&page)
            .split(&opening)
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap().to_owned())
            .collect()
    };
    pages().into_iter().flat_map(in_page).collect()
}

fn home() -> Home {
    let home = Home::new();
    home.copy("examples".as_ref(), "examples");
    home
}

#[test]
fn every_sheet_and_example_opens() {
    let (home, sheets) = (home(), blocks("sheet"));
    assert!(sheets.len() >= 4);
    for sheet in sheets {
        if sheet.contains("\nkey ") {
            assert_eq!(banmen_app::Settings::read("settings", &sheet).mistakes(), []);
        } else {
            home.prints("show -", &sheet);
        }
    }
    files("examples", ".txt").iter().for_each(|file| _ = home.prints(&format!("show {file}"), ""));
}

#[test]
fn every_session_prints_what_it_shows() {
    let home = home();
    for session in blocks("console").iter().flat_map(|block| block.split("$ banmen ").skip(1)) {
        let (words, shown) = session.split_once('\n').unwrap();
        assert_eq!(home.prints(&words.replace('\'', ""), ""), shown, "{words}");
    }
}

/// With no terminal, a command that plays gets as far as saying so.
#[test]
fn every_command_on_the_readmes_first_screen_is_accepted() {
    let (home, readme) = (home(), read("README.md"));
    let commands: Vec<&str> =
        readme.split("| `banmen ").skip(1).map(|rest| rest.split('`').next().unwrap()).collect();
    assert!(commands.len() >= 8);
    for words in commands {
        let output = home.run(&words.replace('\'', "").replace(" --window", ""), "");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() || message.contains("no terminal") || message.contains("mine"),
            "{words}: {message}"
        );
    }
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        for link in
            read(&page).split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap())
        {
            let target = project().join(&page).with_file_name(link);
            assert!(
                link.is_empty() || link.starts_with("http") || target.exists(),
                "{page}: {link}"
            );
        }
    }
}

#[test]
fn the_diagrams_are_the_machines_own() {
    assert_eq!(blocks("mermaid"), [banmen_app::SCENES, banmen_blocks::PHASES]);
}

#[test]
fn the_table_of_limits_is_the_codes_own() {
    let (code, page) = (read("crates/sheet/src/limits.rs"), read("docs/sheet.md"));
    for limit in code.split("\n/// ").skip(1) {
        let (about, constant) = limit.split_once(".\n").unwrap();
        let value =
            constant.split_once("= ").unwrap().1.trim_end().trim_end_matches(';').replace('_', ",");
        let value = value
            .replace(" << 20", " Mi")
            .replace(" << 10", " Ki")
            .replace(" * 60 * 60 * 1000", " hours")
            .replace(".0", "");
        let row = format!("| {value} | {about} |");
        assert!(page.contains(&row), "docs/sheet.md lacks the row {row}");
    }
}

#[test]
fn the_reference_is_the_table_of_words() {
    let mut page = "# Reference\n\nA setting is also a flag: `komi_chinese` is `--komi-chinese`. [Matches](matches.md) has a match's own settings.\n".to_owned();
    let screen = ("Keys and menus", Vec::from_iter(screen_commands().copied()));
    for (heading, words) in
        PARTS.map(|(heading, words)| (heading, words.to_vec())).into_iter().chain([screen])
    {
        page += &format!("\n## {heading}\n\n| Line | Meaning | Default |\n|---|---|---|\n");
        for word in words {
            let is_listed = word.choices.is_empty() || word.value.contains('|') || !word.is_setting;
            let choices = if is_listed {
                String::new()
            } else {
                format!(": `{}`", word.choices.join("`, `"))
            };
            let line = format!("{} {}", word.name, word.value).trim_end().replace('|', "\\|");
            page += &format!(
                "| `{line}` | {}{choices} | {} |\n",
                word.help.replace('|', "\\|"),
                word.default
            );
        }
    }
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(project().join("docs/reference.md"), &page).unwrap();
    }
    assert!(read("docs/reference.md") == page, "set UPDATE_MANUAL=1 to rewrite it");
}
