//! The obvious solver, which plays the queue in every way. It takes the areas that are too tall to
//! tile, and checks the other solver in the tests.

use std::collections::HashSet;

use banmen_blocks::Piece;

use super::queues::Hold;
use crate::moves::{Field, Lanes, Reach, Spot, WIDTH, Word};

/// Dead ends are forgotten once there are this many, which bounds the memory.
const MOST_DEAD_ENDS: usize = 1 << 19;

struct Forward<'a> {
    queue: &'a [Piece],
    hold: Hold,
    stop: &'a dyn Fn() -> bool,
    dead_ends: HashSet<(Field<u32>, u32, Option<Piece>)>,
    reach: Reach<u32>,
    played: Vec<Spot>,
}

/// Placements that fill the lowest `height` rows of `field`. There are none if `stop` said so first.
pub(super) fn solve(
    field: &Field<u64>,
    height: u32,
    queue: &[Piece],
    hold: Hold,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Spot>> {
    let (held, queue) = match (hold, queue) {
        (Hold::Always | Hold::AfterFirst, [first, rest @ ..]) => (Some(*first), rest),
        _ => (None, queue),
    };
    let mut search = Forward {
        queue,
        hold,
        stop,
        dead_ends: HashSet::new(),
        reach: Reach::new(0),
        played: Vec::new(),
    };
    search.fills(Field(field.0.map(u32::narrow)), height, held).then_some(search.played)
}

impl Forward<'_> {
    fn fills(&mut self, field: Field<u32>, height: u32, held: Option<Piece>) -> bool {
        if height == 0 {
            return true;
        }
        if self.dead_ends.len() == MOST_DEAD_ENDS {
            self.dead_ends.clear();
        }
        if has_odd_pocket(&field, height)
            || (self.stop)()
            || !self.dead_ends.insert((field, height, held))
        {
            return false;
        }
        let next = self.queue.get(self.played.len()).copied();
        let may_swap = held != next && !(self.hold == Hold::AfterFirst && self.played.is_empty());
        let mut spots = Vec::new();
        for piece in next.into_iter().chain(held.filter(|_| may_swap)) {
            self.reach.spots(crate::well::modern(), &field, piece, false, &mut spots);
        }
        spots.retain(|spot| u32::from(spot.y) + spot.shape().height <= height);
        spots.sort_by_key(|spot| spot.y);
        for spot in spots {
            let mut after = field;
            let cleared = after.lock(spot.shape(), spot.x.into(), spot.y.into()).count();
            self.played.push(spot);
            if self.fills(
                after,
                height - cleared,
                if Some(spot.piece) == next { held } else { next },
            ) {
                return true;
            }
            self.played.pop();
        }
        false
    }
}

/// Whether a seam that no piece can cross has a number of empty cells on its left that pieces cannot fill.
fn has_odd_pocket(field: &Field<u32>, height: u32) -> bool {
    let mut empty = 0;
    (1..WIDTH).any(|x| {
        empty += height - field.0[x - 1].count();
        empty % 4 != 0 && field.0[x - 1] | field.0[x] == !u32::MAX.up(height)
    })
}
