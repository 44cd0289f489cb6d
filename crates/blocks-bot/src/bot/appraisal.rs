//! What placements are worth by the bot's judgement.

use std::sync::atomic::{AtomicBool, Ordering};

use banmen_blocks::{Game, Placed, Spin};

use super::beam::LOSS;
use super::{Bot, Choices, Effort, Net, ROWS, Situation};
use crate::moves::{MoveSet, Moves, Spot};
use crate::route::{Move, route};
use crate::well::{self, Unsupported};

/// The most lines that a search keeps, which bounds its memory.
const WIDEST: usize = 40_000;

/// Placements of one position, valued as the rows of attack to come, later ones counting for less.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The bot's own choice, or a given placement that proved better.
    pub best: Move,
    /// Its value, which no other exceeds.
    pub best_value: f32,
    /// The value of each given placement. One that cannot be reached has none.
    pub values: Vec<Option<f32>>,
}

impl Bot {
    /// Values `placements` and its own choice on one scale. There is no answer when no piece is in play.
    ///
    /// Each gets a search of its own that keeps `width` lines. Unless `stop` is set, the
    /// same question always has the same answer.
    ///
    /// ```
    /// use std::sync::atomic::AtomicBool;
    /// use banmen_blocks::{Game, Spin};
    /// use banmen_blocks_bot::Bot;
    ///
    /// let game: Game = "queue IO\nfen XXX4XXX".parse()?;
    /// let on_top = game.board().landing(game.piece().unwrap().moved(-3, 0));
    /// let stop = AtomicBool::new(false);
    /// let found = Bot::new(0).appraise(&game, &[(on_top, Spin::None)], 50, &stop)?.unwrap();
    /// assert!(found.best_value - found.values[0].unwrap() > 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn appraise(
        &mut self,
        game: &Game,
        placements: &[(Placed, Spin)],
        width: usize,
        stop: &AtomicBool,
    ) -> Result<Option<Appraisal>, Unsupported> {
        let moves = well::moves(game, MoveSet::ALL)?;
        let (situation, hurry) = (Situation::of(game), || stop.load(Ordering::Relaxed));
        let effort = Effort { depth: usize::MAX, width: width.clamp(1, WIDEST), blur: 0.0 };
        let choices = Choices::of(game, moves.set());
        let thought = self.think(&moves, &situation, effort, |spot| choices.has(spot), &hurry);
        let Some(mut best) = choices.route(thought.best) else { return Ok(None) };
        let mut value_of = |it: &Move| self.value(&moves, &situation, it, effort.width, &hurry);
        let mut best_value = value_of(&best);
        let mut values = Vec::new();
        for &(placed, spin) in placements {
            values.push(route(game, placed, spin).map(|given| {
                let is_best = given.placed.covers_same(best.placed) && given.spin == best.spin;
                let value = if is_best { best_value } else { value_of(&given) };
                if value > best_value {
                    (best, best_value) = (given, value);
                }
                value
            }));
        }
        Ok(Some(Appraisal { best, best_value, values }))
    }

    /// The score of the best line that begins with `first`.
    fn value(
        &mut self,
        moves: &Moves,
        situation: &Situation,
        first: &Move,
        width: usize,
        hurry: &(dyn Fn() -> bool + Sync),
    ) -> f32 {
        let ((position, steps), net) = (situation.root(moves.rules()), Net::tuned(moves.rules()));
        let spot = Spot::of(first.placed, first.spin, ROWS as u32);
        let Some((spot, (&step, rest))) = spot.zip(steps.split_first()) else { return LOSS };
        let survives = self.beam.start_with(moves, net, position, step, spot)
            && rest.iter().all(|&step| self.beam.deepen(moves, net, step, width, hurry));
        if survives { self.beam.nodes()[0].score } else { LOSS }
    }
}

#[cfg(test)]
mod tests {
    #![allow(clippy::unwrap_used)]

    use banmen_blocks::{Orientation, Piece};

    use super::*;

    fn appraise(sheet: &str, placements: &[(Placed, Spin)]) -> Appraisal {
        let (game, stop) = (sheet.parse().unwrap(), AtomicBool::new(false));
        Bot::new(0).appraise(&game, placements, 20, &stop).unwrap().unwrap()
    }

    fn t(facing: Orientation, x: i32, y: i32) -> Placed {
        Placed { piece: Piece::T, facing, x, y }
    }

    #[test]
    fn a_spin_is_worth_more_than_covering_its_slot_and_mid_air_has_no_value() {
        let placements = [
            (t(Orientation::South, 4, 1), Spin::Full),
            (t(Orientation::North, 4, 3), Spin::None),
            (t(Orientation::North, 4, 9), Spin::None),
        ];
        for rule in ["modern", "league"] {
            let sheet = format!("rule {rule}\nqueue TOSZOS\nfen XXXX6/XXX3XXXX/XXXX1XXXXX");
            let found = appraise(&sheet, &placements);
            let [Some(spin), Some(cover), None] = found.values[..] else { panic!("{found:?}") };
            assert!(found.best_value >= spin && spin > cover + 1.0, "{found:?}");
            assert_eq!(found, appraise(&sheet, &placements));
        }
    }

    #[test]
    fn its_own_choice_costs_nothing_even_with_no_previews() {
        for sheet in ["game blocks\nseed 3", "rule league\npreviews 0"] {
            let best = appraise(sheet, &[]).best;
            let found = appraise(sheet, &[(best.placed, best.spin)]);
            assert!(
                found.best_value > 0.0 && found.values == [Some(found.best_value)],
                "{found:?}"
            );
        }
    }
}
