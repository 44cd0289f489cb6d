//! The block engine and the match runner beside other programs, in CPU time. Linux only.
//!
//! `cargo bench -p banmen-arena --bench peers -- WORK BANMEN PEER`, where BANMEN and PEER are commands:
//!
//! | WORK | PEER |
//! |---|---|
//! | `perft` | takes a queue as its argument, and prints the count among its output |
//! | `chance` | solution-finder's `java -jar sfinder.jar` |
//! | `research` | the same, and then a second peer: `sfinder-minimal` |
//! | `first` | reads queues, one a line, finds one perfect clear for each, and prints how many it found |
//! | `solo` | a TBP bot |
//! | `runner` | `gogui-twogtp` |

mod blocks;
mod research;
mod runner;

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["perft", banmen, peer] => blocks::perft(banmen, peer),
        ["chance", banmen, peer] => blocks::chance(banmen, peer),
        ["research", banmen, finder, minimal] => research::compare_all(banmen, finder, minimal),
        ["first", _, peer] => blocks::first(peer),
        ["solo", banmen, peer] => blocks::solo(banmen, peer),
        ["runner", banmen, peer] => runner::compare(banmen, peer),
        ["engine"] => runner::instant_engine(),
        _ => {
            println!("This needs a peer; see benches/peers/main.rs.");
            Ok(())
        }
    }
}

fn command(line: &str, arguments: &[&str]) -> Result<Command> {
    let words = shell_words::split(line)?;
    let mut command = Command::new(words.first().ok_or("the command is empty")?);
    command.args(&words[1..]).args(arguments);
    Ok(command)
}

/// What the command prints, and its mean CPU seconds over as many runs as fill a second.
fn timed(line: &str, arguments: &[&str], input: &str) -> Result<(String, f64)> {
    let mut printed = String::new();
    let seconds = cpu_seconds(|| {
        let mut child =
            command(line, arguments)?.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        child.stdin.take().ok_or("it has no input")?.write_all(input.as_bytes())?;
        let output = child.wait_with_output()?;
        printed = String::from_utf8(output.stdout)?;
        if output.status.success() {
            Ok(())
        } else {
            Err(format!("{line} failed: {printed}").into())
        }
    })?;
    Ok((printed, seconds))
}

/// Ours and our finished children's, for one run of `work`. The system counts in hundredths.
fn cpu_seconds(mut work: impl FnMut() -> Result<()>) -> Result<f64> {
    let now = || -> Result<f64> {
        let stat = fs::read_to_string("/proc/self/stat")?;
        let ticks = stat.rsplit(')').next().unwrap_or("").split_whitespace().skip(11).take(4);
        Ok(ticks.map(str::parse::<f64>).sum::<std::result::Result<f64, _>>()? / 100.0)
    };
    let (before, mut runs) = (now()?, 0.0);
    while now()? - before < 1.0 {
        work()?;
        runs += 1.0;
    }
    Ok((now()? - before) / runs)
}

fn compare(work: &str, ours: f64, theirs: f64) {
    println!("{work}: Banmen {ours:.4} s, peer {theirs:.4} s, {:.2}x", theirs / ours);
}
