//! The named rule sets, as a table of what no line of a sheet can change about them.

use crate::Orientation::{self, East, North, South};
use crate::{Action, Piece, Placed, Rules};

/// A named set of rules. [`Rules`] is the same with a sheet's changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Seven-bag, kicks, hold, spins and combos.
    #[default]
    Modern,
    /// A terminal game with its preview inside the well, a steady speed-up and a slow lock.
    Teteris,
    /// A window game with one speed, an instant lock and doubling scores.
    Classic,
    /// Today's online versus: SRS+, every spin a mini, multiplied combos, and a surge.
    League,
}

/// When a piece that cannot fall locks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Locking {
    /// A while after it lands. Moves put that off, a limited number of times.
    AfterLanding,
    /// A while after a fall is blocked, unless it moves.
    AfterBlockedFall,
    /// As soon as a fall is blocked.
    AtOnce,
}

/// How the speed of falling changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Curve {
    /// It grows with the level.
    Levels,
    /// It is steady for two minutes, and then grows by the second.
    Margin,
    /// It grows by 1% every three seconds.
    Shrinking,
    Steady,
}

/// What a clear scores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// By its kind and the level. Drops score too.
    Guideline,
    Lines,
    /// Twice as much for each further row.
    Doubling,
}

pub(crate) struct Traits {
    name: &'static str,
    /// Whether pieces turn by a table of kicks, and can spin, be held and attack.
    pub(crate) is_guideline: bool,
    pub(crate) curve: Curve,
    pub(crate) scoring: Scoring,
    /// Whether a new piece's pivot is right of the middle, in a well of even width.
    pub(crate) spawns_right: bool,
    pub(crate) actions: &'static [Action],
    pub(crate) previews: usize,
    /// Rows above the visible ones that keep their tiles.
    pub(crate) hidden_rows: usize,
    /// Whether a piece can reach above the highest row.
    pub(crate) open_top: bool,
    /// How far below `height` a new piece's pivot is.
    spawn_depth: i32,
    /// The way that each piece appears, in the order of [`Piece::ALL`].
    spawn_facing: [Orientation; 7],
    /// How many ways each piece can face.
    states: [usize; 7],
    pub(crate) locking: Locking,
    pub(crate) lock_ms: u32,
    /// How long full rows flash.
    pub(crate) flash_ms: u32,
}

const MODERN: Traits = Traits {
    name: "modern",
    is_guideline: true,
    curve: Curve::Levels,
    scoring: Scoring::Guideline,
    spawns_right: false,
    actions: &Action::ALL,
    previews: 5,
    hidden_rows: 20,
    open_top: true,
    spawn_depth: 0,
    spawn_facing: [North; 7],
    states: [4; 7],
    locking: Locking::AfterLanding,
    lock_ms: 500,
    flash_ms: 0,
};

const LEAGUE: Traits = Traits { name: "league", curve: Curve::Margin, spawn_depth: -1, ..MODERN };

const TETERIS: Traits = Traits {
    name: "teteris",
    is_guideline: false,
    curve: Curve::Shrinking,
    scoring: Scoring::Lines,
    spawns_right: true,
    actions: &[Action::Left, Action::Right, Action::Down, Action::Cw, Action::Ccw],
    previews: 1,
    hidden_rows: 0,
    open_top: false,
    spawn_depth: 3,
    spawn_facing: [North, East, South, South, South, South, South],
    states: [2, 1, 4, 2, 2, 4, 4],
    locking: Locking::AfterBlockedFall,
    lock_ms: 1000,
    flash_ms: 600,
};

const CLASSIC: Traits = Traits {
    name: "classic",
    is_guideline: false,
    curve: Curve::Steady,
    scoring: Scoring::Doubling,
    spawns_right: false,
    actions: &[Action::Left, Action::Right, Action::Down, Action::Cw],
    previews: 0,
    hidden_rows: 0,
    open_top: true,
    spawn_depth: 2,
    spawn_facing: [North, North, North, East, North, North, East],
    states: [4; 7],
    locking: Locking::AtOnce,
    lock_ms: 0,
    flash_ms: 0,
};

impl Rule {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Modern, Self::Teteris, Self::Classic, Self::League];

    /// Its name in a sheet.
    pub const fn name(self) -> &'static str {
        self.traits().name
    }

    /// Whether it has `action`. One that it lacks does nothing.
    pub fn allows(self, action: Action) -> bool {
        self.traits().actions.contains(&action)
    }

    /// How many coming pieces the player sees.
    pub const fn previews(self) -> usize {
        self.traits().previews
    }

    /// Where `piece` appears in a well of this size. A modern piece then moves down if it can.
    pub fn spawn(self, piece: Piece, width: usize, height: usize) -> Placed {
        let facing = self.traits().spawn_facing[piece as usize];
        let x = (width as i32 - i32::from(!self.traits().spawns_right)) / 2;
        let y = height as i32 - self.traits().spawn_depth;
        let (right, up) = self.pivot(piece, facing);
        Placed { piece, facing, x, y }.moved(-right, -up)
    }

    /// Its rules, with nothing changed.
    pub fn rules(self) -> Rules {
        Rules::of(self)
    }

    pub(crate) const fn traits(self) -> &'static Traits {
        match self {
            Self::Modern => &MODERN,
            Self::Teteris => &TETERIS,
            Self::Classic => &CLASSIC,
            Self::League => &LEAGUE,
        }
    }

    /// `placed` turned about its pivot with no kick, as the two older rule sets turn it.
    pub(crate) fn turned(self, placed: Placed, quarters: usize) -> Placed {
        let first = self.traits().spawn_facing[placed.piece as usize];
        let state = (placed.facing as usize + 4 - first as usize + quarters)
            % self.traits().states[placed.piece as usize];
        let facing = first.turned(state);
        let (old, new) =
            (self.pivot(placed.piece, placed.facing), self.pivot(placed.piece, facing));
        Placed { facing, ..placed }.moved(old.0 - new.0, old.1 - new.1)
    }

    /// `placed`, facing one of the ways that this rule set has for its piece.
    pub(crate) fn respelled(self, placed: Placed) -> Placed {
        placed.respelled(self.turned(placed, 0).facing).unwrap_or(placed)
    }

    /// The pivot, from the centre. The older rule sets turn J and L about their corner.
    fn pivot(self, piece: Piece, facing: Orientation) -> (i32, i32) {
        facing.rotate(match piece {
            Piece::J if !self.traits().is_guideline => (-1, 0),
            Piece::L if !self.traits().is_guideline => (1, 0),
            _ => (0, 0),
        })
    }
}
