//! Each screen at 80x24, with its colours.

use std::num::NonZero;

use banmen_app::view::{Colors, Stage, View};
use banmen_app::{App, Game, Input, Purpose, Settings};
use banmen_term::Screen;

use crate::scripts::screens;
use crate::{file, is_updating};

fn shown(view: &View) -> vt100::Parser {
    let mut terminal = vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0);
    terminal.process(Screen::new((80, 24), Colors::True).draw(view));
    terminal
}

/// The text, then a letter for each cell's style, then what the letters stand for.
fn snapshot(view: &View) -> String {
    let terminal = shown(view);
    let (mut styles, mut map) = (Vec::new(), String::new());
    let color = |color| match color {
        vt100::Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        other => format!("{other:?}").to_lowercase(),
    };
    for row in 0..24 {
        let mut letters = String::new();
        for cell in (0..80).map(|column| terminal.screen().cell(row, column).unwrap()) {
            let (bold, reversed) =
                (cell.bold().then_some(" bold"), cell.inverse().then_some(" reversed"));
            let (ink, ground) = (color(cell.fgcolor()), color(cell.bgcolor()));
            let style =
                format!("{ink} on {ground}{}{}", bold.unwrap_or(""), reversed.unwrap_or(""));
            if style == "default on default" {
                letters.push(' ');
                continue;
            }
            let known = styles.iter().position(|known| *known == style);
            letters.push(char::from(b'A' + known.unwrap_or(styles.len()) as u8));
            styles.extend(known.is_none().then_some(style));
        }
        map += &format!("{}\n", letters.trim_end());
    }
    let text = terminal.screen().rows(0, 80).map(|row| format!("{}\n", row.trim_end()));
    let legend = ('A'..).zip(styles).map(|(letter, style)| format!("{letter} {style}\n"));
    [text.collect(), map, legend.collect()].join("--\n")
}

#[test]
fn every_screen_is_as_it_was_pinned() {
    for (name, view) in screens("") {
        let (path, now) = (file(&format!("{name}.txt")), snapshot(&view));
        if is_updating() {
            std::fs::write(&path, &now).unwrap();
        }
        let pinned = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(pinned == now, "{name} was\n{pinned}and is now\n{now}");
    }
}

#[test]
fn japanese_fits_without_a_word_cut_off() {
    for (name, view) in screens("language ja") {
        let squeezed = |text: &str| text.replace([' ', '│', '\n', '#'], "");
        let screen = shown(&view).screen().contents();
        let mut words = Vec::from_iter(
            view.hints
                .iter()
                .take(5)
                .filter(|_| view.notice.is_none())
                .map(|it| it.label.to_owned()),
        );
        match (&view.dialog, &view.stage) {
            (Some(dialog), _) => {
                let items = &dialog.items[dialog.visible(12)];
                words.extend(items.iter().flat_map(|it| [it.label.clone(), it.value.clone()]));
                if let Some(report) = &view.report {
                    let tables =
                        report.tables.iter().flat_map(|it| it.rows.iter().chain([&it.heading]));
                    words.extend(
                        tables
                            .map(|row| row.concat())
                            .chain([report.title.clone(), report.caption.clone()]),
                    );
                } else {
                    words.extend([dialog.title.clone(), dialog.note.chars().take(15).collect()]);
                }
            }
            _ if view.console.is_some() => {}
            (_, Stage::Wells(wells)) => {
                let facts = wells[0].facts.iter().chain(&wells[0].rates);
                // Beside one of two wells, a long figure goes under its label.
                let between = if wells[0].is_paired { "\n" } else { "" };
                let facts = String::from_iter(
                    facts.map(|(label, figure)| format!("{label}{between}{figure}\n")),
                );
                words.extend(facts.lines().map(String::from));
                words.extend(wells[0].callouts.clone());
            }
            (_, Stage::Goban(goban)) => {
                words.extend([goban.status.clone(), goban.terms[0].remark.clone()])
            }
            (_, Stage::Title) => {}
        }
        assert!(words.iter().any(|word| !word.is_ascii()), "{name}");
        for word in words {
            assert!(squeezed(&screen).contains(&squeezed(&word)), "{name} lacks {word}\n{screen}");
        }
    }
}

/// The wish that Banmen's Go began with.
#[test]
fn a_copy_of_the_go_screen_opens_as_the_same_position_on_the_same_terms() {
    let sheet = "rule japanese\nkomi_japanese 0\nhandicap 2\ncom_white no\nplayer_black 本因坊 #1\n\
        player_white Ann Lee\nplay A1\nplay A2\nplay C1\nplay B1\nplay E5\nplay F5\n";
    let sizes = [(80, 24), (100, 30), (130, 50)];
    for (board, size) in [9, 19].into_iter().flat_map(|board| sizes.map(|size| (board, size))) {
        for settings in ["", "language ja", "colors none\ncjk_width", "colors 256"] {
            let text = format!("board_size {board}\n{sheet}").replace("本因坊 #1", "\"本因坊 #1\"");
            let settings = Settings::read("settings", settings);
            let opened = settings.opener().open("sheet", text.as_bytes()).unwrap();
            let mut app = App::new(settings, 1);
            app.open(opened, Purpose::Play);
            let mut terminal = vt100::Parser::new(side(size.1), side(size.0), 0);
            terminal.process(Screen::new(size, Colors::True).draw(&app.view()));
            let screen = terminal.screen().contents();
            let [copy, game] = [&screen, &text].map(|text| {
                let opened = Settings::default().opener().open("copy", text.as_bytes());
                let Game::Go(game) = opened.unwrap_or_else(|it| panic!("{it}\n{screen}")).game
                else {
                    panic!()
                };
                game.to_position_sheet()
            });
            assert_eq!(copy, game, "{screen}");
        }
    }
}

#[test]
fn a_copy_with_marks_is_the_true_board_and_one_with_labels_is_never_a_false_one() {
    let signs = ["TR", "SQ", "CR", "MA"].map(|mark| format!("{mark}[ee][cc][bb]"));
    let labels = "xXoO.+,_·●○×Ｘ〇A1"
        .chars()
        .flat_map(|c| ["cc", "ee", "bb"].map(|at| format!("LB[{at}:{c}]")));
    for sign in signs.into_iter().chain(labels) {
        let text = format!("(;SZ[9];B[ee];W[cc];B[gg]{sign})");
        let mut app = App::new(Settings::default(), 1);
        app.open(Settings::default().opener().open("", text.as_bytes()).unwrap(), Purpose::Play);
        app.update(0, Input::Line("to_end".to_owned()));
        let mut terminal = vt100::Parser::new(side(24), side(80), 0);
        terminal.process(Screen::new((80, 24), Colors::True).draw(&app.view()));
        match terminal.screen().contents().parse::<banmen_go::Game>() {
            Ok(copy) => assert_eq!(copy.to_fen(), "fen 9/9/2o6/9/4x4/9/6x2/9/9 w\n", "{sign}"),
            Err(error) => assert!(sign.starts_with("LB"), "{error}"),
        }
    }
}

fn side<T: TryFrom<u16, Error: std::fmt::Debug>>(length: u16) -> T {
    length.try_into().unwrap()
}
