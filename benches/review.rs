//! The time of `banmen review` through KataGo, beside KataGo's own time for the same searches.
//!
//! `cargo bench --bench review -- 'katago gtp -model NETWORK -config FILE' [GAME [VISITS]]`
//!
//! A first review records the commands that KataGo is sent. Its own time is that of reading them
//! from a file, with no one to wait for. Both times include loading the network.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const BANMEN: &str = env!("CARGO_BIN_EXE_banmen");
const ROUNDS: usize = 3;
/// The search that ends at its visits. Its plain twin is not cut short by the next command.
const SEARCH: &str = "kata-search_analyze_cancellable";

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1).filter(|it| it != "--bench");
    let Some(peer) = arguments.next() else {
        println!("review: skipped, because no KataGo command was given");
        return Ok(());
    };
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name).display().to_string();
    let banmen =
        |words: &[&str]| seconds(Command::new(BANMEN).env("BANMEN_HOME", path("")).args(words));
    let game = match arguments.next() {
        Some(game) => game,
        None => {
            let terms = ["--game=go", "--games=1", "--move-time=20", "--move-limit=60"];
            banmen(&[&["match", "--out", &path("match")], &terms[..]].concat())?;
            path("match/games/00001.sgf")
        }
    };
    let visits = arguments.next().unwrap_or_else(|| "50".to_owned());
    let review = |engine: &str| {
        banmen(&["review", &game, "--visits", &visits, "--engine", &format!("peer={engine}")])
    };

    fs::write(path("overheard.sh"), format!("tee '{}' | {peer}", path("commands")))?;
    review(&format!("sh '{}'", path("overheard.sh")))?;
    let commands = fs::read_to_string(path("commands"))?;
    let searches = commands.matches(SEARCH).count();
    ensure!(!commands.contains("kata-analyze"), "it needs {SEARCH}, and a game with no handicap");
    fs::write(path("commands"), commands.replace(SEARCH, "kata-search_analyze"))?;

    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        times[0].push(review(&peer)?);
        let commands = File::open(path("commands"))?;
        times[1].push(seconds(Command::new("sh").args(["-c", &peer]).stdin(commands))?);
    }
    let [ours, its] =
        times.map(|mut all| *all.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1);
    println!(
        "{searches} searches of {visits} visits: review {ours:.2} s, KataGo alone {its:.2} s, ratio {:.3}",
        ours / its
    );
    Ok(())
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let output = command.stdout(Stdio::null()).output().with_context(|| format!("{command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(start.elapsed().as_secs_f64())
}
