//! Many games of falling blocks on one core of a Linux machine, with their players on another.
//!
//! `cargo bench -p banmen-net -- [GAMES [MINUTES]]`. A relay's time runs from one bot's sending its
//! steps to the other's reading them, so it includes the bots' own waits.

mod bot;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result};
use banmen_net::{Options, Server};
use bot::{Sent, Tally, lock};

fn main() -> Result<()> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    if words == ["serve"] {
        let server = Server::start(([127, 0, 0, 1], 0).into(), Options::default())?;
        println!("{}", server.address());
        std::io::stdin().read_line(&mut String::new())?;
        return Ok(());
    }
    let number = |index: usize, usual| words.get(index).map_or(Ok(usual), |it| it.parse());
    let mut command = Command::new("taskset");
    command.args(["-c", "0"]).arg(std::env::current_exe()?).arg("serve");
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let address = server.stdout.take().and_then(|it| BufReader::new(it).lines().next());
    let address = address.context("the server did not start")??;
    Command::new("taskset").args(["-pc", "1", &std::process::id().to_string()]).output()?;
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(run(&address, server.id(), number(0, 500)?, number(1, 10)?))?;
    drop(server.stdin.take());
    server.wait()?;
    Ok(())
}

async fn run(address: &str, server: u32, games: u64, minutes: u64) -> Result<()> {
    let (tally, mut bots) = (Arc::new(Mutex::new(Tally::default())), tokio::task::JoinSet::new());
    for game in 0..games {
        let [one, other] = [Sent::default(), Sent::default()];
        for (seat, sent) in (0..).zip([[one.clone(), other.clone()], [other, one]]) {
            let gives_up_ms = 30_000 + (game * 7919 + seat * 61) % 120_000;
            let link = format!("ws://{address}/room-{game}");
            bots.spawn(bot::play(link, sent, gives_up_ms, Arc::clone(&tally)));
        }
        tokio::time::sleep(Duration::from_millis(3)).await;
    }
    println!(
        "minute  pieces/s a bot  rounds  relay p50, p99, p99.9 in ms  server's core  its memory"
    );
    let mut ticks_before = usage(server)?.0;
    for minute in 1..=minutes {
        if let Ok(Some(ended)) =
            tokio::time::timeout(Duration::from_secs(60), bots.join_next()).await
        {
            return ended?;
        }
        let (Tally { mut relays, pieces, rounds }, (ticks, memory)) =
            (std::mem::take(&mut *lock(&tally)), usage(server)?);
        let [median, most, all] = [500, 990, 999].map(|share| {
            let index = relays.len() * share / 1000;
            relays.select_nth_unstable(index).1.as_secs_f64() * 1000.0
        });
        let (pace, busy) = (pieces as f64 / 120.0 / games as f64, (ticks - ticks_before) / 60);
        println!(
            "{minute:6} {pace:15.2} {:7} {median:13.2} {most:6.2} {all:7.2} {busy:13}% {memory:8} MB",
            rounds / 2
        );
        ticks_before = ticks;
    }
    Ok(())
}

/// Hundredths of a second of CPU time, and resident megabytes.
fn usage(process: u32) -> Result<(u64, u64)> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let field = |index| stat.split(' ').nth(index).unwrap_or_default().parse::<u64>();
    Ok((field(13)? + field(14)?, field(23)? * 4096 / 1_000_000))
}
