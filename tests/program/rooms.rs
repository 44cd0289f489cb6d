//! Friends in real terminals, through a real server on loopback.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::pty::Pty;
use super::{BANMEN, Home, Running, eventually};

const PASS: &str = "\x10";

/// The server, and its address.
fn serve(home: &Home, flags: &str) -> (Running, String) {
    let mut command = home.command(BANMEN);
    command.arg("serve").args(flags.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(address.starts_with("http://127.0.0.1:"), "{address}");
    (Running(child), address)
}

/// Ann sets the game with `flags`, Bob comes, and both say ready.
fn pair(homes: &[Home; 2], address: &str, flags: &str) -> [Pty; 2] {
    let mut ann = Pty::banmen(&homes[0], &format!("join {address}/club --nickname Ann {flags}"));
    ann.shows("nobody yet").send("\r");
    let mut bob = Pty::banmen(&homes[1], &format!("join {address}/club --nickname Bob"));
    bob.shows("Ann, ready").send("\r");
    [ann, bob]
}

fn record(home: &Home) -> String {
    assert!(eventually(|| home.records().iter().any(|it| !home.read(it).is_empty())));
    home.read(&home.records()[0])
}

#[test]
fn a_match_of_blocks_leaves_both_with_both_wells() {
    let homes = [Home::new(), Home::new()];
    let (_server, address) = serve(&homes[0], "--port 0");
    let [mut ann, mut bob] = pair(&homes, &address, "--first-to 1");
    assert!(eventually(|| ann.send("x ").text().contains("You lose")), "{}", ann.text());
    bob.shows("You win");
    let [lost, won] = homes.each_ref().map(|it| record(it).parse::<banmen_blocks::Game>().unwrap());
    assert!(lost.ending().is_some() && won.ending().is_none());
    assert_eq!(lost.board(), won.rival().unwrap().board());
}

#[test]
fn a_game_of_go_outlives_a_killed_server_and_a_killed_player() {
    let homes = [Home::new(), Home::new()];
    let (server, address) = serve(&homes[0], "--port 0 --data rooms");
    let [mut ann, mut bob] = pair(&homes, &address, "--game go --board-size 5");
    ann.shows("Black to play").send("c3\r");
    bob.shows("White to play");
    drop((server, bob));
    ann.shows("Trying again");
    let port = address.rsplit(':').next().unwrap();
    let _server = serve(&homes[0], &format!("--port {port} --data rooms"));
    ann.shows("Bob has dropped");
    let mut bob = Pty::banmen(&homes[1], &format!("join {address}/club --nickname Bob"));
    bob.shows("White to play").send(PASS);
    ann.shows("Black to play").send(PASS).shows("Agree on the dead stones");
    // The engine's guess at the dead stones takes back any agreement that came before it.
    assert!(eventually(|| {
        [&mut ann, &mut bob].into_iter().for_each(|it| _ = it.send(PASS));
        std::thread::sleep(std::time::Duration::from_millis(200));
        !homes[0].records().is_empty()
    }));
    assert!(homes[0].prints("score -", &record(&homes[0])).contains("Black wins"));
    assert_eq!(record(&homes[0]), record(&homes[1]));
}

#[test]
fn play_a_friend_serves_a_room_whose_link_can_be_pasted() {
    let homes = [Home::new(), Home::new()];
    let mut ann = Pty::banmen(&homes[0], "--listen 127.0.0.1 --nickname Ann");
    ann.shows("Play a friend").send(":invite go\r").shows("this computer only");
    let screen = ann.text();
    let link = &screen[screen.find("http://127.0.0.1:").unwrap()..];
    let link = link.split_whitespace().next().unwrap();
    assert_eq!(link.rsplit('/').next().unwrap().len(), 20);
    let mut bob = Pty::banmen(&homes[1], "");
    bob.shows("Play a friend").send(&format!("\x1b[200~{link}\x1b[201~")).shows("Ann, not ready");
    ann.send("\x03");
    bob.shows("the host has closed the room");
}

#[test]
fn the_server_setting_makes_the_room_there() {
    let home = Home::new();
    let (_server, address) = serve(&home, "--port 0");
    let mut ann = Pty::banmen(&home, &format!("--server {address}"));
    ann.shows("Play a friend").send(":invite blocks\r").shows("nobody yet").shows(&address);
}

#[test]
fn a_bad_link_site_or_port_is_named() {
    let home = Home::new();
    let (_server, address) = serve(&home, "--port 0");
    let port = address.rsplit(':').next().unwrap();
    assert!(home.refuses(&format!("serve --port {port}"), "", 1).contains("cannot serve at"));
    assert!(home.refuses("serve --port 0 --web .", "", 1).contains("cargo xtask web"));
    assert!(!Pty::banmen(&home, "join club").shows("no room's link").ends());
}
