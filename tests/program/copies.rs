//! A file that a save cannot carry over whole is copied first.

use std::fs;

use crate::Home;
use crate::saving::TWO_HUMANS;

impl Home {
    /// What the copies of replaced files hold.
    pub(crate) fn copies(&self) -> Vec<Vec<u8>> {
        let list = |folder| fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
        list(self.path("replaced")).flat_map(list).map(|it| fs::read(it).unwrap()).collect()
    }

    /// What a run that succeeds says on standard error.
    pub(crate) fn notes(&self, words: &str) -> String {
        self.refuses(words, "", 0)
    }
}

#[test]
fn a_file_whose_encoding_may_have_been_misread_is_copied_before_it_is_converted() {
    let names = b"PB[\xbf\xc2\xbd\xe0]PW[\xb9\xc5\xc1\xa6];B[ee])";
    for start in ["(;SZ[9]", "(;SZ[9]CA[ISO-8859-1]"] {
        let (home, gbk) = (Home::new(), [start.as_bytes(), names].concat());
        home.write("g.sgf", &gbk);
        assert!(home.notes("show g.sgf -o g.sgf").contains("the old file is kept as"));
        assert_eq!(home.copies(), std::slice::from_ref(&gbk));

        let home = Home::new();
        home.write("g.sgf", &gbk);
        home.notes("show g.sgf --encoding gbk -o g.sgf");
        assert!(home.read("g.sgf").contains("PB[柯洁]") && home.copies().is_empty());
    }
}

#[test]
fn a_sheet_is_copied_only_if_it_cannot_keep_its_encoding() {
    let (home, latin) = (Home::new(), b"board_size 5\n# caf\xe9\n");
    home.write("s.txt", latin);
    home.console(&format!("s.txt {TWO_HUMANS}"), "play c3; save s.txt");
    assert!(home.copies().is_empty());
    home.write("s.txt", latin);
    home.console("s.txt", "player_black 李; save s.txt");
    assert_eq!(home.copies(), [latin]);
}

#[test]
fn a_script_that_replaces_a_file_that_it_opened_keeps_a_copy() {
    let go = "board_size 5; com_white no; play d4";
    for (name, old, moves) in [
        ("o.sgf", "(;SZ[9]BANMEN[format 1];B[ee]C[mine];W[cc])", go),
        ("o.txt", "format 1\nboard_size 9\nplay E5\nplay C3\n", go),
        ("o.fumen", "v115@vhE1OYFAooMDEPBAAAxxBTrBWmBAAA\n", "queue TI; drop"),
    ] {
        for (file, load) in [(name, String::new()), ("", format!("load {name}; "))] {
            let home = Home::new();
            home.write(name, old);
            let again = format!("new; {moves}; save {name}");
            let said = home.console(file, &format!("{load}{again}; undo; save {name}; {again}"));
            assert_eq!(said.matches("the old file is kept").count(), 1, "{said}");
            assert_eq!(home.copies(), [old.as_bytes()]);
        }
    }
}

#[test]
fn output_over_what_a_person_or_another_program_wrote_keeps_a_copy() {
    for (name, old) in [
        ("o.sgf", "(;SZ[9];B[ee]C[mine])"),
        ("o.sgf", "(;SZ[9];B[zz]C[damaged])"),
        ("o.txt", "board_size 9\nplay E5\n"),
        ("o.fen", "fen 3/1x1/3\nkomi 3\n"),
    ] {
        let home = Home::new();
        home.write(name, old);
        for point in ["a1", "b2", "c3"] {
            home.prints(&format!("show - -o {name}"), &format!("board_size 5\nplay {point}\n"));
        }
        assert_eq!(home.copies(), [old.as_bytes()]);
    }
}

#[test]
fn a_file_is_not_replaced_if_its_copy_cannot_be_kept() {
    let (home, old) = (Home::new(), "(;SZ[9];B[ee]C[mine])");
    home.write("o.sgf", old);
    home.write("replaced", "in the way");
    assert!(home.refuses("show - -o o.sgf", "board_size 5", 1).contains("no copy"));
    assert_eq!(home.read("o.sgf"), old);
}

#[test]
fn a_commented_record_is_still_copied_after_banmen_has_saved_it() {
    for (name, old) in [
        ("o.sgf", "(;SZ[9];B[ee]C[mine])"),
        ("o.txt", "board_size 9\nplay E5\ncomment mine\n"),
        ("o.txt", "board_size 9\nplay E5 # mine\n"),
    ] {
        let home = Home::new();
        home.write(name, old);
        home.notes(&format!("show {name} -o {name}"));
        let saved = home.read(name);
        for point in ["a1", "b2"] {
            home.prints(&format!("show - -o {name}"), &format!("board_size 5\nplay {point}\n"));
        }
        assert_eq!(home.copies(), [saved.as_bytes()]);
    }
}

#[test]
fn a_sheet_with_a_board_to_spare_is_copied_once() {
    for old in ["board\n|x..|\n|...|\n|...|\nboard\n|...|\n|.o.|\n|...|\n", "fen XX8\nfen 8XX\n"] {
        let home = Home::new();
        home.write("s.txt", old);
        assert!(home.notes("show s.txt -o s.txt").contains("more than one board"));
        home.notes("show s.txt --seed 5 -o s.txt");
        assert_eq!(home.copies(), [old.as_bytes()]);
    }
}

#[test]
fn a_file_that_is_meant_as_a_game_is_copied_though_it_does_not_open() {
    let faulty = "# my lesson\nboardSize 9\nplay e5 # good\nplay e5 # a slip\n";
    let (list, field) = ("PCO v115@vhAAgH\nv115@vhF2OJzkBifB0sB9tBXjB\n", "2\nXXXXXXXX__\n");
    let jobs = ["show a.sgf", "review a.sgf --visits 2", "solve --fen XXXXXX4 --queue I e.txt"];
    let cases = [faulty, list].into_iter().flat_map(|old| jobs.map(|job| (old, job)));
    for (old, job) in cases.chain([(field, jobs[1]), (field, jobs[2])]) {
        let home = Home::new();
        home.write("a.sgf", "(;SZ[5];B[cc])");
        home.write("e.txt", "game blocks\n");
        home.write("old.txt", old);
        assert!(home.notes(&format!("{job} -o old.txt")).contains("is kept as"), "{job}: {old}");
        assert_eq!(home.copies(), [old.as_bytes()]);
    }
}

#[test]
fn an_answer_replaces_an_earlier_answer_with_no_copy() {
    let home = Home::new();
    home.write("f.txt", "2\nXXXXXX____\nXXXXXX____\n");
    for ending in ["txt", "json", "csv", "html", "fumen"] {
        for pattern in ["*,*,*", "I,*,*"] {
            home.notes(&format!("solve f.txt --list all -p {pattern} -o out.{ending}"));
        }
        assert!(home.read(&format!("out.{ending}")).len() > 10 && home.copies().is_empty());
    }
}

#[test]
fn marks_and_variations_are_copied_as_comments_are() {
    for old in ["(;SZ[9];B[ee]TR[ee])", "(;SZ[9];B[ee](;W[gc])(;W[cc]))"] {
        let home = Home::new();
        home.write("p.sgf", old);
        home.console("p.sgf", "save p.sgf");
        let saved = home.read("p.sgf");
        assert!(home.console("", "board_size 9; save p.sgf").contains("or variations"));
        assert_eq!(home.copies(), [saved.as_bytes()]);
    }
}

#[test]
fn a_script_replaces_its_own_collection_and_a_copy_keeps_one_that_differs() {
    let home = Home::new();
    home.write("c.sgf", "(;SZ[9];B[ee])(;SZ[9];B[ff])");
    home.write("a.sgf", "(;SZ[5];B[cc])");
    for _ in 0..2 {
        home.notes("show c.sgf --page 2 -o out.sgf");
    }
    let collection = home.read("out.sgf");
    assert!(home.copies().is_empty());
    assert!(home.notes("show a.sgf -o out.sgf").contains("held a collection"));
    assert_eq!(home.copies(), [collection.as_bytes()]);
}
