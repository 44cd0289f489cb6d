//! Time controls, and the time left, in play, in sheets and in SGF.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Applied, Color, TimeControl, TimeLeft};
use banmen_sheet::Entry;
use common::{game, refusal, seeded, sgf};
use proptest::prelude::*;

fn clock(text: &str) -> TimeControl {
    text.parse().unwrap_or_else(|_| panic!("{text}"))
}

fn left(seconds: u64, periods: Option<u32>) -> Option<TimeLeft> {
    Some(TimeLeft::new(seconds * 1000, periods))
}

#[test]
fn a_clock_is_read_as_people_type_it() {
    let spellings: [(&str, &[&str]); 5] = [
        (
            "absolute 90m",
            &["5400", "1h30m", "Absolute 1h 30m", "1:30:00", "90 min", "1,5h", "切れ負け９０分"],
        ),
        ("fischer 5m 2.5s", &["300+2.5", "5m + 2.5s", "fisher 5:00, 2500ms", "5m 2.5s Fischer"]),
        (
            "byo-yomi 10m 5x30s",
            &["10m+5x30", "byoyomi 10 min 5 × 30 sec", "600 30s*5", "10分 秒読み30秒×5回"],
        ),
        ("byo-yomi 0s 3x1m", &["3x60", "byo-yomi 3x1m"]),
        ("byo-yomi 1d 1x30s", &["byo-yomi 24h 30s"]),
    ];
    for (plain, others) in spellings {
        assert_eq!(clock(plain).to_string(), plain);
        others.iter().for_each(|text| assert_eq!(clock(text).to_string(), plain, "{text}"));
    }
}

#[test]
fn what_is_no_clock_is_refused_with_examples() {
    for text in [
        "fischer 5m",
        "fischer 0 5",
        "absolute 5x30",
        "-5",
        "1e9",
        "9999d",
        "25/600",
        "",
        "5+3",
        "byo-yomi 10 5x30",
    ] {
        assert!(refusal(&format!("clock {text}")).contains("byo-yomi 10m 5x30s"), "{text}");
    }
    assert!(refusal("play A1\ntime_left 30").contains("line 2"));
}

#[test]
fn the_flag_falls_at_zero_and_no_increment_saves_it() {
    let fischer = clock("10s+3");
    assert_eq!(fischer.running(fischer.start(), 4000), left(6, None));
    assert_eq!(fischer.after_move(fischer.start(), 4000), left(9, None));
    assert_eq!(fischer.after_move(fischer.start(), 10_000), None);
}

#[test]
fn a_period_is_kept_unless_it_is_used_up() {
    let (clock, overtime) = (clock("60s 3x10"), TimeLeft::new(10_000, Some(2)));
    assert_eq!(clock.after_move(clock.start(), 59_000), left(1, None));
    assert_eq!(clock.after_move(clock.start(), 60_000), left(10, Some(3)));
    assert_eq!(clock.after_move(overtime, 9_999), left(10, Some(2)));
    assert_eq!(clock.after_move(overtime, 10_000), left(10, Some(1)));
    assert_eq!(clock.after_move(overtime, 20_000), None);
}

#[test]
fn the_time_left_is_the_latest_note_on_the_way() {
    let mut timed = game("clock 60s 3x10\nplay A1\ntime_left black 41\nplay B1\nplay C1");
    let note = Entry::flag("time_left", "black 10 2").unwrap();
    assert_eq!(timed.apply(&note).unwrap(), Applied::Setting);
    assert_eq!(Color::ALL.map(|it| timed.time_left(it)), [left(10, Some(2)), left(60, None)]);
    for copy in [timed.line_only(), game(&timed.to_position_sheet()), sgf(&timed.to_sgf())] {
        assert_eq!(copy.time_left(Color::Black), left(10, Some(2)));
        assert_eq!(copy.settings.clock, timed.settings.clock);
    }
    timed.undo();
    assert_eq!(timed.time_left(Color::Black), left(41, None));
    assert_eq!(game("play A1").time_left(Color::Black), None);
}

#[test]
fn servers_clocks_are_read_and_keep_their_spelling() {
    for (said, meant) in [
        ("TM[1200]OT[3x60 byo-yomi]", Some("20m 3x1m")),
        ("TM[259200]OT[86400 fischer]", Some("3d 1d")),
        ("TM[0]OT[30 simple]", Some("1x30")),
        ("TM[600.0]OT[Fischer: 10]", Some("10m 10s")),
        ("TM[8h]", Some("8h")),
        ("TM[600]OT[25/600 Canadian]", None),
        ("TM[0]", None),
    ] {
        let moves = ";B[aa]BL[12.50]OB[3];W[bb]OW[2]WL[9];B[cc]BL[-1.2]";
        let read = sgf(&format!("(;SZ[9]{said}{moves})"));
        assert_eq!(read.settings.clock, meant.map(clock), "{said}");
        assert!(read.to_sheet().contains("\ntime_left black 12.50 3\n"));
        let written = game(&read.to_sheet()).to_sgf().replace('\n', "");
        assert!(written.contains(said) && written.contains(moves), "{written}");
    }
}

#[test]
fn a_changed_clock_is_what_the_file_then_says() {
    let mut read = sgf("(;TM[600]OT[5x30 byo-yomi];B[aa])");
    for changed in [Some(clock("10m")), Some(clock("5m 3s")), None] {
        read.settings.clock = changed;
        assert_eq!(sgf(&read.to_sgf()).settings.clock, changed);
        assert_eq!(game(&read.to_sheet()).settings.clock, changed);
    }
    assert!(game("clock 5m 3s").to_sgf().contains("TM[300]OT[3 fischer]"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_clock_reads_back_and_its_flag_falls_when_it_says(
        text in "(byo |fischer )?[0-9]{1,3}(\\.[0-9])?[smh:]?([ +]([0-9]x)?[0-9]{1,2}s?)?",
    ) {
        if let Ok(read) = text.parse::<TimeControl>() {
            prop_assert_eq!(clock(&read.to_string()), read);
            let flag = read.until_flag(read.start());
            prop_assert_eq!(read.running(read.start(), flag - 1).map(|it| it.ms), Some(1));
            prop_assert_eq!(read.running(read.start(), flag), None);
        }
    }
}
