//! How many games a second a runner can referee, when the engines take no time.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use crate::{Result, command};

/// Each engine fills three rows of a 9x9 board and then passes: 56 moves a game.
pub(crate) fn instant_engine() -> Result<()> {
    let (mut moves, mut output) = (0, io::stdout().lock());
    for line in io::stdin().lines() {
        let line = line?;
        let answer = match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["genmove", _] if moves == 27 => "pass".into(),
            ["genmove", color] => {
                moves += 1;
                let row = if color.starts_with(['b', 'B']) { 2 } else { 6 } + (moves - 1) / 9;
                format!("{}{row}", char::from(b"ABCDEFGHJ"[(moves - 1) % 9]))
            }
            ["clear_board"] => {
                moves = 0;
                String::new()
            }
            ["protocol_version"] => "2".into(),
            ["list_commands"] => "boardsize\nclear_board\nkomi\nplay\ngenmove\nquit".into(),
            _ => String::new(),
        };
        output.write_all(format!("= {answer}\n\n").as_bytes())?;
    }
    Ok(())
}

/// Both keep their games on disk, and play one at a time.
pub(crate) fn compare(banmen: &str, peer: &str) -> Result<()> {
    let engine = format!("{} engine", env::current_exe()?.display());
    let folder = tempfile::tempdir()?;
    let out = |name: &str| folder.path().join(name).display().to_string();
    let ours = |games: u32| {
        let (engine, count, out) =
            (format!("--engine=a={engine}"), format!("--games={games}"), out(&games.to_string()));
        let arguments =
            ["match", "--board-size=9", "--players=a,a", &engine, &count, "--out", &out];
        run("Banmen", games, command(banmen, &arguments)?)
    };
    ours(1000)?;
    let arguments = [
        "-black",
        &engine,
        "-white",
        &engine,
        "-size",
        "9",
        "-games",
        "1000",
        "-alternate",
        "-auto",
        "-sgffile",
        &out("peer"),
    ];
    let theirs = run("peer", 1000, command(peer, &arguments)?)?;
    println!("{:.1}x", ours(10_000)? / theirs);
    Ok(())
}

/// Returns the games a second.
fn run(name: &str, games: u32, mut command: Command) -> Result<f64> {
    let (since, mut peak) = (Instant::now(), String::new());
    let mut child = command.stdout(Stdio::null()).spawn()?;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .map_or(peak, |kb| kb.trim().into());
        thread::sleep(Duration::from_millis(10));
    }
    if !child.wait()?.success() {
        return Err(format!("{name} failed").into());
    }
    let rate = f64::from(games) / since.elapsed().as_secs_f64();
    println!("{name}: {games} games, {rate:.0} a second, peak memory {peak}");
    Ok(rate)
}
