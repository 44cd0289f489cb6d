//! The rules, driven through sheets.
#![allow(clippy::unwrap_used)]

mod changed;
mod courses;
mod finder;
mod fumen;
mod held_keys;
mod league;
mod modern;
mod modes;
mod originals;
mod properties;
mod sheets;

use banmen_blocks::{Cell, Game};

/// The game of a sheet whose lines are separated by `; `.
fn game(sheet: &str) -> Game {
    sheet.replace("; ", "\n").parse().unwrap_or_else(|error| panic!("{error}"))
}

fn refusal(sheet: &str) -> String {
    sheet.replace("; ", "\n").parse::<Game>().unwrap_err().to_string()
}

fn rows(sheet: &str) -> Vec<String> {
    game(sheet).board().letters()
}

fn cells(sheet: &str) -> [Cell; 4] {
    let mut cells = game(sheet).piece().unwrap().cells();
    cells.sort_unstable();
    cells
}

fn centre(sheet: &str) -> Cell {
    game(sheet).piece().map(|placed| (placed.x, placed.y)).unwrap()
}
