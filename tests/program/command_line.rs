//! `show`, `console`, flags and exit statuses.

use std::process::Stdio;

use super::{BANMEN, Home};

#[test]
fn bad_input_is_status_one_and_bad_arguments_two() {
    let home = Home::new();
    assert!(home.refuses("show -", "queue T\nlef 2", 1).contains("standard input, line 2"));
    assert!(home.refuses("show missing.txt", "", 1).contains("cannot open missing.txt"));
    assert!(home.refuses("show - --width 99", "queue T", 2).contains("--width"));
    assert!(home.refuses("show - --format jpeg", "", 2).contains("jpeg"));
}

#[test]
fn a_flag_may_be_spelled_as_in_a_sheet() {
    let sheet =
        Home::new().prints("show --com_black yes --boardSize=5 --com-white - --komi -2", "game go");
    assert!(
        sheet.contains("board_size 5\n")
            && sheet.contains("com_black true")
            && sheet.contains("komi_chinese -2")
    );
}

#[test]
fn show_ignores_the_users_settings_and_the_console_does_not() {
    let home = Home::new();
    home.write("settings.txt", "komi 1\nboard_size 5");
    assert!(home.prints("show -", "game go").contains("komi_chinese 7.5"));
    assert!(home.prints("console", "game go").contains("komi_chinese 1\n"));
    assert!(home.prints("console --komi 3", "komi 2").contains("komi_chinese 3\n"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = Home::new();
    home.write("game.txt", "boardSize 9\ncom_black true");
    for command in ["show", "console"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut banmen = home.command(BANMEN);
        let output = banmen
            .args([command, "game.txt"])
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{command}");
    }
}

#[test]
fn a_log_is_the_consoles_output_and_plays_on() {
    let home = Home::new();
    let printed = home.prints("console --log log.txt", "boardSize 5\ncom_white no\nplay C3\n");
    assert_eq!(home.read("log.txt"), printed);
    home.prints("console log.txt --log log.txt", "play B2\n");
    assert_eq!(home.json("log.txt")["moves"], 2);
}

#[test]
fn the_built_in_engine_answers_in_the_console() {
    let printed = Home::new().prints("console --go-level 1 --seed 1", "boardSize 7\nplay D4\n");
    assert!(printed.contains("\nplay white "), "{printed}");
}

#[test]
fn saving_keeps_comments_the_byte_order_mark_and_line_ends() {
    let home = Home::new();
    home.write("game.txt", "\u{feff}# my idea\r\nboardSize 5  # small\r\ncom_white no\r\n");
    home.prints("console game.txt", "play C3\nsave game.txt\nsave copy.txt\nsave game.sgf\n");
    assert!(home.read("game.txt").starts_with("\u{feff}format 1\r\n"));
    assert!(home.read("copy.txt").contains("# my idea\nboard_size 5  # small\n"));
    assert_eq!(home.read("game.txt").replace(['\r', '\u{feff}'], ""), home.read("copy.txt"));
    assert!(home.read("game.sgf").contains(";B[cc]"));
}

#[test]
fn saving_leaves_a_file_that_is_no_game_or_of_a_newer_format() {
    let home = Home::new();
    for text in ["dear diary\n", "format 2\ngame go\n"] {
        home.write("other.txt", text);
        assert!(home.refuses("console", "game go\nsave other.txt", 1).contains("is left as it is"));
        assert_eq!(home.read("other.txt"), text);
    }
}

#[cfg(unix)]
#[test]
fn a_sheets_own_engine_runs_only_with_trust() {
    let home = Home::new();
    home.write("game.txt", "boardSize 5\nengine mine touch ran\nengine_white mine\nturn white\n");
    assert!(home.refuses("console game.txt", "", 1).contains("--trust"));
    assert!(!home.path("ran").exists());
    home.refuses("console game.txt --trust", "", 1);
    assert!(home.path("ran").exists());
}

#[cfg(unix)]
#[test]
fn a_failed_engine_is_quoted_and_the_game_is_kept() {
    let home = Home::new();
    home.write("dies.sh", "echo 'no network file' >&2");
    home.write("settings.txt", "engine dies sh dies.sh\nengine_white dies");
    let message = home.refuses("console", "boardSize 5\nplay C3\nsave game.txt", 1);
    assert!(message.contains("no network file"), "{message}");
    assert_eq!(home.json("game.txt")["moves"], 1);
}

#[test]
fn a_pictures_format_follows_its_extension() {
    let home = Home::new();
    for game in ["queue IO\ndrop", "boardSize 5\nplay C3"] {
        for (file, start) in [("a.png", &b"\x89PNG"[..]), ("a.GIF", b"GIF89a"), ("a.svg", b"<svg")]
        {
            home.prints(&format!("show - -o {file}"), game);
            assert!(std::fs::read(home.path(file)).unwrap().starts_with(start), "{file}");
        }
    }
}

#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn with_no_display_the_window_suggests_the_terminal() {
    let message = Home::new().refuses("go --window", "", 1);
    assert!(message.contains("no display") && message.contains("terminal"), "{message}");
}

#[test]
fn input_beyond_a_limit_gets_a_short_message() {
    let home = Home::new();
    let (line, file) = (format!("comment {}", "x".repeat(70_000)), "\n".repeat(33 << 20));
    let (fens, fumen) =
        (format!("fen {}1\n", "1/".repeat(250)).repeat(5000), "v115@".repeat(1 << 20));
    for text in [
        &line,
        &file,
        &fens,
        &fumen,
        &"garbage 1 0\n".repeat(201),
        "wait 360000001",
        "left 1001",
        "fen 257",
        "dealt 2000001",
    ] {
        home.write("big.txt", text);
        assert!((20..400).contains(&home.refuses("show big.txt", "", 1).len()), "{}", &text[..7]);
    }
}

#[test]
fn completions_and_the_man_page_know_the_flags() {
    let home = Home::new();
    assert!(home.prints("completions bash", "").contains("--komi-chinese"));
    assert!(home.prints("man", "").contains("komi\\-chinese"));
}
