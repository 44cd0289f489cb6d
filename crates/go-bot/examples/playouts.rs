//! Playouts a second on one thread, beside other programs'. Run it with `--release`.
//!
//! A peer's command may hold `{size}` and `{playouts}`. It is sent GTP commands that ask for one
//! move, and must print a rate before the word `kpps` (as libego does) or `games/s` (as Pachi does).

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use banmen_go::Size;
use banmen_go_bot::bench;
use clap::Parser;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Args {
    /// A program that runs light playouts
    #[arg(long, value_name = "COMMAND")]
    light: Option<String>,
    /// A program that searches a tree
    #[arg(long, value_name = "COMMAND")]
    tree: Option<String>,
    /// Each program runs this often, taking turns, and its best rate counts
    #[arg(long, default_value_t = 3)]
    rounds: u64,
}

fn main() -> Outcome<()> {
    let args = Args::parse();
    println!("| Work | Banmen | Peer | Ratio |\n|---|---|---|---|");
    for (is_light, side, playouts) in
        [(true, 9, 50_000), (true, 19, 10_000), (false, 9, 12_000), (false, 19, 4_000)]
    {
        let (work, peer) = if is_light { ("Light", &args.light) } else { ("Tree", &args.tree) };
        let size = Size::new(side, side)?;
        let (mut ours, mut theirs) = (0.0_f64, 0.0_f64);
        for seed in 0..args.rounds {
            let started = Instant::now();
            match is_light {
                true => _ = std::hint::black_box(bench::light_playouts(size, playouts, seed)),
                false => _ = bench::search(size, playouts, 1, seed),
            }
            ours = ours.max(f64::from(playouts) / started.elapsed().as_secs_f64());
            if let Some(command) = peer {
                theirs = theirs.max(rate_of(command, side, playouts)?);
            }
        }
        let beside =
            peer.as_ref().map_or("|".into(), |_| format!("{theirs:.0} | {:.2}", ours / theirs));
        println!("| {work} playouts a second, {size} | {ours:.0} | {beside} |");
    }
    Ok(())
}

fn rate_of(command: &str, side: usize, playouts: u32) -> Outcome<f64> {
    let command =
        command.replace("{size}", &side.to_string()).replace("{playouts}", &playouts.to_string());
    let mut words = command.split_whitespace();
    let mut peer = Command::new(words.next().ok_or("the command is empty")?);
    let mut peer = peer
        .args(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    if let Some(mut input) = peer.stdin.take() {
        // A peer that only runs a benchmark need not read this.
        _ = write!(input, "boardsize {side}\nclear_board\nkomi 7.5\ngenmove b\nquit\n");
    }
    let output = peer.wait_with_output()?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let words: Vec<&str> = text.split([' ', '\n', '(', ',']).collect();
    let rate = words.windows(2).find_map(|pair| match pair[1] {
        "kpps" => Some(1000.0 * pair[0].parse::<f64>().ok()?),
        "games/s" => pair[0].parse().ok(),
        _ => None,
    });
    Ok(rate.ok_or_else(|| format!("`{command}` printed no rate"))?)
}
