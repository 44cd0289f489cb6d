//! Stones on a board: chains, liberties and captures.

use std::fmt;

use crate::grid::{components, flood};
use crate::{Color, Grid, Point, Size};

/// The stones on a board, with no history.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    stones: Grid<Option<Color>>,
    fingerprint: u64,
}

/// A point, and what stands on it.
pub(crate) type Placement = (Point, Option<Color>);

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Board {
        Board { stones: Grid::filled(size, None), fingerprint: 0 }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.stones.size()
    }

    /// The stone on `point`. There is none off the board.
    pub fn get(&self, point: Point) -> Option<Color> {
        if self.size().contains(point) { self.stones[point] } else { None }
    }

    /// Puts a stone on `point`, or clears it, and captures nothing.
    ///
    /// # Panics
    /// If `point` is off the board.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        let before = std::mem::replace(&mut self.stones[point], stone);
        self.fingerprint ^= stone_key(point, before) ^ stone_key(point, stone);
    }

    /// Every stone, in reading order.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.size().points().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// How many stones `color` has.
    pub fn count(&self, color: Color) -> usize {
        self.stones().filter(|&(_, stone)| stone == color).count()
    }

    /// Whether there is no stone at all.
    pub fn is_empty(&self) -> bool {
        self.stones().next().is_none()
    }

    /// The stones joined to the one on `point`, itself included. Empty if there is no stone.
    pub fn chain(&self, point: Point) -> Vec<Point> {
        match self.get(point) {
            None => Vec::new(),
            stone => flood(self.size(), point, |next| self.stones[next] == stone),
        }
    }

    /// Every chain: Black's, then White's.
    pub fn chains(&self) -> Vec<Vec<Point>> {
        let of = |color| components(self.size(), move |point| self.stones[point] == Some(color));
        Color::ALL.into_iter().flat_map(of).collect()
    }

    /// Every stone that is joined to one of `stones`, in reading order.
    pub(crate) fn whole_chains(&self, stones: &[Point]) -> Vec<Point> {
        let mut is_found = Grid::filled(self.size(), false);
        let mut is_new = |point: Point| !std::mem::replace(&mut is_found[point], true);
        let mut found: Vec<Point> =
            stones.iter().copied().filter(|&it| self.get(it).is_some() && is_new(it)).collect();
        let mut done = 0;
        while let Some(&stone) = found.get(done) {
            let around = self.size().neighbors(stone);
            found.extend(around.filter(|&it| self.stones[it] == self.stones[stone] && is_new(it)));
            done += 1;
        }
        found.sort_unstable_by_key(|point| (point.y, point.x));
        found
    }

    /// The empty points next to `chain`, in reading order.
    pub fn liberties(&self, chain: &[Point]) -> Vec<Point> {
        let around = chain.iter().flat_map(|&stone| self.size().neighbors(stone));
        let mut liberties: Vec<Point> = around.filter(|&p| self.stones[p].is_none()).collect();
        liberties.sort_unstable();
        liberties.dedup();
        liberties
    }

    /// A stone whose chain has no liberty. No game of Go can reach a board that has one.
    pub fn smothered_stone(&self) -> Option<Point> {
        self.chains().into_iter().find(|chain| !self.breathes(chain)).map(|chain| chain[0])
    }

    /// The rows from the top, drawn with `x`, `o` and `.`.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |x, y| self.get(Point::new(x, y)).map_or('.', Color::symbol);
        let row = |y| (0..self.size().width()).map(|x| symbol(x, y)).collect();
        (0..self.size().height()).map(row).collect()
    }

    /// Equal boards have equal fingerprints, and different boards almost never do.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// What must change to turn this board into `other`, which has the same size.
    pub(crate) fn changes_to(&self, other: &Board) -> Vec<Placement> {
        let differing = self.size().points().filter(|&point| self.get(point) != other.get(point));
        differing.map(|point| (point, other.get(point))).collect()
    }

    /// Carries out a move, legal or not, and returns the stones that it takes off: the opponent's
    /// chains that have no liberty left, or else the player's own if that has none.
    pub(crate) fn put(&mut self, point: Point, color: Color) -> Vec<(Point, Color)> {
        self.set(point, Some(color));
        let mut taken = Vec::new();
        for next in self.size().neighbors(point) {
            self.take_if_smothered(next, !color, &mut taken);
        }
        self.take_if_smothered(point, color, &mut taken);
        taken
    }

    fn take_if_smothered(&mut self, point: Point, color: Color, taken: &mut Vec<(Point, Color)>) {
        if self.stones[point] != Some(color) || self.breathes(&[point]) {
            return;
        }
        let chain = self.chain(point);
        if !self.breathes(&chain) {
            for stone in chain {
                self.set(stone, None);
                taken.push((stone, color));
            }
        }
    }

    fn breathes(&self, chain: &[Point]) -> bool {
        let mut around = chain.iter().flat_map(|&stone| self.size().neighbors(stone));
        around.any(|point| self.stones[point].is_none())
    }
}

/// A well-mixed number for each stone on each point (the SplitMix64 finaliser), and 0 for none.
fn stone_key(point: Point, stone: Option<Color>) -> u64 {
    let Some(color) = stone else { return 0 };
    let serial = u64::from_le_bytes([point.x, point.y, color as u8, 1, 0, 0, 0, 0]);
    let mut key = serial.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}
