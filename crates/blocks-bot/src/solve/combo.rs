//! The longest run in which every piece clears a row.

use banmen_blocks::{Board, Piece, Placed};
use rustc_hash::FxHashSet;

use super::queues::Hold;
use super::{Error, Search, Terms};
use crate::moves::{Field, Reach, Spot};
use crate::well;

const MOST_POSITIONS: usize = 4_000_000;
/// The positions of one job.
const BATCH: usize = 256;

/// The board after so many pieces, and the held one.
type Position = (Field<u64>, Option<Piece>);

/// A position, with the index of the one before and the placement since.
struct Reached {
    position: Position,
    from: Option<(usize, Spot)>,
}

impl Terms {
    /// The most placements from the start of `queue` of which every one clears a row of `board`.
    pub fn combo(
        &self,
        board: &Board,
        queue: &[Piece],
        search: &Search,
    ) -> Result<Vec<Placed>, Error> {
        let whole: Vec<Piece> = self.held.iter().chain(queue).copied().collect();
        // With hold, the first piece may as well begin there.
        let (held, queue) = match &whole[..] {
            [first, rest @ ..] if self.hold != Hold::Never => (Some(*first), rest),
            whole => (None, whole),
        };
        let (mut reached, mut first) =
            (vec![Reached { position: (well::field(board), held), from: None }], 0);
        for played in 0..whole.len() {
            let (last, next) = (reached.len(), queue.get(played).copied());
            let reach = || Reach::new(0);
            let onward =
                search.silent().share((last - first).div_ceil(BATCH), reach, |reach, job| {
                    let indices = (first..last).skip(job * BATCH).take(BATCH);
                    let clears = |index: usize| {
                        self.clears(reach, index, reached[index].position, next, played > 0)
                    };
                    Ok(Vec::from_iter(indices.flat_map(clears)))
                })?;
            let mut seen = FxHashSet::default();
            reached.extend(onward.into_iter().flatten().filter(|it| seen.insert(it.position)));
            if reached.len() == last {
                break;
            } else if reached.len() > MOST_POSITIONS {
                return Err(Error::TooMany { most: MOST_POSITIONS, of: "positions" });
            }
            first = last;
            (search.progress)((played + 1) as f64 / whole.len() as f64);
        }
        let steps = std::iter::successors(reached[first].from, |&(before, _)| reached[before].from);
        let mut placements: Vec<Placed> = steps.map(|(_, spot)| spot.placed()).collect();
        placements.reverse();
        Ok(placements)
    }

    /// What each placement that clears leads to.
    fn clears(
        &self,
        reach: &mut Reach<u64>,
        index: usize,
        (field, held): Position,
        next: Option<Piece>,
        follows_clear: bool,
    ) -> Vec<Reached> {
        let may_swap = held != next && (follows_clear || self.hold != Hold::AfterFirst);
        let mut spots = Vec::new();
        for piece in next.into_iter().chain(held.filter(|_| may_swap)) {
            reach.spots(&self.moves, &field, piece, follows_clear, &mut spots);
        }
        let clear = |spot: Spot| {
            let (mut after, held) = (field, if Some(spot.piece) == next { held } else { next });
            let rows = after.lock(spot.shape(), spot.x.into(), spot.y.into());
            (rows != 0).then_some(Reached { position: (after, held), from: Some((index, spot)) })
        };
        spots.into_iter().filter_map(clear).collect()
    }
}
