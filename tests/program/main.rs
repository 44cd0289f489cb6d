//! The real program, as a user runs it: through a pipe, a terminal and a window.
#![allow(clippy::unwrap_used)]

mod command_line;
mod copies;
mod first_format;
mod languages;
mod manual;
#[cfg(unix)]
mod network;
#[cfg(unix)]
mod pty;
mod records;
mod research;
mod review;
#[cfg(all(unix, feature = "rooms"))]
mod rooms;
mod saving;
mod soak;
#[cfg(all(target_os = "linux", feature = "sound"))]
mod sound;
mod stats;
#[cfg(unix)]
mod terminal;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const BANMEN: &str = env!("CARGO_BIN_EXE_banmen");

/// No test may fetch from the real address, even by a stray key.
const NO_ADDRESS: &str = "no address";

/// A folder to work in, which is also `BANMEN_HOME`.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Copies in everything under `folder` of the project.
    fn copy(&self, folder: &Path, to: &str) {
        for file in fs::read_dir(project().join(folder)).unwrap().map(Result::unwrap) {
            let name = format!("{to}/{}", file.file_name().to_str().unwrap());
            if file.path().is_dir() {
                self.copy(&file.path(), &name)
            } else {
                self.write(&name, fs::read(file.path()).unwrap())
            }
        }
    }

    /// No test may reach the user's own sound server. Only one that a test starts listens here.
    fn sound_server(&self) -> String {
        format!("unix:{}", self.path("pulse-socket").display())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("BANMEN_HOME", self.0.path());
        command.env("LANGUAGE", "en").env("BANMEN_NETWORK_MIRROR", NO_ADDRESS);
        command.env("PULSE_SERVER", self.sound_server());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    /// Runs `banmen` with these words, which spaces separate, and this standard input.
    fn run(&self, words: &str, input: &str) -> Output {
        let mut command = self.command(BANMEN);
        command
            .args(words.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }

    /// What a run that succeeds prints.
    fn prints(&self, words: &str, input: &str) -> String {
        let output = self.run(words, input);
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The message of a run that ends with `status`.
    fn refuses(&self, words: &str, input: &str, status: i32) -> String {
        let output = self.run(words, input);
        assert_eq!(output.status.code(), Some(status), "{words}");
        String::from_utf8(output.stderr).unwrap()
    }

    fn json(&self, file: &str) -> serde_json::Value {
        serde_json::from_str(&self.prints(&format!("show {file} --format json"), "")).unwrap()
    }

    /// The records, oldest first.
    fn records(&self) -> Vec<String> {
        let files = fs::read_dir(self.path("records")).into_iter().flatten();
        let mut names: Vec<_> =
            files.map(|it| format!("records/{}", it.unwrap().file_name().display())).collect();
        names.sort();
        names
    }
}

/// Ends its process when it goes.
#[cfg(all(unix, any(feature = "rooms", feature = "sound", feature = "window")))]
struct Running(std::process::Child);

#[cfg(all(unix, any(feature = "rooms", feature = "sound", feature = "window")))]
impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Whether `is_so` comes true within a time that even a very busy machine meets.
fn eventually(mut is_so: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !is_so() {
        if start.elapsed() > Duration::from_secs(30) {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}
