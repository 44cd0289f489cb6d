//! What a player can do to the piece in play.

/// One move. A move that is blocked does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// One row down.
    Down,
    /// A quarter turn clockwise.
    Cw,
    /// A quarter turn anticlockwise.
    Ccw,
    /// A half turn.
    Flip,
    /// Straight down, and lock.
    Drop,
    /// Swap with the held piece.
    Hold,
}

impl Action {
    /// Every action.
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::Down,
        Self::Cw,
        Self::Ccw,
        Self::Flip,
        Self::Drop,
        Self::Hold,
    ];

    /// Its command in a sheet.
    pub const fn name(self) -> &'static str {
        ["left", "right", "down", "cw", "ccw", "flip", "drop", "hold"][self as usize]
    }

    /// Whether it repeats while its key is held.
    pub const fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Down)
    }
}
