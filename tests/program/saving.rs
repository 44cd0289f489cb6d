//! What a file held stays in it.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Stdio;

use crate::Home;

pub(crate) const TWO_HUMANS: &str = "--com-white=false";

impl Home {
    /// Gives `lines`, which `; ` separates, to the console, and returns all that it said.
    pub(crate) fn console(&self, words: &str, lines: &str) -> String {
        let said = self.run(&format!("console {words}"), &(lines.replace("; ", "\n") + "\n"));
        String::from_utf8([said.stdout, said.stderr].concat()).unwrap()
    }
}

#[test]
fn moves_that_leave_a_record_are_saved_as_a_variation() {
    let home = Home::new();
    home.write("a.sgf", "(;SZ[9]RE[W+R];B[ee]C[one];W[gc]C[two];B[cg]C[three])");
    home.console(&format!("a.sgf {TWO_HUMANS}"), "undo; undo; undo; play a1; save a.sgf");
    let saved = home.read("a.sgf").replace('\n', "");
    assert!(saved.contains("(;W[gc]C[two];B[cg]C[three])(;W[ai])") && saved.contains("RE[W+R]"));
}

#[test]
fn a_collection_is_not_replaced_by_a_new_game() {
    let (home, collection) = (Home::new(), "(;SZ[9];B[ee])(;SZ[5];B[cc])");
    home.write("c.sgf", collection);
    assert!(home.console("", "board_size 5; save c.sgf").contains("a collection of 2 games"));
    assert_eq!(home.read("c.sgf"), collection);
}

#[test]
fn the_other_games_of_a_collection_stay_when_one_is_saved() {
    let home = Home::new();
    home.write("c.sgf", "(;SZ[9];B[ee])(;SZ[5];B[cc])(;SZ[7])");
    home.console(&format!("c.sgf --page 2 {TWO_HUMANS}"), "play a1; save c.sgf");
    let sizes =
        [1, 2, 3].map(|page| home.prints(&format!("show c.sgf --page {page} --format fen"), ""));
    assert_eq!(sizes[1], "fen 5/5/2x2/5/o4\n");
    assert!(sizes[0].starts_with("fen 9/") && sizes[2].starts_with("fen 7/"));
}

#[test]
fn a_script_may_write_over_its_own_output() {
    let home = Home::new();
    for (name, point) in
        [("out.sgf", "a1"), ("out.sgf", "b2"), ("out.txt", "a1"), ("out.txt", "b2")]
    {
        let script = format!("board_size 3\nplay {point}\nsave {name}\n");
        home.prints(&format!("console {TWO_HUMANS}"), &script);
    }
    for name in ["out.sgf", "out.txt"] {
        assert_eq!(home.prints(&format!("show {name} --format fen"), ""), "fen 3/1x1/3 w\n");
    }
}

#[test]
fn a_sheet_keeps_its_title_prose_and_preferences() {
    let home = Home::new();
    home.write(
        "s.txt",
        "Tuesday at the club\n\ngo_level 2\nboard_size 5\n# a good start\nplay C3\n",
    );
    home.console(&format!("s.txt {TWO_HUMANS}"), "play b2; save s.txt");
    for part in ["Tuesday at the club", "go_level 2", "# a good start", "play white B2"] {
        assert!(home.read("s.txt").contains(part), "{part} is not in {}", home.read("s.txt"));
    }
}

#[test]
fn a_log_that_is_shown_onto_itself_keeps_its_comments_and_earlier_games() {
    let home = Home::new();
    home.write("l.txt", "# first\nboard_size 5\nplay C3\nnew\n# second\nboard_size 7\nplay D4\n");
    home.prints("show l.txt -o l.txt", "");
    let log = home.read("l.txt");
    assert!(log.starts_with("# first\nboard_size 5\nplay C3\nnew\n") && log.contains("# second"));
}

#[test]
fn a_log_goes_on_after_a_save_to_its_name() {
    let home = Home::new();
    home.console(
        &format!("--log l.txt {TWO_HUMANS}"),
        "board_size 3; play a1; save l.txt; play c3",
    );
    assert_eq!(home.prints("show l.txt --format fen", ""), "fen 2o/3/x2\n");
}

#[test]
fn a_log_is_a_sheet_that_nobody_else_is_writing() {
    let home = Home::new();
    home.write("a.sgf", "(;SZ[9])");
    assert!(home.refuses("console --log a.sgf", "", 1).contains("a log is a sheet"));
    home.write("l.txt", "");
    let other = File::options().read(true).append(true).open(home.path("l.txt")).unwrap();
    other.lock().unwrap();
    assert!(home.refuses("console --log l.txt", "", 1).contains("l.txt"));
    assert_eq!(home.read("a.sgf"), "(;SZ[9])");
}

#[test]
fn a_name_that_ends_in_fumen_gets_a_fumen() {
    let home = Home::new();
    home.console("", "queue TI; drop; save out.fumen");
    assert!(home.read("out.fumen").starts_with("v115@"));
}

#[test]
fn the_next_save_clears_away_what_a_killed_one_left() {
    let home = Home::new();
    home.write(".banmenaB3xYz", "half a game");
    home.write(".banmenbackup", "the user's own");
    home.console("", "board_size 3; save out.txt");
    assert!(!home.path(".banmenaB3xYz").exists() && home.path(".banmenbackup").exists());
}

#[test]
fn an_empty_file_and_one_of_no_known_kind_are_called_so() {
    let home = Home::new();
    home.write("empty", "");
    assert!(home.refuses("score empty", "", 1).contains("it is empty"));
    home.write("letter", "Dear Ann,\nthank you for the tea.\nYours,\nBob\n");
    assert!(home.refuses("show letter", "", 1).contains("SGF, GIB, NGF, UGF"));
}

#[test]
fn a_caption_says_whose_turn_it_is() {
    let problem = "White to play\nboard\n|.x.|\n|...|\n|..o|\n";
    assert_eq!(Home::new().prints("show - --format fen", problem), "fen 1x1/3/2o w\n");
}

#[test]
fn a_named_encoding_overrules_the_guess() {
    let home = Home::new();
    home.write("a.sgf", b"(;SZ[9]PB[\xc0\xcc])");
    assert!(home.prints("show a.sgf --encoding euc-kr", "").contains("player_black 이"));
}

#[test]
fn a_variation_that_has_been_saved_outlasts_the_next_save() {
    let home = Home::new();
    home.write("v.sgf", "(;SZ[9];B[ee];W[cc])");
    let lines = "undo; play a1; play b1; save v.sgf; undo; undo; play c1; save v.sgf";
    home.console(&format!("v.sgf {TWO_HUMANS}"), lines);
    assert!(home.read("v.sgf").replace('\n', "").ends_with("(;W[cc])(;W[ai];B[bi])(;W[ci]))"));
}

#[test]
fn a_script_does_not_save_over_a_record_that_has_changed_since_it_was_opened() {
    let (home, edited) = (Home::new(), "(;SZ[9];B[ee];W[cc]C[added elsewhere])");
    home.write("e.sgf", "(;SZ[9];B[ee])");
    let mut console = home.command(crate::BANMEN);
    console.args(["console", "e.sgf", TWO_HUMANS]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut console = console.stderr(Stdio::null()).spawn().unwrap();
    console.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    home.write("e.sgf", edited);
    console.stdin.take().unwrap().write_all(b"play a1\nsave e.sgf\n").unwrap();
    assert_eq!((console.wait().unwrap().code(), &*home.read("e.sgf")), (Some(1), edited));
}

#[test]
fn another_games_remarks_are_not_put_on_the_new_moves() {
    let home = Home::new();
    home.write("o.txt", "My opener\n\nqueue IO\nleft\ndrop # mine\n");
    home.write("q.txt", "queue TS\ndrop # first\n");
    let saved = [(); 2].map(|()| {
        home.console("q.txt", "drop; save o.txt");
        home.read("o.txt")
    });
    for line in ["# My opener", "# drop # mine", "drop  # first", "drop"] {
        assert!(saved[0].lines().any(|it| it == line), "{line} is not in {}", saved[0]);
    }
    assert_eq!(saved[0], saved[1]);
}

#[test]
fn the_log_of_play_from_a_record_keeps_its_moves_and_result() {
    for script in ["play a1", "undo; undo; play a1; play b1", "play a1; save m.sgf; undo; play b1"]
    {
        let home = Home::new();
        home.write("m.sgf", "(;SZ[9]RE[W+2.5];B[ee]C[one];W[gc];B[cg]C[three])");
        let words = format!("m.sgf --log l.txt {TWO_HUMANS}");
        home.console(&words, &format!("{script}; save saved.sgf"));
        let logged = home.prints("show l.txt --format sgf", "");
        assert!(logged.contains("RE[W+2.5]") && logged.contains("C[three])"), "{logged}");
        let moves = |sgf: &str| sgf[sgf.find(";B[ee]").unwrap()..].to_owned();
        assert_eq!(moves(&logged), moves(&home.read("saved.sgf")));
    }
}

#[test]
fn show_says_what_it_leaves_out() {
    let home = Home::new();
    home.write("f.fumen", "v115@vhE1OYFAooMDEPBAAAxxBTrBWmBAAA");
    assert!(home.notes("show f.fumen -o x.txt").contains("the first of 5 pages"));
    assert_eq!(
        home.notes("show f.fumen --page 2 -o x.txt") + &home.notes("show f.fumen -o y.fumen"),
        ""
    );
    home.write("l.txt", "board_size 5\nnew\nboard_size 7\nplay D4 # centre\n");
    let notes = home.notes("show l.txt -o l.sgf");
    assert!(notes.contains("the last of the games") && notes.contains("`#` comments"), "{notes}");
    assert_eq!(home.notes("show l.txt -o l.txt"), "");
}

#[test]
fn a_match_says_when_its_folder_is_given_fewer_games_or_no_test() {
    let home = Home::new();
    let asked = "match --game go --board-size 2 --go-level 1 --out r";
    assert!(!home.notes(&format!("{asked} --games 4 --sprt 0,10")).contains("the match"));
    let notes = home.notes(asked);
    assert!(notes.contains("`--games 4`") && notes.contains("`--sprt 0,10,0.05,0.05`"), "{notes}");
    assert!(!home.notes("match r --games 4").contains("the match"));
}

#[test]
fn a_variation_that_has_been_saved_in_a_sheet_outlasts_the_next_save() {
    let home = Home::new();
    home.write("v.txt", "board_size 9\nplay E5\nplay C3\n");
    let lines = "undo; play a1; comment idea; save ./v.txt; undo; play b1; save v.txt";
    home.console(&format!("v.txt {TWO_HUMANS}"), lines);
    for part in ["white C3", "white A1", "comment idea", "white B1"] {
        assert!(home.read("v.txt").contains(part), "{part} is not in {}", home.read("v.txt"));
    }
}

#[test]
fn a_script_that_only_annotates_a_record_adds_no_move() {
    let home = Home::new();
    home.write("a.sgf", "(;SZ[5];B[cc])");
    home.console("a.sgf --go-level 1", "info date 2026-01-02; save a.sgf; play a1; save b.sgf");
    assert!(home.read("a.sgf").contains("DT[2026-01-02]") && !home.read("a.sgf").contains(";W["));
    assert!(home.read("b.sgf").contains(";B[ae]"), "{}", home.read("b.sgf"));
}

#[test]
fn a_remark_on_a_setting_that_is_respelled_still_says_which_it_is_about() {
    let home = Home::new();
    home.write("s.txt", "board_size 5\nplay C3\nrule japanese # as agreed\n");
    home.notes("show s.txt -o s.txt");
    assert!(home.read("s.txt").contains("rule japanese # as agreed"), "{}", home.read("s.txt"));
}

#[test]
fn a_link_to_a_fumen_stays_a_link() {
    let home = Home::new();
    home.write("f.fumen", "https://example.org/?v115@vhAAgH\n");
    home.console("f.fumen --queue TI", "drop; save f.fumen");
    let saved = home.read("f.fumen");
    assert!(saved.starts_with("https://example.org/?v115@") && !saved.ends_with("@vhAAgH\n"));
}

#[test]
fn a_caption_in_a_comment_gets_a_note() {
    let (home, problem) = (Home::new(), "# White to play\nboard\n|.x.|\n|...|\n|..o|\n");
    assert!(home.refuses("show -", problem, 0).contains("add `turn white`"));
    assert_eq!(home.refuses("show -", &format!("{problem}turn black\n"), 0), "");
}

#[test]
fn a_second_review_of_a_record_has_its_own_whole_summary() {
    let home = Home::new();
    home.write("g.sgf", "(;SZ[5];B[cc];W[aa])");
    home.notes("review g.sgf --visits 2 -o g.sgf");
    home.write("g.sgf", home.read("g.sgf").replace("White: mean loss", "White: mean loss 1"));
    home.notes("review g.sgf --visits 2 -o g.sgf");
    for part in ["as builtin judges them", "Black: mean loss", "White: mean loss"] {
        assert_eq!(home.read("g.sgf").matches(part).count(), 2, "{}", home.read("g.sgf"));
    }
}
