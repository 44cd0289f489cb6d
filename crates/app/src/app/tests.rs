//! Keys, menus and the console are one vocabulary.

use banmen_language::Language;
use banmen_sheet::Sheet;

use super::*;
use crate::keymap::KeySet;
use crate::{Folder, Reply, Scores, words};

/// Between them these reach every row of every page.
const STARTS: [&str; 5] = [
    "",
    "game go\nplay C3\nplay D4",
    "mode practice\ngoal perfect-clear\nqueue I\nfen XXX4XXX\ndrop",
    "mode practice",
    "rule classic",
];

fn app(sheet: &str, language: Language) -> App {
    let mut settings = Settings::read("settings", &format!("language {}", language.code()));
    settings.engines.push("gnugo".to_owned());
    let opened = settings.opener().open("sheet", sheet.as_bytes());
    let mut app = App::new(settings, 1);
    opened.into_iter().for_each(|opened| app.open(opened, Purpose::Play));
    let scores = Scores::read("", "best modern marathon 9 1 9 a.txt").expect("it is a score");
    for reply in [
        Reply::HasUnfinished(true),
        Reply::Scores(scores),
        Reply::Records(vec!["a-go.txt".to_owned()]),
        Reply::Folder(Folder::new("/games".into(), vec!["old".into()], vec!["a #1.sgf".into()])),
    ] {
        app.update(0, Input::Reply(reply));
    }
    app
}

/// What each key and each row of each screen does.
fn commands() -> Vec<Command> {
    let usual = KeySet::ALL.into_iter().flat_map(KeySet::usual);
    let mut commands: Vec<Command> = usual.map(|usual| usual.command.clone()).collect();
    let pages = Page::ALL.map(|page| Route::Filled(page, "T".to_owned()));
    for route in pages.into_iter().chain(KeySet::ALL.map(|set| Route::Settings(Some(set)))) {
        for (sheet, &language) in
            STARTS.iter().flat_map(|it| Language::ALL.iter().map(move |l| (it, l)))
        {
            let mut app = app(sheet, language);
            app.scenes.go(route.clone(), &app.state);
            for row in 0..app.view().dialog.map_or(0, |dialog| dialog.items.len()) {
                for target in [Target::Item(row), Target::Less(row), Target::More(row)] {
                    let orders =
                        app.scenes.read(&Input::Pointer(target, Gesture::Click), &app.state);
                    commands.extend(orders.into_iter().filter_map(|order| match order {
                        Order::Run(command) => Some(command),
                        _ => None,
                    }));
                    app.view();
                }
            }
        }
    }
    commands
}

#[test]
fn every_bound_key_and_menu_row_is_a_command_that_the_console_takes_by_name() {
    let commands = commands();
    assert!(commands.len() > 1000);
    for command in commands {
        let line = command.to_string();
        let entries = Sheet::parse("", &line).expect("it is a line").into_entries();
        let [entry] = &entries[..] else { panic!("{command:?} has no name") };
        assert!(words::typed(None).any(|word| entry.is(word.name)), "`{line}` has no help");
        let read = Command::read(entry).unwrap_or_else(|error| panic!("`{line}`: {error}"));
        assert_eq!(read.to_string(), line);
        match command {
            Command::AddEngine { .. } => assert_eq!(read, Page::NewEngine.into()),
            // An entry remembers where it was written.
            Command::Line(_) | Command::Set(_) | Command::Default(_) | Command::NewGo(_) => {
                assert_eq!(std::mem::discriminant(&read), std::mem::discriminant(&command));
            }
            _ => assert_eq!(read, command),
        }
    }
}
