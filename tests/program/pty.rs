//! A program on a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::{BANMEN, Home, eventually};

pub(super) struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that has drawn it.
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    /// The terminal's modes before the program started.
    modes: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn side(length: u16) -> NonZero<u16> {
    NonZero::new(length).unwrap()
}

/// `program` with `arguments`, for a terminal of 256 colours.
pub(super) fn command(home: &Home, program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(home.path(""));
    command.env("BANMEN_HOME", home.path(""));
    command.env("LANGUAGE", "en");
    command.env("BANMEN_NETWORK_MIRROR", super::NO_ADDRESS);
    command.env("PULSE_SERVER", home.sound_server());
    command.env("TERM", "xterm-256color");
    ["NO_COLOR", "COLORTERM"].into_iter().for_each(|name| command.env_remove(name));
    command
}

impl Pty {
    /// `banmen` with these words, at 80x24.
    pub(super) fn banmen(home: &Home, words: &str) -> Self {
        Self::start(command(home, BANMEN, &words.split_whitespace().collect::<Vec<_>>()))
    }

    pub(super) fn start(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let seen = Arc::new(Mutex::new((vt100::Parser::new(side(24), side(80), 0), Vec::new())));
        let (mut reader, drawn) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&seen));
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let mut drawn = drawn.lock().unwrap();
                drawn.0.process(&bytes[..length]);
                drawn.1.extend(&bytes[..length]);
            }
        });
        Self { keys: pair.master.take_writer().unwrap(), master: pair.master, child, seen, modes }
    }

    pub(super) fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(super) fn text(&self) -> String {
        self.seen.lock().unwrap().0.screen().contents()
    }

    pub(super) fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().1).into_owned()
    }

    #[track_caller]
    pub(super) fn shows(&mut self, text: &str) -> &mut Self {
        assert!(eventually(|| self.text().contains(text)), "no `{text}` in\n{}", self.text());
        self
    }

    pub(super) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.seen.lock().unwrap().0.screen_mut().set_size(side(rows), side(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub(super) fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for the program to end, and says whether it succeeded.
    #[track_caller]
    pub(super) fn ends(&mut self) -> bool {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "{}", self.text());
        self.child.wait().unwrap().success()
    }

    #[track_caller]
    pub(super) fn is_as_found(&mut self) -> &mut Self {
        let is_restored = || {
            let (parser, bytes) = &*self.seen.lock().unwrap();
            let count = |code: &str| String::from_utf8_lossy(bytes).matches(code).count();
            let screen = parser.screen();
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && count("\x1b[>31u") == count("\x1b[<u")
                && format!("{:?}", self.master.get_termios()) == self.modes
        };
        assert!(eventually(is_restored), "{:?}", self.bytes());
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.signal("KILL").ends();
        }
    }
}
