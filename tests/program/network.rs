//! Go networks: `--network`, the setting, and fetching one from a server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use super::{BANMEN, Home};

const B6: &str = "g170-b6c96-s175395328-d26788732.bin.gz";

fn home() -> Home {
    let home = Home::new();
    home.write("tiny.bin.gz", banmen_go_net::random_network(1));
    home.write("bad.bin.gz", &banmen_go_net::random_network(1)[..5000]);
    home.write("game.txt", "board_size 7\nseed 1\nplay D4\nplay C3\nplay C4\n");
    home
}

fn has_network(home: &Home, flags: &str) -> bool {
    home.prints(&format!("gtp {flags}"), "kata-raw-nn 0\n").starts_with("= symmetry 0")
}

/// The address of a server that answers every request with `body`.
fn serve(body: Vec<u8>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            _ = write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", body.len());
            _ = stream.write_all(&body);
        }
    });
    address
}

fn get(home: &Home, mirror: &str) -> std::process::Output {
    let mut command = home.command(BANMEN);
    command.args(["network", "get", "b6c96"]).env("BANMEN_NETWORK_MIRROR", mirror).output().unwrap()
}

fn real(name: &str) -> Vec<u8> {
    let katago = std::env::var("KATAGO_HOME").expect("it names conda-forge's KataGo");
    std::fs::read(format!("{katago}/etc/conda/test-files/katago/0/cpp/tests/models/{name}"))
        .unwrap()
}

#[test]
fn the_flag_wins_over_the_setting() {
    let home = home();
    assert!(!has_network(&home, "") && has_network(&home, "--network tiny.bin.gz"));
    home.write("settings.txt", "network tiny.bin.gz\n");
    assert!(has_network(&home, "") && !has_network(&home, "--network none"));
}

#[test]
fn a_fetched_network_goes_by_its_name() {
    let home = home();
    assert!(home.refuses("gtp --network b6c96", "", 1).contains(B6));
    home.write(&format!("networks/{B6}"), banmen_go_net::random_network(1));
    assert!(has_network(&home, "--network b6c96"));
}

#[test]
fn the_engine_takes_the_name_that_a_controller_wants() {
    assert_eq!(home().prints("gtp --name KataGo", "1 name\n"), "=1 KataGo\n\n");
}

#[test]
fn fetching_speaks_the_language_that_is_asked_for() {
    for words in ["network get --language ja", "network --language ja get"] {
        let home = Home::new();
        let mut command = home.command(BANMEN);
        command.args(words.split(' ')).env("BANMEN_NETWORK_MIRROR", serve(Vec::new()));
        let why = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert!(why.contains("取得できません"), "{words}: {why}");
    }
}

#[test]
fn a_seed_and_visits_repeat() {
    let (home, moves) = (home(), "boardsize 7\n".to_owned() + &"genmove b\ngenmove w\n".repeat(4));
    let play =
        |network| home.prints(&format!("gtp --seed 3 --playouts 30 --network {network}"), &moves);
    assert_eq!(play("tiny.bin.gz"), play("tiny.bin.gz"));
    assert_ne!(play("tiny.bin.gz"), play("none"));
}

#[test]
fn it_plays_and_reviews() {
    let home = home();
    for words in ["console game.txt --go-level 8", "review game.txt --visits 20 --analyst builtin"]
    {
        let run = |network| home.prints(&format!("{words} --network {network}"), "");
        assert_ne!(run("tiny.bin.gz"), run("none"), "{words}");
    }
}

#[test]
fn the_console_can_change_it() {
    let (home, words) = (home(), "console --seed 1 --go-level 8 --board-size 7");
    let reply =
        |log: String| log.lines().rfind(|it| it.starts_with("play white")).map(String::from);
    let by_flag = reply(home.prints(&format!("{words} --network tiny.bin.gz"), "play D4\n"));
    assert_eq!(reply(home.prints(words, "network tiny.bin.gz\nplay D4\n")), by_flag);
    assert_ne!(reply(home.prints(words, "play D4\n")), by_flag);
}

#[test]
fn every_command_refuses_a_bad_network_by_its_name() {
    let home = home();
    for words in ["gtp", "go", "console", "review game.txt", "score game.txt", "match --game go"] {
        let why = home.refuses(&format!("{words} --network bad.bin.gz"), "", 1);
        assert!(why.contains("bad.bin.gz") && why.contains("damaged"), "{words}: {why}");
        let why = home.refuses(&format!("{words} --network gone.bin.gz"), "", 1);
        assert!(why.contains("no network at") && why.contains("gone.bin.gz"), "{words}: {why}");
    }
}

#[test]
fn blocks_never_read_the_network() {
    let home = home();
    home.write("settings.txt", "network bad.bin.gz\n");
    let output = home.run("console --game blocks --seed 1", "hint\ndrop\n");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_match_keeps_its_network() {
    let home = home();
    home.write("settings.txt", "network tiny.bin.gz\n");
    let words = "match --game go --board-size 7 --go-level 1 --move-limit 4 --out run";
    home.prints(words, "");
    assert!(home.read("run/match.json").contains("tiny.bin.gz"));
    home.write("settings.txt", "");
    assert!(home.refuses(words, "", 1).contains("its `network` is"));
    assert!(home.prints("match --out run --games 4", "").contains("Games: 4"));
}

#[test]
fn a_wrong_download_changes_nothing_and_says_what_to_do() {
    let (home, mirror) = (Home::new(), serve(b"<html>".to_vec()));
    let output = get(&home, &mirror);
    let why = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && why.contains(&format!("{mirror}/{B6}")), "{why}");
    assert!(why.contains(&*home.path("networks").to_string_lossy()), "{why}");
    assert_eq!(
        (home.path("networks").read_dir().unwrap().count(), &*home.read("settings.txt")),
        (0, "")
    );
}

#[test]
#[ignore = "needs KataGo's networks"]
fn a_network_that_is_fetched_or_put_in_its_place_is_used() {
    let (fetched, placed) = (Home::new(), Home::new());
    placed.write(&format!("networks/{B6}"), real(B6));
    assert!(get(&fetched, &serve(real(B6))).status.success());
    assert!(get(&placed, super::NO_ADDRESS).status.success());
    assert!(has_network(&fetched, "") && has_network(&placed, ""));
}

#[test]
#[cfg(unix)]
#[ignore = "needs KataGo's networks"]
fn the_menu_fetches_a_network() {
    let home = Home::new();
    let mut command = super::pty::command(&home, BANMEN, &[]);
    command
        .env("BANMEN_NETWORK_MIRROR", serve(real("g170e-b10c128-s1141046784-d204142634.bin.gz")));
    let mut pty = super::pty::Pty::start(command);
    pty.shows("Go").send(":go_settings\r").shows("download").send("\x1b[B\x1b[B\x1b[B\r");
    pty.shows("g170e-b10c128");
    assert!(super::eventually(|| has_network(&home, "")));
}
