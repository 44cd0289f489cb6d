//! Makes `weights.bin` from the engine's own games. `docs/go-engine.md` has the recipe.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, io};

use banmen_go::Size;
use banmen_go_bot::learn::{self, Record, Trial, Weights};
use banmen_go_bot::{Budget, gtp::Server};
use clap::Parser;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
enum Step {
    /// Writes the weights to start from
    Start { out: PathBuf },
    /// Prints games of self-play, one a line
    Play {
        /// A file of weights, then any constants of the search: `a.bin,width=2`
        player: String,
        size: Size,
        playouts: u32,
        seconds: u64,
        seed: u64,
        /// Constants to try two values of, as in `width=2:3`; the findings go to standard error
        tried: Vec<String>,
    },
    /// Teaches the network the moves of the search
    Network(Lesson),
    /// Teaches the playouts the moves of the search
    Playouts(Lesson),
    /// Plays two players against each other; `playouts=N` gives one its own budget
    Duel { first: String, second: String, size: Size, playouts: u32, games: u64 },
    /// Speaks GTP, to try a player against other engines
    Gtp { player: String, playouts: u32, seed: u64 },
}

#[derive(clap::Args)]
struct Lesson {
    weights: String,
    out: PathBuf,
    positions: usize,
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

fn main() -> Outcome<()> {
    match Step::parse() {
        Step::Start { out } => fs::write(out, Weights::untaught().to_bytes())?,
        Step::Play { player: name, size, playouts, seconds, seed, tried } => {
            let ((weights, playouts), started) = (player(&name, playouts)?, Instant::now());
            let mut trial = trial(weights, &tried)?;
            for game in (0..).take_while(|_| started.elapsed().as_secs() < seconds) {
                println!("{}", trial.play(size, playouts, seed << 32 | game));
            }
            eprint!("{trial}");
        }
        Step::Gtp { player: name, playouts, seed } => {
            let (weights, playouts) = player(&name, playouts)?;
            let mut server = Server::new(weights.engine(seed), Some(Budget::playouts(playouts)));
            server.serve(io::stdin().lock(), io::stdout())?;
        }
        Step::Network(lesson) => lesson.give(learn::imitate)?,
        Step::Playouts(lesson) => lesson.give(learn::imitate_in_playouts)?,
        Step::Duel { first, second, size, playouts, games } => {
            let (a, b) = (player(&first, playouts)?, player(&second, playouts)?);
            let (a, b) = ((&a.0, a.1), (&b.0, b.1));
            let is_won = |&game: &u64| match game % 2 {
                0 => learn::duel([a, b], size, game),
                _ => !learn::duel([b, a], size, game),
            };
            println!(
                "{first} won {} of {games} against {second}",
                (0..games).filter(is_won).count()
            );
        }
    }
    Ok(())
}

impl Lesson {
    fn give(self, teach: impl Fn(&mut Weights, &[Record], usize) -> f32) -> Outcome<()> {
        let mut weights = player(&self.weights, 0)?.0;
        let mut records = Vec::new();
        for path in &self.games {
            records.extend(fs::read_to_string(path)?.lines().filter_map(Record::parse));
        }
        if records.len() < 2 {
            return Err("there are too few games to learn from".into());
        }
        let loss = teach(&mut weights, &records, self.positions);
        println!("{} games; loss on the test games {loss:.4}", records.len());
        Ok(fs::write(self.out, weights.to_bytes())?)
    }
}

fn player(name: &str, mut playouts: u32) -> Outcome<(Weights, u32)> {
    let mut parts = name.split(',');
    let path = Path::new(parts.next().unwrap_or_default());
    let mut weights = Weights::from_bytes(&fs::read(path)?).ok_or("these are not weights")?;
    for part in parts {
        match part.split_once('=') {
            Some(("playouts", count)) => playouts = count.parse()?,
            Some((name, value)) if weights.tune(name, value.parse()?) => {}
            _ => return Err(format!("`{part}` sets no constant of the search").into()),
        }
    }
    Ok((weights, playouts))
}

fn trial(weights: Weights, tried: &[String]) -> Outcome<Trial> {
    let mut trial = Trial::new(weights);
    for part in tried {
        match part.split(['=', ':']).collect::<Vec<_>>()[..] {
            [name, first, second] if trial.vary(name, [first.parse()?, second.parse()?]) => {}
            _ => return Err(format!("`{part}` gives no constant of the search two values").into()),
        }
    }
    Ok(trial)
}
