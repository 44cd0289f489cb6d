//! `banmen match`, `report` and `check`, with small shell scripts for engines.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod clocks;
mod faults;
mod folders;
mod games;
mod reports;
mod resuming;
mod rules;
mod telling;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

const BANMEN: &str = env!("CARGO_BIN_EXE_banmen");

/// A folder to work in, whose settings define the engines.
struct Bench(TempDir);

impl Bench {
    /// It has one engine to begin with: `passer`.
    fn new() -> Self {
        let bench = Self(tempfile::tempdir().unwrap());
        bench.gtp("passer", "echo '= pass'");
        bench
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// A Go engine that accepts everything, and runs `genmove` for move `$n` of a game.
    fn gtp(&self, name: &str, genmove: &str) {
        let cases =
            format!("genmove) n=$((n+1)); {genmove};; clear_board) n=0; echo =;; *) echo =;;");
        self.write(
            &format!("{name}.sh"),
            &format!("while read -r word rest; do case $word in {cases} esac; echo; done"),
        );
    }

    /// A block bot that runs `suggest` when it is asked.
    fn tbp(&self, name: &str, suggest: &str) {
        let cases = format!(r#"*'"rules"'*) echo '{{"type":"ready"}}';; *suggest*) {suggest};;"#);
        let script = format!(
            r#"echo '{{"type":"info"}}'; while read -r line; do case $line in {cases} esac; done"#
        );
        self.write(&format!("{name}.sh"), &script);
    }

    /// `banmen` with these words. A match is told of each script as an engine.
    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(BANMEN);
        command
            .args(words.split(' '))
            .current_dir(self.0.path())
            .env("BANMEN_HOME", self.path("home"));
        for file in fs::read_dir(self.0.path()).unwrap().filter(|_| !words.starts_with("report")) {
            let file = file.unwrap().file_name().into_string().unwrap();
            command.args(file.strip_suffix(".sh").map(|name| format!("--engine={name}=sh {file}")));
        }
        command
    }

    /// `banmen` with these words and no others.
    fn bare(&self, words: &str) -> Output {
        let mut command = Command::new(BANMEN);
        command.args(words.split(' ')).current_dir(self.0.path());
        command.env("BANMEN_HOME", self.path("home")).output().unwrap()
    }

    /// What a command that succeeds writes to standard error.
    fn notes(&self, words: &str) -> String {
        let output = self.run(words);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    /// The lines that begin with `start` of those that were sent in a game, such as `00001-black`.
    fn sent(&self, folder: &str, log: &str, start: &str) -> Vec<String> {
        let log = self.read(&format!("{folder}/games/{log}.log"));
        let sent = log.lines().filter_map(|line| line.strip_prefix("> "));
        sent.filter(|line| line.starts_with(start)).map(str::to_owned).collect()
    }

    fn run(&self, words: &str) -> Output {
        self.command(words).output().unwrap()
    }

    fn text(&self, words: &str) -> String {
        let output = self.run(words);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{words} --format json"))).unwrap()
    }

    fn refusal(&self, words: &str) -> String {
        let output = self.run(words);
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    fn records(&self, folder: &str) -> Vec<Value> {
        self.read(&format!("{folder}/results.jsonl"))
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect()
    }
}

/// One player's wins, losses, draws and forfeits.
fn tally(standings: &Value, player: usize) -> [u64; 4] {
    ["wins", "losses", "draws", "forfeits"]
        .map(|name| standings["players"][player][name].as_u64().unwrap())
}

fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let since = Instant::now();
    while !holds() {
        assert!(since.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
