//! The search's inner loop: judge every child of some lines, and keep the best.

use fearless_simd::{Level, Simd, dispatch};

use super::beam::{Node, PATIENCE, Step};
use super::net::Net;
use crate::moves::{Moves, Reach, Spot};

/// Even in a hurry this many lines are followed, and the clock is read again after each such group.
const GROUP: usize = 4;

/// One piece's worth of work.
pub(super) struct Layer<'a> {
    pub parents: &'a [Node],
    /// How many sieves take turns at the parents.
    pub shares: usize,
    pub moves: &'a Moves,
    pub net: &'a Net,
    pub step: Step,
    /// What an attack is worth at this depth.
    pub worth: f32,
    pub width: usize,
    pub enough: &'a (dyn Fn() -> bool + Sync),
}

/// A line that is not worth building until it is known to be kept.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub score: f32,
    pub parent: u32,
    pub spot: Spot,
    hash: u32,
}

pub(super) struct Sieve {
    level: Level,
    children: Vec<Child>,
    /// The hash and score of recent children, so that two orders of the same placements take one place.
    seen: Vec<(u32, f32)>,
    spots: Vec<Spot>,
    reach: Reach<u32>,
    pub judged: u64,
}

impl Sieve {
    pub(super) fn new() -> Self {
        let (children, seen, spots) = Default::default();
        Self { level: Level::new(), children, seen, spots, reach: Reach::new(0), judged: 0 }
    }

    pub(super) fn sift(&mut self, layer: &Layer, share: usize) {
        self.children.clear();
        self.seen.clear();
        self.seen.resize((8 * layer.width / layer.shares).next_power_of_two(), (0, f32::MIN));
        let mut bar = f32::MIN;
        for (done, parent) in (share..layer.parents.len()).step_by(layer.shares).enumerate() {
            if done % GROUP == 0 && !self.children.is_empty() && (layer.enough)() {
                break;
            }
            dispatch!(self.level, simd => self.expand(simd, layer, parent, bar));
            if self.children.len() >= 2 * layer.width {
                bar = self.keep(layer.width);
            }
        }
    }

    /// The best `width` children of this sieve and the others, best first.
    pub(super) fn best(&mut self, others: &[Self], width: usize) -> &[Child] {
        self.children.extend(others.iter().flat_map(|other| &other.children));
        self.keep(width);
        self.children
            .sort_unstable_by(|a, b| b.score.total_cmp(&a.score).then(a.hash.cmp(&b.hash)));
        self.children.dedup_by_key(|child| child.hash);
        &self.children
    }

    /// Adds the children of one line that score more than `bar`.
    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S, layer: &Layer, parent: usize, bar: f32) {
        let (Node { position, earned, .. }, step) = (&layer.parents[parent], layer.step);
        self.spots.clear();
        let choices = if step.may_swap && position.spare != step.piece { 2 } else { 1 };
        for &piece in &[step.piece, position.spare][..choices] {
            self.reach.spots(
                layer.moves,
                &position.field,
                piece,
                position.combo > 0,
                &mut self.spots,
            );
        }
        self.judged += self.spots.len() as u64;
        for &spot in &self.spots {
            let mut child = *position;
            let Some(attack) = child.play(layer.moves.rules(), spot, step.piece) else { continue };
            let score = earned
                + layer.worth
                    * (attack as f32 + PATIENCE * layer.net.value(simd, &child, step.outlook));
            if score > bar {
                let hash = child.hash();
                let (slot, hash) =
                    ((hash >> 12) as usize & (self.seen.len() - 1), (hash >> 32) as u32);
                if self.seen[slot].0 != hash || self.seen[slot].1 < score {
                    self.seen[slot] = (hash, score);
                    self.children.push(Child { score, parent: parent as u32, spot, hash });
                }
            }
        }
    }

    /// Keeps the best `width` children, and returns the score that another must beat.
    fn keep(&mut self, width: usize) -> f32 {
        if self.children.len() <= width {
            return f32::MIN;
        }
        let bar = self
            .children
            .select_nth_unstable_by(width - 1, |a, b| b.score.total_cmp(&a.score))
            .1
            .score;
        self.children.truncate(width);
        bar
    }
}
