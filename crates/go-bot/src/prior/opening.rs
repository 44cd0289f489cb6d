//! Proverbs for the open parts of a large board, where playouts cannot tell one move from another
//! and so have nothing to teach: corners, then sides; the third and fourth lines; do not touch a
//! lone stone.

/// Smaller boards are all fight.
pub(super) const SMALLEST_AREA: usize = 121;

/// Where a move is, and what is near it.
pub(super) struct Site {
    /// Its lines from the nearest edge and from the nearest edge across that, 0 being the first.
    pub lines: (u8, u8),
    /// The mover's stones in the network's window.
    pub own: u32,
    /// The opponent's.
    pub theirs: u32,
    /// Whether a stone is on one of the eight points around it.
    pub is_close: bool,
    /// Whether a stone is on one of the four.
    pub touches: bool,
}

impl Site {
    /// What the proverbs add to the logarithm of the move's weight.
    pub(super) fn appeal(&self) -> f32 {
        if self.is_close {
            return match (self.own, self.theirs) {
                (0, 1) if self.touches => -2.5,
                (0, 1) | (1, 0) => -1.5,
                _ => 0.0,
            };
        }
        match (self.lines, self.own + self.theirs) {
            ((0..=1, _), 0) => -2.0,
            ((2..=3, 3), 0) => 5.0,
            ((2..=3, 2..=5), 0) => 2.5,
            ((2..=3, _), 0) => 3.0,
            ((2..=3, 4..=5), 1) => 3.0,
            ((2..=3, _), 1..=2) => 2.0,
            ((2.., _), 1..) => 0.7,
            _ => 0.0,
        }
    }
}
