//! How much thought a move may take.

use std::time::Duration;

/// Limits on one search. It ends at whichever comes first, or sooner once the best move is plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// Time on the wall clock.
    pub time: Option<Duration>,
    /// Playouts, in all threads together.
    pub playouts: Option<u32>,
}

impl Budget {
    /// So much time.
    pub fn time(time: Duration) -> Budget {
        Budget { time: Some(time), playouts: None }
    }

    /// So many playouts. With one thread, the same seed then gives the same moves.
    pub fn playouts(playouts: u32) -> Budget {
        Budget { time: None, playouts: Some(playouts) }
    }
}

/// One second.
impl Default for Budget {
    fn default() -> Budget {
        Budget::time(Duration::from_secs(1))
    }
}
