use banmen_blocks::finder::{Field, Options};

use super::game;

fn options(comment: &str) -> Options {
    Options::read(comment, game("fen XXXXX4X/XXXXX3XX/XXXXX2XXX/XXXXX3XX").board())
}

#[test]
fn a_field_file_is_its_rows_to_clear_and_its_board() {
    for text in [
        "3\nZZ____LLLI\nXXXXX___XX\n",
        "# 開幕\r\n\r\n 3 # rows\r\n__________\r\nzz____llli\t\r\nXXXXX___XX# floor",
        "３\nＺＺ＿＿＿＿ＬＬＬＩ\nXXXXX___XX",
    ] {
        assert!(Field::is_in(text), "{text}");
        let field = Field::parse("field.txt", text).unwrap();
        assert_eq!(field.lines(), 3);
        assert_eq!(field.to_game().board().letters(), ["ZZ....LLLI", "XXXXX...XX"]);
    }
}

#[test]
fn a_field_may_be_empty_or_as_high_as_solution_finders() {
    for rows in [0, 24] {
        let text = format!("4\n{}", "XXXXXXXXX_\n".repeat(rows));
        assert!(Field::is_in(&text));
        assert_eq!(Field::parse("", &text).unwrap().to_game().board().stack_height(), rows);
    }
}

#[test]
fn other_texts_are_not_field_files() {
    for text in
        ["", "# 4", "queue T", "4\nqueue T", "4\nTIOS", "9\n.........", "2024", "XXXX______"]
    {
        assert!(!Field::is_in(text), "{text}");
    }
}

#[test]
fn a_slip_in_a_field_file_is_refused_with_its_line() {
    for (text, why) in [
        ("4\nXXXX_____", "f, line 2: this row has 9 cells"),
        ("4\nXXXX______\nXXXX......", "f, line 3: `.` is not a cell"),
        ("#\n0\nXXXX______", "f, line 2: a field begins with the rows to clear"),
        (&format!("4\n{}", "X_________\n".repeat(25)), "line 26: a field has at most 24"),
    ] {
        assert!(Field::is_in(text), "{text}");
        assert!(Field::parse("f", text).unwrap_err().to_string().contains(why), "{text}");
    }
}

#[test]
fn options_are_read_in_each_of_their_spellings() {
    for comment in [
        "6 -p T,*;I,* -H no",
        "--clear-line 6 --patterns T,* --patterns I,* --hold avoid",
        "--clear=6 --pattern=T,*;I,* -hold OFF -d softdrop -K srs -fc 0",
        "PC setup -c6 -pT,*;I,* -Hno",
        "6 -p T, *; I ,* -H no",
        "６　-p 'T,*;I,*'  -H false",
    ] {
        let read = options(comment);
        assert_eq!((read.lines(), read.hold()), (Ok(Some(6)), Ok(Some(false))), "{comment}");
        assert_eq!(read.patterns().unwrap().unwrap(), "T,*;I,*");
        assert_eq!((read.check_rules(), read.unknown()), (Ok(()), &[][..]));
    }
}

#[test]
fn prose_asks_for_nothing() {
    for comment in ["", "2nd PC", "100% - it's easy", "3 ways in", "T -piece -down -for --> -50"] {
        let read = options(comment);
        assert_eq!((read.lines(), read.hold(), read.patterns()), (Ok(None), Ok(None), Ok(None)));
        assert_eq!((read.check_rules(), read.unknown()), (Ok(()), &[][..]), "{comment}");
    }
    assert_eq!(options("6 lines").lines(), Ok(Some(6)));
}

#[test]
fn what_cannot_be_honoured_is_named() {
    assert!(options("4 -d 180").check_rules().unwrap_err().to_string().contains("`-d 180`"));
    assert_eq!(options("-p T,*p3 I,*p3").unknown(), ["I,*p3"]);
    assert!(options("-K @nokicks").check_rules().is_err());
    assert!(options("-H maybe").hold().is_err() && options("-c -H no").lines().is_err());
    assert!(options("-pp mine.txt").patterns().is_err());
    assert_eq!(options("4 --hlod no").unknown(), ["--hlod"]);
}

#[test]
fn a_kick_file_becomes_kick_lines() {
    use banmen_blocks::finder::kick_lines;

    let file = "# ours\r\nL.NE=(0,0)(-1, +1)(@0,-2)\r\nJ.NE = &L.NE\r\nI.NE=(+1,0)(-1,0)\r\nO.NE=(0,+1)\r\n";
    let lines =
        Vec::from_iter(kick_lines("k", file).unwrap().iter().map(|it| it.text().to_owned()));
    assert_eq!(
        lines,
        [
            "L north east -1,1 0,-2",
            "J north east -1,1 0,-2",
            "I north east -2,0",
            "O north east none"
        ]
    );
    for (file, cause) in [
        ("", "looks like"),
        ("L.NE=(0,0", "looks like"),
        ("L.NE=&L.NE", "refers to"),
        ("T.NE=(1,0)", "plain"),
    ] {
        assert!(kick_lines("k", file).unwrap_err().to_string().contains(cause), "{file}");
    }
}
