//! A real server on loopback, and guests who behave well and badly.
#![allow(clippy::unwrap_used)]

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use banmen_net::{Connection, Heard, Options, Server, Site};
use banmen_room::Address;
use banmen_room::wire::{self, Call, Hello};
use tokio_tungstenite::tungstenite;

const GO: &str = "game go\nboard_size 9";
/// Even a very busy machine answers in this time.
const PATIENCE: Duration = Duration::from_secs(30);

fn serve(change: impl FnOnce(&mut Options)) -> Server {
    let mut options = Options::default();
    change(&mut options);
    Server::start(([127, 0, 0, 1], 0).into(), options).unwrap()
}

fn hello(name: &str) -> String {
    wire::write(&Call::Hello(Hello::new(&format!("the secret that {name} holds"))), GO)
}

struct Guest(Connection, Receiver<Heard>);

impl Guest {
    fn enter(server: SocketAddr, room: &str, name: &str) -> Self {
        let (tell, heard) = mpsc::channel();
        let address = Address::at(&format!("http://{server}"), room).unwrap();
        let connection = Connection::open(&address, move |it| _ = tell.send(it));
        connection.send(hello(name));
        Self(connection, heard)
    }

    /// Two who have begun a game.
    fn pair(server: SocketAddr, room: &str) -> [Self; 2] {
        let pair = ["Ann", "Bob"].map(|name| {
            let guest = Self::enter(server, room, name);
            guest.hears("board_size 9").call(&Call::Ready, "");
            guest
        });
        pair.iter().for_each(|guest| _ = guest.hears("playing"));
        pair
    }

    fn call(&self, call: &Call, lines: &str) -> &Self {
        self.0.send(wire::write(call, lines));
        self
    }

    #[track_caller]
    fn hears(&self, wanted: &str) -> &Self {
        let mut all = std::iter::from_fn(|| self.1.recv_timeout(PATIENCE).ok());
        assert!(
            all.any(|it| matches!(it, Heard::Text(it) if it.contains(wanted))),
            "no `{wanted}`"
        );
        self
    }
}

fn play(pair: &[Guest; 2], points: &str) {
    for (turn, point) in points.split(' ').enumerate() {
        pair[turn % 2].call(&Call::Act(turn as u32 + 1), &format!("play {point}"));
        pair.iter().for_each(|guest| _ = guest.hears(point));
    }
}

/// A way to `server` that passes bytes on a few at a time.
fn splitter(server: SocketAddr, mut seed: usize) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        for near in listener.incoming().take(2).flatten() {
            let far = TcpStream::connect(server).unwrap();
            let ends = [(near.try_clone().unwrap(), far.try_clone().unwrap()), (far, near)];
            for (mut from, mut to) in ends {
                seed += 1;
                thread::spawn(move || {
                    to.set_nodelay(true)?;
                    let mut bytes = [0; 64];
                    while let length @ 1.. = from.read(&mut bytes[..=seed % 64])? {
                        to.write_all(&bytes[..length])?;
                        seed = (seed * 75 + 74) % 65537;
                        thread::sleep(Duration::from_micros(200));
                    }
                    std::io::Result::Ok(())
                });
            }
        }
    });
    address
}

#[test]
fn messages_arrive_whole_however_their_bytes_are_split() {
    for seed in 0..3 {
        let server = serve(|_| ());
        play(&Guest::pair(splitter(server.address(), 10 * seed), "room"), "E5 C3 G7 D4");
        let moves = "play black E5\nplay white C3\nplay black G7\nplay white D4\n";
        Guest::enter(server.address(), "room", "Cy").hears(moves);
    }
}

#[test]
fn each_limit_is_refused_with_its_figure() {
    let server = serve(|it| (it.rooms, it.connections) = (1, 3));
    let [ann, _bob] = Guest::pair(server.address(), "room");
    Guest::enter(server.address(), "another", "Cy").hears("it has 1 rooms");
    let _idle = [0, 1].map(|_| TcpStream::connect(server.address()).unwrap());
    Guest::enter(server.address(), "room", "Cy").hears("it takes 3 connections");
    ann.call(&Call::Ping, &"#".repeat(1 << 20)).hears("at most 32 KiB");
}

#[test]
fn a_game_goes_on_beside_guests_who_flood_never_read_or_never_finish_a_request() {
    let server = serve(|_| ());
    let pair = Guest::pair(server.address(), "room");
    let mut slow = TcpStream::connect(server.address()).unwrap();
    slow.write_all(b"GET /room HT").unwrap();
    let (mut deaf, _) = tungstenite::connect(format!("ws://{}/room", server.address())).unwrap();
    deaf.send(hello("Deaf").into()).unwrap();
    let flooder = Guest::enter(server.address(), "room", "Flo");
    (0..5000).for_each(|_| _ = flooder.call(&Call::Ping, ""));
    play(&pair, "E5 C3 G7 D4");
    flooder.hears("KiB a second");
}

#[test]
fn the_site_is_served_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("v1")).unwrap();
    for (name, text) in [
        ("index.html", r#"<script src="v1/main.js">"#),
        ("offline.js", ""),
        ("manifest.json", ""),
        ("v1/main.js", "the glue"),
        ("v1/.hidden", "private"),
        ("notes.txt", "private"),
        ("../outside.txt", "private"),
    ] {
        fs::write(site.join(name), text).unwrap();
    }
    let server = serve(|it| it.site = Site::read(&site).unwrap());
    let get = |path: &str| {
        let (mut stream, mut reply) =
            (TcpStream::connect(server.address()).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply
    };
    assert!(get("/").contains("<script") && get("/room").contains("<script"));
    assert!(get("/v1/main.js").contains("text/javascript"));
    for path in ["/notes.txt", "/v1/.hidden", "/../outside.txt", "/v1/%2e%2e/notes.txt", "/v1/"] {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
}
