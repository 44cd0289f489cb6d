//! The figures of a game.

/// What has been done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Rows of a dig's garbage cleared.
    pub dug: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Rows of attack made.
    pub attack: u32,
    /// The attack that was left after cancelling waiting garbage.
    pub sent: u32,
    /// Keys pressed for those pieces.
    pub keys: u32,
    /// Pieces that took more keys than they needed.
    pub finesse_faults: u32,
    /// Locks in a row that have cleared, up to now.
    pub combo: u32,
    /// Whether the last clear was a difficult one.
    pub back_to_back: bool,
    /// If so, how many more came just before it: the charge that a surge releases.
    pub charge: u32,
}
