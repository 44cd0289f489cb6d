//! Points and players as the fast board numbers them.

use std::ops::{Index, IndexMut, Not};

use banmen_go::{Color, Move, Point};

/// The distance between a vertex and the one below it.
pub(crate) const ROW: i16 = 32;
/// North, east, south and west, then north-east and so on clockwise.
pub(crate) const STEPS: [i16; 8] = [-ROW, 1, ROW, -1, 1 - ROW, ROW + 1, ROW - 1, -ROW - 1];
/// Every vertex is below this power of two, so a mask can stand in for a bounds check.
pub(crate) const VERTICES: usize = 1024;

/// A point of a board that lies in a frame three points deep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vertex(pub u16);

impl Vertex {
    /// No point: a pass, no ko, or no chain.
    pub(crate) const NONE: Vertex = Vertex(0);

    pub(crate) fn at(point: Point) -> Vertex {
        Vertex((u16::from(point.y) + 3) * ROW as u16 + u16::from(point.x) + 3)
    }

    pub(crate) fn of(mv: Move) -> Vertex {
        mv.point().map_or(Vertex::NONE, Vertex::at)
    }

    pub(crate) fn point(self) -> Point {
        let row = ROW as u16;
        Point::new((self.0 % row).wrapping_sub(3) as u8, (self.0 / row).wrapping_sub(3) as u8)
    }

    pub(crate) fn to_move(self) -> Move {
        if self == Vertex::NONE { Move::Pass } else { Move::Play(self.point()) }
    }

    #[inline(always)]
    pub(crate) fn step(self, step: i16) -> Vertex {
        Vertex(self.0.wrapping_add_signed(step))
    }

    #[inline(always)]
    pub(crate) fn neighbors(self) -> [Vertex; 4] {
        [self.step(STEPS[0]), self.step(STEPS[1]), self.step(STEPS[2]), self.step(STEPS[3])]
    }

    #[inline(always)]
    pub(crate) fn touches(self, other: Vertex) -> bool {
        let gap = self.0.abs_diff(other.0);
        (gap == 1) | (gap == ROW as u16)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % VERTICES
    }
}

/// One value for each vertex.
#[derive(Clone)]
pub(crate) struct ByVertex<T>([T; VERTICES]);

impl<T: Copy> ByVertex<T> {
    pub(crate) fn filled(value: T) -> Self {
        ByVertex([value; VERTICES])
    }
}

impl<T> Index<Vertex> for ByVertex<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, vertex: Vertex) -> &T {
        &self.0[vertex.index()]
    }
}

impl<T> IndexMut<Vertex> for ByVertex<T> {
    #[inline(always)]
    fn index_mut(&mut self, vertex: Vertex) -> &mut T {
        &mut self.0[vertex.index()]
    }
}

/// A player, numbered as a stone is in an [`Around`](super::Around).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Black = 1,
    White = 2,
}

impl Side {
    /// 1 for Black and -1 for White.
    #[inline(always)]
    pub(crate) fn sign(self) -> i32 {
        3 - 2 * self as i32
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        if color == Color::Black { Side::Black } else { Side::White }
    }
}

impl Not for Side {
    type Output = Side;

    #[inline(always)]
    fn not(self) -> Side {
        if self == Side::Black { Side::White } else { Side::Black }
    }
}
