//! The shape of a board: its points, star points and handicap points.

use std::fmt;
use std::str::FromStr;

use banmen_language::{Message, msg};

use crate::Point;

/// The width and height of a board, each from 2 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    width: u8,
    height: u8,
}

/// A size that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadSize;

impl BadSize {
    pub(crate) fn message(self) -> Message {
        msg!("bad-size", least = Size::MIN, most = Size::MAX)
    }
}

impl std::fmt::Display for BadSize {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

impl Size {
    /// The shortest side.
    pub const MIN: u8 = 2;
    /// The longest side: there are 25 column letters.
    pub const MAX: u8 = 25;

    /// A board `width` points across and `height` points down.
    pub fn new(width: usize, height: usize) -> Result<Size, BadSize> {
        let side = |n| u8::try_from(n).ok().filter(|n| (Size::MIN..=Size::MAX).contains(n));
        Ok(Size { width: side(width).ok_or(BadSize)?, height: side(height).ok_or(BadSize)? })
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// The number of points.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The top left point and the bottom right one.
    pub fn corners(self) -> [Point; 2] {
        [Point::new(0, 0), Point::new(self.width() - 1, self.height() - 1)]
    }

    /// Whether `point` is on the board.
    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// The point `dx` to the right of `point` and `dy` below it, if the board reaches that far.
    pub fn step(self, point: Point, dx: i8, dy: i8) -> Option<Point> {
        let next = Point::new(point.x.checked_add_signed(dx)?, point.y.checked_add_signed(dy)?);
        self.contains(next).then_some(next)
    }

    /// The points joined to `point` by a line.
    pub fn neighbors(self, point: Point) -> impl Iterator<Item = Point> {
        let steps = [(0, -1), (-1, 0), (1, 0), (0, 1)];
        steps.into_iter().filter_map(move |(dx, dy)| self.step(point, dx, dy))
    }

    /// The points that a wooden board marks with a dot.
    pub fn star_points(self) -> Vec<Point> {
        let dots = match self.most_handicap() {
            9 if self.width.min(self.height) < 15 => 5,
            most => most,
        };
        self.handicap_points(dots).unwrap_or_default()
    }

    /// The largest handicap that has standard points: 0, 4 or 9.
    pub fn most_handicap(self) -> u16 {
        match star_lines(self.width).len().min(star_lines(self.height).len()) {
            3 => 9,
            2 => 4,
            _ => 0,
        }
    }

    /// The standard points for a handicap of `stones`, as GTP defines them.
    pub fn handicap_points(self, stones: u16) -> Option<Vec<Point>> {
        if !(2..=self.most_handicap()).contains(&stones) {
            return None;
        }
        let lines = |side| (corner_line(side), side / 2, side - 1 - corner_line(side));
        let ((left, centre, right), (top, middle, bottom)) =
            (lines(self.width), lines(self.height));
        let corners = [(left, bottom), (right, top), (left, top), (right, bottom)];
        let sides = [(left, middle), (right, middle), (centre, bottom), (centre, top)];
        let has_centre = stones > 4 && stones % 2 == 1;
        let around =
            corners.into_iter().chain(sides).take(usize::from(stones - u16::from(has_centre)));
        let all = around.chain(has_centre.then_some((centre, middle)));
        Some(all.map(|(x, y)| Point::new(x, y)).collect())
    }
}

/// How far the corner star points are from the edge.
fn corner_line(side: u8) -> u8 {
    if side < 13 { 2 } else { 3 }
}

/// The lines that handicap stones stand on, along a side of this length.
pub(crate) fn star_lines(side: u8) -> Vec<u8> {
    let corner = corner_line(side);
    match side {
        ..7 => Vec::new(),
        9.. if side % 2 == 1 => vec![corner, side / 2, side - 1 - corner],
        _ => vec![corner, side - 1 - corner],
    }
}

impl Default for Size {
    fn default() -> Size {
        Size { width: 19, height: 19 }
    }
}

/// Reads `19`, or `9x13` with the width first.
impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Size, BadSize> {
        let (width, height) = text.split_once(['x', 'X', '×', ':', '*']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| BadSize);
        Size::new(side(width)?, side(height)?)
    }
}

/// `19x19`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
