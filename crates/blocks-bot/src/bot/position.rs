//! What the search knows between two pieces.

use crate::moves::{Field, Lanes, Spot, WIDTH, Word};
use crate::well::{self, HEIGHT};
use banmen_blocks::{Board, Clear, Entrance, Piece, Rules, Streak};

/// Rows that the search keeps. A stack that outgrows them has lost.
pub(crate) const ROWS: usize = u32::BITS as usize;

/// A row with every cell filled.
pub(super) const FULL: u16 = (1 << WIDTH) - 1;

/// The columns that a new piece may cover.
const ENTRY: u16 = 0b00_0111_1000;

/// So much garbage blocks the entry by itself.
const FATAL_RISE: u32 = 24;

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
    /// Hard clears in a row. Where there is no surge, all beyond the first count as one.
    pub hard_clears: u8,
    /// The rows that hold garbage, in the form of a column.
    pub garbage: u32,
    /// Rows of garbage that are waiting to rise.
    pub incoming: u8,
}

impl Position {
    pub(crate) fn new(field: Field<u32>, spare: Piece) -> Self {
        let rows = std::array::from_fn(|y| field.row(y as u32));
        Self { field, rows, spare, combo: 0, hard_clears: 0, garbage: 0, incoming: 0 }
    }

    /// `board` as it stands after `combo` clears and `hard_clears` hard ones in a row. Its spare piece means nothing.
    pub(crate) fn of(rules: &Rules, board: &Board, combo: u32, hard_clears: u32) -> Self {
        Self {
            combo: combo.try_into().unwrap_or(u8::MAX),
            hard_clears: counted(rules, hard_clears),
            garbage: well::garbage(board),
            ..Self::new(well::field(board), Piece::I)
        }
    }

    /// Locks `spot`, which is the spare piece or `next`. Returns the attack, or `None` if the game is lost.
    #[inline(always)]
    pub(crate) fn play(&mut self, rules: &Rules, spot: Spot, next: Piece) -> Option<u32> {
        if spot.piece != next {
            self.spare = next;
        }
        let attack = self.lock(rules, spot);
        if self.incoming > 0 {
            self.meet_garbage(rules, attack);
        }
        let is_blocked = |y: usize| (self.rows[y] | self.rows[y + 1]) & ENTRY != 0;
        let y = usize::from(spot.y);
        let goes_on = if rules.entrance() == Entrance::Low {
            y < HEIGHT && !is_blocked(HEIGHT)
        } else {
            y <= ROWS - 4 && (self.combo > 0 || !is_blocked(HEIGHT + 1))
        };
        goes_on.then_some(attack)
    }

    /// Locks `spot` and returns its attack.
    #[inline(always)]
    pub(crate) fn lock(&mut self, rules: &Rules, spot: Spot) -> u32 {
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
        // Attacks that grow with time all grow alike, so the time is left out.
        let mut streak = Streak::default();
        (streak.hard_clears, streak.digs) = (self.hard_clears.into(), self.garbage & full != 0);
        while full != 0 {
            let above = full.height() as usize;
            self.rows.copy_within(above.., above - 1);
            self.rows[ROWS - 1] = 0;
            let row = full.top();
            self.garbage =
                self.garbage & !(row | row.above()) | (self.garbage & row.above()).down(1);
            full ^= row;
        }
        let perfect = self.field.used() == 0;
        let clear = Clear {
            lines,
            spin: spot.spin,
            back_to_back: false,
            combo: self.combo.into(),
            perfect,
        };
        self.hard_clears =
            if rules.is_hard(clear) { counted(rules, streak.hard_clears + 1) } else { 0 };
        self.combo = self.combo.saturating_add(1);
        rules.attack(clear, streak).total()
    }

    /// Lifts the stack on `rows` of garbage.
    pub(crate) fn raise(&mut self, rows: u8, hole: usize) {
        for (x, column) in self.field.0.iter_mut().enumerate() {
            *column =
                column.up(rows.into()) | if x == hole { 0 } else { !u32::MAX.up(rows.into()) };
        }
        self.garbage = self.garbage.up(rows.into()) | !u32::MAX.up(rows.into());
        self.rows.copy_within(..ROWS - usize::from(rows), rows.into());
        self.rows[..rows.into()].fill(FULL ^ 1 << hole);
    }

    /// The hole is not known until it rises, so expect the worst: under the tallest column.
    #[cold]
    fn meet_garbage(&mut self, rules: &Rules, attack: u32) {
        self.incoming = self.incoming.saturating_sub(attack.try_into().unwrap_or(u8::MAX));
        if self.combo == 0 {
            let rows = self.incoming.min(rules.garbage_cap().min(FATAL_RISE) as u8);
            self.incoming -= rows;
            self.raise(rows, (0..WIDTH).max_by_key(|&x| self.field.0[x].height()).unwrap_or(0));
        }
    }

    /// Equal for equal positions, and almost never otherwise.
    #[inline(always)]
    pub(super) fn hash(&self) -> u64 {
        let rest = [self.spare as u8, self.combo, self.hard_clears, self.incoming];
        let mix = |hash: u64, &column: &u32| {
            (hash.rotate_left(29) ^ u64::from(column)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.field.0.iter().fold(u32::from_le_bytes(rest).into(), mix)
    }
}

/// Positions that differ only in a charge that can never be sent are the same position.
#[inline(always)]
fn counted(rules: &Rules, hard_clears: u32) -> u8 {
    hard_clears.min(if rules.surge_from().is_some() { u8::MAX.into() } else { 1 }) as u8
}
