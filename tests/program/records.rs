//! Records, scores and settings on the disk.

use super::pty::{Pty, command};
use super::{BANMEN, Home, eventually};

fn pieces(home: &Home, record: usize) -> u64 {
    home.records().get(record).map_or(0, |name| home.read(name).matches("\ndrop").count() as u64)
}

#[test]
fn a_killed_game_is_continued_from_the_menu_in_its_own_record() {
    let home = Home::new();
    let mut pty = Pty::banmen(&home, "blocks --mode practice --queue IOTS");
    pty.shows("NEXT").send("  c");
    assert!(eventually(|| pieces(&home, 0) == 2));
    pty.signal("KILL").ends();
    home.write(&home.records()[0], home.read(&home.records()[0]) + "wai");

    let mut pty = Pty::banmen(&home, "");
    assert!(
        pty.shows("Continue")
            .send("jjj\r")
            .shows("NEXT")
            .send(" q")
            .shows("Quit?")
            .send("q")
            .ends()
    );
    assert_eq!((home.records().len(), &home.json(&home.records()[0])["pieces"]), (1, &3.into()));
}

#[test]
fn a_best_score_opens_its_replay() {
    let home = Home::new();
    let mut pty = Pty::banmen(&home, "blocks");
    pty.shows("NEXT").send(&" ".repeat(30)).shows("A new personal best!");
    let score = home.json(&home.records()[0])["score"].to_string();
    let mut pty = Pty::banmen(&home, "");
    pty.shows("Scores")
        .send("jjj\r")
        .shows(&format!(" {score} "))
        .send("j\r")
        .shows("Replay")
        .shows(&format!(" {score} "));
}

#[test]
fn two_copies_keep_both_games_and_neither_continues_the_other() {
    let home = Home::new();
    let mut copies = [Pty::banmen(&home, "blocks"), Pty::banmen(&home, "blocks")];
    copies.iter_mut().for_each(|pty| _ = pty.shows("NEXT").send(" p"));
    assert!(eventually(|| pieces(&home, 0) == 1 && pieces(&home, 1) == 1));
    assert!(!Pty::banmen(&home, "").shows("Quit").text().contains("Continue"));
    copies.iter_mut().for_each(|pty| _ = pty.send(&format!("p{}", " ".repeat(30))));
    assert!(eventually(|| home.read("scores.txt").matches("\nbest").count() == 2));
}

#[test]
fn a_folder_that_cannot_be_written_does_not_stop_play() {
    let home = Home::new();
    home.write("records", "a file in the way");
    let mut pty = Pty::banmen(&home, "blocks --queue OI --fen XXXX2XXXX");
    pty.shows("NEXT").send(" ").shows("this game is not being recorded").send("p").shows("Paused");
}

#[test]
fn a_full_disk_leaves_old_files_whole() {
    let home = Home::new();
    let (settings, game) = ("das 100\n", "# mine\nqueue T\n");
    home.write("settings.txt", settings);
    home.write("game.txt", game);
    let mut pty =
        Pty::start(command(&home, "sh", &["-c", "ulimit -f 0; exec \"$0\" game.txt", BANMEN]));
    pty.shows("NEXT")
        .send(" :save game.txt\r")
        .shows("cannot write game.txt")
        .send("\x1b")
        .shows("pause");
    pty.send("pjjjj\rjl").shows("105 ms").shows("for this run only");
    assert_eq!((&*home.read("settings.txt"), &*home.read("game.txt")), (settings, game));
}

#[test]
fn a_mistake_in_the_settings_is_shown_and_never_overwritten() {
    let home = Home::new();
    home.write("settings.txt", "\u{feff}# mine\r\ndas fast\r\n");
    let mut pty = Pty::banmen(&home, "");
    pty.shows("line 2").send("jjjj\rjjl").shows("21 ms");
    assert!(eventually(|| home.read("settings.txt") == "\u{feff}# mine\r\ndas fast\r\narr 21\r\n"));
}

#[test]
fn a_killed_study_is_offered_when_its_game_is_opened_and_saves_into_its_collection() {
    let home = Home::new();
    home.write("club.sgf", "(;SZ[9]GN[One];B[aa])(;SZ[9]GN[Two];B[bb])");
    let mut pty = Pty::banmen(&home, "club.sgf --page 2");
    pty.shows("Title: Two").send("comment Mine\r").shows("# Mine");
    assert!(eventually(|| home.records().iter().any(|name| home.read(name).contains("Mine"))));
    pty.send("#").shows("Mine").signal("KILL").ends();

    let mut pty = Pty::banmen(&home, "club.sgf --page 2");
    pty.shows("Unsaved changes").send("\r").shows("# Mine").send("save club.sgf\r").shows("Saved");
    let saved = home.read("club.sgf");
    assert!(saved.contains("GN[One]") && saved.find("C[Mine]") > saved.find("GN[One]"), "{saved}");
    pty.send("q\r").ends();
    assert!(Pty::banmen(&home, "club.sgf --page 2").shows("# Mine").send("q\r").ends());
}

#[test]
fn a_sheet_that_an_editor_saves_refreshes_the_screen() {
    let home = Home::new();
    home.write("start.txt", "board_size 9\nkomi 1\n");
    let mut pty = Pty::banmen(&home, "start.txt");
    pty.shows("komi 1").send("c3").shows("c3");
    home.write("start.txt", "board_size 9\nkomi 22\n");
    pty.shows("komi 22");
}
