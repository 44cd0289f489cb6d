//! Trying many constants at once.
//!
//! Each constant has two values, and before each game a coin gives one to Black and the other to
//! White. So every game tests every constant, and is one more game to learn from as well.

use std::fmt;

use banmen_go::Size;

use super::self_play::self_play;
use super::{Record, Weights};
use crate::dice::Dice;

/// Games of self-play, and what they say of some constants. It displays as a table.
pub struct Trial {
    weights: Weights,
    constants: Vec<(String, [f32; 2])>,
    /// Black's lead in each game, and which value of each constant Black had.
    results: Vec<(f32, Vec<usize>)>,
}

impl Trial {
    /// A trial of nothing so far.
    pub fn new(weights: Weights) -> Trial {
        Trial { weights, constants: Vec::new(), results: Vec::new() }
    }

    /// Adds a constant to the trial, and says whether there is one of that name.
    pub fn vary(&mut self, name: &str, values: [f32; 2]) -> bool {
        let is_known = self.weights.tune(name, values[0]);
        self.constants.extend(is_known.then(|| (name.to_owned(), values)));
        is_known
    }

    /// Plays one game on a square board.
    pub fn play(&mut self, size: Size, playouts: u32, seed: u64) -> Record {
        let mut dice = Dice::new(seed);
        let coins: Vec<usize> = self.constants.iter().map(|_| dice.below(2)).collect();
        let players = [0, 1].map(|player| {
            let mut weights = self.weights.clone();
            for ((name, values), coin) in self.constants.iter().zip(&coins) {
                weights.tune(name, values[coin ^ player]);
            }
            weights.knowledge()
        });
        let record = self_play(&players, size, playouts, &mut dice);
        self.results.push((record.black_lead(), coins));
        record
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.results.len() as f32;
        let mean = self.results.iter().map(|(lead, _)| lead).sum::<f32>() / games;
        let squares: f32 = self.results.iter().map(|(lead, _)| (lead - mean).powi(2)).sum();
        writeln!(f, "{games} games; one standard error is {:.1} points", squares.sqrt() / games)?;
        for (place, (name, [first, second])) in self.constants.iter().enumerate() {
            let gain =
                |(lead, coins): &(f32, Vec<usize>)| (lead - mean) * [-1.0, 1.0][coins[place]];
            let gain = self.results.iter().map(gain).sum::<f32>() / games;
            writeln!(f, "{name}: {second} against {first} gains {gain:+.1} points a game")?;
        }
        Ok(())
    }
}
