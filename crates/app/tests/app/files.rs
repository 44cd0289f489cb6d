//! Telling what a file is, however it was saved.

use banmen_app::{Kind, Opener};
use banmen_sheet::Entry;

fn sheet(text: &str) -> String {
    Opener::default()
        .open("file", text.as_bytes())
        .unwrap_or_else(|it| panic!("{it}"))
        .game
        .to_sheet()
}

fn refusal(opener: &Opener, text: &str) -> String {
    opener.open("file", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn any_line_can_settle_the_game() {
    for (text, game) in [
        ("komi 5", "go"),
        ("rule Japanese", "go"),
        ("fen 2/x1", "go"),
        ("fen 2/2", "go"),
        ("rule classic", "blocks"),
        ("fen XO2", "blocks"),
        ("fen 10", "blocks"),
        ("drop", "blocks"),
    ] {
        assert!(sheet(text).contains(&format!("game {game}\n")), "{text}");
    }
    assert!(
        refusal(&Opener::default(), "seed 1").contains("add a line `game go` or `game blocks`")
    );
}

#[test]
fn the_other_game_is_refused_by_name() {
    let opener = Opener { kind: Some(Kind::Go), ..Opener::default() };
    assert!(refusal(&opener, "queue T").contains("this is a game of falling blocks"));
}

#[test]
fn a_flag_wins_over_the_file_and_comes_before_its_moves() {
    let opener = Opener { flags: vec![Entry::flag("queue", "I").unwrap()], ..Opener::default() };
    assert!(
        opener.open("file", b"queue T\ndrop").unwrap().game.to_sheet().ends_with("|...IIII...|\n")
    );
}

#[test]
fn a_file_from_a_mail_a_chat_or_a_web_page_reads_as_the_clean_one() {
    let clean = "game go\nkomi 5.5\nplayer_black \"Ann B\"\nboard\n|.x.|\n|...|\n|..o|\nplay A1\n";
    for text in [
        clean.lines().map(|line| format!("> {line}\r\n")).collect(),
        format!("On Tuesday, Ann wrote:\n> {}\nthanks!\n-- \nBob\n", clean.replace('\n', "\n> ")),
        format!("Here is the position:\n\n```text\n{clean}```\nWhat would you play?\n"),
        format!("\u{feff}Tuesday's game\n\n{clean}"),
        clean.replace("komi ", "KOMI\t").replace("play ", "play\u{a0}"),
        clean.replace("\"A", "“A").replace("B\"", "B”").replace('\n', "\r"),
    ] {
        assert_eq!(sheet(&text), sheet(clean), "{text}");
    }
}

#[test]
fn a_sheet_never_saves_a_file_and_its_engines_are_only_handed_over() {
    let opened =
        Opener::default().open("file", b"komi 1\nsave other.txt\nengine a touch x").unwrap();
    assert_eq!(opened.notes, ["passed over line 2: save other.txt"]);
    assert_eq!(opened.engines[0].text(), "a touch x");
}

#[test]
fn sheet_lines_beside_a_fumen_count_and_talk_does_not() {
    let text = sheet("Hold on, try this\nv115@bhD8BeD8JeAgH\nqueue OT\ndrop\n");
    assert!(text.contains("queue OT\n") && text.ends_with("|....OO....|\n"), "{text}");
}

#[test]
fn a_title_that_begins_with_a_word_of_a_study_is_still_a_title() {
    for title in [
        "Mark and Ann",
        "End of the year",
        "Variation from Tuesday",
        "Study of a corner",
        "First game",
        "Against the club",
        "Entry for the prize",
        "Spins to learn",
    ] {
        assert_eq!(
            sheet(&format!("{title}\nboard_size 5\nplay C3")),
            sheet("board_size 5\nplay C3")
        );
    }
}

#[test]
fn a_stored_sheet_stays_a_sheet_whatever_notation_its_names_quote() {
    let open = |text: &str| banmen_app::Opener::default().open("", text.as_bytes()).unwrap().game;
    for name in ["(;SZ[9]B[aa]", "v115@vhAAgH", "$$ | X . . |", "#sheet=eJw"] {
        for start in ["game blocks\nmode versus\nagainst", "game go\ninfo event"] {
            let sheet = open(&format!("format 1\n{start} \"{name}\"\n")).to_sheet();
            assert!(sheet.contains(name) && open(&sheet).to_sheet() == sheet, "{sheet}");
        }
    }
}
