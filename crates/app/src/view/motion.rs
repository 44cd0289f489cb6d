//! What moves in a well besides its piece, and how near it is to filling. Each is worked out from
//! the game and its time alone, so it stands still in a pause and is the same in a replay.

use banmen_blocks::{Game, Lock, Mode, Piece, Placed};

const TRAIL_MS: u64 = 220;
const BURST_MS: u64 = 520;
const FLIGHT_MS: u64 = 560;
/// A well warns when it has fewer free rows than this, or than a quarter of its height.
const WARNING_ROWS: usize = 5;

/// Something that is under way. Its `progress` goes from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Motion {
    /// The streak of a piece that was dropped so many `rows`, to where it is `placed`.
    #[non_exhaustive]
    Trail { placed: Placed, rows: u32, progress: f32 },
    /// The sparks of a `row` that `piece` cleared. A quad, a spin or a perfect clear `is_grand`.
    #[non_exhaustive]
    Burst { row: usize, piece: Piece, is_grand: bool, progress: f32 },
    /// So many `rows` of garbage, on their way from the piece that was `placed` to the other well.
    #[non_exhaustive]
    Attack { placed: Placed, rows: u32, progress: f32 },
}

/// All that is under way in `game`.
pub(super) fn motions(game: &Game) -> Vec<Motion> {
    let progress = |lock: &Lock, lasts: u64| {
        let age = game.now().saturating_sub(lock.at);
        (age < lasts).then(|| age as f32 / lasts as f32)
    };
    let mut motions = Vec::new();
    if let Some(lock) = game.last_lock().filter(|lock| lock.dropped_rows > 0)
        && let Some(progress) = progress(lock, TRAIL_MS)
    {
        motions.push(Motion::Trail { placed: lock.placed, rows: lock.dropped_rows, progress });
    }
    let Some(feat) = game.last_feat() else { return motions };
    if let Some(progress) = progress(feat, BURST_MS) {
        let (piece, is_grand) =
            (feat.placed.piece, feat.clear.is_difficult() || feat.clear.perfect);
        motions.extend(feat.rows.iter().map(|&row| Motion::Burst {
            row,
            piece,
            is_grand,
            progress,
        }));
    }
    if let rows @ 1.. = game.stats().sent.saturating_sub(feat.sent_before)
        && let Some(progress) = progress(feat, FLIGHT_MS)
    {
        motions.push(Motion::Attack { placed: feat.placed, rows, progress });
    }
    motions
}

/// From 0 in a safe well to 1 in a full one. It goes by the columns where pieces enter, so a tall
/// stack at the side is no danger, and counts the garbage that waits.
pub(crate) fn danger(game: &Game) -> f32 {
    let middle = game.width() / 2;
    let entrance = middle.saturating_sub(2)..(middle + 2).min(game.width());
    let top =
        game.board().rows().rposition(|row| row[entrance.clone()].iter().any(Option::is_some));
    let filled = top.map_or(0, |row| row + 1).saturating_add(game.waiting_garbage() as usize);
    let (free, warning) =
        (game.height().saturating_sub(filled), WARNING_ROWS.min(game.height() / 4));
    let can_be_lost = game.ending().is_none() && game.mode() != Mode::Practice;
    if can_be_lost && free < warning { 1.0 - free as f32 / warning as f32 } else { 0.0 }
}
