//! What the search knows between two pieces.

use crate::moves::{Field, Lanes, Spot, WIDTH, Word};
use banmen_blocks::{Clear, Piece};

/// Rows that the search keeps. A stack that outgrows them has lost.
pub(crate) const ROWS: usize = u32::BITS as usize;

/// A row with every cell filled.
pub(super) const FULL: u16 = (1 << WIDTH) - 1;

/// A piece that locks at or above this row ends the game.
const VISIBLE: u8 = 20;

/// The most garbage that rises after one lock.
const RISE: u8 = 8;

/// The board, both by columns and by rows, and what the next attack depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub field: Field<u32>,
    pub rows: [u16; ROWS],
    /// The piece that can be played instead of the next one. While the hold is empty this is the piece in play, which
    /// gives the same choices.
    pub spare: Piece,
    /// Locks in a row that have cleared something.
    pub combo: u8,
    pub back_to_back: bool,
    /// Rows of garbage that are waiting to rise.
    pub incoming: u8,
}

impl Position {
    pub(crate) fn new(field: Field<u32>, spare: Piece) -> Self {
        let rows = std::array::from_fn(|y| field.row(y as u32));
        Self { field, rows, spare, combo: 0, back_to_back: false, incoming: 0 }
    }

    /// Locks `spot`, which is the spare piece or `next`. Returns the attack, or `None` if the game is lost.
    #[inline(always)]
    pub(crate) fn play(&mut self, spot: Spot, next: Piece) -> Option<u32> {
        if spot.piece != next {
            self.spare = next;
        }
        let attack = self.lock(spot);
        if self.incoming > 0 {
            self.meet_garbage(attack);
        }
        let blocked = (self.rows[usize::from(VISIBLE)] | self.rows[usize::from(VISIBLE) + 1])
            & 0b00_0111_1000
            != 0;
        (spot.y < VISIBLE && !blocked).then_some(attack)
    }

    /// Locks `spot` and returns its attack.
    #[inline(always)]
    pub(crate) fn lock(&mut self, spot: Spot) -> u32 {
        let shape = spot.shape();
        let y = usize::from(spot.y).min(ROWS - 4);
        for (row, cells) in self.rows[y..y + 4].iter_mut().zip(shape.rows) {
            *row |= cells << spot.x;
        }
        let mut full = self.field.lock(shape, spot.x.into(), y as u32);
        if full == 0 {
            self.combo = 0;
            return 0;
        }
        let lines = full.count();
        while full != 0 {
            let above = full.height() as usize;
            self.rows.copy_within(above.., above - 1);
            self.rows[ROWS - 1] = 0;
            full ^= full.top();
        }
        let perfect = self.field.used() == 0;
        let mut clear = Clear {
            lines,
            spin: spot.spin,
            back_to_back: false,
            combo: self.combo.into(),
            perfect,
        };
        clear.back_to_back = self.back_to_back && clear.is_difficult();
        self.back_to_back = clear.is_difficult();
        self.combo = self.combo.saturating_add(1);
        clear.attack()
    }

    /// Lifts the stack on `rows` of garbage.
    pub(crate) fn raise(&mut self, rows: u8, hole: usize) {
        for (x, column) in self.field.0.iter_mut().enumerate() {
            *column =
                column.up(rows.into()) | if x == hole { 0 } else { !u32::MAX.up(rows.into()) };
        }
        self.rows.copy_within(..ROWS - usize::from(rows), rows.into());
        self.rows[..rows.into()].fill(FULL ^ 1 << hole);
    }

    /// The hole is not known until it rises, so expect the worst: under the tallest column.
    #[cold]
    fn meet_garbage(&mut self, attack: u32) {
        self.incoming = self.incoming.saturating_sub(attack as u8);
        if self.combo == 0 {
            let rows = self.incoming.min(RISE);
            self.incoming -= rows;
            self.raise(rows, (0..WIDTH).max_by_key(|&x| self.field.0[x].height()).unwrap_or(0));
        }
    }

    /// Equal for equal positions, and almost never otherwise.
    #[inline(always)]
    pub(super) fn hash(&self) -> u64 {
        let rest = [self.spare as u8, self.combo, self.back_to_back.into(), self.incoming];
        let mix = |hash: u64, &column: &u32| {
            (hash.rotate_left(29) ^ u64::from(column)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.field.0.iter().fold(u32::from_le_bytes(rest).into(), mix)
    }
}
