//! The moves that some rules allow, in the form that the search reads.

use banmen_blocks::{Action, Entrance, Orientation, Piece, Rules};

use super::turns::{Travel, Turn};
use super::{Shapes, WIDTH};
use crate::well::{HEIGHT, Unsupported};

/// A plain turn lowers a piece's bottom by at most this much: the I, from flat to upright.
const PLAIN_DIP: i32 = 2;

/// Which of the rules' moves a search may use. The default is quarter turns, shifts and both drops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveSet {
    /// Whether it may turn a piece by half, if the rules have that move.
    pub half_turns: bool,
    /// Whether it has no soft drop, so that a piece shifts and turns only where it enters.
    pub hard_drop_only: bool,
}

impl MoveSet {
    /// Every move that a player has.
    pub const ALL: Self = Self { half_turns: true, hard_drop_only: false };

    /// Each turn's key, and how many quarters clockwise it goes.
    pub(crate) fn turns(self, rules: &Rules) -> &'static [(Action, usize)] {
        let all = &[(Action::Cw, 1), (Action::Ccw, 3), (Action::Flip, 2)];
        if self.half_turns && rules.allows(Action::Flip) { all } else { &all[..2] }
    }
}

/// How pieces enter, move and spin.
#[derive(Clone, Debug)]
pub(crate) struct Moves {
    rules: Rules,
    set: MoveSet,
    /// By piece and orientation.
    turns: [[Vec<Turn>; 4]; 7],
    travel: Travel,
    /// Where each piece's corner is first tried.
    spawns: [(usize, u32); 7],
    /// The highest stack from whose sky a search may start, however tall its words are.
    clearance: i32,
}

impl Moves {
    pub(crate) fn new(rules: &Rules, set: MoveSet) -> Result<Self, Unsupported> {
        if !rules.is_guideline() {
            return Err(Unsupported::Rule);
        }
        let (mut turns, mut travel) = (<[[Vec<Turn>; 4]; 7]>::default(), Travel::default());
        for piece in Piece::ALL {
            let width = |facing: Orientation| Shapes::of(piece).all[facing as usize].width;
            for from in Orientation::ALL {
                for &(_, quarters) in set.turns(rules) {
                    let turn = Turn::new(rules, piece, from, from.turned(quarters))?;
                    travel.add(&turn, width(from), width(from.turned(quarters)));
                    turns[piece as usize][from as usize].push(turn);
                }
            }
        }
        let spawns = Piece::ALL.map(|piece| {
            let (placed, centre) =
                (rules.spawn(piece, WIDTH, HEIGHT), Shapes::of(piece).all[0].centre);
            ((placed.x - centre.0) as usize, (placed.y - centre.1) as u32)
        });
        // Plain turns and shifts bring a new piece to every column and orientation in this row. The sky above it
        // may be out of reach, so no turn from there may lead into the stack.
        let entry = spawns[0].1 as i32 - i32::from(rules.entrance() == Entrance::Low);
        let free_row = entry - PLAIN_DIP;
        let clearance = match (set.hard_drop_only, travel.leaves_level) {
            (false, _) => free_row + 1 - travel.dive,
            (true, false) => free_row,
            // Kicks off a wall may walk the piece down to the stack.
            (true, true) => -1,
        };
        Ok(Self { rules: rules.clone(), set, turns, travel, spawns, clearance })
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn set(&self) -> MoveSet {
        self.set
    }

    /// The tallest stack on which a search in words of so many `rows` may start from the sky, if there is one.
    ///
    /// Nothing above the word may turn into the stack, and nor may a piece whose kick over the word's top is missed.
    #[inline(always)]
    pub(crate) fn low_stack(&self, rows: u32) -> Option<u32> {
        let Travel { dive, span, .. } = self.travel;
        self.clearance.min(rows as i32 - dive.max(span)).try_into().ok()
    }

    /// The tallest stack on which a search from the entry is exact in words of so many `rows`.
    ///
    /// A piece that kicks over the word's top must have been high enough to reach the whole sky anyway.
    #[inline(always)]
    pub(super) fn tall_stack(&self, rows: u32) -> u32 {
        let Travel { climb, dive, span, .. } = self.travel;
        let air = span.max(climb + dive + PLAIN_DIP + 1);
        // Without a soft drop, the very row that a piece has climbed to decides where its later kicks lead.
        if self.clearance < 0 { 0 } else { rows.saturating_sub(air as u32) }
    }

    #[inline(always)]
    pub(super) fn turns(&self, piece: Piece) -> &[Vec<Turn>; 4] {
        &self.turns[piece as usize]
    }

    #[inline(always)]
    pub(super) fn spawn(&self, piece: Piece) -> (usize, u32) {
        self.spawns[piece as usize]
    }
}
