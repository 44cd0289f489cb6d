//! Visits a second beside KataGo's CPU build, with the same network, positions and numbers of visits.
//! Also the time to a first move, and each network's fingerprint. `--memory` adds the memory of a
//! full tree, which takes some minutes more.
//!
//! ```sh
//! cargo run --release -p banmen-go-bot --example network -- katago NETWORK...
//! ```

#[path = "../tests/peer/mod.rs"]
mod peer;

use std::error::Error;
use std::fs::File;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use banmen_go::{Coordinates, Game};
use banmen_go_bot::gtp::Server;
use banmen_go_bot::{Analyst, Budget, Engine, Level, Network};
use peer::Peer;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

static NEVER: AtomicBool = AtomicBool::new(false);
/// How full of moves the board is in each position.
const STAGES: [f64; 4] = [0.1, 0.2, 0.3, 0.4];
/// Each position gets the visits that Banmen makes in this many seconds.
const SECONDS: f64 = 0.3;
/// KataGo is run with each number of search threads, which feed one thread of arithmetic. The
/// faster counts.
const SEARCH_THREADS: [usize; 2] = [1, 4];
/// Enough to fill the tree, and to fill it again once it has been pruned.
const LONG_THINK: u32 = 320_000;

/// Visits, and the time that they took.
#[derive(Clone, Copy, Default)]
struct Tally {
    visits: f64,
    cpu: f64,
    wall: f64,
}

impl Tally {
    /// Runs `work`, which returns the visits that `process` made.
    fn add(&mut self, process: u32, work: impl FnOnce() -> Result<u64>) -> Result<()> {
        let (started, before) = (Instant::now(), cpu_seconds(process));
        self.visits += work()? as f64;
        let wall = started.elapsed().as_secs_f64();
        self.cpu += cpu_seconds(process).zip(before).map_or(wall, |(now, then)| now - then);
        self.wall += wall;
        Ok(())
    }

    fn rate(self) -> f64 {
        self.visits / self.cpu
    }
}

/// Only Linux tells this. Elsewhere the wall clock stands in.
fn cpu_seconds(process: u32) -> Option<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let ticks = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
    ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}

fn positions(network: &Network, side: u8) -> Result<Vec<Game>> {
    let mut game: Game = format!("board_size {side}").parse()?;
    let mut engine = Engine::new(Level::STRONGEST, 1, 1).with_network(Some(network.clone()));
    let mut positions = Vec::new();
    for stage in STAGES {
        while (game.move_count() as f64) < stage * game.size().area() as f64 {
            game.play(engine.think(&game, Budget::playouts(1), &NEVER).best)?;
        }
        positions.push(game.clone());
    }
    Ok(positions)
}

fn visit(network: &Network, game: &Game, threads: usize, budget: Budget) -> u64 {
    Analyst::with_network(game, 1, threads, Some(network)).deepen(budget, &NEVER).visits
}

fn start_katago(program: &str, network: &str, threads: usize) -> Peer {
    let settings = format!(
        "rules=chinese-ogs,logToStderr=false,logAllGTPCommunication=false,logSearchInfo=false,\
         ponderingEnabled=false,numEigenThreadsPerModel=1,numSearchThreads={threads}"
    );
    let empty = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let arguments = ["gtp", "-model", network, "-config", empty, "-override-config", &settings];
    Peer::start(Command::new(program).args(arguments))
}

fn time_katago(katago: &mut Peer, game: &Game, visits: u64, tally: &mut Tally) -> Result<()> {
    katago.ask(&format!("boardsize {}", game.size().width()));
    katago.ask("clear_board");
    katago.ask("komi 7.5");
    for (color, mv) in game.history().1 {
        let vertex = Coordinates::gtp(game.size()).move_name(mv);
        katago.ask(&format!("play {} {vertex}", color.word()));
    }
    // This waits until it has loaded the network for the new size.
    katago.ask("kata-raw-nn 0");
    katago.ask("clear_cache");
    katago.ask(&format!("kata-set-param maxVisits {visits}"));
    tally.add(katago.child.id(), || {
        let command = format!("kata-search_analyze {} 100000 rootInfo true", game.turn().word());
        let reply = katago.ask(&command);
        let root = reply.rsplit_once("rootInfo visits ").ok_or("KataGo gave no rootInfo")?.1;
        Ok(root.split(' ').next().unwrap_or_default().parse()?)
    })
}

/// Reads the network and plays one move on 19x19, as `banmen gtp` does with no other flag.
fn start(path: &str) -> Result<Network> {
    let started = Instant::now();
    let network = Network::read(File::open(path)?)?;
    let read = started.elapsed().as_secs_f64();
    let engine = Engine::new(Level::STRONGEST, 1, 0).with_network(Some(network.clone()));
    Server::new(engine, None).serve(&b"genmove b"[..], std::io::sink())?;
    let first = started.elapsed().as_secs_f64();
    println!("\n{}: read in {read:.2} s, first move at {first:.2} s", network.name());
    Ok(network)
}

/// The seeded game that `tests/network.rs` pins for b6c96.
fn fingerprint(network: &Network) -> Result<String> {
    let mut game: Game = "board_size 9".parse()?;
    let mut engine = Engine::new(Level::STRONGEST, 7, 1).with_network(Some(network.clone()));
    let mut moves = Vec::new();
    for _ in 0..12 {
        let best = engine.think(&game, Budget::playouts(100), &NEVER).best;
        game.play(best)?;
        moves.push(game.coordinates().move_name(best));
    }
    Ok(moves.join(" "))
}

/// A real network takes many minutes to fill the tree. A node is the same size with any network, so a
/// tiny one does that while the real ones stay in memory.
fn think_long() -> Result<()> {
    let tiny = Network::read(&banmen_go_net::random_network(1)[..])?;
    let visits = visit(&tiny, &"board_size 19".parse()?, 2, Budget::playouts(LONG_THINK));
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("\nPeak memory after {visits} visits on 19x19: {}", peak.map_or("unknown", str::trim));
    Ok(())
}

fn compare(program: &str, path: &str) -> Result<Network> {
    let network = start(path)?;
    println!("fingerprint {}", fingerprint(&network)?);
    println!("board  KataGo  Banmen  ratio   AVX2  ratio  two threads");

    let (narrow, own) = (network.clone().without_avx512(), std::process::id());
    let mut peers = SEARCH_THREADS.map(|threads| start_katago(program, path, threads));
    for side in [9, 19] {
        let [mut one, mut avx2, mut two] = [Tally::default(); 3];
        let mut theirs = SEARCH_THREADS.map(|_| Tally::default());
        let positions = positions(&network, side)?;
        let trial = Budget::time(std::time::Duration::from_secs_f64(SECONDS));
        let visits = visit(&network, &positions[0], 1, trial).max(2);
        let budget = Budget::playouts(visits.try_into()?);
        for game in &positions {
            one.add(own, || Ok(visit(&network, game, 1, budget)))?;
            two.add(own, || Ok(visit(&network, game, 2, budget)))?;
            avx2.add(own, || Ok(visit(&narrow, game, 1, budget)))?;
            for (katago, tally) in peers.iter_mut().zip(&mut theirs) {
                time_katago(katago, game, visits, tally)?;
            }
        }
        let theirs = theirs.map(Tally::rate).into_iter().fold(0.0, f64::max);
        let gain = (two.visits / two.wall) / (one.visits / one.wall);
        print!("{side:>5} {theirs:7.0} {:7.0} {:5.1}x", one.rate(), one.rate() / theirs);
        println!(" {:6.0} {:5.1}x {gain:11.2}x", avx2.rate(), avx2.rate() / theirs);
    }
    Ok(network)
}

fn main() -> Result<()> {
    let (memory, arguments): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument == "--memory");
    let [program, networks @ ..] = &arguments[..] else {
        return Err("give KataGo's program, and then one or more networks".into());
    };
    println!("Visits a CPU second. Two threads are against one, by the wall clock.");
    let _kept = networks.iter().map(|it| compare(program, it)).collect::<Result<Vec<_>>>()?;
    if memory.is_empty() { Ok(()) } else { think_long() }
}
