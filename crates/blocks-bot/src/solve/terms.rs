//! What the player of a question may do.

use std::collections::BTreeMap;

use banmen_blocks::{Action, Game, Piece};

use super::queues::{Counts, Hold, counts};
use super::{Error, Pattern};
use crate::moves::{MoveSet, Moves};
use crate::well;

/// How pieces move and are held. Every question is asked under some terms.
#[derive(Clone, Debug)]
pub struct Terms {
    pub(super) moves: Moves,
    pub(super) hold: Hold,
    pub(super) held: Option<Piece>,
}

impl Terms {
    /// The rules and the held piece of `game`, with only the moves of `set`.
    pub fn new(game: &Game, set: MoveSet, with_hold: bool) -> Result<Self, Error> {
        let with_hold = with_hold && game.rules().allows(Action::Hold);
        let hold = match (with_hold, game.can_hold() || game.held().is_none()) {
            (false, _) => Hold::Never,
            (true, true) => Hold::Always,
            (true, false) => Hold::AfterFirst,
        };
        Ok(Self { moves: well::moves(game, set)?, hold, held: game.held().filter(|_| with_hold) })
    }

    /// How many pieces a queue of `pattern` gives, the held one included.
    pub(super) fn given(&self, pattern: &Pattern) -> usize {
        pattern.pieces() + usize::from(self.held.is_some())
    }

    /// Writes the held piece and then the whole queue of this `number`.
    pub(super) fn whole_queue(&self, pattern: &Pattern, number: u32, queue: &mut Vec<Piece>) {
        queue.clear();
        queue.extend(self.held);
        pattern.append(number as usize, queue);
    }

    /// The same, but only what can be among the first `pieces` played.
    pub(super) fn queue(
        &self,
        pattern: &Pattern,
        number: u32,
        pieces: usize,
        queue: &mut Vec<Piece>,
    ) {
        self.whole_queue(pattern, number, queue);
        queue.truncate(self.hold.reach(pieces));
    }

    /// Sorts queues by what can be among the first `pieces` played.
    pub(super) fn groups(
        &self,
        pattern: &Pattern,
        numbers: impl Iterator<Item = u32>,
        pieces: usize,
    ) -> BTreeMap<Counts, Vec<u32>> {
        let (mut alike, mut queue) = (BTreeMap::<Counts, Vec<u32>>::new(), Vec::new());
        for number in numbers {
            self.queue(pattern, number, pieces, &mut queue);
            alike.entry(counts(&queue)).or_default().push(number);
        }
        alike
    }
}
