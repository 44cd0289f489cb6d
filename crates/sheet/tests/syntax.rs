//! Sheets as people type and save them.
#![allow(clippy::unwrap_used)]

use banmen_sheet::{Sheet, Word, decode, keep_comments, word, write};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const WORDS: &[Word] = &[Word::setting("komi_chinese", "N", ""), Word::setting("name", "TEXT", "")];

fn sheet(text: &str) -> Sheet {
    Sheet::parse("test", text).unwrap()
}

fn grid(text: &str) -> Vec<String> {
    let sheet = sheet(text);
    let diagram = sheet.entries()[0].diagram().unwrap();
    diagram.grid(diagram.width()).unwrap().iter().map(String::from_iter).collect()
}

#[test]
fn every_spelling_of_a_setting_reads_the_same() {
    for text in [
        "komi_chinese 5.5",
        "KomiChinese=5,5",
        "[Init]\r\n  komi-chinese : 5.5  # fair\r\n",
        "ｋｏｍｉ＿ｃｈｉｎｅｓｅ　５．５",
        "> > komi_chinese\u{a0}“5.5”",
        "```text\nkomi_chinese\t'5.5'\n```",
    ] {
        assert_eq!(sheet(text).get("komi_chinese").unwrap().number(), Ok(5.5), "{text}");
    }
}

#[test]
fn free_text_stays_as_typed() {
    for value in ["Ｙａｍａｄａ　太郎", "C#", r"C:\new", "\"Hi\" he said", "O'Neill"] {
        assert_eq!(sheet(&format!("name {value} # note")).entries()[0].text(), value);
    }
}

#[test]
fn every_way_of_drawing_a_board_reads_the_same() {
    for text in [
        "board\n  |ABC|\n--+---+\n 1| |\n 2| x |\n--+---+",
        "board\n\n|...|\n\n|.x.|  # here",
        "|. . .|\n|. x .|",
        "board\n   A B C\n2│ . . . │2\n1│ .(x). │1",
        "fen 3/1x1",
    ] {
        assert_eq!(grid(text), ["...", ".x."], "{text}");
    }
}

#[test]
fn a_short_row_is_blamed_on_collapsed_spaces() {
    let sheet = sheet("board\n|.....|\n| x |\n|.....|");
    let error = sheet.entries()[0].diagram().unwrap().grid(5).unwrap_err().to_string();
    assert!(error.contains("line 3") && error.contains("collapse"), "{error}");
}

#[test]
fn an_unknown_name_shows_the_line_and_the_remedy() {
    let error = word::find(WORDS, &sheet("\nkomi_chinse 5").entries()[0]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "test, line 2: there is no setting or command called `komi_chinse`\n  \
         2 | komi_chinse 5\n    | ^^^^^^^^^^^\nhelp: did you mean komi_chinese?"
    );
}

#[test]
fn a_title_is_set_aside_but_a_slip_is_not() {
    let mut titled = sheet("My odd handicap\nKomichinse five\nname x");
    assert_eq!(titled.remove_prose(WORDS).len(), 1);
    assert_eq!(titled.entries().len(), 2);
}

#[test]
fn a_newer_format_is_refused_by_name() {
    assert!(Sheet::parse("test", "format 99").unwrap_err().to_string().contains("format 99"));
}

#[test]
fn only_the_last_game_of_a_log_is_read() {
    assert_eq!(sheet("name a\nnew\nname b").entries().len(), 1);
}

#[test]
fn files_decode_and_are_saved_as_they_came() {
    let utf16: Vec<u8> =
        "\u{feff}name 山田\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, text) in [
        (&utf16[..], "name 山田\r\n"),
        (b"name \x8eR\x93c\r", "name 山田\r"),
        (b"name M\xfcller\n", "name Müller\n"),
        (b"\xef\xbb\xbfname x\n", "name x\n"),
    ] {
        let (decoded, flavour) = decode(bytes).unwrap();
        assert_eq!(decoded, text);
        assert_eq!(flavour.encode(&format!("{}\n", text.trim_end())), bytes);
    }
    assert!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").is_err());
}

#[test]
fn saving_keeps_comments_whose_lines_are_gone_and_does_not_repeat_them() {
    let old = "# top\nturn white # why\nengine a b\nplay A1 # good\n# end\n";
    let new = "format 1\nplay A1\nplay B2\n";
    let saved = keep_comments(old, new);
    assert_eq!(saved, "format 1\n# top\n# why\nengine a b\nplay A1  # good\nplay B2\n# end\n");
    assert_eq!(keep_comments(&saved, new), saved);
}

#[test]
fn a_comment_stays_with_its_move_when_a_variation_is_put_before_it() {
    let old = "play c3\nplay D4 # b\n# above\nplay E5 # c\nmark circle E5 # d\n";
    let new = "play black C3\nplay white D4\nvariation\n  play white A1\n  play black E5\n  mark circle E5\nend\n";
    let saved = keep_comments(old, &format!("{new}play black E5\nmark circle E5\n"));
    let rest = "# above\nplay black E5  # c\nmark circle E5  # d\n";
    assert_eq!(saved, new.replace("D4", "D4  # b") + rest);
}

#[test]
fn a_comment_on_a_move_that_was_taken_back_quotes_that_move() {
    let saved = keep_comments("play C3 # no\nundo\nplay D4 # yes\n", "play black D4\n");
    assert_eq!(saved, "# play C3 # no\nplay black D4  # yes\n");
    let old = "seed 1 # why\nleft # a\ndrop # b\nundo\nleft 2\ndrop # c\nleft # d\ndrop\n";
    let saved = keep_comments(old, "seed 1\nleft 2\ndrop\nleft\ndrop\n");
    let kept = "seed 1  # why\n# left # a\n# drop # b\nleft 2\ndrop  # c\nleft  # d\ndrop\n";
    assert_eq!(saved, kept);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn any_value_reads_back_unchanged_from_one_safe_line(
        value in "[ a#＃=:\"'“”\\\\u{}1|\n\r\t\u{1b}\u{a0}\u{feff}\u{2028}山]{0,10}"
    ) {
        let line = write::line("name", &value);
        prop_assert!(!line.trim_end_matches('\n').contains(char::is_control));
        let sheet = sheet(&line);
        prop_assert_eq!(sheet.entries().len(), 1);
        prop_assert_eq!(sheet.entries()[0].text(), value);
    }
}
