//! Judges the dead-stone reading on the ends of new games, which a large network labels.
//!
//! ```sh
//! dead_stones make SMALL LARGE SIZE FIRST_SEED GAMES >ends.txt
//! dead_stones judge ends.txt [NETWORK]
//! ```

use std::error::Error;
use std::fs::File;
use std::sync::atomic::AtomicBool;

use banmen_go::{Color, Game, Point};
use banmen_go_bot::{Budget, Engine, Level, Network, dead_stones_with};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

static NEVER: AtomicBool = AtomicBool::new(false);
/// A game is left out unless each chain's fate is this clear, whoever moves first.
const CLEAR: f32 = 0.6;

/// Careless players leave many dead groups, and the Japanese rules keep them on the board.
fn play(network: &Network, side: u8, seed: u64) -> Result<Game> {
    let mut game: Game = format!("board_size {side}\nrule japanese").parse()?;
    let level = Level::new(4 + (seed % 3) as u8)?;
    let mut engine = Engine::new(level, seed, 1).with_network(Some(network.clone()));
    while !game.is_over() && game.move_count() < 2 * game.size().area() {
        game.play(engine.think(&game, Budget::playouts(4), &NEVER).best)?;
    }
    Ok(game)
}

fn label(network: &Network, game: &Game) -> Option<Vec<Point>> {
    let (board, mut dead) = (game.board(), Vec::new());
    let [black, white] = Color::ALL.map(|turn| network.evaluate(game, turn, &[0, 7]));
    let views = [black?, white?].concat();
    for chain in board.chains() {
        let sign = if board.get(chain[0]) == Some(Color::Black) { 1.0 } else { -1.0 };
        let holds = views.iter().map(|view| sign * view.ownership[chain[0]]);
        if holds.clone().all(|hold| hold < -CLEAR) {
            dead.extend(chain);
        } else if !holds.clone().all(|hold| hold > CLEAR) {
            return None;
        }
    }
    dead.sort_unstable();
    Some(dead)
}

fn make(small: &Network, large: &Network, side: u8, seeds: std::ops::Range<u64>) -> Result<()> {
    for seed in seeds {
        let game = play(small, side, seed)?;
        if let Some(dead) = label(large, &game).filter(|_| game.is_over()) {
            println!("{} {}", game.board().rows().join("/"), game.coordinates().names(&dead));
        }
    }
    Ok(())
}

fn judge(ends: &str, network: Option<&Network>) -> Result<()> {
    let mut right = 0;
    for line in ends.lines() {
        let (stones, label) =
            line.split_once(' ').ok_or("a line is a board and its dead stones")?;
        let game: Game = format!("rule japanese\nfen {stones}").parse()?;
        let found = game.coordinates().names(&dead_stones_with(&game, network));
        if found == label {
            right += 1;
        } else {
            eprintln!("{stones}\n  labelled {label}\n  found    {found}");
        }
    }
    println!("{right} of {} exactly right", ends.lines().count());
    Ok(())
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let read = |path: &str| -> Result<Network> { Ok(Network::read(File::open(path)?)?) };
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["make", small, large, side, first, games] => {
            let (first, games): (u64, u64) = (first.parse()?, games.parse()?);
            make(&read(small)?, &read(large)?, side.parse()?, first..first + games)
        }
        ["judge", ends] => judge(&std::fs::read_to_string(ends)?, None),
        ["judge", ends, network] => judge(&std::fs::read_to_string(ends)?, Some(&read(network)?)),
        _ => Err("give `make SMALL LARGE SIZE FIRST_SEED GAMES` or `judge FILE [NETWORK]`".into()),
    }
}
