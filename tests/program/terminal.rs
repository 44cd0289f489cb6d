//! Playing in a terminal, and leaving it as it was found.

use banmen_app::{App, Driver, Effect, Host, Reply, Settings};

use super::pty::{Pty, command};
use super::{BANMEN, Home, eventually};

const LEFT: &str = "\x1b[D";

#[test]
fn enter_on_the_menu_plays_and_q_quits() {
    let home = Home::new();
    let mut pty = Pty::banmen(&home, "");
    pty.shows("Falling blocks").send("\r").shows("NEXT").send("p").shows("Paused").send("q");
    assert!(pty.ends());
    pty.is_as_found();
}

#[test]
fn keys_play_and_the_console_saves_a_sheet_that_plays_on() {
    let home = Home::new();
    let mut pty = Pty::banmen(&home, "blocks --queue IOT --gravity 0 --fen 4XXXXXX");
    pty.shows("NEXT").send(&LEFT.repeat(3)).send(" ").shows("Perfect clear");
    pty.send("c:save game.txt\r").shows("Saved game.txt");
    let game = home.json("game.txt");
    assert_eq!(
        (&game["attack"], &game["held"], &game["piece"]["kind"]),
        (&10.into(), &"O".into(), &"T".into())
    );
}

#[test]
fn a_held_key_slides_where_the_terminal_reports_releases() {
    let home = Home::new();
    let mut pty = Pty::banmen(&home, "blocks --queue I --gravity 0 --fen 4XXXXXX --das 0 --arr 0");
    pty.shows("NEXT").send("\x1b[?31u\x1b[1;1:1D\x1b[1;1:3D\x1b[32u").shows("Perfect clear");
}

#[test]
fn every_way_of_ending_restores_the_terminal_and_keeps_the_game() {
    for way in ["Ctrl-C", "TERM", "HUP", "INT", "QUIT"] {
        let home = Home::new();
        let mut pty = Pty::banmen(&home, "blocks --gravity 0");
        pty.shows("NEXT").send(" c?").shows("Keys");
        if way == "Ctrl-C" { pty.send("\x03") } else { pty.signal(way) }.ends();
        pty.is_as_found();
        assert!(home.read(&home.records()[0]).contains("hold"), "{way}");
    }
}

#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    struct Faulty;
    impl Host for Faulty {
        fn now(&self) -> u64 {
            0
        }
        fn perform(&mut self, effect: Effect) -> Option<Reply> {
            assert!(!matches!(effect, Effect::Quit), "a planted fault");
            None
        }
    }
    // This test runs itself again, on a terminal.
    if std::env::var_os("BANMEN_TEST_PANICS").is_some() {
        banmen_term::run(|_| Driver::new(App::new(Settings::default(), 0), Box::new(Faulty)))
            .unwrap();
    }
    let (home, this) = (Home::new(), std::env::current_exe().unwrap());
    let mut command = command(&home, this.to_str().unwrap(), &["a_panic_restores", "--nocapture"]);
    command.env("BANMEN_TEST_PANICS", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut pty = Pty::start(command);
    assert!(!pty.shows("Falling blocks").send("q").ends());
    pty.is_as_found().shows("a planted fault");
}

#[test]
fn the_program_ends_when_its_terminal_vanishes_even_without_a_signal() {
    let home = Home::new();
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = command(&home, BANMEN, &[]);
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    assert!(pair.master.try_clone_reader().unwrap().read(&mut [0; 64]).unwrap() > 0);
    drop(pair);
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_returns_paused() {
    let home = Home::new();
    let mut shell = command(&home, "sh", &["-i"]);
    shell.env("PS1", "ready>");
    shell.env("BANMEN", BANMEN);
    let mut pty = Pty::start(shell);
    pty.shows("ready>").send("\"$BANMEN\" blocks\n").shows("NEXT").send("\x1a").shows("Stopped");
    pty.send("fg\n").shows("Paused").shows("NEXT").send("q").shows("ready>");
}

#[test]
fn a_stop_from_outside_restores_the_terminal_too() {
    let home = Home::new();
    let mut pty = Pty::banmen(&home, "blocks");
    pty.shows("NEXT").signal("TSTP").is_as_found();
    assert!(eventually(|| pty.signal("CONT").text().contains("Paused")));
}

#[test]
fn a_small_terminal_halves_the_cells_and_then_pauses_and_says_what_it_needs() {
    let home = Home::new();
    let mut pty = Pty::banmen(&home, "blocks h40");
    pty.shows("▀").resize(30, 10).shows("Needs 46x23").resize(100, 50).shows("Paused");
    assert!(eventually(|| !pty.text().contains('▀')));
}

#[test]
fn no_color_and_cjk_width_leave_plain_text() {
    let home = Home::new();
    let mut command =
        command(&home, BANMEN, &["go", "--cjk-width", "--fen", "x2/1o1/3", "--com-white", "no"]);
    command.env("NO_COLOR", "1");
    let mut pty = Pty::start(command);
    let bytes = pty.shows("3| x . . |").bytes();
    assert!(bytes.is_ascii() && !bytes.contains(";5;"), "{bytes:?}");
}

#[test]
fn bw_draws_the_initial_of_each_colour() {
    let home = Home::new();
    Pty::banmen(&home, "blocks w20 bw warp --queue IO")
        .shows("RRRRRRRR")
        .shows("YYYY")
        .shows("teteris");
}

#[test]
fn a_well_of_thirty_rows_keeps_its_width_and_its_letters_at_80x24_with_no_colours() {
    let home = Home::new();
    let words = ["blocks", "w20", "h30", "bw", "warp", "--fen", "OO18/OO18"];
    let mut command = command(&home, BANMEN, &words);
    command.env("NO_COLOR", "1");
    let mut pty = Pty::start(command);
    pty.shows(&format!("│YYYY{}│", " .".repeat(18))).shows(&format!("│▃▃▃▃{}│", " .".repeat(18)));
}

#[test]
fn a_dumb_terminal_or_none_is_pointed_to_the_console() {
    let home = Home::new();
    assert!(home.refuses("blocks", "", 1).contains("banmen console"));
    let mut command = command(&home, BANMEN, &[]);
    command.env("TERM", "dumb");
    assert!(!Pty::start(command).shows("banmen console").ends());
}

#[test]
fn the_whole_go_screen_is_a_sheet_of_its_board() {
    let home = Home::new();
    home.write("game.txt", "com_white false\nplayer_black \"井山\\u{1b}]0;title\\u{7}\"\nrows top-down\nboardSize 19\nplay C4");
    let mut pty = Pty::banmen(&home, "game.txt");
    pty.shows("White to play")
        .send("q16\r")
        .shows("Move 2")
        .send("\x1b[<0;5;4M\x1b[<0;5;4m")
        .shows("Move 3 (A1)");
    home.write("copied.txt", pty.text());
    assert_eq!(home.json("copied.txt")["rows"], home.json(&home.records()[0])["rows"]);
    assert!(pty.text().contains("井山") && !pty.bytes().contains("\x1b]"));
}

#[test]
fn the_screen_stays_live_while_an_engine_hangs_and_the_engine_ends_with_it() {
    let home = Home::new();
    home.write("mute.sh", "while :; do echo alive >> pulse; sleep 0.1; done");
    home.write("settings.txt", "engine mute sh mute.sh");
    let mut pty = Pty::banmen(&home, "go --board-size 9 --engine-white mute");
    pty.shows("Black to play").send("e5\r").shows("White is thinking").send("?").shows("Keys");
    assert!(eventually(|| home.path("pulse").exists()));
    pty.signal("TERM").ends();
    assert!(eventually(|| {
        let before = home.read("pulse");
        std::thread::sleep(std::time::Duration::from_millis(600));
        home.read("pulse") == before
    }));
}

#[test]
fn an_outside_bot_that_dies_loses_with_its_last_words() {
    let home = Home::new();
    home.write("bot.sh", "echo overheated >&2");
    let arguments = ["blocks", "--mode", "versus", "--engine", "mine=sh bot.sh"];
    Pty::start(command(&home, BANMEN, &arguments)).shows("You win").shows("overheated");
}

#[test]
fn the_line_console_completes_and_recalls_for_a_person() {
    let home = Home::new();
    let mut pty = Pty::banmen(&home, "console");
    for (keys, answer) in [
        ("board_s\t3\r", "board_size 3"),
        ("com_wh\tf\t\r", "com_white false"),
        ("pass\r", "pass black"),
        ("\x1b[A\r", "Chinese count"),
        ("\x04", ""),
    ] {
        assert!(eventually(|| pty.text().trim_end().ends_with("\n#>")), "{}", pty.text());
        pty.send(keys).shows(answer);
    }
    assert!(pty.ends());
}

#[test]
#[ignore = "needs GNU Go"]
fn gnu_go_is_found_and_sees_a_top_down_diagram_the_way_up_it_was_drawn() {
    let home = Home::new();
    // White's one good move captures the black chain at the top left.
    let rows = ["xxxxo..", "oooxo..", "..o.o..", "...o...", ".......", "..x.x..", "......."];
    let board: String = (1..).zip(rows).map(|(label, row)| format!("{label}|{row}|\n")).collect();
    home.write("game.txt", format!("board\n{board}turn white\nengine_white gnugo\n"));
    home.write("tee.sh", "tee sent.gtp | PATH=$PATH:/usr/games gnugo --mode gtp");
    home.write("settings.txt", "engine spy sh tee.sh");
    home.prints("console game.txt --engine-white spy", "");
    assert!(home.read("sent.gtp").to_lowercase().contains("a7"));
    assert!(home.prints("show game.txt --format sgf", "").contains("AB[aa]"));
    Pty::banmen(&home, "go game.txt").shows("Move 1");
}
