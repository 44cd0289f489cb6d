//! What can be heard.

/// Something that has happened, and has a sound. Several may come at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// The piece has gone sideways, however far.
    Move,
    /// It has turned.
    Rotate,
    /// The player has lowered it.
    SoftDrop,
    /// It has gone to the hold.
    Hold,
    /// It has locked where it lay.
    Lock,
    /// It has been dropped, and has locked.
    HardDrop,
    /// Rows have cleared.
    Clear {
        /// How many.
        lines: u32,
        /// The clears in a row before this one. Each takes it a step up the scale.
        combo: u32,
    },
    /// The piece spun into its place.
    Spin,
    /// The well is empty.
    PerfectClear,
    /// An attack has arrived, and waits to rise.
    Incoming,
    /// Garbage has risen.
    Garbage,
    /// The stack is near the top.
    Danger,
    /// A beat of a countdown.
    Beat,
    /// The end of a countdown.
    Start,
    /// The game is lost.
    GameOver,
    /// The game is won, or its goal is met.
    Win,
    /// The game is the player's best.
    PersonalBest,
    /// A Go stone has been played.
    Stone,
    /// It has captured this many.
    Capture(u32),
    /// A Go player has passed.
    Pass,
    /// An example, to set the volume by.
    Sample,
}
