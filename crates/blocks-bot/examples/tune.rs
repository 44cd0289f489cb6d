//! Tunes the bot's weights by self-play.
//!
//! `cargo run --release -p banmen-blocks-bot --features tune --example tune -- FILE [RULE] STAGE...`
//!
//! It goes on from FILE if that exists, and saves there after each round. A stage is `ROUNDS,WIDTH,DEPTH,RATE`, and a
//! round is 100,000 lessons. With no rounds, it only examines the weights at that width, over DEPTH thousand pieces.

use std::error::Error;
use std::{env, fs};

use banmen_blocks::Game;
use banmen_blocks_bot::tune::{Course, Tuner};

const ROUND: u32 = 100_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1).peekable();
    let file = arguments.next().ok_or("usage: tune FILE [RULE] ROUNDS,WIDTH,DEPTH,RATE...")?;
    let weights = fs::read(&file).ok();
    let seed = weights.iter().flatten().map(|&byte| u64::from(byte)).sum();
    let mut tuner = match arguments.next_if(|word| !word.contains(',')) {
        Some(rule) => {
            let game: Game = format!("game blocks\nrule {rule}").parse()?;
            Tuner::under(game.rules(), weights.as_deref(), seed)?
        }
        None => Tuner::new(weights.as_deref(), seed),
    };
    for stage in arguments {
        let [rounds, width, depth, rate] = stage.split(',').collect::<Vec<_>>()[..] else {
            return Err(format!("{stage} is not ROUNDS,WIDTH,DEPTH,RATE").into());
        };
        let course = Course { width: width.parse()?, depth: depth.parse()?, rate: rate.parse()? };
        if rounds == "0" {
            examine(&mut tuner, course.width, course.depth * 1000);
        }
        for round in 1..=rounds.parse()? {
            let squares: f64 = (0..ROUND).map(|_| f64::from(tuner.teach(course))).sum();
            fs::write(&file, tuner.weights())?;
            if round % 5 == 0u32 {
                print!("{stage} round {round}: error {:.2}; ", (squares / f64::from(ROUND)).sqrt());
                examine(&mut tuner, 12, 2000);
            }
        }
    }
    Ok(())
}

fn examine(tuner: &mut Tuner, width: usize, pieces: usize) {
    let [(alone, lost), (fired, beaten)] =
        [false, true].map(|under_fire| tuner.examine(width, pieces, under_fire));
    println!(
        "attack per piece {alone:.3} alone ({lost} lost), {fired:.3} under fire ({beaten} lost)"
    );
}
