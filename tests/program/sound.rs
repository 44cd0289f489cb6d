//! Sound, on a server of the test's own.

use std::fs::{self, File};
use std::os::unix::net::UnixListener;
use std::process::Stdio;

use super::pty::Pty;
use super::{Home, Running, eventually};

const GAME: &str = "blocks --mode practice --queue IO --sound true";

/// PulseAudio with a null sink, and a recording of all that is played on it.
struct Server<'a> {
    home: &'a Home,
    _recorder: Running,
    _server: Running,
}

impl<'a> Server<'a> {
    fn start(home: &'a Home) -> Self {
        let socket = home.path("pulse-socket");
        _ = fs::remove_file(&socket);
        let mut server = client(home, "pulseaudio");
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "-L",
            "module-null-sink",
            "-L",
        ]);
        server.arg(format!(
            "module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ));
        let server = Running(server.spawn().unwrap());
        assert!(eventually(|| list(home, "sinks").contains("null")));
        let mut recorder = client(home, "parec");
        recorder.args("-d null.monitor --format s16le --channels 1 --latency-msec 20".split(' '));
        recorder.stdout(File::create(home.path("heard")).unwrap());
        let server = Self { home, _recorder: Running(recorder.spawn().unwrap()), _server: server };
        assert!(eventually(|| !server.heard().is_empty()));
        server
    }

    fn heard(&self) -> Vec<i16> {
        let bytes = fs::read(self.home.path("heard")).unwrap();
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
    }

    fn peak(&self) -> u16 {
        self.heard().iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
    }

    /// Drops a piece and takes it back, until that is heard.
    fn hears(&self, pty: &mut Pty) -> bool {
        eventually(|| {
            pty.send("uc u");
            self.peak() > 2000
        })
    }
}

/// One of PulseAudio's programs, which keeps to `home`.
fn client(home: &Home, program: &str) -> std::process::Command {
    let mut command = home.command(program);
    for name in
        ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"]
    {
        command.env(name, home.path(""));
    }
    let no_bus = format!("unix:path={}", home.path("no-bus").display());
    command.env("DBUS_SESSION_BUS_ADDRESS", no_bus).env("LC_ALL", "C").stderr(Stdio::null());
    command
}

fn list(home: &Home, what: &str) -> String {
    String::from_utf8(client(home, "pactl").args(["list", what]).output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs pulseaudio, pactl and parec"]
fn a_drop_is_heard_and_then_the_stream_rests() {
    let home = Home::new();
    let (server, mut pty) = (Server::start(&home), Pty::banmen(&home, GAME));
    assert!(server.hears(pty.shows("HOLD")));
    assert!(server.peak() < 30_000);
    assert!(eventually(|| list(&home, "sink-inputs").contains("Corked: yes")));
    assert!(list(&home, "sink-inputs").contains("Banmen"));
    let rested = server.heard().len();
    assert!(eventually(|| server.heard().len() > rested + 22_050));
    let rested = server.heard().len();
    pty.send(" ");
    assert!(eventually(|| server.heard()[rested..].iter().any(|&sample| sample > 2000)));
}

#[test]
#[ignore = "needs pulseaudio, pactl and parec"]
fn nothing_is_heard_at_no_volume_or_in_a_terminal_by_default() {
    let home = Home::new();
    let server = Server::start(&home);
    for words in [&format!("{GAME} --volume 0"), "blocks --mode practice"] {
        let mut pty = Pty::banmen(&home, words);
        pty.shows("HOLD").send(" p").shows("Paused");
        let so_far = server.heard().len();
        assert!(eventually(|| server.heard().len() > so_far + 22_050));
        assert_eq!((server.peak(), list(&home, "sink-inputs")), (0, String::new()));
    }
}

#[test]
#[ignore = "needs pulseaudio, pactl and parec"]
fn the_game_outlives_its_server_and_finds_the_next() {
    let home = Home::new();
    let (server, mut pty) = (Server::start(&home), Pty::banmen(&home, GAME));
    assert!(server.hears(pty.shows("HOLD")));
    drop(server);
    assert!(Server::start(&home).hears(&mut pty));
    assert!(pty.send(" \x03").ends());
}

#[test]
fn with_no_server_the_game_plays_and_prints_nothing() {
    let home = Home::new();
    let line = format!("exec '{}' {GAME} 2>errors", super::BANMEN);
    let mut pty = Pty::start(super::pty::command(&home, "sh", &["-c", &line]));
    assert!(pty.shows("HOLD").send(" p").shows("Paused").send("\x03").ends());
    assert_eq!((home.records().len(), home.read("errors")), (1, String::new()));
}

#[test]
fn a_server_that_never_answers_holds_up_no_key_and_no_exit() {
    let home = Home::new();
    let listener = UnixListener::bind(home.path("pulse-socket")).unwrap();
    listener.set_nonblocking(true).unwrap();
    let (mut pty, mut connection) = (Pty::banmen(&home, GAME), None);
    pty.shows("HOLD").send(" ");
    assert!(eventually(|| {
        connection = listener.accept().ok();
        connection.is_some()
    }));
    assert!(pty.send(&"xz".repeat(3)).send("p").shows("Paused").send("\x03").ends());
}
