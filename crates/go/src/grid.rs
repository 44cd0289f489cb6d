//! A value for every point.

use std::ops::{Index, IndexMut};

use crate::{Point, Size};

/// One value for each point of a board. Indexing by a point that is off the board panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Asks `value` about each point, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Point) -> T) -> Grid<T> {
        Grid { size, cells: size.points().map(value).collect() }
    }

    /// The same value everywhere.
    pub fn filled(size: Size, value: T) -> Grid<T>
    where
        T: Clone,
    {
        Grid { size, cells: vec![value; size.area()] }
    }

    /// The board that the grid covers.
    pub fn size(&self) -> Size {
        self.size
    }

    fn offset(&self, point: Point) -> usize {
        assert!(self.size.contains(point), "{point:?} is off the {} board", self.size);
        usize::from(point.y) * usize::from(self.size.width()) + usize::from(point.x)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point);
        &mut self.cells[offset]
    }
}

/// The points that can be reached from `start` by stepping on points that are `inside`.
pub(crate) fn flood(size: Size, start: Point, inside: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut seen = Grid::filled(size, false);
    seen[start] = true;
    let mut found = vec![start];
    let mut done = 0;
    while let Some(&point) = found.get(done) {
        done += 1;
        for next in size.neighbors(point) {
            if !seen[next] && inside(next) {
                seen[next] = true;
                found.push(next);
            }
        }
    }
    found
}

/// The connected pieces of the set of points that are `inside`.
pub(crate) fn components(size: Size, inside: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
    let mut seen = Grid::filled(size, false);
    let mut pieces = Vec::new();
    for point in size.points() {
        if !seen[point] && inside(point) {
            let piece = flood(size, point, &inside);
            piece.iter().for_each(|&member| seen[member] = true);
            pieces.push(piece);
        }
    }
    pieces
}
