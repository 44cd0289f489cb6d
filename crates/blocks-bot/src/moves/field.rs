//! Which cells are filled.

use super::{Lanes, Shape, Word};

/// Columns in the only well that the engine knows.
pub(crate) const WIDTH: usize = 10;

/// Ten columns, of one board or of one in each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Field<L>(pub [L; WIDTH]);

impl<L: Lanes> Field<L> {
    /// The rows that are full.
    #[inline(always)]
    pub(crate) fn full(&self) -> L {
        let mut full = self.0[0];
        for &column in &self.0[1..] {
            full = full & column;
        }
        full
    }

    /// The rows that hold anything.
    #[inline(always)]
    pub(crate) fn used(&self) -> L {
        let mut used = self.0[0];
        for &column in &self.0[1..] {
            used = used | column;
        }
        used
    }

    /// Removes `rows` from the top down, and lets what is above them drop.
    #[inline(always)]
    pub(crate) fn remove(&mut self, mut rows: L) {
        while rows.any() {
            let row = rows.top();
            let moving = row.above() & row.if_any();
            let staying = !(moving | row);
            for column in &mut self.0 {
                *column = (*column & staying) | (*column & moving).down(1);
            }
            rows = rows ^ row;
        }
    }
}

impl<W: Word> Field<W> {
    /// One more than the top filled row.
    #[inline(always)]
    pub(crate) fn height(&self) -> u32 {
        self.used().height()
    }

    /// How many cells are filled.
    #[inline(always)]
    pub(crate) fn cells(&self) -> u32 {
        self.0.iter().map(|column| column.count()).sum()
    }

    /// Fills the cells of `shape` with its corner at `(x, y)`, clears full rows and returns them.
    #[inline(always)]
    pub(crate) fn lock(&mut self, shape: &Shape, x: usize, y: u32) -> W {
        for (column, &cells) in
            self.0.iter_mut().zip(&shape.columns[WIDTH - x.min(WIDTH)..][..WIDTH])
        {
            *column = *column | W::narrow(cells).up(y);
        }
        let full = self.full();
        self.remove(full);
        full
    }

    /// Row `y`, the left column being the lowest bit.
    pub(crate) fn row(&self, y: u32) -> u16 {
        (0..WIDTH).map(|x| u16::from((self.0[x] & W::default().row(y)).any()) << x).sum()
    }

    /// The field with these rows, from the floor up. Rows that do not fit are dropped.
    pub(crate) fn from_rows(rows: impl IntoIterator<Item = u16>) -> Self {
        let mut field = Self::default();
        for (y, row) in (0..W::ROWS).zip(rows) {
            for (x, column) in field.0.iter_mut().enumerate() {
                *column = *column | W::narrow(u64::from(row >> x & 1) << (63 - y));
            }
        }
        field
    }
}
