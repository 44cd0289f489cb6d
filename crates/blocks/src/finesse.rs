//! The fewest keys that bring a modern piece above its place, in an open well.

use std::fmt;

use crate::{Action, Board, Placed, srs};

/// One key of a shortest way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Pressed and let go.
    Tap(Action),
    /// Held until the piece meets the wall.
    Slide(Action),
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tap(action) => f.write_str(action.name()),
            Self::Slide(action) => write!(f, "{} to the wall", action.name()),
        }
    }
}

/// A half turn is left out, so that players without that key are judged fairly.
const KEYS: [Key; 6] = [
    Key::Slide(Action::Left),
    Key::Slide(Action::Right),
    Key::Tap(Action::Left),
    Key::Tap(Action::Right),
    Key::Tap(Action::Cw),
    Key::Tap(Action::Ccw),
];

/// The fewest keys after which dropping a new piece gives the columns and shape of `target`.
///
/// ```
/// use banmen_blocks::{Action, Orientation, Piece, Placed, finesse::{Key, shortest}};
///
/// let target = Placed { piece: Piece::O, facing: Orientation::North, x: 1, y: 0 };
/// assert_eq!(shortest(10, target), [Key::Slide(Action::Left), Key::Tap(Action::Right)]);
/// ```
pub fn shortest(width: usize, target: Placed) -> Vec<Key> {
    let board = Board::new(width);
    let on_floor = |placed: Placed| placed.moved(0, -placed.bottom());
    let mut ways = vec![(crate::Rule::Modern.spawn(target.piece, width, 20), Vec::new())];
    for index in 0.. {
        let Some((placed, keys)) = ways.get(index).cloned() else { break };
        if on_floor(placed).covers_same(on_floor(target)) {
            return keys;
        }
        for key in KEYS {
            let next = after(&board, placed, key);
            if !ways.iter().any(|(seen, _)| (seen.x, seen.facing) == (next.x, next.facing)) {
                ways.push((next, [&keys[..], &[key]].concat()));
            }
        }
    }
    Vec::new()
}

fn after(board: &Board, placed: Placed, key: Key) -> Placed {
    let shift = |placed: &Placed, action| {
        let next = placed.moved(if action == Action::Left { -1 } else { 1 }, 0);
        board.fits(next).then_some(next)
    };
    match key {
        Key::Tap(Action::Cw) => srs::turn(board, placed, 1).map(|(turned, _)| turned),
        Key::Tap(Action::Ccw) => srs::turn(board, placed, 3).map(|(turned, _)| turned),
        Key::Tap(action) => shift(&placed, action),
        Key::Slide(action) => std::iter::successors(Some(placed), |at| shift(at, action)).last(),
    }
    .unwrap_or(placed)
}

/// Counts the keys spent on one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spent {
    keys: u32,
    /// The last sideways tap, and how many keys it and its like have been counted as.
    run: Option<(Action, u32)>,
    /// A soft drop may be for a tuck or a spin, which no open well can judge.
    excused: bool,
}

impl Spent {
    /// A terminal's own repeat sends a held key as taps, so taps that end at a wall are one key.
    pub(crate) fn tap(&mut self, action: Action, is_at_wall: bool) {
        let counted = self.run.filter(|&(last, _)| last == action).map_or(0, |(_, keys)| keys);
        self.press(action);
        if matches!(action, Action::Left | Action::Right) {
            self.keys -= if is_at_wall { counted } else { 0 };
            self.run = Some((action, if is_at_wall { 1 } else { counted + 1 }));
        }
    }

    pub(crate) fn press(&mut self, action: Action) {
        self.run = None;
        match action {
            Action::Down => self.excused = true,
            Action::Drop | Action::Hold => {}
            _ => self.keys += 1,
        }
    }

    /// How many of them were not needed to reach `placed`.
    pub(crate) fn extra(self, width: usize, placed: Placed) -> u32 {
        let is_judged = !self.excused && self.keys > 0;
        if is_judged { self.keys.saturating_sub(shortest(width, placed).len() as u32) } else { 0 }
    }
}
