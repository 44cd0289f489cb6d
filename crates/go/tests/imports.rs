//! Records and diagrams as other programs write them.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Color, Format, Imported};
use common::{picture, sgf};

fn page(bytes: impl AsRef<[u8]>, page: usize) -> Result<Imported, String> {
    let format = Format::of(bytes.as_ref()).ok_or("no format")?;
    format.read("file", bytes.as_ref(), page, None).map_err(|error| error.to_string())
}

/// Checks that the file, written as SGF, has each of `parts`.
fn gives(bytes: impl AsRef<[u8]>, parts: &[&str]) {
    let written = page(bytes, 1).unwrap().game.to_sgf().replace('\n', "");
    for part in parts {
        assert!(written.contains(part), "{part} is not in {written}");
    }
}

const GIB: &str = include_str!("../../../fuzz/seeds/record.gib");
const NGF: &str = include_str!("../../../fuzz/seeds/record.ngf");
const UGF: &str = include_str!("../../../fuzz/seeds/record.ugf");

#[test]
fn a_tygem_record_has_its_players_komi_result_and_passes() {
    gives(GIB, &["PB[kuro]", "BR[3D]", "PW[shiro]", "KM[6.5]", "RE[W+2.5]", ";B[pd];W[dp];B[]"]);
}

#[test]
fn a_wbaduk_record_has_its_half_point_of_komi() {
    gives(NGF, &["PW[shiro]", "WR[5D*]", "KM[6.5]", "RE[B+R]", "DT[2020-03-04]", ";B[pd];W[dp]"]);
}

#[test]
fn a_pandanet_record_counts_its_rows_from_the_bottom() {
    gives(UGF, &["PB[kuro]", "HA[2]", "KM[0.5]", "RE[W+R]", "AB[", ";W[cg];B[]"]);
    gives(UGF.replace("Size=9", "Size=9\nRule=JPN"), &["RU[Japanese]"]);
}

#[test]
fn a_record_reads_the_same_with_any_line_end_or_in_a_mail() {
    for clean in [GIB, NGF, UGF] {
        let quoted: String = clean.lines().map(|line| format!("> {line}\n")).collect();
        for text in [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), quoted] {
            assert_eq!(page(text, 1).unwrap().game.to_sgf(), page(clean, 1).unwrap().game.to_sgf());
        }
    }
}

#[test]
fn a_damaged_move_is_refused_with_its_line() {
    assert!(page(GIB.replace("15 3", "15 33"), 1).unwrap_err().contains("line 10"));
    assert!(page(UGF.replace("CC,W1", "C,W1"), 1).unwrap_err().contains("line 12"));
}

#[test]
fn a_diagrams_numbers_are_moves_and_its_first_line_says_whose() {
    let game =
        page("$$W Two moves\n$$ -------\n$$ | X 1 . |\n$$ | . 2 . |\n$$ | . . O |\n$$ -------", 1);
    let game = game.unwrap().game;
    assert_eq!((picture(&game).as_str(), game.move_count()), ("xo./.x./..o", 2));
}

#[test]
fn a_lone_corner_is_that_corner_of_a_full_board() {
    gives("$$B\n$$ . . O . |\n$$ . X . . |\n$$ --------+", &["SZ[19]", "AB[qs]", "AW[rr]"]);
}

#[test]
fn an_engines_board_opens_with_its_prisoners() {
    let game = page(include_str!("../../../fuzz/seeds/showboard.txt"), 1).unwrap().game;
    assert_eq!(picture(&game), "...../.x.../..o../...x./.....");
    assert_eq!((game.captures().black, game.captures().white), (2, 1));
}

#[test]
fn a_handicap_with_no_stones_gets_the_standard_ones() {
    let game = sgf("(;SZ[9]HA[2];W[ee])");
    assert_eq!(game.board().count(Color::Black), 2);
    assert_eq!(sgf(&game.to_sgf()).board(), game.board());
}

#[test]
fn foxs_habits_are_read_whatever_the_file_calls_itself() {
    let game = sgf(r"(;GM[1]\r\nSZ[9]\r\nKM[375]AP[GNU Go:3.8]RU[Chinese]\r\n;B[ee]\r\n;W[cc])");
    assert_eq!((game.komi(game.settings.rule), game.move_count()), (7.5, 2));
}

#[test]
fn a_bare_bracket_in_any_text_loses_no_move() {
    let game = sgf("(;SZ[9]PB[Ann [3d]]GN[a [b] c];B[ee]N[x [y]];W[cc])");
    assert_eq!((game.settings.player.black.as_str(), game.move_count()), ("Ann [3d]", 2));
}

#[test]
fn game_information_may_stand_on_a_later_node() {
    let game = sgf("(;SZ[9];PB[Ann]KM[2.5]RU[Japanese];B[ee])");
    assert_eq!((game.settings.player.black.as_str(), game.komi(game.settings.rule)), ("Ann", 2.5));
}

#[test]
fn latin_1_is_not_taken_for_shift_jis() {
    let read = page(b"(;SZ[9]PB[Andr\xe9]PW[Ren\xe9e];B[ee]C[tr\xe8s bien jou\xe9];W[cc])", 1);
    let Imported { game, warnings, .. } = read.unwrap();
    assert_eq!((game.settings.player.black.as_str(), game.move_count()), ("André", 2));
    assert!(warnings[0].to_lowercase().contains("1252"), "{warnings:?}");
}

#[test]
fn any_game_of_a_collection_opens_and_all_are_written_in_utf_8() {
    let file = b"(;CA[Shift_JIS]SZ[9]PB[\x8e\x52])(;CA[Shift_JIS]SZ[5]PB[\x93\x63])";
    assert_eq!(page(file, 2).unwrap().game.settings.player.black, "田");
    assert!(page(file, 3).unwrap_err().contains("the last is 2"));
    let written = page(file, 1).unwrap().game.to_sgf_in_place();
    assert!(!written.contains("Shift_JIS"), "{written}");
    assert_eq!(page(written, 2).unwrap().game.settings.player.black, "田");
}

#[test]
fn each_game_of_files_joined_end_to_end_has_its_own_encoding() {
    let games: [&[u8]; 3] = [
        "(;CA[UTF-8]SZ[9]PB[Müller];B[ee])\n".as_bytes(),
        b"(;CA[Shift_JIS]SZ[9]PB[\x8e\x52];B[ee])\n",
        b"(;SZ[9]PB[Andr\xe9]CA[ISO-8859-1];B[cc])\n",
    ];
    let written = page(games.concat(), 2).unwrap().game.to_sgf_in_place();
    for file in [games.concat(), written.into_bytes()] {
        let names = [1, 2, 3].map(|it| page(&file, it).unwrap().game.settings.player.black);
        assert_eq!(names, ["Müller", "山", "André"]);
    }
}

#[test]
fn junk_between_games_does_not_become_a_game_when_it_is_saved() {
    let read = page("(;B[aa])(\u{4}W[bb])(;B[cc])", 2).unwrap();
    let again = page(read.game.to_sgf(), 2).unwrap();
    assert_eq!((again.games, again.game.board()), (2, read.game.board()));
}

#[test]
fn an_escaped_bracket_closes_the_one_before_it() {
    gives(r"(;GC[Kuro [3d\]][second];B[aa])", &[r"GC[Kuro [3d\]][second]", ";B[aa]"]);
}
