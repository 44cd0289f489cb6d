//! A rule set as a value, any part of which a sheet can change.

mod attack;
mod kicks;
mod spins;

use std::sync::{Arc, LazyLock};

pub use attack::{Attack, Streak};
pub(crate) use attack::{AttackTable, Combos, Perfect, Rise};
pub use kicks::Kicks;
pub use spins::Spins;

use crate::{Action, Board, Clear, Piece, Placed, Rule, Spin};

/// Kicks can climb a wall. They stop at this row, which is above any well.
const CEILING: i32 = 250;

/// All the rules of one game. Copies are cheap.
///
/// ```
/// use banmen_blocks::{Game, Spins};
///
/// let game: Game = "rule league\nspins t-spins\npreviews 3".parse()?;
/// assert_eq!((game.rules().spins(), game.previews().count()), (Spins::T, 3));
/// # Ok::<(), banmen_sheet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<Parts>);

/// Times are in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parts {
    pub(crate) preset: Rule,
    pub(crate) kicks: Kicks,
    pub(crate) has_half_turns: bool,
    pub(crate) spins: Spins,
    pub(crate) attack: AttackTable,
    pub(crate) garbage_cap: u32,
    pub(crate) garbage_delay: u32,
    /// For so many pieces an attack can cancel twice its size.
    pub(crate) garbage_opening: u32,
    pub(crate) previews: usize,
    pub(crate) holding: Holding,
    pub(crate) randomiser: Randomiser,
    pub(crate) entry: Entrance,
    pub(crate) lock_delay: u32,
    pub(crate) lock_resets: u8,
    pub(crate) clear_delay: u32,
    pub(crate) entry_delay: u32,
}

/// How often a piece can be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Holding {
    /// There is no hold.
    Never,
    /// Once until a piece locks.
    Once,
    /// Again and again.
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Randomiser {
    Bag,
    DoubleBag,
    Random,
}

/// Where a piece appears, and so what loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entrance {
    /// Just above the well, and it then falls a row if it can. A piece that locks above the well loses.
    Low,
    /// A row higher. Only a blocked entry loses, and after a clear the piece is lifted until it fits.
    High,
}

impl Parts {
    fn of(preset: Rule) -> Self {
        let traits = preset.traits();
        let modern = Self {
            preset,
            kicks: Kicks::srs(),
            has_half_turns: true,
            spins: Spins::T,
            attack: AttackTable::modern(),
            garbage_cap: 8,
            garbage_delay: 0,
            garbage_opening: 0,
            previews: traits.previews,
            holding: Holding::Once,
            randomiser: if traits.is_guideline { Randomiser::Bag } else { Randomiser::Random },
            entry: Entrance::Low,
            lock_delay: traits.lock_ms,
            lock_resets: 15,
            clear_delay: traits.flash_ms,
            entry_delay: 0,
        };
        match preset {
            Rule::League => Self {
                kicks: Kicks::srs_plus(),
                spins: Spins::AllMini,
                attack: AttackTable::league(),
                garbage_delay: 333,
                garbage_opening: 14,
                entry: Entrance::High,
                ..modern
            },
            _ => modern,
        }
    }
}

impl Rules {
    pub(crate) fn of(preset: Rule) -> Self {
        static PRESETS: LazyLock<Vec<Rules>> =
            LazyLock::new(|| Rule::ALL.iter().map(|&it| Rules(Parts::of(it).into())).collect());
        PRESETS[preset as usize].clone()
    }

    pub(crate) fn parts(&self) -> &Parts {
        &self.0
    }

    pub(crate) fn parts_mut(&mut self) -> &mut Parts {
        Arc::make_mut(&mut self.0)
    }

    /// The named rule set that these began as.
    pub fn preset(&self) -> Rule {
        self.0.preset
    }

    /// Whether pieces turn by a table of kicks, and can spin, be held and attack. Only such rules
    /// have most of the parts here.
    pub fn is_guideline(&self) -> bool {
        self.preset().traits().is_guideline
    }

    /// Whether there is such a move. One that they lack does nothing.
    pub fn allows(&self, action: Action) -> bool {
        self.preset().allows(action)
            && (action != Action::Flip || self.0.has_half_turns)
            && (action != Action::Hold || self.0.holding != Holding::Never)
    }

    /// What each turn tries.
    pub fn kicks(&self) -> &Kicks {
        &self.0.kicks
    }

    /// Which spins count.
    pub fn spins(&self) -> Spins {
        self.0.spins
    }

    /// How often a piece can be held.
    pub fn holding(&self) -> Holding {
        self.0.holding
    }

    /// Where a piece appears, and what loses.
    pub fn entrance(&self) -> Entrance {
        self.0.entry
    }

    /// Whether pieces come in bags of one of each.
    pub fn has_seven_bag(&self) -> bool {
        self.parts().randomiser == Randomiser::Bag
    }

    /// How many coming pieces the player sees.
    pub fn previews(&self) -> usize {
        self.0.previews
    }

    /// The most rows of garbage that rise after one lock.
    pub fn garbage_cap(&self) -> u32 {
        self.0.garbage_cap
    }

    /// The charge from which breaking a back-to-back run releases a surge, if it ever does.
    pub fn surge_from(&self) -> Option<u32> {
        self.0.attack.surge
    }

    /// Where `piece` is first tried in a well of this size.
    pub fn spawn(&self, piece: Piece, width: usize, height: usize) -> Placed {
        let rise = |entrance| i32::from(entrance == Entrance::High);
        let usual = self.preset().rules().entrance();
        self.preset().spawn(piece, width, height).moved(0, rise(self.0.entry) - rise(usual))
    }

    /// Where `piece` comes into play over `board`, in a well of this `height`, if there is room.
    pub fn entry(
        &self,
        board: &Board,
        piece: Piece,
        height: usize,
        follows_clear: bool,
    ) -> Option<Placed> {
        let first = self.spawn(piece, board.width(), height);
        let lifts = follows_clear && self.0.entry == Entrance::High;
        let lifts = if lifts { self.preset().traits().hidden_rows as i32 } else { 1 };
        let placed = (0..lifts).map(|up| first.moved(0, up)).find(|&it| board.fits(it))?;
        let falls = self.is_guideline() && self.0.entry == Entrance::Low;
        Some(placed.moved(0, -i32::from(falls && board.fits(placed.moved(0, -1)))))
    }

    /// `placed` after `quarters` quarter turns clockwise, with the spin that it would lock as.
    pub fn turn(&self, board: &Board, placed: Placed, quarters: usize) -> Option<(Placed, Spin)> {
        let facing = placed.facing.turned(quarters);
        let (kick, turned) = (self.kicks().tests(placed.piece, placed.facing, facing))
            .map(|(right, up)| ((right, up), Placed { facing, ..placed }.moved(right, up)))
            .find(|&(_, turned)| turned.y <= CEILING && board.fits(turned))?;
        let is_deep = self.spins().is_deep(placed.facing, facing, kick);
        Some((turned, self.spins().judge(board, turned, is_deep)))
    }

    /// Whether `clear` starts or keeps a back-to-back run.
    pub fn is_hard(&self, clear: Clear) -> bool {
        self.0.attack.is_hard(clear)
    }

    /// What `clear` sends. Its own `back_to_back` is not read: `streak` says that.
    pub fn attack(&self, clear: Clear, streak: Streak) -> Attack {
        if self.is_guideline() { self.0.attack.of(clear, streak) } else { Attack::default() }
    }
}
