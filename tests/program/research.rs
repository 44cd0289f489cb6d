//! `solve --list`, `cover`, `setup` and `combo`.

use banmen_blocks::fumen::Fumen;
use serde_json::{Value, json};

use crate::Home;

const OPENER: &str = "fen XXXXX4X/XXXXXX3X/XXXXXXX2X/XXXXXX3X\n";
const GLUED: &str = "v115@vhERQJKpBUmBvsBTtB";
const DRAWN: &str = "board\n|L..ZZ.S...|\n|L...ZZSSOO|\n|LL.IIIISOO|\n";

fn figures(words: &str, input: &str) -> Value {
    serde_json::from_str(&Home::new().prints(&format!("{words} --format json"), input)).unwrap()
}

#[test]
fn a_list_is_written_in_every_form() {
    let home = Home::new();
    let list =
        |format| home.prints(&format!("solve - -p *p4 --list fewest --format {format}"), OPENER);
    let json: Value = list("json").parse().unwrap();
    assert_eq!(
        [&json["count"], &json["bound"], &json["found"], &json["solved"]],
        [16, 16, 18, 514]
    );
    let fumen: Fumen = list("fumen").parse().unwrap();
    assert_eq!(fumen.pages().len(), 16);
    assert_eq!(json["solutions"][15]["rows"], json!(fumen.pages()[15].board.letters()));
    assert!(list("text").contains("The fewest that serve them all: 16 of 18 solutions"));
    assert_eq!(list("csv").lines().filter(|row| row.contains("v115@")).count(), 514);
    let page = list("html");
    assert!(
        page.matches("<svg").count() == 16 && !page.contains("<script") && !page.contains("http")
    );
}

#[test]
fn the_fewest_solutions_cover_what_was_solved() {
    let fumen = Home::new().prints("solve - -p *p4 --list fewest --format fumen", OPENER);
    let cover = figures("cover - -p *p4", &fumen);
    assert_eq!((cover["each"].as_array().unwrap().len(), &cover["any"]), (16, &json!(514)));
}

#[test]
fn a_build_is_the_same_glued_drawn_or_played() {
    let played = Home::new().prints("solve - --queue TILS", OPENER);
    assert_eq!(figures("cover - --queue TILS", &played)["each"], json!([1]));
    assert_eq!(figures("cover - -p *p7", DRAWN)["each"], json!([960]));
    assert_eq!(
        figures(&format!("cover {GLUED} - -p *p7 --no-hold"), DRAWN)["each"],
        json!([120, 120])
    );
    let spun = "cover v115@vhGRQJKpBUmBvsBTtBGhBFqB -p *p7 --goal";
    assert_eq!(figures(&format!("{spun} t-spin-double"), "")["any"], 1680);
    assert_eq!(figures(&format!("{spun} quad"), "")["any"], 0);
}

#[test]
fn a_files_name_is_text_in_a_spreadsheet_and_a_page() {
    let home = Home::new();
    home.write("=1+1&b.txt", DRAWN);
    let cover = |format| home.prints(&format!("cover =1+1&b.txt -p *p7 --format {format}"), "");
    assert!(cover("csv").starts_with("\"queue\",\"'=1+1&b.txt\"\n"));
    assert!(cover("html").contains("=1+1&amp;b.txt"));
    assert!(
        home.refuses("cover =1+1&b.txt -p *p7 -o =1+1&b.txt", "", 1).contains("not written over")
    );
    assert_eq!(home.read("=1+1&b.txt"), DRAWN);
}

#[test]
fn an_area_is_the_same_as_a_sheet_a_field_or_a_fumen() {
    let sheet = "# kicks srs+\r\nboard\r\n|+++++.....|\r\n|+＊＊++.....|\r\n|+***+.....|\r\n";
    let fumen = Home::new().prints("show - --format fumen", "fen OOOOO5/OIIOO5/OIIIO5");
    for (flags, text) in [
        ("", sheet),
        ("", "fen +++++5/+**++5/+***+5"),
        ("", "3\n....._____\n.**.._____\n.***._____\n"),
        ("", "....._____\n.**.._____\n.***._____\n"),
        ("--fill i --margin O", &fumen),
    ] {
        assert_eq!(
            figures(&format!("setup - -p [TLJSZ]! --no-holes {flags}"), text)["count"],
            35,
            "{text}"
        );
    }
    assert!(Home::new().refuses("setup - -p *p4", &fumen, 1).contains("--fill"));
    assert!(Home::new().refuses("setup - -p *p4", OPENER, 1).contains("no `*`"));
}

#[test]
fn a_combo_and_a_goal_come_as_sheets_that_replay() {
    let replayed = |words: &str, sheet: &str| figures("show -", &Home::new().prints(words, sheet));
    let four_wide = format!("fen {}/XXXXXX1XXX", ["XXX4XXX"; 9].join("/"));
    assert_eq!(figures("combo - --queue TOLJISZ", &four_wide)["clears"], 7);
    assert_eq!(replayed("combo - --queue TOLJISZ --hard-drop", &four_wide)["lines"], 7);
    let spun = replayed("solve - --queue TJ --goal t-spin-double", "fen XXX3XXXX/XXXX1XXXXX");
    assert_eq!([&spun["lines"], &spun["attack"]], [2, 4]);
}

#[test]
fn what_cannot_be_answered_is_refused_with_its_cause() {
    let home = Home::new();
    for (words, sheet, cause) in [
        ("solve - -p *p7 --list all --lines 20", "game blocks", "50 pieces"),
        ("solve - -p *p7,*p4 --list all --time-limit 1", "game blocks", "4233600 queues"),
        ("solve - -p *p4 --list all", "rule teteris", "rule"),
        ("solve - -p *p4", "kick T north east 0,9", "kick T north east"),
        ("cover - -p *p7", "fen TTT7", "column 0 and row 0"),
        ("cover - -p *p7", OPENER, "no piece to build"),
    ] {
        assert!(home.refuses(words, sheet, 1).contains(cause), "{words}");
    }
    assert!(home.refuses("combo - -p *p2", OPENER, 2).contains("one queue"));
}

#[test]
fn an_answer_names_its_question_and_what_it_lacks() {
    let home = Home::new();
    let list = home.prints("solve - -p *p4 --save t,i --held I --half-turns", OPENER);
    assert!(
        list.starts_with("Pattern *p4, I held, rule modern, half turns, saving T||I\n"),
        "{list}"
    );
    let said = home.run("cover - -p *p4", "fen IIIIIIII2").stderr;
    assert!(String::from_utf8(said).unwrap().contains("--held"));
    assert!(home.refuses("solve - -p *p4 -o a.png", OPENER, 2).contains(".html"));
    let goal =
        |flags| figures(&format!("solve - -p *p3 --goal tsd {flags}"), "fen XXX3XXXX/XXXX1XXXXX");
    assert!(goal("")["leaves"].is_null() && goal("--list all")["leaves"].is_object());
    assert!(home.prints("show - --back-to-back 5", "rule league").contains("back_to_back 5"));
}

#[test]
fn an_answer_does_not_take_the_place_of_its_question_or_of_a_game() {
    let (home, collection) = (Home::new(), "(;SZ[9];B[ee])(;SZ[5];B[cc])");
    home.write("p.txt", "*p4");
    assert!(home.refuses("solve - --patterns-path p.txt -o p.txt", OPENER, 1).contains("question"));
    home.write("c.sgf", collection);
    home.prints("solve - -p *p4 -o c.sgf", OPENER);
    assert_eq!((home.read("p.txt"), home.copies()), ("*p4".into(), vec![collection.into()]));
    for asked in ["-p *p4", "-p *p4 --list all", "-p TILJ", "-p OOOO", "-p LJTI"].repeat(2) {
        for out in ["txt", "json", "csv", "html"] {
            home.prints(&format!("solve - {asked} -o out.{out}"), OPENER);
        }
    }
    assert_eq!(home.copies().len(), 1);
}

#[test]
fn a_fumens_comment_may_ask_for_hard_drops() {
    let board = OPENER.parse::<banmen_blocks::Game>().unwrap().board().clone();
    let fumen = Fumen::of_boards([(board, "4 -p *p4 -d harddrop".to_owned())]).unwrap();
    let solved = |words, input: &str| figures(words, input)["solved"].clone();
    assert_eq!(solved("solve -", &fumen.to_string()), solved("solve - -p *p4 --hard-drop", OPENER));
    assert_ne!(solved("solve -", &fumen.to_string()), 514);
}

#[test]
fn solutions_are_not_taken_for_a_question() {
    let home = Home::new();
    let fumen = home.prints("solve - -p *p4 --list fewest --format fumen", OPENER);
    assert!(home.refuses("solve - -p *p4", &fumen, 1).contains("`banmen cover`"));
}
